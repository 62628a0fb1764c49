"""The three steps, and the way down the staircase of smaller puzzles and up again."""

from hanoi_render.drawing.motion import (
    Motion,
    Parts,
    draw_on,
    enter_from,
    fade,
    focus,
    morph,
    morph_all,
    together,
)
from hanoi_render.lecture.chapters.recursion.staircase import Staircase
from hanoi_render.lecture.figures.block_plan import BlockPlan, three_steps
from hanoi_render.lecture.figures.corner_notes import corner_note
from hanoi_render.lecture.stage import GAP, REST, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.views.timing import Moment


class RecursionShots:
    def __init__(self, stage: Stage, levels: int) -> None:
        self.stage, self.n, self.call = stage, stage.puzzle.n, Call.of(stage.puzzle)
        room, steps = stage.body.inset(GAP, GAP / 2), three_steps(self.call)
        self.plan = BlockPlan(stage, room, stage.puzzle.start, steps, self.n - 1, box_name="n − 1 = {disks}")
        self._staircase = Staircase(stage, levels)
        self._stairs = self._staircase.stairs

    def largest_disk(self) -> Shots:
        stage, plan = self.stage, self.plan
        goal = plan.board.outline(self.n, self.call.target, 0, stage.theme.accent)
        start = {"stand": plan.board.stand(), "disks": plan.resting(0), "steps": plan.cards(known=0)}
        yield stage.opening(**start, aside=stage.aside(f"n = {self.n}"))
        yield focus(f"disk {self.n}", "stand", "task"), draw_on(goal=goal).lasting(1.4)

    def box_the_rest(self) -> Shots:
        yield focus(), enter_from("disk 1", disks=self.plan.under_way(0, 0)).lasting(2)

    def box_aside(self) -> Shots:
        yield self.plan.flight(0, 0, 1, 1.8), self.plan.tell(0, "box name")

    def largest_across(self) -> Shots:
        yield morph(disks=self.plan.under_way(1, 0)).lasting(0.3), self.plan.flight(1, 0, 1, 1.5)
        yield together(morph(goal=()), self.plan.tell(1, f"disk {self.n}"))

    def box_on_top(self) -> Shots:
        yield morph(disks=self.plan.under_way(2, 0)).lasting(0.3), self.plan.flight(2, 0, 1, 1.6)
        yield self.plan.tell(2, "box name"), morph(steps=self.plan.cards(done=3)).lasting(0.3)

    def back_to_the_box(self) -> Shots:
        boxed = (f"disk {disk}" for disk in range(1, self.n))
        yield self.plan.rewind(), self.plan.begin(0), focus("box", "box name", "card 1", *boxed)

    def open_the_box(self) -> Shots:
        yield together(focus(), morph(steps=(), aside=())).lasting(0.4)
        yield morph_all(**self._stairs[0].parts(waiting=True)).lasting(1.2), self._staircase.open(1)

    def three_steps_again(self) -> Motion:
        return self._stairs[1].carry_out(1)

    def down_to_one_disk(self) -> Shots:
        yield fade(**self._stairs[1].parts(waiting=False)).lasting(0.5)
        yield ((self._staircase.open(level), Hold(0.6)) for level in range(2, self.n))

    def _working(self, disks: int, name: str = "") -> Motion:
        chain = " ⇒ ".join(f"{each} ✓" for each in range(1, disks + 1))
        text = self.stage.label(name, chain=chain) if name else chain
        return morph(aside=corner_note(self.stage, text, self.stage.theme.accent)).lasting(0.4)

    def base_case(self) -> Shots:
        yield self._stairs[-1].carry_out(1.4), self._working(1), Hold(0.8)

    def climb(self, first: int, last: int) -> Shots:
        """Through the puzzles of so many disks."""
        for disks in range(first, last + 1):
            yield self._staircase.climb(self.n - disks, 1 if disks == 2 else 0.7), self._working(disks)

    def induction(self) -> Shots:
        yield self._working(self.n, "recursion_induction").lasting(1), REST

    def move_by_move(self) -> Shots:
        """The real moves, with the step that each belongs to lit."""
        run, plan, middle = solve(self.stage.puzzle), self.plan, 2 ** (self.n - 1)

        def steps(moment: Moment) -> Parts:
            step = (moment.number >= middle) + (moment.number > middle)
            return {"steps": plan.cards(step, done=step)}

        yield (
            morph_all().lasting(0.4),
            morph(stand=plan.board.stand(), disks=plan.resting(0), steps=plan.cards()),
        )
        yield Player(self.stage, run, plan.board, steps).within(6.2), plan.tick_off(2)
