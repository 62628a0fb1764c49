"""The literals by which a program fixes its own number of disks: `hanoi(3, ...)`, `[3, 2, 1]`."""

import ast
from collections.abc import Iterator
from itertools import combinations, islice

from hanoi_render.puzzle import MAX_DISKS
from hanoi_render.sources.programs.outline import Outline, callee

_MAX_RESIZINGS = 80
_GIVES_A_VALUE = (
    ast.Call
    | ast.keyword
    | ast.Assign
    | ast.AnnAssign
    | ast.IfExp
    | ast.Tuple
    | ast.Dict
    | ast.BoolOp
    | ast.arguments
)


def resizings(outline: Outline, disks: int | None, outside: bool) -> Iterator[tuple[ast.expr, ...]]:
    """Sets of literals to try replacing, the likeliest first.

    `disks` is the program's own number, if that is known. `outside` leaves out all that is in a function.
    """
    functions = outline.functions if outside else outline.solvers
    barred = {node for each in functions for node in ast.walk(each.node)}
    barred -= {node for each in functions for node in each.node.args.defaults if not outside}
    barred.update(_peg_arguments(outline))
    literals = [
        node
        for parent in ast.walk(outline.tree)
        for node in ast.iter_child_nodes(parent)
        if isinstance(node, ast.List)
        or (isinstance(node, ast.Constant) and isinstance(parent, _GIVES_A_VALUE))
        if node not in barred and _disks(node)
    ]
    sizes = sorted({_disks(node) for node in literals}, key=lambda size: (size != disks, size < 3, size))
    groups = ([node for node in literals if _disks(node) == size] for size in sizes)
    subsets = (
        each
        for group in groups
        for count in dict.fromkeys((1, len(group), 2, 3))
        for each in combinations(group, count)
    )
    return islice(subsets, _MAX_RESIZINGS)


def for_disks(node: ast.expr, n: int) -> str:
    if not isinstance(node, ast.List):
        return str(n)
    rising = len(node.elts) > 1 and ast.unparse(node.elts[0]) == "1"
    return str(sorted(range(1, n + 1), reverse=not rising))


def _disks(node: ast.expr) -> int:
    """The number of disks that a literal may stand for, or 0."""
    if isinstance(node, ast.Constant):
        return node.value if type(node.value) is int and node.value <= MAX_DISKS else 0
    values = [getattr(each, "value", None) for each in node.elts] if isinstance(node, ast.List) else []
    tower = list(range(1, len(values) + 1))
    return len(values) if values in (tower, tower[::-1]) else 0


def _peg_arguments(outline: Outline) -> Iterator[ast.expr]:
    """The 3 in `hanoi(n, 1, 2, 3)` is no number of disks."""
    for function in outline.solvers:
        given = list(zip(reversed(function.parameters), reversed(function.node.args.defaults), strict=False))
        for call in ast.walk(outline.tree):
            if isinstance(call, ast.Call) and callee(call) == function.name:
                given += zip(function.parameters, call.args, strict=False)
                given += ((each.arg or "", each.value) for each in call.keywords)
        size = outline.sizes[function.name]
        yield from (value for name, value in given if name != size and isinstance(value, ast.Constant))
