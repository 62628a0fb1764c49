"""A board beside its ruler, on which the smaller disks make their two journeys as one box."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import Motion, cut, follow, in_turn, morph, pause, together
from hanoi_render.drawing.paths import along
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.figures.attempts import MARK, verdict
from hanoi_render.lecture.figures.block_plan import BlockMove, BlockPlan
from hanoi_render.lecture.figures.large_ruler import NOTES, LargeRuler
from hanoi_render.lecture.stage import GAP, LARGE, Stage
from hanoi_render.puzzle import Move, State
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call

_TUG = 0.3
"""How far a covered disk lifts, in disks."""


class _PlanWithoutCards(BlockPlan):
    @property
    def board_room(self) -> Rect:
        return self.room


class ThreeSteps:
    def __init__(self, stage: Stage, room: Rect) -> None:
        at = Layout(room, GAP, stage.body.width > stage.body.height)
        at = at.beside(board=1.2 if stage.layout.wide or not at.wide else 0.8, side=1)
        n, source, spare, target = self.call = Call.of(stage.puzzle)
        largest = BlockMove(1, source, target, boxed=False)
        steps = BlockMove(n - 1, source, spare), largest, BlockMove(n - 1, spare, target)
        self.plan = _PlanWithoutCards(stage, at.board, stage.puzzle.start, steps, n - 1, box_name="n − 1")
        self.board, self.run = self.plan.board, solve(stage.puzzle)
        room = at.above("side", sky=1, bars=6, notes=Fixed(NOTES - GAP)).bars
        self.ruler = LargeRuler(stage.pen, room, self.run)
        self.any_way = LargeRuler(stage.pen, room, self.run, self.run.count + 1)
        """With a spare slot, since the largest disk may move more than once."""

    def step(self, index: int, seconds: float) -> Motion:
        return in_turn(
            morph(disks=self.plan.under_way(index, 0)).lasting(0.25), self.plan.flight(index, 0, 1, seconds)
        )

    def with_smallest_on(self, peg: int) -> State:
        """The largest disk has not moved yet, and all the others but the smallest are out of its way."""
        n, source, spare, _ = self.call
        pegs: list[tuple[int, ...]] = [(), (), ()]
        pegs[source], pegs[spare] = (n,), tuple(range(n - 1, 1, -1))
        pegs[peg] += (1,)
        return State(tuple(pegs))

    def move_smallest(self, source: int, target: int) -> Motion:
        before, move = self.with_smallest_on(source), Move(1, source, target)
        flight = follow(0.9, lambda t: {"disks": self.board.moving(before, move, t)})
        return in_turn(flight, cut(disks=self.board.disks(before.after(move))))

    def try_largest(self, peg: int) -> Motion:
        """It sets off while the smallest disk is on this peg, and is stopped where they meet."""
        pen, at, covered = self.board.pen, self.board.geometry, peg == self.call.source
        x, y = at.xs[peg], at.slot(1, peg, 1).top - at.pitch * (_TUG if covered else 0) - MARK - 4
        style = TextStyle(LARGE, "bold", pen.theme.legible(pen.theme.error, None))
        above = min(at.top(peg), y - MARK) - LARGE
        word = pen.text(pen.words("script.label.counting_blocked"), x, above, style, at.spacing, "blocked")
        trying = follow(0.4 if covered else 0.9, lambda t: {"disks": self._trying(peg, t)})
        return in_turn(trying, morph(marks=(verdict(pen, "cross", (x, y)), word)).lasting(0.2), pause(1))

    def take_back(self, peg: int) -> Motion:
        back = follow(0.3 if peg == self.call.source else 0.8, lambda t: {"disks": self._trying(peg, 1 - t)})
        return together(morph(marks=()).lasting(0.25), back)

    def _trying(self, peg: int, t: float) -> Group:
        (n, source, _, target), board, at = self.call, self.board, self.board.geometry
        rest = self.with_smallest_on(peg).without_top(source)
        if peg != source:
            return board.disks(
                rest, flying=board.disk(n, along(at.path(source, 0, target, 1), t), False, t > 0)
            )
        x, y = at.place(source, 0)
        y -= at.pitch * _TUG * t
        both = board.disk(n, (x, y), False, t > 0), board.disk(1, (x, y - at.pitch))
        return board.disks(rest.without_top(source), flying=both)

    def largest_past_the_box(self, seconds: float) -> Motion:
        plan = self.plan
        return follow(
            seconds, lambda t: {"disks": Group("disks", (plan.travelling(0, 1), plan.travelling(1, t)))}
        )

    def first_journey(self) -> Node:
        """Where the smaller disks began, and an arrow to where they are."""
        (n, source, spare, _), board = self.call, self.board
        outlines = [board.outline(n - level, source, level, board.theme.muted) for level in range(1, n)]
        return outlines, board.arrow(source, spare)
