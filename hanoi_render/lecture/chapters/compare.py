"""Both methods write the same ruler. They differ in what they must remember."""

from hanoi_render.drawing.motion import cut, draw_on, enter_from, morph, staggered, together
from hanoi_render.lecture.figures.memory import TALLEST, Memory
from hanoi_render.lecture.figures.ruler_marks import ticks
from hanoi_render.lecture.figures.two_methods import TwoMethods
from hanoi_render.lecture.playback import Player
from hanoi_render.lecture.props import recursive_run
from hanoi_render.lecture.stage import Stage


def compare(stage: Stage) -> None:
    stage.use_disks(4, least=3, most=5)
    _same_moves(stage)
    _what_they_remember(stage)


def _same_moves(stage: Stage) -> None:
    two = TwoMethods(stage)
    finished, names, count = two.finished(), two.names_over_boards(), two.iterative.count

    stage.say("compare.question")
    stage.open(stand=two.triangle.stand(), **finished.parts(), names=names[1:])
    stage.play(morph(**two.twin, names=names), finished.rewind())
    stage.say("compare.race")
    stage.play(two.racing().next(count, min(0.8, 7 / count)))

    agreeing = [k for k in range(1, count + 1) if two.recursive.move(k) == two.iterative.move(k)]
    tally = stage.aside(stage.label("same", count=len(agreeing), total=count))
    stage.say("compare.same", count=len(agreeing))
    stage.play(
        morph(stand=(), disks=(), twin_stand=(), twin=(), aside=(), names=()).lasting(0.4),
        staggered(morph(twin_ruler=two.upper.upto(count)), morph(ruler=two.lower.upto(count)), lag=0.7),
        morph(names=two.names_by_rulers()).lasting(0.3),
    )
    stage.wait(0.5)
    stage.stop()
    stage.play(
        morph(twin_ruler=two.slid.upto(count), names=()).lasting(1.3),
        cut(twin_ruler=()),
        morph(ruler=two.whole.upto(count)).lasting(0.6),
        together(morph(names=two.names_equal(), aside=tally), draw_on(marks=ticks(two.whole, agreeing))),
    )
    stage.wait(0.8)


def _what_they_remember(stage: Stage) -> None:
    n = stage.puzzle.n
    alone, both, half = Memory(stage, n, switch=False), Memory(stage, n), 2 ** (n - 1)

    def play(memory: Memory, made: int, last: int) -> None:
        player, seconds = Player(stage, memory.run, memory.board, made=made), 5 / half
        for number in range(made + 1, last + 1):
            stage.play(together(morph(**memory.during(number)).lasting(seconds / 2), player.next(1, seconds)))

    stage.say("compare.stack" if recursive_run(stage)[1].procedure.base else "compare.stack_empty")
    stage.play(
        morph(marks=(), aside=(), names=()).lasting(0.2),
        morph(ruler=alone.scenery(0)["ruler"]).lasting(0.6),
        morph(**alone.scenery(0)).lasting(0.4),
        enter_from("disks", stack=alone.during(1)["stack"]),
    )
    stage.stop()
    play(alone, 0, half)
    stage.say("compare.turn")
    stage.play(morph(**both.scenery(half), **both.during(half)))
    play(both, half, both.run.count)

    stage.ask("compare.ask", count=TALLEST)
    stage.say("compare.grow")
    for disks in range(n + 1, TALLEST + 1):
        taller, last = Memory(stage, disks), 2**disks - 1
        stage.play(morph(**taller.scenery(last), **taller.during(last), aside=()).lasting(1))
        stage.wait(0.3)
