"""The ruler on its side, with each move's number in binary at the foot of its bar."""

from functools import cache

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.drawing.transform import Transform
from hanoi_render.lecture.stage import NORMAL, SMALL
from hanoi_render.puzzle import Run

_ROW, _NUMBERS = 90, 56


class CountTable:
    """Its keys are "bar 1", as on a ruler, and "count 1". Rows that are too thin have no digits."""

    def __init__(self, pen: Pen, rect: Rect, run: Run) -> None:
        self.pen, self.run = pen, run
        self._pitch = min(_ROW, rect.height / run.count)
        self._has_digits = self._pitch >= SMALL * 1.3
        self._style = TextStyle(max(SMALL, min(NORMAL + 9, round(self._pitch * 0.72))))
        self._digit = pen.width("0", self._style) * 1.15 if self._has_digits else 0
        self._digits = self._digit * (run.puzzle.n + 0.7)
        left = rect.left + (_NUMBERS if self._has_digits else 0)
        inner = rect._replace(left=left, right=rect.right - 8 - self._digits)
        self._rect = Rect.around(round(inner.x), round(inner.y), inner.width, self._pitch * run.count)
        self._column = inner.width / run.puzzle.n
        self._bar, self._row = cache(self._made_bar), cache(self._made_row)

    def _place(self, first: int, last: int, bits: int) -> Rect:
        """Of the bars of some moves, if they are this many bits long."""
        _, top, right, _ = self._rect
        return Rect(
            right - bits * self._column, top + (first - 1) * self._pitch, right, top + last * self._pitch
        )

    def bars(self, made: int) -> Group:
        """They are upright bars, turned, so that a ruler turns into them."""
        return Group("ruler", [self._bar(number) for number in range(1, made + 1)], self._turn)

    @property
    def _turn(self) -> Transform:
        return Transform.about(self._rect.centre, turn=-0.25)

    def _made_bar(self, number: int) -> Group:
        theme, disk = self.pen.theme, self.run.move(number).disk
        place = self._place(number, number, disk).inset(0, self._pitch * 0.07)
        upright = Rect.around(*self._turn.inverse.point(place.centre), place.height, place.width)
        fill = theme.disk(disk)
        return Group(f"bar {number}", self.pen.box(upright, Box(0, 0, place.height / 5, fill), Layer.DISK))

    def counts(self, made: int) -> Group:
        return Group("", [self._row(number) for number in range(1, made + 1)] if self._has_digits else ())

    def _made_row(self, number: int) -> Group:
        """The bit that turned on has its disk's colour, and the bar has that disk's number."""
        pen, theme, moved = self.pen, self.pen.theme, self.run.move(number).disk
        bar, digits = self._place(number, number, moved), []
        lit = self._style._replace(weight="bold", colour=theme.legible(theme.disk(moved), theme.panel))
        plain = self._style._replace(colour=theme.legible(theme.muted, theme.panel))
        for disk in range(1, self.run.puzzle.n + 1):
            x = bar.right + self._digits - self._digit * (disk - 0.5)
            digits.append(pen.text(str(number >> disk - 1 & 1), x, bar.y, lit if disk == moved else plain))
        style = TextStyle(SMALL, "bold", ground=theme.disk(moved))
        name = pen.text(
            str(moved), bar.left + min(NORMAL, self._column / 2), bar.y, style, key=f"moved {number}"
        )
        return Group(f"count {number}", (digits, name))

    def blank(self) -> Group:
        """An empty sheet, with the moves' numbers outside it."""
        pen, style = self.pen, TextStyle(SMALL, colour=self.pen.theme.muted, align=RIGHT)
        rows, x = range(1, self.run.count + 1) if self._has_digits else (), self._rect.left - SMALL
        numbers = [pen.text(str(row), x, self._place(row, row, 1).y, style) for row in rows]
        sheet = self._rect._replace(right=self._rect.right + self._digits).inset(-8, -4)
        return Group("", (pen.slab(sheet, pen.theme.panel), numbers))
