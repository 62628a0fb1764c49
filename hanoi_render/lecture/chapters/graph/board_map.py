"""The map of all positions while its nodes are still small boards, and the count of them."""

import cmath
import math
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.motion import Motion, cut, follow, in_turn, morph
from hanoi_render.drawing.paths import between, ease
from hanoi_render.drawing.pen import LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Point, Rect, Shape
from hanoi_render.drawing.theme import Colour, mix
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.locales.words import raised
from hanoi_render.puzzle import Move, State
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.views.board.small import SmallBoard
from hanoi_render.views.graph import Graph, edges, states

_CARD = 0.7
"""A card's size, as a share of the step from one to the next."""
_FLATTEST, _TALLEST = 0.5, 0.9
"""A card's height for a width of 1."""
_TURNING = 0.5
"""The share of their size that a copy and its cards give up while it turns."""


def tint(pen: Pen, peg: int) -> Colour:
    """Of the boards whose largest disk is on this peg: a colour that no disk in the map has."""
    return pen.theme.disk(5 + peg)


def tint_key(stage: Stage, disk: int) -> Group:
    """For the part `aside`."""
    pen, room, chips = stage.pen, stage.corner, []
    for peg, name in enumerate(peg_initials(stage.puzzle)):
        place = Rect.around(room.right - 40 - (2 - peg) * 92, room.y, 80, 56)
        chips.append(pen.chip(name, place, NORMAL, tint(pen, peg), f"tint {peg}"))
    right, style = room.right - 3 * 92 - 8, TextStyle(NORMAL + 6, "bold", align=RIGHT)
    return Group(
        "", (pen.text(stage.label("graph_tint", disk=disk), right, room.y, style, right - room.left), chips)
    )


class BoardMap:
    """Three copies of the map of one disk fewer. The top one keeps the keys of that map."""

    def __init__(self, pen: Pen, room: Rect, n: int, corners: Sequence[int]) -> None:
        self.pen, self.n, self.corners, self._steps = pen, n, corners, 2**n - 1
        self._plan = Graph(pen, room, n, corners)
        width, height = (side * _CARD / (self._steps + _CARD) for side in (room.width, room.height))
        width, height = min(width, height / _FLATTEST), min(height, width * _TALLEST)
        self.board = SmallBoard(pen, width, height, max(2, n))
        across = min(room.width - width, self._steps * width * 1.2 / _CARD)
        self._centres = Rect.around(*room.centre, across, room.height - height)

    def copies(
        self, pegs: Collection[int], under: Collection[int] = (), parted: float = 1, turned: float = 1
    ) -> Group:
        """The copies in these pegs' corners, some with the new disk. They begin on the top one."""

        @cache
        def place(state: State) -> Point:
            return self._stretched(self._on_the_way(state, parted, turned))

        def card(state: State) -> Group:
            (*smaller, peg), centre = state.places, place(state)
            shown = state if peg in under else State.from_places(smaller)
            board = self.board.at(centre, shown)
            if peg in under and self.n > 1:
                board = Group("", [self._tinted(shape, peg) for shape in board.shapes])
            if peg != self.corners[0] and 0 < turned < 1:  # Smaller, so that they can pass each other.
                board = board.scaled(1 - _TURNING * min(1, 6 * turned, 6 * (1 - turned)), centre)
            return Group(self._key(state), board, lift=3 - self.corners.index(peg))

        lines = [edge for edge in edges(self.n) if edge[1].disk < self.n and edge[0].places[-1] in pegs]
        cards = [card(state) for state in states(self.n) if state.places[-1] in pegs]
        return Group("", (self._lines(lines, place, 2.4), cards))

    def _tinted(self, shape: Shape, peg: int) -> Shape:
        if shape.key != "card" or not isinstance(shape.form, Box):
            return shape
        colour = tint(self.pen, peg)
        return shape._replace(
            form=shape.form._replace(fill=mix(self.pen.theme.background, colour, 0.22), border=colour)
        )

    def spread(self, seconds: float) -> Motion:
        """The copies part, and only then do they turn."""
        parting = follow(seconds, lambda t: {"map": self.copies(self.corners, parted=ease(t), turned=0)})
        return in_turn(parting, follow(seconds, lambda t: {"map": self.copies(self.corners, turned=ease(t))}))

    @property
    def bridges(self) -> list[tuple[State, Move]]:
        """The moves of the new disk, once round the map."""
        ways = zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)
        return [(State.from_places([*[3 - a - b] * (self.n - 1), a]), Move(self.n, a, b)) for a, b in ways]

    def cross(self, state: State, move: Move, seconds: float) -> Motion:
        """A board makes the move on its way to the next node, and leaves the line behind it."""
        start, end = self.point(state), self.point(state.after(move))
        name, colour = f"bridge {move.source}", self.pen.theme.disk(move.disk)

        def at(t: float) -> dict[str, Node]:
            line = self.pen.strokes([(start, between(start, end, ease(t)))], 2.4, colour)
            card = self.board.travelling(start, end, state, move, t)
            return {name: (line, Group("", card, lift=4 + (self.corners.index(move.source) - 1) % 3))}

        return follow(seconds, at)

    def joined(self) -> Motion:
        """Makes the bridges part of the map."""
        whole = self.copies(self.corners, self.corners), self._lines(self.bridges, self.point, 2.4)
        return in_turn(cut(map=whole), morph(**{f"bridge {peg}": () for peg in self.corners}).lasting(0.3))

    def as_dots(self, graph: Graph) -> Group:
        """Looks like that graph, but has this map's keys."""
        side = graph.dot * self.pen.unit
        tiny, style = SmallBoard(self.pen, side, side, self.n), Box(0, 0, side / 2, self.pen.theme.text)

        def dot(state: State) -> Group:
            centre = graph.point(state)
            card = self.pen.box(Rect.around(*centre, side, side), style, Layer.PANEL, "card")
            inside = [
                shape._replace(opacity=0) for shape in tiny.at(centre, state).shapes if shape.key != "card"
            ]
            return Group(self._key(state), (card, inside), lift=1)

        return Group("", (self._lines(edges(self.n), graph.point, graph.weight), [*map(dot, states(self.n))]))

    def point(self, state: State) -> Point:
        return self._stretched(self._plan.point(state))

    def _key(self, state: State) -> str:
        digits = ((peg - self.corners[0]) % 3 for peg in state.places)
        return f"position {sum(digit * 3**index for index, digit in enumerate(digits))}"

    def _lines(
        self, moves: Sequence[tuple[State, Move]], place: Callable[[State], Point], weight: float
    ) -> Node:
        def line(state: State, move: Move) -> Node:
            ends = sorted((state, state.after(move)), key=self._key)
            stroke = self.pen.strokes([[*map(place, ends)]], weight, self.pen.theme.disk(move.disk))
            return stroke._replace(key=" to ".join(map(self._key, ends)))

        return [line(*edge) for edge in moves]

    @cached_property
    def _middles(self) -> list[complex]:
        """Of the copy in each peg's corner."""
        towers = (
            [State.from_places([*[other] * (self.n - 1), peg]) for other in range(3)] for peg in range(3)
        )
        return [sum(complex(*self._plan.point(tower)) for tower in each) / 3 for each in towers]

    def _on_the_way(self, state: State, parted: float, turned: float) -> Point:
        """A lower copy is the top one turned by a third, so that the ends of each bridge face each other."""
        (*smaller, peg), top, middle = state.places, self.corners[0], self._middles
        start = complex(*self._plan.point(State.from_places([*smaller, top]))) - middle[top]
        turn = (0, -1, 1)[self.corners.index(peg)] * math.tau / 3
        size = 1 - _TURNING * math.sin(math.pi * turned) if turn else 1
        point = middle[top] + (middle[peg] - middle[top]) * parted + start * cmath.rect(size, turn * turned)
        return point.real, point.imag

    def _stretched(self, point: Point) -> Point:
        """From the equilateral triangle to one that fills the room."""
        plan, room = self._plan.rect, self._centres
        return (
            room.x + (point[0] - plan.x) * room.width / plan.width,
            room.y + (point[1] - plan.y) * room.height / plan.height,
        )


def position_counts(stage: Stage, room: Rect, disks: int, rows: int) -> Group:
    """A tower with room for so many rows, and beside each disk the positions that there are with it."""
    pen, theme = stage.pen, stage.theme
    pitch = min(room.height / (rows + 1), room.width / 5.4, 110)
    size, widest = max(pen.least, round(pitch * 0.56)), pitch * 2.3
    top, left = room.y - pitch * rows / 2, room.x - pitch * 2.6
    style = TextStyle(max(pen.least, round(size * 0.8)), colour=theme.muted, align=LEFT)
    shapes: list[Node] = [pen.text(stage.label("graph_positions"), left, top, style, key="heading")]
    for disk in range(1, disks + 1):
        y, style = top + pitch * disk, TextStyle(size, "bold", None if disk == disks else theme.muted, LEFT)
        body = Rect.around(room.x + pitch * 1.5, y, widest * (0.28 + 0.12 * disk), pitch * 0.92)
        shapes.append(pen.chip(str(disk), body, size, theme.disk(disk), f"disk {disk}"))
        shapes.append(pen.text(f"3{raised(disk)} =", left, y, style, key=f"power {disk}"))
        right = left + pen.width(f"3⁶ =  {3**rows}", style)
        shapes.append(pen.text(str(3**disk), right, y, style._replace(align=RIGHT), key=f"count {disk}"))
    return Group("", shapes)
