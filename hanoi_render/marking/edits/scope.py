"""A part of a program that can be edited."""

import ast
import re
from typing import NamedTuple

from hanoi_render.locales.phrase import Phrase
from hanoi_render.sources.programs.outline import Edit, Outline, PythonFunction, callee, edited

_COMMENT = re.compile(r"#[^\"']*$")
KINDS = {
    mistake: kind
    for kind, mistakes in {
        "name": "unknown_name not_global",
        "arguments": "lacks_argument peg_order wrong_peg",
        "move": "swapped_values wrong_value plain_braces move_not_call",
        "size": "wrong_disk wrong_size wrong_sizes",
        "result": "lost_moves early_return no_result nested_list",
        "type": "text_for_number number_in_text",
        "condition": "wrong_test",
        "number": "wrong_number",
        "base-case": "past_base base_test loop_for_if base_returns_nothing no_base",
        "missing-step": "test_never_changes missing_call missing_move",
        "order": "wrong_time joined_order",
        "indentation": "wrong_block",
    }.items()
    for mistake in mistakes.split()
}
"""The `kind` of a cause, by its line under [feedback.mistake]."""


class Repair(NamedTuple):
    line: int
    kind: str
    message: Phrase
    """What is wrong, without the answer."""
    fix: Phrase
    edits: tuple[Edit, ...]
    call: ast.Call | None = None
    """The recursive call whose pegs are changed."""


def repair(line: int, mistake: str, fix: str, *edits: Edit, **fields: object) -> Repair:
    """`mistake` and `fix` name lines under [feedback], which the fields fill."""
    return Repair(
        line,
        KINDS[mistake],
        Phrase(f"mistake.{mistake}", "", **fields),
        Phrase(f"fix.{fix}", "", **fields),
        edits,
    )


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
        self.lines = {node.lineno for node in self.nodes if isinstance(node, ast.stmt | ast.Lambda)}
        self.size = outline.sizes.get(function.name) if function else None
        self.recursive = [
            node for node in self.nodes if isinstance(node, ast.Call) and callee(node) in outline.sizes
        ]
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        stored = [node.id for node in names if isinstance(node.ctx, ast.Store)]
        self.variables = list(dict.fromkeys([*(function.parameters if function else ()), *stored]))
        self.names = [node for node in names if isinstance(node.ctx, ast.Load)]
        blocks = (getattr(node, name, None) for node in self.nodes for name in ("body", "orelse"))
        self.blocks: list[list[ast.stmt]] = [block for block in blocks if block and isinstance(block, list)]
        tests = (node for node in self.nodes if isinstance(node, ast.If | ast.IfExp))
        self.exits = [node for node in tests if self.size in names_in(node.test)]

    def change(
        self, mistake: str, fix: str, *parts: tuple[ast.expr | ast.stmt, str], **fields: object
    ) -> Repair:
        """Puts new text in the place of nodes. The fix quotes the lines as they then read."""
        node, source = parts[0][0], self.outline.source
        edits = [(*self.outline.span(each), new) for each, new in parts]
        lines = zip(edited(self.outline.text, edits).split("\n"), self.outline.lines, strict=False)
        code = "`, `".join(_COMMENT.sub("", new).strip() for new, old in lines if new != old)
        call = next((each for each in self.recursive if node in ast.walk(each)), None)
        which = self.recursive.index(call) if call and self.size and len(self.recursive) > 1 else 2
        where = Phrase(f"where.{('first', 'second', 'call')[min(which, 2)] if call else 'line'}")
        told = {"where": where, "old": source(node), "new": parts[0][1], "code": code} | fields
        made = repair(node.lineno, mistake, fix, *edits, **told)
        return made._replace(call=call if self.size and made.kind == "arguments" else None)

    def insertion(self, statement: ast.stmt, text: str, after: bool) -> Edit:
        """Whole lines, before or after a statement and as deeply indented."""
        at = self.outline.line_start((statement.end_lineno or 0) + 1 if after else statement.lineno)
        lines = "".join(f"{self.indent(statement)}{line}\n" for line in text.split("\n"))
        return at, at, lines if self.outline.text[at - 1 : at] in "\n" else "\n" + lines

    def removal(self, statement: ast.stmt, instead: str = "") -> Edit:
        start = self.outline.line_start
        return start(statement.lineno), start((statement.end_lineno or 0) + 1), instead

    def indent(self, statement: ast.stmt) -> str:
        line = self.outline.lines[statement.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def recurses(self, statement: ast.stmt) -> bool:
        return not hasattr(statement, "body") and any(each in self.recursive for each in ast.walk(statement))

    def is_in_call(self, node: ast.AST) -> bool:
        return any(node in ast.walk(call) for call in self.recursive)


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
