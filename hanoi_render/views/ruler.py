"""A run as a row of bars: one for each move, in its disk's colour and as tall as that disk is large."""

from collections.abc import Iterable
from functools import cache

from hanoi_render.drawing.group import Group, bounds
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.puzzle import Run
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.timing import Moment

MOST_BARS = 1023
"""More would be thinner than a pixel."""
_WIDEST = 40
"""Design units from one bar to the next."""


def check_bars(run: Run) -> None:
    if not 1 <= run.count <= MOST_BARS:
        raise HanoiError(f"A ruler shows 1 to {MOST_BARS} moves, not {run.count}: choose another run.")


class Ruler:
    """Its keys are "bar 1" and so on, by the move's number, so bars glide from one ruler to another."""

    def __init__(
        self, pen: Pen, rect: Rect, run: Run, slots: float = 0, tallest: int = 0, numbered: bool = True
    ) -> None:
        """It has room for `slots` moves and for a disk as large as `tallest`: by default, the run's."""
        self.pen, self.run, self._numbered = pen, run, numbered
        slots, tallest = slots or run.count, tallest or run.puzzle.n
        self.pitch, self.rise = self._steps(rect.width / slots, rect.height / tallest)
        height = self.rise * tallest
        self.rect = Rect.around(rect.x, rect.bottom - height / 2, self.pitch * slots, height)
        self.bar = cache(self._bar)

    def _steps(self, widest: float, highest: float) -> tuple[float, float]:
        """From one bar to the next, and from one disk's height to the next, given the room for each."""
        pitch = min(widest, self.pen.px(_WIDEST))
        return pitch, min(highest, max(pitch * 1.1, highest / 2))

    def place(self, slot: int, disk: int) -> Rect:
        """Of a bar for this disk. The first slot is 1."""
        left, bottom = self.rect.left + self.pitch * (slot - 1), self.rect.bottom
        return Rect(left, bottom - self.rise * disk, left + self.pitch, bottom).inset(self.pitch * 0.11, 0)

    def span(self, first: int, last: int) -> Rect:
        """The ruler's whole height over these slots."""
        return self.rect._replace(left=self.place(first, 1).left, right=self.place(last, 1).right)

    def block(self, slot: int, disk: int) -> Shape:
        """A bar without its number."""
        box = self.place(slot, disk)
        return self.pen.box(
            box, Box(0, 0, min(box.width, self.rise) / 5, self.pen.theme.disk(disk)), Layer.DISK
        )

    def _bar(self, number: int, slot: int = 0) -> Group:
        """That of one move: in its own slot, unless another is given."""
        pen, disk = self.pen, self.run.move(number).disk
        box, fill = self.place(slot or number, disk), pen.theme.disk(disk)
        shapes = [self.block(slot or number, disk)]
        style = TextStyle(
            max(pen.least, min(pen.size(16), round(min(box.width, self.rise) * 0.8))), "bold", ground=fill
        )
        if self._numbered and style.size <= self.rise and pen.width(str(disk), style) + 4 <= box.width:
            label = pen.text(str(disk), box.x, box.top + min(self.rise, style.size * 2) / 2, style)
            shapes.append(label._replace(layer=Layer.DISK))
        return Group(f"bar {number}", shapes)

    def bars(self, numbers: Iterable[int]) -> Group:
        return Group("ruler", [self.bar(number) for number in numbers])

    def upto(self, made: int) -> Group:
        return self.bars(range(1, made + 1))

    def growing(self, moment: Moment) -> Group:
        """The bar of a move grows while its disk is in the air."""
        if moment.flight is None:
            return self.upto(moment.number)
        bar = self.bar(moment.number)
        foot = bounds(bar).x, self.rect.bottom
        return Group("ruler", (self.upto(moment.number - 1).children, bar.scaled(ease(moment.flight), foot)))
