"""A run as a row of bars: one for each move, in its disk's colour and as tall as that disk is large."""

from collections.abc import Iterable

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.puzzle import Run

_WIDEST = 40
"""Design units from one bar to the next."""


class Ruler:
    """Its keys are "bar 1" and so on, by the move's number, so bars glide from one ruler to another."""

    def __init__(self, pen: Pen, rect: Rect, run: Run, slots: int = 0, tallest: int = 0) -> None:
        """It has room for `slots` moves and for a disk as large as `tallest`: by default, the run's."""
        self.pen, self.run = pen, run
        slots, tallest = slots or run.count, tallest or run.puzzle.n
        self.pitch = min(rect.width / slots, pen.px(_WIDEST))
        self.rise = min(rect.height / tallest, max(self.pitch * 1.1, rect.height / 2 / tallest))
        self.rect = Rect.around(rect.x, rect.y, self.pitch * slots, rect.height)._replace(
            top=rect.bottom - self.rise * tallest
        )

    def place(self, slot: int, disk: int) -> Rect:
        """Of a bar for this disk. The first slot is 1."""
        left, bottom = self.rect.left + self.pitch * (slot - 1), self.rect.bottom
        return Rect(left, bottom - self.rise * disk, left + self.pitch, bottom).inset(self.pitch * 0.11, 0)

    def span(self, first: int, last: int) -> Rect:
        """The ruler's whole height over these slots."""
        return self.rect._replace(left=self.place(first, 1).left, right=self.place(last, 1).right)

    def bar(self, number: int, slot: int = 0) -> Group:
        """That of one move: in its own slot, unless another is given."""
        pen, disk = self.pen, self.run.move(number).disk
        box, fill = self.place(slot or number, disk), pen.theme.disk(disk)
        shapes: list[Shape] = [pen.box(box, Box(0, 0, min(box.width, self.rise) / 5, fill), Layer.DISK)]
        style = TextStyle(
            max(pen.least, min(pen.size(16), round(min(box.width, self.rise) * 0.6))), "bold", ground=fill
        )
        if style.size <= self.rise and pen.width(str(disk), style) + 4 <= box.width:
            label = pen.text(str(disk), box.x, box.top + min(self.rise, style.size * 2) / 2, style)
            shapes.append(label._replace(layer=Layer.DISK))
        return Group(f"bar {number}", shapes)

    def bars(self, numbers: Iterable[int]) -> Group:
        return Group("ruler", [self.bar(number) for number in numbers])

    def upto(self, made: int) -> Group:
        return self.bars(range(1, made + 1))
