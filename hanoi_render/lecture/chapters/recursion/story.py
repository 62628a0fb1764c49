"""The smaller disks travel as one box, and the box opens into the same puzzle."""

from dataclasses import replace
from itertools import pairwise

from hanoi_render.drawing.motion import Parts, draw_on, enter_from, focus, morph, pause, together
from hanoi_render.lecture.chapters.recursion.levels import Level
from hanoi_render.lecture.figures.code import centred_code, recursion_of, recursive_run
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.views.timing import Moment


def recursion(stage: Stage) -> None:
    stage.use_disks(5, least=3, most=8)
    levels = list(same_puzzle(stage))
    top, pace = levels[0], min(1, 4 / stage.puzzle.n)

    stage.say("recursion.deeper")
    stage.play(levels[-1].plan.rewind())
    while levels[-1].call.n > 1:
        levels.append(levels[-1].inside(0))
        stage.play(levels[-1].enter(pace))
    stage.say("recursion.base" if recursion_of(stage).base else "recursion.base_empty")
    stage.play(levels[-1].plan.carry_out(0))

    stage.say("recursion.waiting")
    for outer, inner in reversed(list(pairwise(levels[1:]))):
        stage.play(inner.leave(pace), outer.plan.carry_out(1, pace), outer.plan.carry_out(2, pace))
        stage.stop()
    stage.play(levels[1].leave(pace), top.plan.carry_out(1, 1.2))

    third = top.inside(2)
    stage.say(
        "recursion.third",
        count=third.call.n,
        source=stage.peg(third.call.source),
        target=stage.peg(third.call.target),
    )
    stage.play(third.enter(pace))
    stage.stop()
    stage.play(*(third.plan.carry_out(step, pace) for step in range(3)), third.leave(pace))

    stage.say("recursion.name")
    _move_by_move(stage, top)
    _into_code(stage, top)


def same_puzzle(stage: Stage) -> tuple[Level, Level]:
    """The three steps, and then the first of them opened."""
    n, source, spare, target = call = Call.of(stage.puzzle)
    top = Level(stage, call, stage.puzzle.start)
    plan = top.plan

    stage.say("recursion.question", n=n)
    stage.open(**top.scenery, disks=plan.resting(0), steps=plan.cards(known=0))
    stage.play(
        focus(f"disk {n}", "stand", "task"),
        draw_on(goal=plan.board.outline(n, target, 0, stage.theme.accent)).lasting(1.4),
    )
    stage.say("recursion.block", count=n - 1)
    stage.play(focus(), enter_from("disk 1", disks=plan.under_way(0, 0)).lasting(2))
    stage.ask("recursion.ask", disk=n, target=stage.peg(target))

    stage.say("recursion.aside", spare=stage.peg(spare))
    stage.play(plan.flight(0, 0, 1, 1.8), plan.tell(0, "box name"))
    stage.say("recursion.cross", target=stage.peg(target))
    stage.play(morph(disks=plan.under_way(1, 0)).lasting(0.3), plan.flight(1, 0, 1, 1.5))
    stage.play(together(morph(goal=()), plan.tell(1, f"disk {n}")))
    stage.say("recursion.back")
    stage.play(morph(disks=plan.under_way(2, 0)).lasting(0.3), plan.flight(2, 0, 1, 1.6))
    stage.play(plan.tell(2, "box name"), morph(steps=plan.cards(done=3)).lasting(0.3))

    inner = top.inside(0)
    stage.say("recursion.cheat")
    stage.play(
        plan.rewind(), plan.begin(0), focus("box", "box name", "card 1", *(f"disk {d}" for d in range(1, n)))
    )
    stage.say("recursion.same", count=n - 1, source=stage.peg(source), target=stage.peg(spare))
    stage.play(focus().lasting(0.3), inner.enter(1.3))
    stage.say("recursion.again")
    stage.play(*(inner.plan.carry_out(step, 1.2) for step in range(3)))
    return top, inner


def _move_by_move(stage: Stage, top: Level) -> None:
    """The real moves, with the step that each belongs to lit."""
    run, plan = solve(stage.puzzle), top.plan
    middle = (run.count + 1) // 2

    def steps(moment: Moment) -> Parts:
        step = (moment.number >= middle) + (moment.number > middle)
        return {"steps": plan.cards(step, done=step)}

    player = Player(stage, run, plan.board, steps)
    stage.play(plan.rewind(), player.until(run.count), plan.tick_off(2))


def _into_code(stage: Stage, top: Level) -> None:
    _, trace, procedure = recursive_run(stage)
    (root,) = trace.calls_of(None)
    lines, base_case = procedure.step_lines, procedure.base_lines
    rest = tuple(line for line in procedure.body_lines if line not in lines)

    roles = {peg: name for name, _, peg in root.arguments if peg is not None}
    # A course's names, such as `from` and `to`, need not make a sentence.
    heading = (
        f"{root.function}({', '.join(each.name for each in root.arguments)})"
        if stage.production.code
        else None
    )
    plan = replace(top.plan, roles=roles, count_name=procedure.count_name, heading=heading)
    code, stand = centred_code(stage, plan.board_room), plan.board.stand(roles, stage.theme.accent)

    stage.say("recursion.code")
    stage.play(morph(steps=plan.cards(), stand=stand, disks=plan.resting(3)).lasting(1.2))
    stage.wait(0.8)
    stage.stop()
    stage.play(morph(stand=(), disks=(), aside=(), code=code.lit(None, (*rest, *lines))))
    for step, line in enumerate(lines):
        blank = (*rest, *(later for later in lines if later > line))
        stage.play(
            morph(steps=plan.cards(step), code=code.lit(line, (*blank, line))).lasting(0.4),
            enter_from(f"card {step + 1}", -0.08, code=code.lit(line, blank)),
        )
        stage.wait(0.5)
    stops = "stops_empty" if not procedure.base else "stops" if base_case[-1] < lines[0] else "stops_test"
    stage.say(f"recursion.{stops}", line=base_case[0])
    stage.play(
        morph(steps=plan.cards(), code=code.lit(base_case[0])),
        pause(0.6),
        *(morph(code=code.lit(line)).lasting(1.2) for line in base_case[1:2]),
    )
