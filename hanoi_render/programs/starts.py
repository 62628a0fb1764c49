"""Ways to start a Python program: as a script or by a call, and with n for its own number of disks."""

import ast
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from hanoi_render.programs.outline import Edit, Function, Outline, callee, edited, role

_PEG_VALUES = (
    ("'A'", "'B'", "'C'"),
    ("1", "2", "3"),
    ("0", "1", "2"),
    ("list(range({n}, 0, -1))", "[]", "[]"),
)
"""The source, spare and target pegs, as programs want them."""
_PLACES = {"source": 0, "spare": 1, "target": 2}
_MAX_RESIZINGS = 80


class Start(NamedTuple):
    call: str | None = None
    """With {n} for the number of disks. None runs the file as a script."""
    arguments: tuple[str, ...] = ()
    resized: tuple[ast.expr, ...] = ()
    """The numbers and lists of disks in the text that are replaced."""

    def resizing(self, outline: Outline, n: int) -> list[Edit]:
        return [(*outline.span(node), _for_disks(node, n)) for node in self.resized]

    def describe(self, outline: Outline, n: int) -> str:
        script = f"the script, given {' '.join(self.arguments)}" if self.arguments else "the script"
        text = (self.call or script).replace("{n}", str(n))
        changes = (
            f"{_for_disks(node, n)} for {outline.source(node)} on line {node.lineno}" for node in self.resized
        )
        return f"{text}, with {' and '.join(changes)}" if self.resized else text


def scripts(outline: Outline) -> list[Start]:
    """As a script: with n as its argument, if it may want one, and without."""
    constants = (node.value for node in ast.walk(outline.tree) if isinstance(node, ast.Constant))
    options = [
        each
        for each in constants
        if isinstance(each, str) and each[:1] == "-" and role(each.strip("-")) == "size"
    ]
    wants = "argv" in outline.text or "argparse" in outline.text
    arguments = [*((option, "{n}") for option in options), ("{n}",)] if wants else []
    return [Start(arguments=each) for each in (*arguments, ())]


def calls(outline: Outline, only: str | None) -> Iterator[list[Start]]:
    """For each function that may solve the puzzle, the likeliest first, the calls that may be meant."""
    latest = {(each.owner, each.name): each for each in outline.functions}
    callable_ones = [
        each
        for each in latest.values()
        if isinstance(each.owner, ast.Module | ast.ClassDef) and not each.name.startswith(("__", "test"))
    ]

    def likelihood(function: Function) -> tuple[bool, ...]:
        reached = outline.reached_from(function.node)
        called = any(
            function.name in outline.reached_from(each.node) - {each.name}
            for each in callable_ones
            if each.name not in reached
        )
        return (
            bool(reached & outline.sizes.keys()),
            "input" not in reached,
            not called,
            bool(function.size),
            function.loops,
        )

    for function in sorted(callable_ones, key=likelihood, reverse=True):
        if only not in (None, function.name):
            continue
        owners = [""]
        if isinstance(function.owner, ast.ClassDef):
            maker = latest.get((function.owner, "__init__"))
            lists = _argument_lists(maker) if maker else ["", "{n}"]
            owners = [f"{function.owner.name}({each})." for each in lists]
        texts = (
            f"{owner}{function.name}({each})" for owner, each in product(owners, _argument_lists(function))
        )
        yield [Start(text) for text in texts]


def _argument_lists(function: Function) -> list[str]:
    names = function.required
    size = function.size or next((name for name in names if len(names) != 3 and not role(name)), None)
    outlets = {name: outlet for name in names if name != size and (outlet := _outlet(function, name))}
    pegs = [name for name in names if name != size and name not in outlets]
    by_name = {each.arg for each in function.node.args.kwonlyargs}
    known = {name: _PLACES[role(name) or ""] for name in pegs if role(name) in _PLACES}
    # Names such as a, b and c leave open whether the target comes second or third.
    orders = [(0, 2)] if len(pegs) == 2 else [(0, 1, 2), (0, 2, 1)]
    lists = []
    for values, order in product(_PEG_VALUES, orders):
        free = [place for place in order if place not in known.values()]
        places = known | dict(zip((name for name in pegs if name not in known), free, strict=False))
        given = {name: values[place] for name, place in places.items()} | outlets | {size: "{n}"}
        texts = [(f"{name}=" if name in by_name else "") + given.get(name, "[]") for name in names]
        lists.append(", ".join([*texts, f"{size}={{n}}"] if size and size not in names else texts))
    return list(dict.fromkeys(lists))


def _outlet(function: Function, name: str) -> str | None:
    """What to give for a parameter that the moves are handed to."""
    called = {ast.unparse(node.func) for node in ast.walk(function.node) if isinstance(node, ast.Call)}
    if name in called:
        return "print"
    if f"{name}.write" in called:
        return "__import__('sys').stdout"
    return "[]" if role(name) == "log" else None


def definitions(outline: Outline) -> str:
    """The text without the statements that set the program going, and with every line in its place."""
    working = {each.name for each in outline.functions if not each.name.startswith("__")} | {"input", "exit"}
    dropped: set[str] = set()
    edits = []
    for node in outline.tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
            continue
        if any(isinstance(each, ast.Lambda) for each in ast.iter_child_nodes(node)):
            continue
        names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
        asks = isinstance(node, ast.Assign) and "input" in outline.reached_from(node) - working.difference(
            {"input"}
        )
        starts = outline.reached_from(node) & (outline.sizes.keys() or working) or "argv" in outline.source(
            node
        )
        if (
            not isinstance(node, ast.Assign | ast.AnnAssign | ast.Try)
            or asks
            or starts
            or dropped & {each.id for each in names}
        ):
            dropped |= {each.id for each in names if isinstance(each.ctx, ast.Store)}
            edits.append((*outline.span(node), "(" + "\n" * outline.source(node).count("\n") + ")"))
    return edited(outline.text, edits)


def resizings(outline: Outline, disks: int | None, outside: bool) -> Iterator[tuple[ast.expr, ...]]:
    """Sets of literals that may fix the number of disks, the smallest sets first.

    `disks` is that number, if it is known. `outside` leaves out those in any function.
    """
    inside = {
        node for each in (outline.functions if outside else outline.solvers) for node in ast.walk(each.node)
    }
    pegs = set(_peg_arguments(outline))
    literals: list[ast.expr] = []
    for parent in ast.walk(outline.tree):
        for node in ast.iter_child_nodes(parent):
            given = isinstance(
                parent, ast.Call | ast.keyword | ast.Assign | ast.AnnAssign | ast.IfExp | ast.Tuple
            )
            free = (isinstance(parent, ast.arguments) and not outside) or (
                node not in inside and (given or isinstance(node, ast.List))
            )
            if free and isinstance(node, ast.expr) and _disks(node) and node not in pegs:
                literals.append(node)
    sizes = sorted({_disks(node) for node in literals}, key=lambda size: (size != disks, size < 3, size))
    groups = ([node for node in literals if _disks(node) == size] for size in sizes)
    return islice((subset for group in groups for subset in _subsets(group)), _MAX_RESIZINGS)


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


def _subsets(group: Sequence[ast.expr]) -> Iterator[tuple[ast.expr, ...]]:
    for count in dict.fromkeys((1, len(group), 2, 3)):
        yield from combinations(group, count)


def _disks(node: ast.expr) -> int:
    """The number of disks that a literal such as 3 or [3, 2, 1] may stand for, or 0."""
    if isinstance(node, ast.Constant):
        return node.value if type(node.value) is int and node.value <= 64 else 0
    values = [getattr(each, "value", None) for each in node.elts] if isinstance(node, ast.List) else []
    tower = list(range(1, len(values) + 1))
    return len(values) if values in (tower, tower[::-1]) else 0


def _for_disks(node: ast.expr, n: int) -> str:
    if not isinstance(node, ast.List):
        return str(n)
    rising = len(node.elts) > 1 and ast.unparse(node.elts[0]) == "1"
    return str(sorted(range(1, n + 1), reverse=not rising))
