"""The map of all states of three pegs: a dot for each, a line for each move in its disk's colour."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Box, Layer, Point, Rect, Shape
from hanoi_render.drawing.theme import Colour, mix
from hanoi_render.drawing.transform import Transform
from hanoi_render.puzzle import Move, Rule, State
from hanoi_render.solvers.search import legal_moves


@cache
def states(n: int) -> list[State]:
    return [State.from_places(places) for places in product(range(3), repeat=n)]


@cache
def edges(n: int, rule: Rule = Rule.CLASSIC) -> list[tuple[State, Move]]:
    """Each line once: the move back is the same line."""
    moves = ((state, move) for state in states(n) for move in legal_moves(state, rule))
    return [
        (state, move)
        for state, move in moves
        if move.source < move.target or not rule.allows(move.target, move.source, 3)
    ]


@lru_cache(4096)
def _nearness(state: State) -> list[float]:
    """To each peg's corner. They add up to 1."""
    corners, shares = [0, 1, 2], [0.0] * 3
    for index, peg in reversed(list(enumerate(state.places))):
        shares[corners[peg]] += 2**index / (2**state.n - 1)
        # A disk leaves for one peg while the smaller ones are on the other, so their map is mirrored.
        one, other = (peg + 1) % 3, (peg + 2) % 3
        corners[one], corners[other] = corners[other], corners[one]
    return shares


def key_of(*ends: State) -> str:
    """Of a state's dot, or of the line between two."""
    return " to ".join(sorted(map(str, ends)))


class Graph:
    def __init__(self, pen: Pen, rect: Rect, n: int, corners: Sequence[int] = (0, 2, 1)) -> None:
        """`corners` are the pegs whose towers stand at the top, the bottom right and the bottom left."""
        self.pen, self.n, self.states = pen, n, 3**n
        side = min(rect.width, rect.height / math.sin(math.tau / 6))
        self.rect = box = Rect.around(rect.x, rect.y, side, side * math.sin(math.tau / 6))
        points = (box.x, box.top), (box.right, box.bottom), (box.left, box.bottom)
        self.corners = dict(zip(corners, points, strict=True))
        self._step = side / (2**n - 1) / pen.unit
        self.weight, self.dot = min(2, self._step / 4), min(8, self._step / 3)
        """How thick the lines and the dots are, in design units."""
        self.shapes = cache(self._shapes)

    def point(self, state: State) -> Point:
        (a, b, c), at = _nearness(state), self.corners
        return a * at[0][0] + b * at[1][0] + c * at[2][0], a * at[0][1] + b * at[1][1] + c * at[2][1]

    def _shapes(self, rule: Rule = Rule.CLASSIC) -> Group:
        """With only the lines that the rule allows."""
        pen, lines = self.pen, defaultdict(list)
        for state, move in edges(self.n, rule):
            lines[move.disk].append(self.line(state, move))
        dots = [[(x, y), (x + 0.05, y)] for x, y in map(self.point, states(self.n))]
        drawn = (pen.strokes(ends, self.weight, pen.theme.disk(disk)) for disk, ends in sorted(lines.items()))
        return Group("graph", (*drawn, pen.strokes(dots, self.dot, pen.theme.text, Layer.SIGN)))

    def pieces(self, rule: Rule = Rule.CLASSIC) -> list[Shape]:
        """The same map, with each line and each dot a shape under its own key."""
        pen, side = self.pen, self.dot * self.pen.unit
        lines = [
            pen.strokes([self.line(state, move)], self.weight, pen.theme.disk(move.disk))._replace(
                key=key_of(state, state.after(move))
            )
            for state, move in edges(self.n, rule)
        ]
        dot = Box(side, side, side / 2, pen.theme.text)
        return lines + [
            Shape(dot, *Rect.around(*self.point(state), side, side)[:2], Layer.SIGN, key_of(state))
            for state in states(self.n)
        ]

    def line(self, state: State, move: Move) -> tuple[Point, Point]:
        return self.point(state), self.point(state.after(move))

    def part(self, n: int, peg: int) -> Graph:
        """The copy of the map of n disks that lies in one peg's corner."""
        shrunk = Transform.about(self.corners[peg], scale=(2**n - 1) / (2**self.n - 1))
        return Graph(
            self.pen, Rect(*shrunk.point(self.rect[:2]), *shrunk.point(self.rect[2:])), n, [*self.corners]
        )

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
