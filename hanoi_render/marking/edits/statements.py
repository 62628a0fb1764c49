"""Edits that add, move or remove a line."""

import ast
from collections.abc import Iterator
from itertools import combinations, permutations, product

from hanoi_render.marking.edits.scope import Repair, Scope, names_in
from hanoi_render.sources.programs.outline import edited


def base_cases(scope: Scope) -> Iterator[Repair]:
    for node in scope.exits:
        if isinstance(node, ast.If) and not node.orelse and not isinstance(node.body[-1], ast.Return):
            edit = scope.insertion(node.body[-1], "return", after=True)
            message = "the function goes on after its base case."
            yield Repair(
                node.lineno,
                "base-case",
                message,
                f"Add `return` after line {node.body[-1].end_lineno}.",
                (edit,),
            )
        for test in ("== 0", "== 1", "> 0", "> 1"):
            message = "the base case does not stop the recursion at the right number of disks."
            yield scope.change("base-case", message, "Change the test", (node.test, f"{scope.size} {test}"))
    for loop in (each for each in scope.nodes if isinstance(each, ast.While) and scope.size):
        at = scope.outline.span(loop)[0]
        message = "the recursion does the repeating, so this must not be a loop."
        yield Repair(loop.lineno, "base-case", message, "Write `if` for `while`.", ((at, at + 5, "if"),))
    for bare in (
        each for each in scope.nodes if isinstance(each, ast.Return) and not each.value and scope.size
    ):
        for empty in ("[]", "0"):
            message = "the base case returns nothing, but its result is used."
            yield scope.change("base-case", message, "Return a value", (bare, f"return {empty}"))
    if scope.size and scope.function and isinstance(scope.function.node, ast.FunctionDef):
        function = scope.function.node
        first = function.body[1 if ast.get_docstring(function) and len(function.body) > 1 else 0]
        for result in ("return", "return []", "return 0"):
            text = f"if {scope.size} == 0: {result}"
            message = f"`{function.name}` has no base case that stops it when no disks are left."
            fix = f"Begin the function with `{text}`."
            yield Repair(
                function.lineno, "base-case", message, fix, (scope.insertion(first, text, after=False),)
            )


def lost_globals(scope: Scope) -> Iterator[Repair]:
    for node in scope.nodes if scope.function else ():
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            name = node.target.id
            edit = scope.insertion(scope.blocks[0][0], f"global {name}", after=False)
            message = f"`{name}` is assigned here, so it is not the `{name}` outside the function."
            yield Repair(node.lineno, "name", message, f"Begin the function with `global {name}`.", (edit,))


def counters(scope: Scope) -> Iterator[Repair]:
    for loop in (each for each in scope.nodes if isinstance(each, ast.While)):
        for name, sign in product(sorted(names_in(loop.test)), "+-"):
            edit = scope.insertion(loop.body[-1], f"{name} {sign}= 1", after=True)
            message = "the loop's test never changes."
            yield Repair(
                loop.lineno, "missing-step", message, f"End the loop with `{name} {sign}= 1`.", (edit,)
            )


def order(scope: Scope) -> Iterator[Repair]:
    source = scope.outline.source
    for block in scope.blocks if scope.function else ():
        for (at, one), (to, other) in permutations(enumerate(block), 2):
            if (
                abs(at - to) <= 3
                and not hasattr(one, "body")
                and not (to == at - 1 and not hasattr(other, "body"))
            ):
                edits = scope.removal(one), scope.insertion(other, source(one), after=to > at)
                fix = f"Move it {'after' if to > at else 'before'} line {other.lineno}."
                yield Repair(one.lineno, "order", "this step comes at the wrong time.", fix, edits)
        for one, other in combinations(block, 2):
            if isinstance(one, ast.Expr | ast.AugAssign) and type(one) is type(other):
                edits = (*scope.outline.span(one), source(other)), (*scope.outline.span(other), source(one))
                fix = f"Swap lines {one.lineno} and {other.lineno}."
                yield Repair(one.lineno, "order", "two steps come in the wrong order.", fix, edits)
    for node in scope.nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.left, ast.BinOp) and scope.size:
            for a, b in combinations((node.left.left, node.left.right, node.right), 2):
                message = "the parts of the result are joined in the wrong order."
                yield scope.change("order", message, "Swap two of them", (a, source(b)), (b, source(a)))


def indentation(scope: Scope) -> Iterator[Repair]:
    message = "this line is in the wrong block."
    for block in scope.blocks:
        for outer, following in zip(block, [*block[1:], None], strict=True):
            inner = getattr(outer, "orelse", None) or getattr(outer, "body", None)
            if inner and isinstance(outer, ast.If | ast.For | ast.While):
                if len(inner) > 1:
                    last = inner[-1]
                    edit = (*scope.removal(last)[:2], f"{scope.indent(outer)}{scope.outline.source(last)}\n")
                    yield Repair(last.lineno, "indentation", message, "Indent it one level less.", (edit,))
                if following:
                    text = f"{scope.indent(inner[-1])}{scope.outline.source(following)}\n"
                    edit = (*scope.removal(following)[:2], text)
                    yield Repair(
                        following.lineno, "indentation", message, "Indent it one level more.", (edit,)
                    )


def added_steps(scope: Scope) -> Iterator[Repair]:
    """A copy of one of the function's statements, with its pegs in any order, at any place."""
    if not scope.size or not scope.function:
        return
    outline = scope.outline
    pegs = [
        name
        for name in scope.variables
        if name != scope.size and any(name in names_in(call) for call in scope.recursive)
    ][:4]
    plain = [each for block in scope.blocks for each in block if isinstance(each, ast.Expr | ast.AugAssign)]
    texts: dict[str, str] = {}
    for statement in plain:
        names = [each for each in scope.names if each.id in pegs and each in ast.walk(statement)]
        if scope.recurses(statement):
            start = outline.span(statement)[0]
            for order in permutations(each.id for each in names[:4]):
                edits = [
                    (a - start, b - start, new)
                    for (a, b), new in zip(map(outline.span, names), order, strict=False)
                ]
                texts[edited(outline.source(statement), edits)] = "a call"
        elif len(names) > 1:
            texts[outline.source(statement)] = "a move"
    if "a move" not in texts.values():
        texts |= {f'print({one}, "->", {other})': "a move" for one, other in permutations(pegs, 2)}
    places = [
        (each, after)
        for block in scope.blocks
        for each in block
        for after in ([False, True] if each is block[0] else [True])
    ]
    for text, what in texts.items():
        for statement in (each for each in plain if what == "a move" and scope.recurses(each)):
            yield scope.change(
                "move", "a move is needed here, not a call.", "Make the move itself", (statement, text)
            )
        for place, after in places:
            if not (after and hasattr(place, "body")):
                where = f"{'after' if after else 'before'} this line"
                edit = scope.insertion(place, text, after)
                yield Repair(
                    place.lineno,
                    "missing-step",
                    f"{what} is missing {where}.",
                    f"Add `{text}` there.",
                    (edit,),
                )


def removed_steps(scope: Scope) -> Iterator[Repair]:
    for statement in (each for block in scope.blocks for each in block if scope.function and len(block) > 1):
        if not hasattr(statement, "body"):
            yield Repair(
                statement.lineno,
                "extra-step",
                "this step is one too many.",
                "Remove it.",
                (scope.removal(statement),),
            )
