"""Edits that add or move a line. None removes one: deleting the code that fails is no fix."""

import ast
from collections.abc import Iterator
from itertools import combinations, permutations, product

from hanoi_render.marking.edits.scope import Repair, Scope, names_in, repair
from hanoi_render.sources.programs.outline import edited


def base_cases(scope: Scope) -> Iterator[Repair]:
    for node in scope.exits:
        if isinstance(node, ast.If) and not node.orelse and not isinstance(last := node.body[-1], ast.Return):
            edit = scope.insertion(last, "return", after=True)
            yield repair(node.lineno, "past_base", "add_after", edit, code="return", other=last.end_lineno)
        for test in ("== 0", "== 1", "> 0", "> 1"):
            yield scope.change("base_test", "change", (node.test, f"{scope.size} {test}"))
    for each in scope.nodes if scope.size else ():
        if isinstance(each, ast.While):
            yield scope.change(
                "loop_for_if", "write", (each, "if" + scope.outline.source(each)[5:]), old="while", new="if"
            )
        for empty in ("[]", "0") if isinstance(each, ast.Return) and not each.value else ():
            assert isinstance(each, ast.Return)
            yield scope.change("base_returns_nothing", "change", (each, f"return {empty}"))
    if scope.size and scope.function and isinstance(function := scope.function.node, ast.FunctionDef):
        first = function.body[1 if ast.get_docstring(function) and len(function.body) > 1 else 0]
        for code in (f"if {scope.size} == 0: return{result}" for result in ("", " []", " 0")):
            edit = scope.insertion(first, code, after=False)
            yield repair(function.lineno, "no_base", "begin_function", edit, code=code, name=function.name)


def lost_globals(scope: Scope) -> Iterator[Repair]:
    for node in scope.nodes if scope.function else ():
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            code = f"global {node.target.id}"
            edit = scope.insertion(scope.blocks[0][0], code, after=False)
            yield repair(node.lineno, "not_global", "begin_function", edit, code=code, name=node.target.id)


def counters(scope: Scope) -> Iterator[Repair]:
    for loop in (each for each in scope.nodes if isinstance(each, ast.While)):
        for code in (f"{name} {sign}= 1" for name, sign in product(sorted(names_in(loop.test)), "+-")):
            edit = scope.insertion(loop.body[-1], code, after=True)
            yield repair(loop.lineno, "test_never_changes", "end_loop", edit, code=code)


def order(scope: Scope) -> Iterator[Repair]:
    source = scope.outline.source
    for block in scope.blocks if scope.function else ():
        for (at, one), (to, other) in permutations(enumerate(block), 2):
            # Moving the other one down does the same.
            is_a_swap = to == at - 1 and not hasattr(other, "body")
            if abs(at - to) <= 3 and not hasattr(one, "body") and not is_a_swap:
                edits = scope.removal(one), scope.insertion(other, source(one), after=to > at)
                fix, line = ("move_after", other.end_lineno) if to > at else ("move_before", other.lineno)
                yield repair(one.lineno, "wrong_time", fix, *edits, other=line)
        for one, other in combinations(block, 2):
            if isinstance(one, ast.Expr | ast.AugAssign) and type(one) is type(other):
                edits = (*scope.outline.span(one), source(other)), (*scope.outline.span(other), source(one))
                yield repair(
                    one.lineno, "wrong_time", "swap_lines", *edits, one=one.lineno, other=other.lineno
                )
    for node in scope.nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.left, ast.BinOp) and scope.size:
            for a, b in combinations((node.left.left, node.left.right, node.right), 2):
                yield scope.change("joined_order", "change", (a, source(b)), (b, source(a)))


def indentation(scope: Scope) -> Iterator[Repair]:
    for block in scope.blocks:
        for outer, following in zip(block, [*block[1:], None], strict=True):
            inner = getattr(outer, "orelse", None) or getattr(outer, "body", None)
            if inner and isinstance(outer, ast.If | ast.For | ast.While):
                last = inner[-1] if len(inner) > 1 else None
                for moved, like, fix in ((last, outer, "indent_less"), (following, inner[-1], "indent_more")):
                    if moved:
                        edit = scope.removal(moved, f"{scope.indent(like)}{scope.outline.source(moved)}\n")
                        yield repair(moved.lineno, "wrong_block", fix, edit)


def added_steps(scope: Scope) -> Iterator[Repair]:
    """A copy of one of the function's statements, with its pegs in any order, at any place."""
    if not scope.size or not scope.function:
        return
    outline, passed = scope.outline, {name for call in scope.recursive for name in names_in(call)}
    pegs = [name for name in scope.variables if name != scope.size and name in passed][:4]
    plain = [each for block in scope.blocks for each in block if isinstance(each, ast.Expr | ast.AugAssign)]
    texts: dict[str, str] = {}
    for statement in plain:
        names = [each for each in scope.names if each.id in pegs and each in ast.walk(statement)]
        if scope.recurses(statement):
            start = outline.span(statement)[0]
            for order in permutations(each.id for each in names[:4]):
                spans = zip(map(outline.span, names), order, strict=False)
                edits = [(a - start, b - start, new) for (a, b), new in spans]
                texts[edited(outline.source(statement), edits)] = "missing_call"
        elif len(names) > 1:
            texts[outline.source(statement)] = "missing_move"
    if "missing_move" not in texts.values():
        texts |= {f'print({one}, "->", {other})': "missing_move" for one, other in permutations(pegs, 2)}
    places = [(block[0], False) for block in scope.blocks]
    places += [(each, True) for block in scope.blocks for each in block if not hasattr(each, "body")]
    for text, mistake in texts.items():
        for statement in (each for each in plain if mistake == "missing_move" and scope.recurses(each)):
            yield scope.change("move_not_call", "change", (statement, text))
        for place, after in sorted(places, key=lambda place: place[0].lineno):
            fix, line = ("add_after", place.end_lineno) if after else ("add_before", place.lineno)
            yield repair(
                place.lineno, mistake, fix, scope.insertion(place, text, after), code=text, other=line
            )
