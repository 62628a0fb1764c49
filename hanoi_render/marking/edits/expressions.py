"""Edits within a line."""

import ast
import builtins
import difflib
from collections.abc import Iterator
from itertools import combinations, product

from hanoi_render.marking.edits.scope import Repair, Scope, names_in, repair
from hanoi_render.sources.programs.outline import callee

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def misspellings(scope: Scope) -> Iterator[Repair]:
    outline = scope.outline
    defined = {each.name for each in outline.functions} | {*Scope(outline, None).variables, *dir(builtins)}
    for node in scope.names:
        if node.id not in defined and node.id not in scope.variables:
            same = [each for each in scope.names if each.id == node.id]
            choices = difflib.get_close_matches(node.id, [*scope.variables, *sorted(defined)], cutoff=0.5)
            is_method = scope.function and isinstance(scope.function.owner, ast.ClassDef)
            for name in [f"self.{node.id}", *choices] if is_method else choices:
                yield scope.change("unknown_name", "write", *((each, name) for each in same))


def missing_arguments(scope: Scope) -> Iterator[Repair]:
    needed = {each.name: len(each.required) for each in scope.outline.functions}
    for call in (each for each in scope.nodes if isinstance(each, ast.Call)):
        if len(call.args) + len(call.keywords) < needed.get(callee(call) or "", 0):
            texts = [scope.outline.source(each) for each in call.args]
            for at, name in product(range(len(texts) + 1), scope.variables):
                new = f"{scope.outline.source(call.func)}({', '.join([*texts[:at], name, *texts[at:]])})"
                yield scope.change("lacks_argument", "change", (call, new))


def swaps(scope: Scope) -> Iterator[Repair]:
    """Other orders of the values in a call, a tuple or a formatted text."""
    source = scope.outline.source
    for node in scope.nodes:
        if isinstance(node, ast.Call):
            values = [*node.args, *(each.value for each in node.keywords)]
        elif isinstance(node, ast.Tuple | ast.List | ast.Dict):
            values = node.values if isinstance(node, ast.Dict) else node.elts
        else:
            continue
        own = callee(node) in {each.name for each in scope.outline.functions}
        places = [each for each in values if (own or names_in(each)) and scope.size not in names_in(each)]
        for one, other in combinations(places[:6], 2):
            last_two = own and len(values) > 2 and one is values[-2] and not getattr(node, "keywords", None)
            parts = (one, source(other)), (other, source(one))
            yield scope.change(
                "peg_order" if own else "swapped_values", "swap_last" if last_two else "swap", *parts
            )
        for three, turn in product(combinations(places[:4], 3) if own else (), (1, 2)):
            yield scope.change(
                "peg_order", "change", *zip(three, map(source, three[turn:] + three[:turn]), strict=True)
            )


def swapped_names(scope: Scope) -> Iterator[Repair]:
    """Two variables anywhere in one statement, as in `target.append(source.pop())`."""
    for statement in (each for block in scope.blocks for each in block if not hasattr(each, "body")):
        inside = set(ast.walk(statement))
        names = [each for each in scope.names if each in inside and each.id in scope.variables]
        for one, other in combinations(names[:6], 2):
            if one.id != other.id and scope.size not in (one.id, other.id):
                yield scope.change("swapped_values", "swap", (one, other.id), (other, one.id))


def sizes(scope: Scope) -> Iterator[Repair]:
    if not scope.size:
        return
    less = f"{scope.size} - 1"
    uses = [
        each for each in scope.nodes if isinstance(each, ast.BinOp) and ast.unparse(each.left) == scope.size
    ]
    alone = [each for each in scope.names if each.id == scope.size and each not in [use.left for use in uses]]
    for node, new in product((*uses, *alone), (less, scope.size, "1")):
        if not any(node in ast.walk(each.test) for each in scope.exits):
            yield scope.change("wrong_size" if scope.is_in_call(node) else "wrong_disk", "write", (node, new))
    given = [node for call in scope.recursive for node in call.args if scope.size in names_in(node)]
    if len(given) > 1:
        yield scope.change("wrong_sizes", "change", *((node, less) for node in given))


def other_names(scope: Scope) -> Iterator[Repair]:
    others = [name for name in scope.variables if name != scope.size][:8]
    shared = Scope(scope.outline, None).variables if scope.size else []
    given = (each for node in scope.nodes if isinstance(node, ast.Call) and scope.size for each in node.args)
    fixed = [each for each in given if isinstance(each, ast.Constant) and len(str(each.value)) == 1]
    variables = [each for each in scope.names if each.id in (*others, *shared) and each.id != scope.size]
    switches = [node.test for node in scope.nodes if isinstance(node, ast.If)]
    for node, name in product((*variables, *fixed) if scope.function else (), others):
        if node not in switches:
            yield scope.change(
                "wrong_peg" if scope.is_in_call(node) else "wrong_value", "write", (node, name)
            )


def results(scope: Scope) -> Iterator[Repair]:
    """A result that is dropped, or is used as what it is not."""
    source = scope.outline.source
    for node in scope.nodes:
        match node:
            case ast.Expr(value=ast.Yield(value=ast.Call() as call) | (ast.Call() as call)) if (
                call in scope.recursive and scope.size and scope.function
            ):
                calls = [each for each in scope.nodes if isinstance(each, ast.Expr) and scope.recurses(each)]
                lists = [f"{name} += " for name in scope.variables if name not in scope.function.parameters]
                for prefix, group in product(("yield from ", *lists), ([node], calls)):
                    bare = [source(each).removeprefix("yield ").removeprefix("from ") for each in group]
                    parts = ((each, prefix + text) for each, text in zip(group, bare, strict=True))
                    yield scope.change("lost_moves", "change", *parts)
            case ast.Return(value=ast.Call() as call) if scope.size:
                yield scope.change("early_return", "change", (node, source(call)))
            case ast.Call(func=ast.Name(id="input")) | ast.Subscript(value=ast.Attribute(attr="argv")):
                yield scope.change("text_for_number", "change", (node, f"int({source(node)})"))
            case ast.BinOp(op=ast.Add(), right=value) if not isinstance(value, ast.Constant | ast.List):
                yield scope.change("number_in_text", "change", (value, f"str({source(value)})"))
            case ast.Constant(value=str(text)) if "{" in text and source(node)[0] in "'\"":
                yield scope.change("plain_braces", "change", (node, f"f{source(node)}"))
            case ast.FunctionDef(body=[*_, last]) if not isinstance(last, ast.Return):
                for code in (f"return {name}" for name in scope.variables):
                    edit, line = scope.insertion(last, code, after=True), last.end_lineno or 0
                    yield repair(line, "no_result", "add_after", edit, code=code, other=line)
            case ast.Call(func=ast.Attribute(attr="append") as method, args=[call]) if (
                call in scope.recursive
            ):
                adding = [
                    each
                    for each in scope.nodes
                    if isinstance(each, ast.Call) and set(each.args) & set(scope.recursive)
                ]
                extend = f"{source(method.value)}.extend"
                yield scope.change("nested_list", "change", *((each.func, extend) for each in adding))


def numbers(scope: Scope) -> Iterator[Repair]:
    source = scope.outline.source
    # Powers come last: changing a number that is there reads better than adding one that cancels it.
    for node in sorted(
        scope.nodes, key=lambda node: isinstance(getattr(node, "op", 0), ast.Pow | ast.LShift)
    ):
        options = []
        match node:
            case ast.Compare(left=left, ops=[_], comparators=[right]):
                options = [f"{source(left)} {sign} {source(right)}" for sign in _COMPARISONS]
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
                options = [source(left)] if isinstance(getattr(right, "value", None), int) else []
                options += [f"{source(left)} {'-' if isinstance(sign, ast.Add) else '+'} {source(right)}"]
            case ast.BinOp(op=ast.Pow() | ast.LShift()):
                options = [f"({source(node)}) - 1", f"({source(node)}) + 1"]
            case ast.BinOp(left=left, op=ast.BitXor() | ast.Mult(), right=right):
                options = [f"{source(left)} ** {source(right)}"]
            case ast.Constant(value=int(value)) if not isinstance(value, bool):
                options = [str(value - 1), str(value + 1)]
        for new in options:
            assert isinstance(node, ast.expr)
            yield scope.change(
                "wrong_test" if isinstance(node, ast.Compare) else "wrong_number", "write", (node, new)
            )
