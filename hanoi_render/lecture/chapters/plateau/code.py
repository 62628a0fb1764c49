"""A move as code, in the language of the course's listing: two statements, and their function."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.figures.code import recursive_run, usual_trace
from hanoi_render.lecture.stage import GAP, LARGE, Stage
from hanoi_render.puzzle import Move
from hanoi_render.puzzle.trace import Listing


class _Dialect(NamedTuple):
    head: str
    pop: str
    append: str
    foot: str = "\n}"


_TYPED, _PUSH = "void {move}(int {n}, int {source}, int {target}) {{", "{list}.push({variable});"
_SCRIPT = _Dialect("function {move}({n}, {source}, {target}) {{", "const {variable} = {list}.pop();", _PUSH)
_DIALECTS = {
    "java": _Dialect(_TYPED, "int {variable} = {list}.pop();", _PUSH),
    "csharp": _Dialect(_TYPED, "int {variable} = {list}.Pop();", "{list}.Push({variable});"),
    "cpp": _Dialect(_TYPED, "int {variable} = pop({list});", "{list}.push_back({variable});"),
    "c": _Dialect(_TYPED, "int {variable} = pop(&{list});", "append(&{list}, {variable});"),
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
}
_PSEUDOCODE = _Dialect(
    "procedure {move}({n}, {source}, {target})", "{variable} ← pop({list})", "append({list}, {variable})", ""
)
"""For any other language."""


def name_of(stage: Stage, peg: int | str) -> str:
    return stage.pen.words("board.lists.name") + f"[{peg}]"


class MoveCode:
    def __init__(self, stage: Stage) -> None:
        self.stage, words = stage, stage.pen.words
        self._run, trace, _ = recursive_run(stage)
        self._language = trace.listing.language
        if self._language == "python":
            lines = (words.template(f"board.lists.{name}") for name in ("pop", "append"))
            self._dialect = _Dialect("def {move}({n}, {source}, {target}):", next(lines), next(lines), "")
        else:
            self._dialect = _DIALECTS.get(self._language, _PSEUDOCODE)

    def _lines(self, source: int | str, target: int | str) -> list[str]:
        variable = self.stage.pen.words("board.lists.variable")
        return [
            line.replace("{list}", name_of(self.stage, peg)).replace("{variable}", variable)
            for line, peg in ((self._dialect.pop, source), (self._dialect.append, target))
        ]

    def statements(self, rects: Sequence[Rect], move: Move, lit: Collection[int]) -> Group:
        """The pop and the append."""
        pen, members = self.stage.code_pen, []
        for index, (line, rect) in enumerate(zip(self._lines(move.source, move.target), rects, strict=True)):
            ground, ink = pen.theme.card(index in lit)
            size = min(LARGE, int(rect.height * 0.6))
            style = TextStyle(size, "mono", pen.theme.legible(ink, ground), ground=ground)
            text = pen.text(line, *rect.centre, style, rect.width - GAP)
            members.append(Group(f"statement {index}", (pen.slab(rect, ground), text)))
        return Group("", members)

    def _names(self) -> list[str]:
        """Those of the function and its parameters, as the built-in listing calls it."""
        usual = usual_trace(self.stage, self._run)
        assert usual.recursion
        return re.findall(r"\w+", usual.listing.text.split("\n")[usual.recursion.step_lines[1] - 1])[:4]

    def call(self, move: Move) -> str:
        return f"{self._names()[0]}({move.disk}, {move.source}, {move.target})"

    def function(self) -> Listing:
        move, n, source, target = self._names()
        head = self._dialect.head.format(move=move, n=n, source=source, target=target)
        text = "\n  ".join([head, *self._lines(source, target)]) + self._dialect.foot
        return Listing(text, "pseudocode" if self._dialect is _PSEUDOCODE else self._language)
