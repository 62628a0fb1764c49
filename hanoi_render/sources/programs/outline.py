"""What can be told of a Python program without running it: its functions, and what their parameters mean."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from hanoi_render.sources.function import Function
from hanoi_render.sources.names import words

Edit = tuple[int, int, str]
"""A stretch of a text, and what to put in its place."""

_STATELESS = words(
    "__future__ argparse collections copy dataclasses enum functools itertools math string sys time typing"
)
_REACHES_OUT = re.compile(
    r"\b(open|exec|eval|stderr|__import__|__builtins__)\b|\bsys\.(?!argv|exit|setrec|std)"
)


@dataclass(frozen=True, eq=False)
class PythonFunction(Function):
    node: ast.FunctionDef | ast.Lambda
    owner: ast.AST
    """The module, class or function that holds it."""

    @property
    def loops(self) -> bool:
        return any(isinstance(node, ast.For | ast.While) for node in ast.walk(self.node))


def _function(name: str, node: ast.FunctionDef | ast.Lambda, owner: ast.AST) -> PythonFunction:
    arguments = node.args
    placed = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
    named = {each.arg: value for each, value in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)}
    optional = placed[len(placed) - len(arguments.defaults) :] + [each for each in named if named[each]]
    names = [*placed[placed[:1] in (["self"], ["cls"]) :], *named]
    lowered = {
        ast.unparse(each.left)
        for each in ast.walk(node)
        if isinstance(each, ast.BinOp) and isinstance(each.op, ast.Sub) and ast.unparse(each.right) == "1"
    }
    return PythonFunction(name, names, [each for each in names if each not in optional], lowered, node, owner)


def callee(node: ast.AST) -> str | None:
    """The name that a node calls. `self.items.pop()` has none, lest a stack's own `pop` seem recursive."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(value=ast.Name(), attr=name)):
            return name
    return None


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    @cached_property
    def tree(self) -> ast.Module:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):  # Running it will say what is wrong.
            return ast.Module([], [])

    @cached_property
    def functions(self) -> list[PythonFunction]:
        return list(_functions(self.tree))

    @cached_property
    def _calls(self) -> dict[str, set[str | None]]:
        calls: dict[str, set[str | None]] = {}
        for function in self.functions:
            calls.setdefault(function.name, set()).update(map(callee, ast.walk(function.node)))
        return calls | {
            node.name: {"__init__"} for node in ast.walk(self.tree) if isinstance(node, ast.ClassDef)
        }

    def reached(self, names: Iterable[str | None]) -> set[str | None]:
        """These names, and all that are called from them, however indirectly."""
        found = list(dict.fromkeys(names))
        for name in found:
            found += self._calls.get(name or "", set()).difference(found)
        return set(found)

    def reached_from(self, node: ast.AST) -> set[str | None]:
        return self.reached(
            getattr(each.func, "attr", callee(each)) for each in ast.walk(node) if isinstance(each, ast.Call)
        )

    @cached_property
    def solvers(self) -> list[PythonFunction]:
        """The recursive functions. One with fewer than two parameters only counts, or asks again."""
        return [
            each
            for each in self.functions
            if len(each.parameters) > 1 and each.name in self.reached(self._calls[each.name]) - {"__init__"}
        ]

    @cached_property
    def sizes(self) -> dict[str, str]:
        """For each recursive function, the parameter that counts the disks."""
        return {each.name: each.size or each.parameters[0] for each in self.solvers}

    @cached_property
    def entries(self) -> dict[str, str]:
        """The same for the functions that solve a whole puzzle, with a recursion or else with a loop."""
        functions = self.solvers or [
            each for each in self.functions if each.size and each.loops and each.name != "__init__"
        ]
        return {each.name: each.size or "" for each in functions}

    @cached_property
    def takes_from_lists(self) -> bool:
        """Whether anything may be taken off a list: by a method, a slice, an assignment or unpacking."""
        return bool(re.search(r"\b(pop\w*|remove|del)\b|\[[^]\n]*:|\]\s*=|,\s*\*|\*\w+,", self.text))

    @cached_property
    def is_self_contained(self) -> bool:
        """Whether a run leaves nothing in its process or its folder that the next run could notice."""
        modules: set[str | None] = set()
        for node in ast.walk(self.tree):
            modules |= {each.name for each in node.names} if isinstance(node, ast.Import) else set()
            modules |= {node.module} if isinstance(node, ast.ImportFrom) else set()
        return modules <= _STATELESS and not _REACHES_OUT.search(self.text)

    @property
    def uses_ipython(self) -> bool:
        """A notebook's magics have become calls of `get_ipython`."""
        return bool(re.search(r"ipython|IPython|display|\b(In|Out)\b", self.text))

    @cached_property
    def _asking(self) -> list[ast.AST]:
        """Its nodes, if it reads any input. Most trial edits need not be parsed."""
        return list(ast.walk(self.tree)) if "input" in self.text or "readline" in self.text else []

    @cached_property
    def waiting_lines(self) -> list[int]:
        statements = (node for node in self._asking if isinstance(node, ast.Expr))
        return [node.lineno for node in statements if callee(node.value) in ("input", "readline")]

    @cached_property
    def choosing_lines(self) -> list[int]:
        tests = (node for node in self._asking if isinstance(node, ast.Compare))
        return [node.lineno for node in tests if re.match(r"input\(", ast.unparse(node))]

    @cached_property
    def cell_lines(self) -> list[int]:
        return [at for at, line in enumerate(self.lines, 1) if re.fullmatch(r"# Cell \d+", line)]

    @cached_property
    def loop_lines(self) -> list[int]:
        loops = (node for node in ast.walk(self.tree) if isinstance(node, ast.While))
        return [node.lineno for node in loops]

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        """Where a node is in the text. Python counts its columns in bytes."""
        ends = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset)
        start, end = (
            self._starts[line - 1] + len(self.lines[line - 1].encode()[:at].decode()) for line, at in ends
        )
        return start, end

    def line_start(self, line: int) -> int:
        return min(self._starts[line - 1], len(self.text))

    def source(self, node: ast.expr | ast.stmt) -> str:
        return self.text[slice(*self.span(node))]


def edited(text: str, edits: Iterable[Edit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _functions(tree: ast.Module) -> Iterator[PythonFunction]:
    owners: list[ast.AST] = [tree]
    for owner in owners:
        nodes = list(ast.iter_child_nodes(owner))
        for node in nodes:
            match node:
                case ast.FunctionDef():
                    yield _function(node.name, node, owner)
                    owners.append(node)
                case ast.ClassDef():
                    owners.append(node)
                case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                    yield _function(name, function, owner)
                case ast.stmt():
                    nodes += ast.iter_child_nodes(node)
