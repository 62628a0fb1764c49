"""The map of all states of three pegs: a dot for each, a line for each move in its disk's colour."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Box, Layer, Point, Rect, Shape
from hanoi_render.drawing.theme import Colour, mix
from hanoi_render.puzzle import Rule, State
from hanoi_render.solvers.search import legal_moves


class Graph:
    def __init__(self, pen: Pen, rect: Rect, n: int, corners: Sequence[int] = (0, 2, 1)) -> None:
        """`corners` are the pegs whose towers stand at the top, the bottom right and the bottom left."""
        self.pen, self.n, self.states = pen, n, 3**n
        side = min(rect.width, rect.height / math.sin(math.tau / 6))
        self.rect = box = Rect.around(rect.x, rect.y, side, side * math.sin(math.tau / 6))
        points = (box.x, box.top), (box.right, box.bottom), (box.left, box.bottom)
        self.corners = dict(zip(corners, points, strict=True))
        self._step = side / (2**n - 1) / pen.unit

    def point(self, state: State) -> Point:
        corners, x, y = dict(self.corners), 0.0, 0.0
        for index, peg in reversed(list(enumerate(state.places))):
            x, y = x + corners[peg][0] * 2**index, y + corners[peg][1] * 2**index
            # A disk leaves for one peg while the smaller ones are on the other, so their map is mirrored.
            one, other = (each for each in corners if each != peg)
            corners[one], corners[other] = corners[other], corners[one]
        return x / (2**self.n - 1), y / (2**self.n - 1)

    def shapes(self) -> Group:
        pen, dots, lines = self.pen, [], defaultdict(list)
        for places in product(range(3), repeat=self.n):
            state = State.from_places(places)
            x, y = self.point(state)
            dots.append([(x, y), (x + 0.05, y)])
            for move in legal_moves(state, Rule.CLASSIC):
                if move.source < move.target:  # The move back is the same line.
                    lines[move.disk].append([(x, y), self.point(state.after(move))])
        weight = min(2, self._step / 6)
        edges = (pen.strokes(ends, weight, pen.theme.disk(disk)) for disk, ends in sorted(lines.items()))
        return Group("graph", (*edges, pen.strokes(dots, min(8, self._step / 3), pen.theme.text, Layer.SIGN)))

    @property
    def _marker_side(self) -> int:
        return self.pen.px(min(13, max(7, self._step / 2)))

    def marker(self, here: Point) -> Shape:
        side, theme = self._marker_side, self.pen.theme
        style = Box(0, 0, side, theme.accent, theme.text, self.pen.px(1))
        return self.pen.box(Rect.around(*here, side, side), style, Layer.DISK, "marker")

    def trail(self, lines: Sequence[Sequence[Point]], colour: Colour) -> Shape:
        """A broad band under the lines."""
        band = mix(self.pen.theme.background, colour, 0.5)
        return self.pen.strokes(lines, self._marker_side / self.pen.unit, band, Layer.STAND)
