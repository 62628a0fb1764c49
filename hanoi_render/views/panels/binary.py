"""The move's number in binary, one bit for each disk. The bit that has just turned on is lit."""

import math

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.views.calls import CLASSIC_SOLVERS
from hanoi_render.views.panels.panel import Panel
from hanoi_render.views.timing import Moment


class BinaryPanel(Panel):
    beside = True
    solvers = CLASSIC_SOLVERS
    subject = "the counter behind the classic shortest solution"

    @property
    def _cell(self) -> float:
        return int(max(self.size * 2.6, min(self.size * 4.6, self.rect.width / self.run.puzzle.n)))

    @property
    def _grid(self) -> tuple[int, int]:
        n = self.run.puzzle.n
        rows = math.ceil(n / int(self.rect.width / self._cell))
        return rows, math.ceil(n / rows)

    @property
    def _step(self) -> float:
        return self._cell + self.size * 1.6

    @property
    def height(self) -> float:
        return self.size * 1.4 + self._grid[0] * self._step

    def at(self, moment: Moment) -> Group:
        return self.counting(moment.number, moment.move.disk if moment.move else None)

    def counting(self, number: int, lit: int | None) -> Group:
        pen, theme, (rows, columns) = self.pen, self.theme, self._grid
        heading = TextStyle(max(pen.least, round(self.size * 0.85)), colour=theme.muted)
        top = self.rect.top + self.size * 1.4
        shapes: list[Shape | Group] = [
            pen.text(pen.words("board.panel.binary"), self.rect.x, top - self.size * 0.8, heading)
        ]
        for disk in range(1, self.run.puzzle.n + 1):
            row, column = divmod(disk - 1, columns)
            x = self.rect.x + self._cell * ((columns - 1) / 2 - column)
            y = top + (rows - 1 - row) * self._step + self._cell / 2
            bit, side = number >> (disk - 1) & 1, self._cell * 0.88
            fill = theme.disk(disk) if disk == lit else theme.highlight if bit else theme.panel
            style = Box(0, 0, self.size * 0.4, fill, theme.text if disk == lit else None, pen.px(2))
            digit = TextStyle(round(self._cell * 0.56), "bold", None if bit else theme.muted, ground=fill)
            tag = Rect.around(x, y + self._cell / 2 + self.size * 0.7, side, self.size * 1.25)
            cell = pen.box(Rect.around(x, y, side, side), style, Layer.DISK), pen.text(str(bit), x, y, digit)
            shapes += (
                Group(f"bit {disk}", cell),
                pen.chip(str(disk), tag, heading.size, theme.disk(disk), f"tag {disk}"),
            )
        return Group("binary", shapes)
