"""Each disk circles against its neighbours, like gears. So two steps in turn solve the puzzle."""

from hanoi_render.lecture.chapters.iterative.gears import MOST_GEARS
from hanoi_render.lecture.chapters.iterative.shots import TriangleShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import peg_offers


def iterative(stage: Stage) -> None:
    stage.use_disks(4, least=3, most=8)
    three, four = TriangleShots(stage, 3), TriangleShots(stage, 4)
    stage.say("iterative.question", three.ruler_and_board())
    stage.say("iterative.alternate", three.every_other_bar())
    stage.say("iterative.triangle", three.into_triangle())
    stage.say("iterative.watch", three.two_hops())
    stage.say("iterative.odd", three.third_hop(), **stage.way_round(three.run.puzzle))

    stage.say("iterative.must", three.smaller_makes_way())
    stage.say("iterative.gears", three.like_gears())
    stage.say("iterative.largest", three.largest_decides())
    stage.say("iterative.more", four.one_disk_more())
    _, first, last = four.figure.order
    stage.ask("iterative.predict", peg_offers(four.figure.board, first, goal=last))
    stage.say("iterative.other_way", four.largest_decides(), count=four.n)
    _method(stage, TriangleShots(stage, stage.puzzle.n))


def go_round(stage: Stage) -> None:
    show = TriangleShots(stage, stage.puzzle.n)
    stage.say("iterative.triangle", show.opening())
    if 2 <= show.n <= MOST_GEARS:
        stage.say("iterative.largest", show.largest_decides())
    _method(stage, show)


def _method(stage: Stage, show: TriangleShots) -> None:
    stage.say("iterative.thumb", show.rule_of_thumb())
    stage.say("iterative.one" if show.n % 2 else "iterative.one_back", show.step_one())
    if show.has_two_steps:
        stage.say("iterative.two", show.step_two())
        stage.say("iterative.choice", show.two_pegs_left())
        stage.say("iterative.empty", show.onto_the_empty_peg())
        stage.say("iterative.repeat", show.in_turn())
    if show.has_forced_move:
        stage.say("iterative.forced", show.two_pegs_left(), show.wrong_way())
        stage.say("iterative.only", show.right_way())
    if show.one_move_left:
        stage.say("iterative.rest", show.last_move())
    show.stepper.finish("iterative.rest")
