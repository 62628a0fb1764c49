"""Marks on a listing: the places of its names, and the answer to a test."""

from hanoi_render.drawing.group import Group, members
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect, Shape
from hanoi_render.lecture.stage import Stage
from hanoi_render.views.panels import CodePanel


class CodeMarks:
    def __init__(self, stage: Stage, code: CodePanel) -> None:
        self.stage, self.code = stage, code

    def _tokens(self, line: int | None) -> dict[str, Rect]:
        """Where they stand while their line is lit. A long listing scrolls."""
        rows = (each for each in members(self.code.lit(line).children) if each.key == f"line {line}")
        return {shape.key: shape.bounds for row in rows if isinstance(row, Group) for shape in row.shapes}

    def place(self, line: int | None, name: str) -> Rect | None:
        """A little more than the room that a name takes, if this line has it."""
        token = self._tokens(line).get(f"{name}#1")
        return token and token.inset(-self.code.size * 0.3, -self.code.size * 0.15)

    def margin(self, line: int | None) -> Rect:
        """At the right edge, beside a line."""
        size = self.code.size
        return Rect.around(
            self.code.rect.right - size * 0.4, Rect.holding(self._tokens(line).values()).y, size, size * 1.5
        )

    def answer(self, line: int | None, holds: bool) -> Shape:
        stage, theme = self.stage, self.stage.theme
        ink = theme.legible(theme.accent if holds else theme.error, theme.highlight)
        style = TextStyle(self.code.size, "bold", ink, RIGHT, theme.highlight)
        x, y = self.code.rect.right - self.code.size, Rect.holding(self._tokens(line).values()).y
        return stage.pen.text(stage.label("trace_yes" if holds else "trace_no"), x, y, style, key="answer")
