"""Marks on a listing: lines under some of its names, and the answer to a test."""

from collections.abc import Iterable

from hanoi_render.drawing.group import Group, members
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect, Shape
from hanoi_render.lecture.stage import Stage
from hanoi_render.views.panels import CodePanel


class CodeMarks:
    def __init__(self, stage: Stage, code: CodePanel) -> None:
        self.stage, self.code = stage, code

    def _tokens(self, line: int | None, lit: int | None = None) -> dict[str, Rect]:
        """Where they stand while a line is lit, by default their own. A long listing scrolls."""
        rows = (each for each in members(self.code.lit(lit or line).children) if each.key == f"line {line}")
        return {shape.key: shape.bounds for row in rows if isinstance(row, Group) for shape in row.shapes}

    def place(self, line: int | None, name: str, lit: int | None = None) -> Rect | None:
        """A little more than the room that a name takes, if this line has it."""
        token = self._tokens(line, lit).get(f"{name}#1")
        return token and token.inset(-self.code.size * 0.3, -self.code.size * 0.15)

    def margin(self, line: int | None) -> Rect:
        """At the right edge, beside a line."""
        size = self.code.size
        return Rect.around(
            self.code.rect.right - size * 0.4, Rect.holding(self._tokens(line).values()).y, size, size * 1.5
        )

    def underline(self, line: int | None, names: Iterable[str], lit: int | None) -> Group:
        places = {name: place for name in names if (place := self.place(line, name, lit))}
        size, strokes = self.code.size, []
        for name, place in places.items():
            ends = [(x, place.bottom - size * 0.05) for x in place.inset(size * 0.3, 0)[::2]]
            strokes.append(self.stage.pen.strokes([ends], 1.6, self.stage.theme.accent)._replace(key=name))
        return Group(f"underline {line}", strokes)

    def answer(self, line: int | None, holds: bool) -> Shape:
        stage, theme = self.stage, self.stage.theme
        ink = theme.legible(theme.accent if holds else theme.error, theme.highlight)
        style = TextStyle(self.code.size, "bold", ink, RIGHT, theme.highlight)
        x, y = self.code.rect.right - self.code.size, Rect.holding(self._tokens(line).values()).y
        return stage.pen.text(stage.label("trace_yes" if holds else "trace_no"), x, y, style, key="answer")
