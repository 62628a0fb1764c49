"""Edits within a line."""

import ast
import builtins
import difflib
from collections.abc import Iterator
from itertools import combinations, product

from hanoi_render.marking.edits.scope import Repair, Scope, names_in
from hanoi_render.sources.programs.outline import callee

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def misspellings(scope: Scope) -> Iterator[Repair]:
    outline = scope.outline
    defined = (
        {each.name for each in outline.functions} | set(Scope(outline, None).variables) | set(dir(builtins))
    )
    for node in scope.names:
        if node.id not in defined and node.id not in scope.variables:
            same = [each for each in scope.names if each.id == node.id]
            choices = difflib.get_close_matches(node.id, [*scope.variables, *sorted(defined)], cutoff=0.5)
            methods = (
                [f"self.{node.id}"]
                if scope.function and isinstance(scope.function.owner, ast.ClassDef)
                else []
            )
            for name in (*methods, *choices):
                message = f"nothing is named `{node.id}`."
                yield scope.change("name", message, f"Write `{name}`", *((each, name) for each in same))


def missing_arguments(scope: Scope) -> Iterator[Repair]:
    needed = {each.name: len(each.required) for each in scope.outline.functions}
    for call in (each for each in scope.nodes if isinstance(each, ast.Call)):
        if len(call.args) + len(call.keywords) < needed.get(callee(call) or "", 0):
            texts = [scope.outline.source(each) for each in call.args]
            for at, name in product(range(len(texts) + 1), scope.variables):
                new = f"{scope.outline.source(call.func)}({', '.join([*texts[:at], name, *texts[at:]])})"
                yield scope.change(
                    "arguments", f"{scope.which(call)} lacks an argument.", f"Add `{name}`", (call, new)
                )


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
        places = [
            at
            for at, each in enumerate(values)
            if (own or names_in(each)) and scope.size not in names_in(each)
        ]
        message = f"{scope.which(node)} has its pegs in the wrong order."
        kind = "arguments" if own else "move"
        for first, second in combinations(places[:6], 2):
            one, other = values[first], values[second]
            last_two = own and first == len(values) - 2 > 0 and not getattr(node, "keywords", None)
            how = "Swap its last two arguments" if last_two else f"Swap `{source(one)}` and `{source(other)}`"
            yield scope.change(kind, message, how, (one, source(other)), (other, source(one)))
        for three in combinations([values[at] for at in places[:4]], 3) if own else ():
            for turn in (1, 2):
                parts = zip(three, map(source, three[turn:] + three[:turn]), strict=True)
                yield scope.change(kind, message, "Reorder its arguments", *parts)


def swapped_names(scope: Scope) -> Iterator[Repair]:
    """Two variables anywhere in one statement, as in `target.append(source.pop())`."""
    for statement in (each for block in scope.blocks for each in block if not hasattr(each, "body")):
        inside = set(ast.walk(statement))
        names = [each for each in scope.names if each in inside and each.id in scope.variables]
        for one, other in combinations(names[:6], 2):
            if one.id != other.id and scope.size not in (one.id, other.id):
                how = f"Swap `{one.id}` and `{other.id}`"
                yield scope.change(
                    "move",
                    "this line has two values the wrong way round.",
                    how,
                    (one, other.id),
                    (other, one.id),
                )


def sizes(scope: Scope) -> Iterator[Repair]:
    if not scope.size:
        return
    less, source = f"{scope.size} - 1", scope.outline.source
    uses = [
        each for each in scope.nodes if isinstance(each, ast.BinOp) and ast.unparse(each.left) == scope.size
    ]
    for node in (
        *uses,
        *(each for each in scope.names if each.id == scope.size and each not in [use.left for use in uses]),
    ):
        where = scope.which(node)
        wrong = "names the wrong disk" if where == "this line" else "is given the wrong number of disks"
        for new in (less, scope.size, "1"):
            if not any(node in ast.walk(each.test) for each in scope.exits):
                yield scope.change(
                    "size", f"{where} {wrong}.", f"Write `{new}` for `{source(node)}`", (node, new)
                )
    given = [node for call in scope.recursive for node in call.args if scope.size in names_in(node)]
    if len(given) > 1:
        message = "the calls are given the wrong number of disks."
        edits = tuple((*scope.outline.span(node), less) for node in given)
        yield Repair(given[0].lineno, "size", message, f"Give each of them `{less}`.", edits)


def other_names(scope: Scope) -> Iterator[Repair]:
    others = [name for name in scope.variables if name != scope.size][:8]
    shared = Scope(scope.outline, None).variables if scope.size else []
    given = (each for node in scope.nodes if isinstance(node, ast.Call) and scope.size for each in node.args)
    fixed = [each for each in given if isinstance(each, ast.Constant) and len(str(each.value)) == 1]
    variables = [each for each in scope.names if each.id in (*others, *shared) and each.id != scope.size]
    switches = [node.test for node in scope.nodes if isinstance(node, ast.If)]
    variables = [each for each in variables if each not in switches]
    for node in (*variables, *fixed) if scope.function else ():
        where, old = scope.which(node), scope.outline.source(node)
        for name in others:
            kind, what = ("move", "value") if where == "this line" else ("arguments", "peg")
            yield scope.change(
                kind, f"{where} uses the wrong {what}.", f"Write `{name}` for `{old}`", (node, name)
            )


def results(scope: Scope) -> Iterator[Repair]:
    """A result that is dropped, or is used as what it is not."""
    source = scope.outline.source
    for node in scope.nodes:
        match node:
            case ast.Expr(value=ast.Yield(value=ast.Call() as call) | (ast.Call() as call)) if (
                call in scope.recursive and scope.size
            ):
                calls = [each for each in scope.nodes if isinstance(each, ast.Expr) and scope.recurses(each)]
                lists = [
                    name
                    for name in scope.variables
                    if scope.function and name not in scope.function.parameters
                ]
                for prefix in ("yield from ", *(f"{name} += " for name in lists)):
                    for group in ([node], calls):
                        parts = [
                            (each, prefix + source(each).removeprefix("yield ").removeprefix("from "))
                            for each in group
                        ]
                        repair = scope.change("result", "the moves of this call are lost.", "", *parts)
                        lines = " and ".join(str(each.lineno) for each in group)
                        yield repair._replace(
                            fix=f"Write `{prefix.strip()}` before the call on line {lines}."
                        )
            case ast.Return(value=ast.Call() as call) if scope.size:
                yield scope.change(
                    "result", "the function returns too early.", "Leave out `return`", (node, source(call))
                )
            case ast.Call(func=ast.Name(id="input")) | ast.Subscript(value=ast.Attribute(attr="argv")):
                yield scope.change(
                    "type",
                    "this is text, and a number is needed.",
                    "Convert it",
                    (node, f"int({source(node)})"),
                )
            case ast.BinOp(op=ast.Add(), right=ast.Name() | ast.Attribute() as value):
                yield scope.change(
                    "type", "a number is joined to text.", "Convert it", (value, f"str({source(value)})")
                )
            case ast.Constant(value=str(text)) if "{" in text and source(node)[0] in "'\"":
                message = "the names in braces are printed as they stand."
                yield scope.change("move", message, "Put `f` before the text", (node, f"f{source(node)}"))
            case ast.FunctionDef(body=[*_, last]) if not isinstance(last, ast.Return):
                for name in scope.variables:
                    edit = scope.insertion(last, f"return {name}", after=True)
                    message = "the function ends here without a result."
                    yield Repair(last.end_lineno or 0, "result", message, f"Add `return {name}`.", (edit,))
            case ast.Call(func=ast.Attribute(attr="append") as method, args=[call]) if (
                call in scope.recursive
            ):
                methods = [
                    each.func
                    for each in scope.nodes
                    if isinstance(each, ast.Call) and set(each.args) & set(scope.recursive)
                ]
                extends = [(each, f"{source(method.value)}.extend") for each in methods]
                repair = scope.change("result", "a whole list of moves is added as one move.", "", *extends)
                yield repair._replace(fix="Add each call's moves with `extend`, not `append`.")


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
                options = [
                    source(left),
                    f"{source(left)} {'-' if isinstance(sign, ast.Add) else '+'} {source(right)}",
                ]
            case ast.BinOp(op=ast.Pow() | ast.LShift()):
                options = [f"({source(node)}) - 1", f"({source(node)}) + 1"]
            case ast.BinOp(left=left, op=ast.BitXor() | ast.Mult(), right=right):
                options = [f"{source(left)} ** {source(right)}"]
            case ast.Constant(value=int(value)) if not isinstance(value, bool):
                options = [str(value - 1), str(value + 1)]
        for new in options:
            assert isinstance(node, ast.expr)
            kind, what = ("condition", "test") if isinstance(node, ast.Compare) else ("number", "number")
            yield scope.change(
                kind, f"a {what} in this line is wrong.", f"Write `{new}` for `{source(node)}`", (node, new)
            )
