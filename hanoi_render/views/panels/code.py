"""A listing, with the line at work lit. A long one scrolls to keep that line in view."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Layer, Rect, Shape
from hanoi_render.drawing.theme import Colour
from hanoi_render.views.calls import CLASSIC_SOLVERS
from hanoi_render.views.panels.panel import MONO_ADVANCE, TracePanel

if TYPE_CHECKING:
    from hanoi_render.drawing.syntax import Piece

MOST_LINES, MOST_COLUMNS = 14, 64
Hidden = tuple[int | None, ...]


class CodePanel(TracePanel):
    """Its keys: "ground", "lit", and for each line "line 4", in which the second `n` is "n#2"."""

    beside = True
    solvers = CLASSIC_SOLVERS
    subject = "the code of a classic solver or of a Python program"

    @cached_property
    def _lines(self) -> "list[tuple[str, list[Piece]]]":
        from hanoi_render.drawing.syntax import (
            highlighted,  # Pygments loads more slowly than a small GIF is made.
        )

        return highlighted(*self.trace.listing, self.theme)

    @property
    def _step(self) -> float:
        return round(self.size * 1.5)

    @property
    def _rows(self) -> int:
        return min(len(self._lines), MOST_LINES)

    @property
    def _indent(self) -> float:
        """From the panel's edge to the code: room for the lines' numbers."""
        return self.size * (1.6 + MONO_ADVANCE * len(str(len(self._lines))))

    @property
    def height(self) -> float:
        return self._step * self._rows + self.size

    @property
    def width(self) -> float:
        columns = min(MOST_COLUMNS, max(len(line.rstrip()) for line, _ in self._lines))
        return max(super().width, self._indent + self.size * (MONO_ADVANCE * columns + 0.8))

    def at_step(self, index: int) -> Group:
        return self.lit(self.trace.step(index).line)

    @cached_property
    def _remembered(self) -> Callable[[int | None, Hidden], Group]:
        return lru_cache(32)(self._listing)

    def lit(self, line: int | None, hidden: Hidden = ()) -> Group:
        """The listing with this line lit, and some left blank. Lines count from 1."""
        return self._remembered(line, hidden)

    def _listing(self, lit: int | None, hidden: Hidden) -> Group:
        pen, rect = self.pen, self.rect._replace(bottom=self.rect.top + self.height)
        # It scrolls by half a panel at a time, so that the code holds still while a function runs.
        half = MOST_LINES // 2
        first = max(0, min(len(self._lines) - self._rows, ((lit or 1) - 1 - half // 2) // half * half))
        members: list[Shape | Group] = [pen.slab(rect, self.theme.panel, key="ground")]
        for row in range(self._rows):
            number, y = first + row + 1, rect.top + self.size / 2 + self._step * (row + 0.5)
            ground = self.theme.highlight if number == lit else self.theme.panel
            if number == lit:
                bar = Rect.around(rect.x, y, rect.width - self.size * 0.7, self._step)
                members.append(pen.slab(bar, ground, Layer.STAND, "lit"))
            style = TextStyle(self.size, "mono", self.theme.legible(self.theme.muted, ground), RIGHT, ground)
            members.append(
                pen.text(
                    str(number),
                    rect.left + self._indent - self.size * 0.8,
                    y,
                    style,
                    key=f"line number {number}",
                )
            )
            if number not in hidden:
                members.append(Group(f"line {number}", self._tokens(number, y, ground)))
        return Group("code", members)

    def _tokens(self, number: int, y: float, ground: Colour) -> list[Shape]:
        pen, (line, pieces), seen = self.pen, self._lines[number - 1], Counter[str]()
        style, left = TextStyle(self.size, "mono", None, LEFT, ground), self.rect.left + self._indent
        line = pen.shortened(pen.drawable(line.rstrip()), style, self.rect.right - self.size * 0.4 - left)
        shapes = []
        for column, text, colour in pieces:
            if text := line[column : column + len(text)]:
                seen[text] += 1
                x, ink = left + pen.width(line[:column], style), self.theme.legible(colour, ground)
                shapes.append(pen.text(text, x, y, style._replace(colour=ink), key=f"{text}#{seen[text]}"))
        return shapes
