"""Into the boxes and out again, and from the three cards to three lines of code."""

from dataclasses import replace
from itertools import pairwise

from hanoi_render.drawing.motion import Motion, Parts, draw_on, enter_from, focus, morph, pause, together
from hanoi_render.lecture.chapters.recursion.levels import Level
from hanoi_render.lecture.figures.code import centred_code, recursive_run
from hanoi_render.lecture.stage import STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.views.timing import Moment


class RecursionShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.n, self._pace = stage, stage.puzzle.n, min(1, 4 / stage.puzzle.n)
        self.top = Level(stage, Call.of(stage.puzzle), stage.puzzle.start)
        self.plan, self._open = self.top.plan, [self.top.inside(0)]

    def largest_disk(self) -> Shots:
        plan, accent = self.plan, self.stage.theme.accent
        goal = plan.board.outline(self.n, self.top.call.target, 0, accent)
        yield self.stage.opening(**self.top.scenery, disks=plan.resting(0), steps=plan.cards(known=0))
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
        yield focus().lasting(0.3), self._open[0].enter(1.3)

    def three_steps_again(self) -> Shots:
        return (self._open[0].plan.carry_out(step, 1.2) for step in range(3))

    def down_to_one_disk(self) -> Shots:
        yield self._open[0].plan.rewind()
        while self._open[-1].call.n > 1:
            self._open.append(self._open[-1].inside(0))
            yield self._open[-1].enter(self._pace)

    def base_case(self) -> Motion:
        return self._open[-1].plan.carry_out(0)

    def back_up(self) -> Shots:
        for outer, inner in reversed(list(pairwise(self._open))):
            yield inner.leave(self._pace), (outer.plan.carry_out(step, self._pace) for step in (1, 2)), STOP
        yield self._open[0].leave(self._pace), self.plan.carry_out(1, 1.2)

    def inside_the_third_step(self) -> Shots:
        third, pace = self.top.inside(2), self._pace
        yield third.enter(pace), STOP, (third.plan.carry_out(i, pace) for i in range(3)), third.leave(pace)

    def move_by_move(self) -> Shots:
        """The real moves, with the step that each belongs to lit."""
        run, plan, middle = solve(self.stage.puzzle), self.plan, 2 ** (self.n - 1)

        def steps(moment: Moment) -> Parts:
            step = (moment.number >= middle) + (moment.number > middle)
            return {"steps": plan.cards(step, done=step)}

        yield plan.rewind(), Player(self.stage, run, plan.board, steps).until(run.count), plan.tick_off(2)


class CodeShots:
    def __init__(self, top: Level) -> None:
        _, trace, self._recursion = recursive_run(top.stage)
        (root,) = trace.calls_of(None)
        roles = {peg: name for name, _, peg in root.arguments if peg is not None}
        # A course's names, such as `from` and `to`, need not make a sentence.
        head = f"{root.function}({', '.join(each.name for each in root.arguments)})"
        heading = head if top.stage.production.code else None
        self.plan = replace(top.plan, roles=roles, count_name=self._recursion.count_name, heading=heading)
        self.code = centred_code(top.stage, self.plan.board_room)

    def cards_into_lines(self) -> Shots:
        plan, code, lines = self.plan, self.code, self._recursion.step_lines
        rest = tuple(line for line in self._recursion.body_lines if line not in lines)
        stand = plan.board.stand(plan.roles, plan.stage.theme.accent)
        yield morph(steps=plan.cards(), stand=stand, disks=plan.resting(3)).lasting(1.2), Hold(0.8), STOP
        yield morph(stand=(), disks=(), aside=(), code=code.lit(None, (*rest, *lines)))
        for step, line in enumerate(lines):
            blank = (*rest, *(later for later in lines if later > line))
            yield morph(steps=plan.cards(step), code=code.lit(line, (*blank, line))).lasting(0.4)
            yield enter_from(f"card {step + 1}", -0.08, code=code.lit(line, blank)), Hold(0.5)

    def base_case(self) -> Shots:
        test, *after = self._recursion.base_lines
        yield morph(steps=self.plan.cards(), code=self.code.lit(test)), pause(0.6)
        yield (morph(code=self.code.lit(line)).lasting(1.2) for line in after[:1])
