"""Both methods write the same ruler. They differ in what they must remember."""

from hanoi_render.drawing.motion import cut, draw_on, morph, pause, staggered, together
from hanoi_render.lecture.chapters.compare.memory import TALLEST, Memory
from hanoi_render.lecture.chapters.compare.two_methods import TwoMethods
from hanoi_render.lecture.figures.code import recursion_of
from hanoi_render.lecture.figures.corner_notes import reminder
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.playback import Player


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
    stage.play(morph(aside=reminder(stage, stage.label("compare_fewer"))).lasting(0.4), pause(0.8))
    stage.say("compare.race")
    stage.play(two.racing().next(count, min(0.8, 7 / count)))

    agreeing = [k for k in range(1, count + 1) if two.recursive.move(k) == two.iterative.move(k)]
    tally = stage.aside(stage.label("same", count=len(agreeing), total=count))
    stage.say("compare.same", count=len(agreeing))
    stage.play(
        morph(stand=(), disks=(), twin_stand=(), twin=(), aside=(), names=()).lasting(0.4),
        staggered(morph(twin_ruler=two.written(two.upper)), morph(ruler=two.written(two.lower)), lag=0.7),
        morph(names=two.names_by_rulers()).lasting(0.3),
    )
    stage.wait(0.5)
    stage.stop()
    stage.play(
        morph(twin_ruler=two.written(two.slid), names=()).lasting(1.3),
        cut(twin_ruler=()),
        morph(ruler=two.written(two.whole)).lasting(0.6),
        together(morph(names=two.names_equal(), aside=tally), draw_on(marks=two.ticks(agreeing))),
        morph(words=two.reason()).lasting(0.4),
    )
    stage.wait(1)


def _what_they_remember(stage: Stage) -> None:
    n = stage.puzzle.n
    memory, half = Memory(stage, n), 2 ** (n - 1)
    player, seconds = Player(stage, memory.run, memory.board), 5 / half

    def play(last: int, switch: bool) -> None:
        for number in range(player.made + 1, last + 1):
            remembering = morph(**memory.during(number, switch)).lasting(seconds / 2)
            stage.play(together(remembering, player.next(1, seconds)))

    stage.say("compare.stack" if recursion_of(stage).base else "compare.stack_empty")
    stage.play(
        morph(marks=(), aside=(), names=(), words=()).lasting(0.2),
        morph(ruler=memory.scenery(0)["ruler"]).lasting(0.6),
        morph(**memory.scenery(0)).lasting(0.5),
    )
    stage.wait(0.5)
    stage.play(morph(**memory.during(1, switch=False)).lasting(0.5))
    stage.stop()
    play(half, switch=False)
    stage.say("compare.turn")
    stage.play(morph(**memory.during(half)))
    play(memory.run.count, switch=True)

    stage.ask("compare.ask", count=TALLEST)
    stage.say("compare.grow")
    for disks in range(n + 1, TALLEST + 1):
        taller, last = Memory(stage, disks), 2**disks - 1
        stage.play(morph(**taller.scenery(last), **taller.during(last), aside=()).lasting(0.7))
        stage.wait(0.3)
    stage.play(morph(totals=memory.totals()).lasting(0.4))
    stage.wait(1.2)
