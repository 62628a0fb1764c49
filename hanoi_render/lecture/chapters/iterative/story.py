"""Disk 1 makes every other move, and goes round in a circle. The moves in between are forced."""

from hanoi_render.lecture.chapters.iterative.shots import TriangleShots
from hanoi_render.lecture.chapters.iterative.triangle import Triangle
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.playback import SLOW


def iterative(stage: Stage) -> None:
    stage.use_disks(3, least=3, most=8)
    first, more, last = TriangleShots.of_the_lecture(stage)
    stage.say("iterative.question", first.ruler_and_board())
    stage.say("iterative.alternate", first.every_other_bar())
    stage.say("iterative.triangle", first.into_triangle())
    stage.say("iterative.watch", first.two_hops())
    stage.ask("iterative.ask")
    stage.say(f"iterative.{first.parity}", first.third_hop(), **first.way_round)

    stage.say("iterative.must", first.smaller_makes_way())
    stage.say("iterative.chain", first.next_larger_too())
    stage.say("iterative.why", first.clear(), more.grow_the_tower())
    stage.say("iterative.other_way", more.once_round(), count=more.n)
    stage.say("iterative.back" if last is first else "iterative.mirror", more.change_to(last), count=last.n)
    _two_steps(stage, last)


def go_round(stage: Stage) -> None:
    show = TriangleShots(Triangle(stage, stage.puzzle.n))
    stage.say("iterative.triangle", show.opening())
    stage.say(f"iterative.{show.parity}", show.draw_the_trail(), **show.way_round)
    if show.has_two_steps:
        stage.say("iterative.why", show.grow_the_tower(), show.whole_trail())
    _two_steps(stage, show)


def _two_steps(stage: Stage, show: TriangleShots) -> None:
    stage.say("iterative.one", show.step_one())
    if show.has_two_steps:
        stage.say("iterative.two", show.step_two())
        stage.say("iterative.repeat", show.stepper.next(1, SLOW))
    if show.has_forced_move:
        stage.say("iterative.choice", show.two_pegs_left())
        stage.say("iterative.empty", show.onto_the_empty_peg())
        stage.say("iterative.forced", show.two_pegs_left(), show.wrong_way())
        stage.say("iterative.only", show.right_way())
    if show.one_move_left:
        stage.say("iterative.rest", show.last_move())
    show.stepper.finish("iterative.rest")
