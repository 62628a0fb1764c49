"""A part of a program that can be edited."""

import ast
import re
from typing import NamedTuple

from hanoi_render.sources.programs.outline import Edit, Outline, PythonFunction, callee, edited

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_COMMENT = re.compile(r"#[^\"']*$")


class Repair(NamedTuple):
    line: int
    kind: str
    message: str
    """What is wrong, without the answer."""
    fix: str
    edits: tuple[Edit, ...]
    call: ast.Call | None = None
    """The recursive call whose pegs are changed."""


class Scope:
    """A function, or the statements outside all functions."""

    def __init__(self, outline: Outline, function: PythonFunction | None) -> None:
        self.outline, self.function = outline, function
        self.nodes: list[ast.AST] = [function.node if function else outline.tree]
        for node in self.nodes:
            self.nodes += (
                each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.FunctionDef)
            )
        self.nodes.sort(key=lambda node: (getattr(node, "lineno", 0), getattr(node, "col_offset", 0)))
        self.size = outline.sizes.get(function.name) if function else None
        self.recursive = [
            node for node in self.nodes if isinstance(node, ast.Call) and callee(node) in outline.sizes
        ]
        stored = [
            node.id for node in self.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        ]
        self.variables = list(dict.fromkeys([*(function.parameters if function else ()), *stored]))
        self.names = [
            node for node in self.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        ]
        blocks = (getattr(node, name, None) for node in self.nodes for name in ("body", "orelse"))
        self.blocks: list[list[ast.stmt]] = [block for block in blocks if block and isinstance(block, list)]
        self.exits = [
            node
            for node in self.nodes
            if isinstance(node, ast.If | ast.IfExp) and self.size in names_in(node.test)
        ]

    def change(self, kind: str, message: str, how: str, *parts: tuple[ast.expr | ast.stmt, str]) -> Repair:
        """Puts new text in the place of nodes. The fix quotes the line as it then reads."""
        edits = tuple((*self.outline.span(node), new) for node, new in parts)
        line = parts[0][0].lineno
        lines = edited(self.outline.text, edits).split("\n")[line - 1 : parts[-1][0].end_lineno]
        call = next((each for each in self.recursive if parts[0][0] in ast.walk(each)), None)
        fix = f"{how}: `{' '.join(_COMMENT.sub('', each).strip() for each in lines)}`"
        return Repair(line, kind, message, fix, edits, call if self.size and kind == "arguments" else None)

    def insertion(self, statement: ast.stmt, text: str, after: bool) -> Edit:
        """Whole lines, before or after a statement and as deeply indented."""
        at = self.outline.line_start((statement.end_lineno or 0) + 1 if after else statement.lineno)
        lines = "".join(f"{self.indent(statement)}{line}\n" for line in text.split("\n"))
        return at, at, lines if self.outline.text[at - 1 : at] in "\n" else "\n" + lines

    def removal(self, statement: ast.stmt) -> Edit:
        return (
            self.outline.line_start(statement.lineno),
            self.outline.line_start((statement.end_lineno or 0) + 1),
            "",
        )

    def indent(self, statement: ast.stmt) -> str:
        line = self.outline.lines[statement.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def recurses(self, statement: ast.stmt) -> bool:
        return not hasattr(statement, "body") and any(each in self.recursive for each in ast.walk(statement))

    def which(self, node: ast.AST) -> str:
        """A recursive call, or the line around another node, in words."""
        for ordinal, call in zip(ORDINALS, self.recursive if self.size else (), strict=False):
            if node in ast.walk(call) and len(self.recursive) > 1:
                return f"the {ordinal} call"
        return "this call" if any(node in ast.walk(call) for call in self.recursive) else "this line"


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
