"""Ways to start a Python program: as a script, or by a call of one of its functions."""

import ast
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from hanoi_render.sources.names import role
from hanoi_render.sources.programs.literals import for_disks
from hanoi_render.sources.programs.outline import Edit, Outline, PythonFunction, edited

_TOWER = "list(range({n}, 0, -1))"
_PEG_VALUES = {
    ("'A'", "'B'", "'C'"): f"dict(A={_TOWER}, B=[], C=[])",
    ("1", "2", "3"): f"[[], {_TOWER}, [], []]",
    ("0", "1", "2"): f"[{_TOWER}, [], []]",
    (_TOWER, "[]", "[]"): "[]",
}
"""The source, spare and target pegs as programs want them, and the board in which they are looked up."""
_PLACES = {"source": 0, "spare": 1, "target": 2}
_MAX_CALLS = 24


class Start(NamedTuple):
    call: str | None = None
    """With {n} for the number of disks. None runs the file as a script."""
    arguments: tuple[str, ...] = ()
    resized: tuple[ast.expr, ...] = ()
    """The numbers and lists of disks in the text that are replaced."""

    def resizing(self, outline: Outline, n: int) -> list[Edit]:
        return [(*outline.span(node), for_disks(node, n)) for node in self.resized]

    def describe(self, outline: Outline, n: int) -> str:
        script = f"the script, given {' '.join(self.arguments)}" if self.arguments else "the script"
        text = (self.call or script).replace("{n}", str(n))
        changes = (
            f"{for_disks(node, n)} for {outline.source(node)} on line {node.lineno}" for node in self.resized
        )
        return f"{text}, with {' and '.join(changes)}" if self.resized else text


def scripts(outline: Outline) -> list[Start]:
    """As a script: with n as its argument, if it may want one, and without."""
    if "argv" not in outline.text and "argparse" not in outline.text:
        return [Start()]
    texts = (str(node.value) for node in ast.walk(outline.tree) if isinstance(node, ast.Constant))
    options = [(text, "{n}") for text in texts if text[:1] == "-" and role(text.replace("-", " ")) == "size"]
    return [Start(arguments=each) for each in (*options, ("{n}",), ())]


def calls(outline: Outline, only: str | None) -> Iterator[list[Start]]:
    """For each function that may solve the puzzle, the likeliest first, the calls that may be meant."""
    latest = {(each.owner, each.name): each for each in outline.functions}
    reach = {
        each: outline.reached_from(each.node)
        for each in latest.values()
        if isinstance(each.owner, ast.Module | ast.ClassDef) and not each.name.startswith("test")
    }
    reach = {
        each: own
        for each, own in reach.items()
        if each.name[:2] != "__" or (each.name == "__init__" and own & outline.sizes.keys())
    }

    def likelihood(function: PythonFunction) -> tuple[bool, ...]:
        own = reach[function]
        is_helper = any(
            function.name in reach[each] for each in reach if each.name not in {function.name, *own}
        )
        recurses = not own.isdisjoint(outline.sizes)
        return recurses, "input" not in own, not is_helper, bool(function.size), function.loops

    for function in sorted(reach, key=likelihood, reverse=True):
        if isinstance(function.owner, ast.ClassDef) and function.name == "__init__":
            yield [Start(f"{function.owner.name}({each})") for each in _arguments(function, outline)]
        elif only in (None, function.name):
            owners = [""]
            if isinstance(function.owner, ast.ClassDef):
                maker = latest.get((function.owner, "__init__"))
                owners = [
                    f"{function.owner.name}({each})."
                    for each in (_arguments(maker, outline) if maker else ["", "{n}"])
                ]
            texts = [
                f"{owner}{function.name}({each})"
                for owner, each in product(owners, _arguments(function, outline))
            ]
            yield [Start(text) for text in texts[:_MAX_CALLS]]


def _arguments(function: PythonFunction, outline: Outline) -> list[str]:
    names = function.required
    size = function.size or next((name for name in names if len(names) != 3 and not role(name)), None)
    others = {name: value for name in names if name != size and (value := _by_use(function, name))}
    pegs = [name for name in names if name != size and name not in others]
    by_name = {each.arg for each in function.node.args.kwonlyargs}
    known = {name: _PLACES[role(name) or ""] for name in pegs if role(name) in _PLACES}
    # Names such as a, b and c leave open whether the target comes second or third.
    orders = [(0, 2)] if len(pegs) == 2 else [(0, 1, 2), (0, 2, 1)]
    lists = []
    kinds = [each for each in _PEG_VALUES.items() if outline.takes_from_lists or each[0][0] != _TOWER]
    for (values, board), order in product(kinds, orders):
        free = [place for place in order if place not in known.values()]
        places = known | dict(zip((name for name in pegs if name not in known), free, strict=False))
        given = {name: values[place] for name, place in places.items()} | others | {size: "{n}"}
        if len(pegs) == 1:  # It holds all three.
            given[pegs[0]] = f"[{', '.join(values[place] for place in order)}]"
        texts = [
            (f"{name}=" if name in by_name else "") + given.get(name, "[]").replace("{board}", board)
            for name in names
        ]
        texts += [f"{size}={{n}}"] if size and size not in names else []
        texts += [
            f"{name}=True" for name in function.parameters if name not in names and role(name) == "switch"
        ]
        lists.append(", ".join(texts))
    return list(dict.fromkeys(lists))


def _by_use(function: PythonFunction, name: str) -> str | None:
    """What to give for a parameter that is no peg, going by what the function does with it."""
    for node in ast.walk(function.node):
        match node:
            case ast.Call(func=ast.Name(id=used)) if used == name:
                return "print"
            case ast.Attribute(value=ast.Name(id=used), attr="write") if used == name:
                return "__import__('sys').stdout"
            case ast.Subscript(value=ast.Name(id=used), slice=ast.Name(id=key)) if (
                used == name and key in function.parameters
            ):
                return "{board}"
    return {"log": "[]", "size": "0", "counter": "0", "switch": "True"}.get(role(name) or "")


def definitions(outline: Outline) -> str:
    """The text without the statements that set the program going, and with every line in its place."""
    own = {each.name for each in outline.functions if not each.name.startswith("__")}
    starting = {*(outline.sizes or own), "input", "readline", "parse_args", "main", "exit", "quit", "open"}
    edits = [
        (*outline.span(node), "(" + "\n" * outline.source(node).count("\n") + ")")
        for node in outline.tree.body
        if not isinstance(getattr(node, "value", node), ast.FunctionDef | ast.ClassDef | ast.Lambda)
        and (starting & outline.reached_from(node) or ".argv" in outline.source(node))
    ]
    return edited(outline.text, edits)
