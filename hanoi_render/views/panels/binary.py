"""The move's number in binary, one bit for each disk. The bit that has just turned on is lit."""

import math

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.locales.words import raised
from hanoi_render.solvers.registry import Shows
from hanoi_render.views.panels.panel import Panel
from hanoi_render.views.timing import Moment

_PLAIN_PLACES = 10
"""Place values up to 512 are written out, and larger ones as powers."""


class BinaryPanel(Panel):
    """Its keys are "bit 1", "place 1" over it and "tag 1" under it, by the disk's number."""

    beside = True
    needs = Shows.COUNTER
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
    def _places_row(self) -> float:
        """Bits in several rows have no place values, which would make the picture too tall."""
        return self.size * 1.3 if self._grid[0] == 1 else 0

    @property
    def _step(self) -> float:
        return self._places_row + self._cell + self.size * 1.6

    @property
    def height(self) -> float:
        return self.size * 1.4 + self._grid[0] * self._step

    def cell(self, disk: int) -> Rect:
        (rows, columns), side = self._grid, self._cell * 0.88
        row, column = divmod(disk - 1, columns)
        x = self.rect.x + self._cell * ((columns - 1) / 2 - column)
        top = self.rect.top + self.size * 1.4 + (rows - 1 - row) * self._step
        return Rect.around(x, top + self._places_row + self._cell / 2, side, side)

    def at(self, moment: Moment) -> Group:
        number, lit = moment.number, moment.move.disk if moment.move else None
        return Group("binary", (self.heading(), self.places(number), self.bits(number, lit), self.tags()))

    @property
    def _disks(self) -> range:
        return range(1, self.run.puzzle.n + 1)

    @property
    def _small(self) -> float:
        return max(self.pen.least, round(self.size * 0.85))

    def heading(self) -> Shape:
        text, style = self.pen.words("board.panel.binary"), TextStyle(self._small, colour=self.theme.muted)
        return self.pen.text(text, self.rect.x, self.rect.top + self.size * 0.6, style, self.rect.width)

    def places(self, number: int) -> list[Shape]:
        """What each bit is worth. Those that are on, and so add up to the number, are bold."""
        on, off = TextStyle(self.size, "bold"), TextStyle(self.size, colour=self.theme.muted)
        shapes = []
        for disk in self._disks if self._places_row else ():
            cell, worth = self.cell(disk), 1 << disk - 1
            text = str(worth) if disk <= _PLAIN_PLACES else f"2{raised(disk - 1)}"
            style, y = on if number & worth else off, cell.top - self.size * 0.75
            shapes.append(self.pen.text(text, cell.x, y, style, key=f"place {disk}"))
        return shapes

    def bits(self, number: int, lit: int | None = None) -> list[Group]:
        return [self._bit(disk, number >> disk - 1 & 1, disk == lit) for disk in self._disks]

    def _bit(self, disk: int, bit: int, lit: bool) -> Group:
        pen, theme, cell = self.pen, self.theme, self.cell(disk)
        fill = theme.disk(disk) if lit else theme.highlight if bit else theme.panel
        box = Box(0, 0, self.size * 0.4, fill, theme.text if lit else None, pen.px(2))
        digit = TextStyle(round(self._cell * 0.56), "bold", None if bit else theme.muted, ground=fill)
        return Group(f"bit {disk}", (pen.box(cell, box, Layer.DISK), pen.text(str(bit), *cell.centre, digit)))

    def tags(self) -> list[Group]:
        """Small copies of the disks: their widths keep their numbers from being taken for place values."""
        tags = []
        for disk in self._disks:
            cell, share = self.cell(disk), 0.4 + 0.6 * disk / len(self._disks)
            width = max(cell.width * share, self._small * 1.7)
            tag = Rect.around(
                cell.x, cell.bottom + self._cell * 0.06 + self.size * 0.7, width, self.size * 1.25
            )
            tags.append(self.pen.chip(str(disk), tag, self._small, self.theme.disk(disk), f"tag {disk}"))
        return tags
