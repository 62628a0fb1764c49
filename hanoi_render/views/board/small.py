"""A position on a card, without labels or numbers: small enough to be one node of a graph."""

from collections.abc import Iterator
from dataclasses import dataclass

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.paths import along, between, ease
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Box, Layer, Point, Rect, Shape
from hanoi_render.puzzle import Move, State


@dataclass(frozen=True)
class SmallBoard:
    """Its keys are "card", and those of a `Board`, so that one can shrink into the other."""

    pen: Pen
    width: float
    height: float
    n: int
    """The most disks that it is to hold."""
    pegs: int = 3

    def at(self, centre: Point, state: State, lit: bool = False) -> Group:
        return Group("", (self.card(centre, lit), *self._stand(centre), *self._disks(centre, state)))

    def card(self, centre: Point, lit: bool = False) -> Shape:
        theme = self.pen.theme
        fill, border = (theme.highlight, theme.accent) if lit else (theme.panel, theme.peg)
        style = Box(0, 0, self.height / 7, fill, border, 4 if lit else 2)
        return self.pen.box(Rect.around(*centre, self.width, self.height), style, Layer.PANEL, "card")

    def travelling(self, start: Point, end: Point, state: State, move: Move, t: float) -> Group:
        """The card at time t on its way from one node to the next, while the move is made on it."""
        centre, rest = between(start, end, ease(t)), state.without_top(move.source)
        source, target = (self._place(centre, peg, len(rest.pegs[peg])) for peg in move[1:])
        over = centre[1] - self.height * 0.25 - self._pitch / 2
        flying = self._disk(move.disk, along([source, (source[0], over), (target[0], over), target], t))
        return Group("", (self.at(centre, rest, lit=True), flying))

    @property
    def _spacing(self) -> float:
        return self.width * 0.92 / self.pegs

    @property
    def _pitch(self) -> float:
        return self.height * min(0.2, 0.6 / self.n)

    def _place(self, centre: Point, peg: int, level: float) -> Point:
        x, y = centre
        return x + self._spacing * (peg - (self.pegs - 1) / 2), y + self.height * 0.35 - self._pitch * (
            level + 0.5
        )

    def _stand(self, centre: Point) -> Iterator[Shape]:
        (x, y), thickness = centre, max(2, min(self.height / 28, self._spacing / 12))
        wood, floor = Box(0, 0, thickness, self.pen.theme.peg), y + self.height * 0.35 + thickness / 2
        yield self.pen.box(Rect.around(x, floor, self.width * 0.92, thickness), wood, Layer.MARK, "base 0")
        for peg in range(self.pegs):
            middle = self._place(centre, peg, 0)[0]
            pole = Rect(middle - thickness / 2, y - self.height * 0.22, middle + thickness / 2, floor)
            yield self.pen.box(pole, wood, Layer.STAND, f"peg {peg}")

    def _disks(self, centre: Point, state: State) -> Iterator[Shape]:
        for peg, stack in enumerate(state.pegs):
            yield from (self._disk(disk, self._place(centre, peg, level)) for level, disk in enumerate(stack))

    def _disk(self, disk: int, centre: Point) -> Shape:
        rect = Rect.around(*centre, self._spacing * (0.2 + 0.76 * disk / self.n), self._pitch * 0.94)
        return self.pen.box(
            rect, Box(0, 0, self._pitch / 4, self.pen.theme.disk(disk)), Layer.DISK, f"disk {disk}"
        )
