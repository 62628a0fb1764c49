"""One tower on the triangle: the trail of disk 1, its reason, and the two steps of the method."""

from typing import Self

from hanoi_render.drawing.motion import Motion, draw_on, focus, in_turn, morph, pause, together
from hanoi_render.lecture.chapters.iterative.directions import Directions
from hanoi_render.lecture.chapters.iterative.triangle import ROUND, Triangle
from hanoi_render.lecture.figures.attempts import TriedMove
from hanoi_render.lecture.stage import STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Move
from hanoi_render.views.board import Board
from hanoi_render.views.ruler import Ruler


class TriangleShots:
    def __init__(self, figure: Triangle) -> None:
        self.figure, self.stage, self.run, self.n = figure, figure.stage, figure.run, figure.run.puzzle.n
        self.watcher, self.stepper = figure.watching(), figure.stepping()
        self._directions = Directions(figure)
        self.parity, self.way_round = "odd" if self.n % 2 else "even", self.stage.way_round(self.run.puzzle)
        self.has_two_steps, self.has_forced_move = self.run.count > 1, self.run.count > ROUND

    @classmethod
    def of_the_lecture(cls, stage: Stage) -> tuple[Self, Self, Self]:
        """The first tower, one with a disk more, and that of the method: the teacher's, if they gave one."""
        n = stage.puzzle.n
        first = cls(Triangle(stage, n, sized_for=n + 1))
        last = cls(Triangle(stage, n + 1)) if stage.production.vary_disks else first
        return first, cls(Triangle(stage, n + 1, first.figure.order)), last

    def ruler_and_board(self) -> Shots:
        stage, at, count = self.stage, self.stage.layout.above(board=1.5, ruler=1), self.figure.on_ruler
        row, rooms = Board(stage.pen, at.board, stage.puzzle), (stage.layout.above(ruler=3, under=1), at)
        alone, ruler = (Ruler(stage.pen, each.ruler, self.run, count, count.bit_length()) for each in rooms)
        yield stage.opening(ruler=alone.upto(count)), morph(ruler=ruler.upto(count))
        yield morph(stand=row.stand(), disks=row.disks(stage.puzzle.start))

    def every_other_bar(self) -> Shots:
        odd = [f"bar {number}" for number in range(1, self.figure.on_ruler + 1, 2)]
        lighting = (focus("stand", "disk 1", *odd[: index + 1]) for index in range(len(odd)))
        yield focus("stand", "disk 1"), in_turn(*lighting).lasting(2)

    def into_triangle(self) -> Shots:
        yield together(focus(), morph(ruler=())).lasting(0.5), morph(**self.figure.start).lasting(1.5)
        yield morph(**self.watcher.parts())

    def two_hops(self) -> Shots:
        return (self.watcher.next(1, seconds) for seconds in (1.5, 0.8) * 2)

    def third_hop(self) -> Shots:
        yield self.watcher.next(1, 1.6), STOP, self.watcher.next(2)

    def smaller_makes_way(self) -> Shots:
        """One disk takes a side of the triangle, so the next smaller one must take the other two."""
        yield together(self.figure.rewind(self.watcher.made), morph(trail=(), notes=()).lasting(0.5))
        yield self._directions.player(2, 0).next(3, 1.2)
        yield morph(words=self._directions.rule()).lasting(0.4), pause(0.8)

    def next_larger_too(self) -> Shots:
        player = self._directions.player(3, 3)
        yield morph(**player.parts()).lasting(0.4)
        yield (player.next(1, seconds) for seconds in (1.2, 0.7) * 2), pause(1)

    def clear(self) -> Shots:
        yield morph(trail=(), notes=(), words=()).lasting(0.3)
        yield Player(self.stage, self.run, self.figure.board, made=self.watcher.made).rewind(seconds=0.9)

    def grow_the_tower(self) -> Shots:
        """Each new disk sends all the others to the opposite peg. The last few of many come at once."""
        last, shown = self.figure, min(self.n, 4 + self.n % 2)
        for size in range(1, shown + 1):
            small = Triangle(self.stage, size, last.board.geometry.ring, shown)
            targets, table = small.first_targets(), small.first_moves(shown)
            yield morph(**small.start, marks=targets, trail=small.trail(1), notes=table).lasting(1), Hold(0.8)
        if self.n > shown:
            yield STOP, morph(**last.start, marks=(), trail=last.trail(1), notes=last.route(1))

    def once_round(self) -> Shots:
        yield morph(**self.watcher.parts(), marks=()).lasting(0.5), self.watcher.next(ROUND, 0.8)

    def change_to(self, other: Self) -> Shots:
        """Another number of disks, or the same number with the two lower pegs swapped."""
        figure, new = self.figure, other.figure
        yield figure.rewind(self.watcher.made)
        if other.n == self.n:
            yield draw_on(words=figure.swap(), marks=figure.swap_arrow()).lasting(0.5), Hold(0.6), STOP
        yield morph(**new.start, marks=(), trail=new.trail(), notes=new.route(3)).lasting(1.8)

    def opening(self) -> Motion:
        return self.stage.opening(**self.figure.start, notes=self.figure.route(0))

    def draw_the_trail(self) -> Shots:
        for hops in (1, 2, 3):
            yield together(draw_on(trail=self.figure.trail(hops)), morph(notes=self.figure.route(hops)))

    def whole_trail(self) -> Motion:
        return morph(trail=self.figure.trail(), notes=self.figure.route(3), marks=())

    def step_one(self) -> Shots:
        yield morph(notes=self.figure.steps(0), words=()), self.stepper.next(1, 1.8)

    def step_two(self) -> Shots:
        yield morph(notes=self.figure.steps(1)).lasting(0.5), self.stepper.next(1, 1.6)

    def two_pegs_left(self) -> Shots:
        figure, state = self.figure, self.run.state(self.stepper.made)
        cross = figure.cross(state.places[0], len(state.pegs[state.places[0]]), "iterative_waits")
        yield morph(trail=(), disks=figure.board.disks(state, dim=[1]), notes=figure.steps(1), cross=cross)
        yield draw_on(marks=figure.both_ways(self.run.move(self.stepper.made + 1)))

    def onto_the_empty_peg(self) -> Shots:
        """Move 4 goes there, and move 6 is the first with a disk on both pegs."""
        yield together(self.stepper.next(1, 1.5), morph(marks=(), cross=())), STOP
        yield morph(trail=self.figure.trail()).lasting(0.3), self.stepper.next(1)

    @property
    def _wrong(self) -> TriedMove:
        state, (_, source, target) = self.run.state(self.stepper.made), self.run.move(self.stepper.made + 1)
        return TriedMove(self.figure.board, state, Move(state.pegs[target][-1], target, source))

    def wrong_way(self) -> Shots:
        wrong, peg = self._wrong, self._wrong.move.target
        yield together(wrong.flight(0, 1, 1.4), morph(marks=(), cross=()))
        yield draw_on(cross=self.figure.cross(peg, len(wrong.piles[peg]), "iterative_too_large")).lasting(0.4)

    def right_way(self) -> Shots:
        yield together(self._wrong.flight(1, 0, 0.9), morph(cross=())), self.stepper.next(1, 1.5)
        yield morph(trail=self.figure.trail()).lasting(0.3)

    @property
    def one_move_left(self) -> bool:
        return self.stepper.made == self.run.count - 1 and not self.stage.timing

    def last_move(self) -> Motion:
        return self.stepper.next(1, 2.8)
