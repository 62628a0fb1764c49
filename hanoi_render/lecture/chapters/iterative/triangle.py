"""The pegs in a triangle with the trail of disk 1, beside the ruler and the two steps of the method."""

import math
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Motion, Parts
from hanoi_render.drawing.paths import along, arc, ease, length, part
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Point
from hanoi_render.lecture.figures.attempts import verdict
from hanoi_render.lecture.figures.by_hand import clockwise_to_the_goal, two_steps
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.figures.step_card import CARD_GAP, card
from hanoi_render.lecture.stage import LARGE, NORMAL, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Move
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.ruler import Ruler
from hanoi_render.views.timing import Moment

ROUND = 5
"""The move with which disk 1 is back where it began."""
_RULER_DISKS = 5
"""A ruler shows no more moves than this many disks take."""
_FIRST_SLOTS = 7
_TRAIL, _TRAIL_GAP = 3.4, 26


class Triangle:
    """Its parts are `stand`, `disks`, `trail`, `ruler` and `notes`."""

    def __init__(self, stage: Stage, n: int) -> None:
        self.stage, self.run = stage, solve(stage.tower(n), "iterative")
        self.order = triangle(self.run.puzzle)
        at = stage.layout
        if stage.tall:
            at = at.above(board=1.8, side=1).above("side", notes=1, ruler=1)
        else:
            at = at.across(board=1.55, gap=Fixed(0), side=1).above("side", notes=1, ruler=1, foot=Fixed(48))
        self.places = at
        self.board = Board(stage.pen, at.board, self.run.puzzle, clockwise_to_the_goal(stage), 1, 4)
        self.on_ruler = min(self.run.count, 2**_RULER_DISKS - 1)
        self._with_slots, self.steps = lru_cache(2)(self._new_ruler), cache(self._steps)

    def _ruler(self, moves: float) -> Ruler:
        """The bars begin wide, and close up once they fill their place."""
        return self._with_slots(max(_FIRST_SLOTS, moves))

    def _new_ruler(self, slots: float) -> Ruler:
        tallest = min(self.run.puzzle.n, _RULER_DISKS)
        room = self.places.ruler._replace(top=self.places.ruler.top + NORMAL)
        return LargeRuler(self.stage.pen, room, self.run, slots, tallest)

    @property
    def start(self) -> Parts:
        return {"stand": self.board.stand(), "disks": self.board.disks(self.run.puzzle.start)}

    def rewind(self, made: int) -> Motion:
        """Takes the moves back, and leaves the trail."""
        return Player(self.stage, self.run, self.board, self.following, made).rewind(seconds=0.9)

    def watching(self) -> Player:
        """Disk 1 draws its trail, and the pegs that it reaches are noted."""

        def beside(moment: Moment) -> Parts:
            hops = moment.number // 2 + (moment.number % 2 and moment.flight is None)
            flight = moment.flight if moment.number % 2 and moment.flight else 0
            return {**self.following(moment), "trail": self.trail(hops, flight), "notes": self.route(hops)}

        return Player(self.stage, self.run, self.board, beside)

    def stepping(self) -> Player:
        """The step at work is lit, until the moves are so fast that it would flicker."""

        def beside(moment: Moment) -> Parts:
            lit = 1 - moment.number % 2 if moment.number <= self.on_ruler else None
            return {**self.following(moment), "notes": self.steps(lit)}

        return Player(self.stage, self.run, self.board, beside)

    def following(self, moment: Moment) -> Parts:
        made = moment.number if moment.flight is None else moment.number - 1 + ease(moment.flight)
        parts = {"ruler": self._cut_short if made > self.on_ruler else self._ruler(made).growing(moment)}
        if moment.move and moment.move.disk == 1 and moment.flight is not None:
            flying = self.board.disk(1, along(self._path(moment.number), moment.flight), False, True)
            parts["disks"] = self.board.disks(moment.state.without_top(moment.move.source), flying=flying)
        return parts

    @cached_property
    def _cut_short(self) -> Group:
        ruler = self._ruler(self.on_ruler + 3)
        more = self.stage.pen.text("…", *ruler.place(self.on_ruler + 2, 2).centre, TextStyle(NORMAL, "bold"))
        return Group("ruler", (ruler.upto(self.on_ruler).children, more))

    def _curve(self, source: int, target: int) -> list[Point]:
        """From over one peg to over another. The three curves close into a loop."""
        at = self.board.geometry
        (x, y), (end_x, end_y) = at.hover(source), at.hover(target)
        if y == end_y:
            sag, shares = at.peg_height * 0.3, (step / 24 for step in range(25))
            return [(x + (end_x - x) * t, y + sag * math.sin(math.pi * t) ** 1.5) for t in shares]
        if y > end_y:
            return self._curve(target, source)[::-1]
        return arc((x, end_y), (end_x - x, end_y - y), -0.25, 0)

    def _path(self, number: int) -> list[Point]:
        _, source, target = self.run.move(number)
        at, pegs = self.board.geometry, self.run.state(number).pegs
        start, end = at.place(source, len(pegs[source])), at.place(target, len(pegs[target]) - 1)
        return [start, *self._curve(source, target), end]

    def arrow(self, move: Move, number: int, flight: float = 1) -> Node:
        """In its disk's colour, along the side that a move takes, as far as the disk has flown."""
        pen, (disk, source, target) = self.stage.pen, move
        curve = self._curve(source, target)
        reached = length(curve) - _TRAIL_GAP
        if flight < 1:
            path = self._path(number)
            reached = min(reached, ease(flight) * length(path) - length(path[:2]))
        if reached <= 2 * _TRAIL_GAP:
            return ()
        return pen.arrow(part(curve, _TRAIL_GAP, reached), _TRAIL, pen.theme.disk(disk))

    def trail(self, hops: int = 3, flight: float = 0) -> Group:
        """After so many moves of disk 1, and this much of its next one."""
        arrows = []
        for hop in range(min(3, hops + bool(flight))):
            move = Move(1, self.order[hop], self.order[(hop + 1) % 3])
            arrows.append(Group(f"hop {hop}", self.arrow(move, 2 * hop + 1, flight if hop == hops else 1)))
        return Group("trail", arrows)

    def route(self, hops: int) -> Group:
        """How many disks there are, the pegs that disk 1 has stood on, and which way round that is."""
        stage, pen, n = self.stage, self.stage.pen, self.run.puzzle.n
        count, parity, pegs, way = self.places.notes.rows(1, 0.7, 1.4, 0.9)
        names = peg_initials(stage.puzzle)
        visited = " → ".join(names[self.order[hop % 3]] for hop in range(min(3, hops) + 1))
        muted = TextStyle(NORMAL, colour=pen.theme.muted)
        coloured = TextStyle(LARGE + 12, "bold", pen.theme.legible(pen.theme.disk(1), None))
        disks = stage.label("disks", count=n)
        shapes = (
            pen.text(disks, *count.centre, TextStyle(LARGE, "bold"), count.width, "n"),
            pen.text(stage.label("odd" if n % 2 else "even"), *parity.centre, muted, parity.width, "parity"),
            Group("route", pen.formula(visited, *pegs.centre, coloured, pegs.width)),
        )
        name = "iterative_clockwise" if n % 2 else "iterative_anticlockwise"
        turning = pen.text(stage.label(name), *way.centre, coloured._replace(size=LARGE), way.width, "way")
        return Group("", (shapes, turning if hops >= 3 else ()))

    def rule_of_thumb(self) -> Group:
        """Which way disk 1 goes for an odd and for an even number, with this tower's lit."""
        stage, pen, names, cards = self.stage, self.stage.pen, peg_initials(self.stage.puzzle), []
        side = self.places.side
        rooms = side.columns(1, 1, gap=CARD_GAP) if stage.tall else side.rows(1, 1, gap=CARD_GAP)
        for disks, room in enumerate(rooms, 1):
            ground, ink = pen.theme.card(disks % 2 == self.run.puzzle.n % 2)
            parity, pegs, way = room.inset(CARD_GAP, CARD_GAP).rows(1, 1.2, 1)
            route = " → ".join(names[peg] for peg in triangle(stage.tower(disks)))
            plain = TextStyle(LARGE - 6, "bold", pen.theme.legible(ink, ground), ground=ground)
            coloured = TextStyle(
                LARGE + 6, "bold", pen.theme.legible(pen.theme.disk(1), ground), ground=ground
            )
            turning = stage.label("iterative_clockwise" if disks % 2 else "iterative_anticlockwise")
            shapes = (
                pen.slab(room, ground),
                pen.paragraph(stage.label("odd" if disks % 2 else "even"), parity, plain),
                pen.text(stage.label("iterative_route", pegs=route), *pegs.centre, coloured, pegs.width),
                pen.paragraph(turning, way, coloured._replace(size=LARGE - 6)),
            )
            cards.append(Group(f"rule {disks}", shapes))
        return Group("", cards)

    def making_way(self, disk: int, moment: Moment) -> Group:
        """The first move of this disk, and the two by which the next smaller one makes way for it."""
        quarter, arrows = 2 ** (disk - 2), []
        for number in range(quarter, min(moment.number, 3 * quarter) + 1, quarter):
            flight = moment.flight if number == moment.number and moment.flight is not None else 1
            arrows.append(Group(f"step {number}", self.arrow(self.run.move(number), number, flight)))
        return Group("trail", arrows)

    def _steps(self, lit: int | None) -> Group:
        rooms = self.places.notes.rows(1, 1, gap=CARD_GAP)
        texts = two_steps(self.stage, self.run.puzzle.n)
        return Group("", [card(self.stage, rooms[i], i + 1, text, i == lit) for i, text in enumerate(texts)])

    def cross(self, peg: int, disks: int, why: str) -> Node:
        """On top of so many disks, with a label on the side where there is room."""
        pen, at = self.stage.pen, self.board.geometry
        (x, y), side = at.place(peg, disks), -1 if peg == at.ring[1] else 1
        y -= NORMAL / 2 + at.depth
        style = TextStyle(
            LARGE - 6, "bold", pen.theme.legible(pen.theme.error, None), LEFT if side > 0 else RIGHT
        )
        words = pen.text(self.stage.label(why), x + side * LARGE, y, style, at.spacing * 1.3, "why")
        return verdict(pen, "cross", (x, y), radius=NORMAL * 0.9), words

    def both_ways(self, move: Move) -> Node:
        return self._two_heads(self._curve(move.source, move.target))

    def _two_heads(self, line: Sequence[Point]) -> Node:
        pen = self.stage.pen
        ways = (part(way, length(line) / 2, length(line) - _TRAIL_GAP) for way in (line, line[::-1]))
        return [Group(f"way {i}", pen.arrow(way, _TRAIL, pen.theme.text)) for i, way in enumerate(ways)]
