"""A board's pieces as plain rounded boxes."""

from dataclasses import dataclass
from functools import cached_property

from hanoi_render.drawing.paths import dashed_outline
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Point, Rect, Shape
from hanoi_render.drawing.theme import Colour
from hanoi_render.views.board.geometry import Geometry


@dataclass(frozen=True)
class FlatPieces:
    pen: Pen
    at: Geometry
    numbered: bool = True

    def base(self, left: float, right: float, floor: float) -> Shape:
        return self._wood(Rect(left, floor, right, floor + self.at.base), Layer.MARK)

    def peg(self, peg: int) -> Shape:
        at, x, reach = self.at, self.at.xs[peg], self.at.peg_width / 2
        return self._wood(Rect(x - reach, at.top(peg), x + reach, at.floors[peg] + at.base), Layer.STAND)

    def _wood(self, rect: Rect, layer: Layer) -> Shape:
        return self.pen.box(rect, Box(0, 0, self.at.base, self.pen.theme.peg), layer)

    def disk(self, disk: int, centre: Point, dim: bool, ringed: bool) -> Drawing:
        pen, at, colour = self.pen, self.at, self.pen.theme.disk(disk)
        fill = pen.theme.dimmed(colour) if dim else colour
        style = Box(0, 0, at.thickness * 0.26 if at.thickness > 4 else 0, fill)
        if ringed and at.thickness >= 6:
            style = style._replace(border=pen.theme.text, thickness=self._ring)
        body = pen.box(Rect.around(*centre, at.width(disk), at.thickness), style, Layer.DISK)
        return body, *self._number(disk, body.bounds.centre, fill, Layer.DISK)

    def loose(self, disk: int, centre: Point) -> Drawing:
        return self.disk(disk, centre, False, False)

    @cached_property
    def _number_size(self) -> float:
        pen, thickness = self.pen, self.at.thickness
        return max(pen.least, round(min(thickness * 0.8, thickness * 0.3 + pen.px(7))))

    @cached_property
    def _ring(self) -> int:
        return max(1, min(self.pen.px(2), self.at.thickness // 12))

    def _number(self, disk: int, centre: Point, ground: Colour, layer: float) -> Drawing:
        pen, at, style = self.pen, self.at, TextStyle(self._number_size, "bold", ground=ground)
        if self.numbered and style.size <= at.thickness and pen.width(str(disk), style) + 4 <= at.width(disk):
            form, x, y, *_ = pen.text(str(disk), *centre, style)
            return (Shape(form, x, y, layer),)
        return ()

    def outline(self, disk: int, peg: int, level: int, colour: Colour) -> Drawing:
        at, thickness = self.at, self.pen.px(1.2)
        if at.thickness < 3:
            return ()
        slot = at.slot(disk, peg, level).inset(thickness / 2, thickness / 2)
        pieces = dashed_outline(slot, round(at.thickness * 0.24), thickness)
        return (self.pen.strokes(pieces, thickness / self.pen.unit, colour),)
