"""One tower on the triangle: the trail of disk 1, its reason, and the two steps of the method."""

from hanoi_render.drawing.motion import Motion, Parts, draw_on, focus, in_turn, morph, together
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.iterative.gears import Gears
from hanoi_render.lecture.chapters.iterative.triangle import ROUND, Triangle
from hanoi_render.lecture.figures.attempts import TriedMove
from hanoi_render.lecture.figures.corner_notes import reminder
from hanoi_render.lecture.figures.start_and_goal import board_room
from hanoi_render.lecture.stage import LARGE, REST, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Move
from hanoi_render.views.board import Board
from hanoi_render.views.ruler import Ruler
from hanoi_render.views.timing import Moment


class TriangleShots:
    def __init__(self, stage: Stage, n: int) -> None:
        self.stage, self.n, self.figure = stage, n, Triangle(stage, n)
        self.run, self.watcher, self.stepper = self.figure.run, self.figure.watching(), self.figure.stepping()
        self._gears, self._every = Gears(stage, self.figure.places.side, n, room_for=4), range(1, n + 1)
        self.has_two_steps, self.has_forced_move = self.run.count > 1, self.run.count > ROUND

    def ruler_and_board(self) -> Shots:
        stage, at, count = self.stage, self.stage.layout.above(board=1.5, ruler=1), self.figure.on_ruler
        row, rooms = (
            Board(stage.pen, board_room(at.board), self.run.puzzle),
            (stage.layout.above(ruler=3, under=1), at),
        )
        alone, ruler = (Ruler(stage.pen, each.ruler, self.run, count, count.bit_length()) for each in rooms)
        yield stage.opening(ruler=alone.upto(count), aside=reminder(stage, stage.label("one_bar")))
        yield morph(ruler=ruler.upto(count))
        yield morph(stand=row.stand({}), disks=row.disks(self.run.puzzle.start))

    def every_other_bar(self) -> Shots:
        odd = [f"bar {number}" for number in range(1, self.figure.on_ruler + 1, 2)]
        lighting = (focus("stand", "disk 1", *odd[: index + 1]) for index in range(len(odd)))
        yield focus("stand", "disk 1"), in_turn(*lighting).lasting(2)

    def into_triangle(self) -> Shots:
        yield together(focus(), morph(ruler=())).lasting(0.5), morph(**self.figure.start).lasting(1.5)
        yield morph(**self.watcher.parts())

    def two_hops(self) -> Shots:
        return (self.watcher.next(1, seconds) for seconds in (1.1, 0.6) * 2)

    def third_hop(self) -> Shots:
        yield self.watcher.next(1, 1.4), self.watcher.next(2, 0.7), Hold(1)

    def _making_way(self, disk: int, made: int) -> Player:
        def beside(moment: Moment) -> Parts:
            return {
                **self.figure.following(moment),
                "ruler": (),
                "trail": self.figure.making_way(disk, moment),
            }

        return Player(self.stage, self.run, self.figure.board, beside, made, counted=False)

    def smaller_makes_way(self) -> Shots:
        """One disk takes a side of the triangle, so the next smaller one must take the other two."""
        stage, style = self.stage, TextStyle(LARGE - 9, "bold", self.stage.theme.accent)
        rule = stage.pen.paragraph(stage.label("iterative_detour"), self.figure.places.side, style)
        yield together(self.figure.rewind(self.watcher.made), morph(trail=(), notes=()).lasting(0.5))
        yield self._making_way(2, 0).next(3, 1.2), morph(notes=rule).lasting(0.4), REST

    def like_gears(self) -> Shots:
        player, gears, every = self._making_way(3, 3), self._gears, self._every
        yield morph(**player.parts(), notes=()).lasting(0.4)
        yield (player.next(1, seconds) for seconds in (1.1, 0.6) * 2)
        yield morph(gears=gears.wheels(every), ways=gears.ways(every)).lasting(0.5), gears.turn(every, 2.6)

    def largest_decides(self) -> Shots:
        """From the largest gear up, each gets its arrow, and the board has the first move of its disk."""
        gears, figure = self._gears, self.figure
        yield morph(disks=(), trail=(), ways=(), notes=(), gears=gears.wheels(range(0))).lasting(0.4)
        yield morph(**figure.start).lasting(0.3)
        for disk in reversed(self._every):
            marked, number = range(disk, self.n + 1), 2 ** (disk - 1)
            arrow = draw_on(trail=figure.arrow(self.run.move(number), number)).lasting(0.7)
            yield together(arrow, morph(gears=gears.wheels(marked), ways=gears.ways(marked)).lasting(0.5))
            yield Hold(0.8 if disk == self.n else 0.2)
        yield gears.turn(self._every, 1.4)

    def one_disk_more(self) -> Motion:
        gears, largest = self._gears, self._every[-1:]
        return morph(**self.figure.start, trail=(), ways=gears.ways(largest), gears=gears.wheels(largest))

    def opening(self) -> Motion:
        return self.stage.opening(**self.figure.start, notes=self.figure.route(0))

    def rule_of_thumb(self) -> Shots:
        figure = self.figure
        yield morph(**figure.start, gears=(), ways=(), trail=(), notes=figure.rule_of_thumb())
        yield (draw_on(trail=figure.trail(hops)) for hops in (1, 2, 3)), REST

    def step_one(self) -> Shots:
        yield morph(notes=self.figure.steps(0), trail=self.figure.trail()), self.stepper.next(1, 1.6)

    def step_two(self) -> Motion:
        return morph(notes=self.figure.steps(1))

    def two_pegs_left(self) -> Shots:
        figure, state = self.figure, self.run.state(self.stepper.made)
        cross = figure.cross(state.places[0], len(state.pegs[state.places[0]]), "iterative_waits")
        yield morph(trail=(), disks=figure.board.disks(state, dim=[1]), notes=figure.steps(1), cross=cross)
        yield draw_on(marks=figure.both_ways(self.run.move(self.stepper.made + 1)))

    def onto_the_empty_peg(self) -> Motion:
        return together(self.stepper.next(1, 1.5), morph(marks=(), cross=()))

    def in_turn(self) -> Shots:
        """Up to move 6, which is the first with a disk on both of the other pegs."""
        yield morph(trail=self.figure.trail()).lasting(0.3), self.stepper.next(ROUND - self.stepper.made, 1.1)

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
