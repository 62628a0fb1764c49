"""A binary counter beside the board: the bit that turns on names the disk."""

from hanoi_render.drawing.group import bounds
from hanoi_render.lecture.playback import SLOW, Player
from hanoi_render.lecture.props import frame
from hanoi_render.lecture.stage import NORMAL, SMALL, Stage
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.panels import BinaryPanel


def binary(stage: Stage) -> None:
    stage.use_disks(3, 3, 8)
    count_along(stage)


def count_along(stage: Stage) -> None:
    run = solve(stage.puzzle, "binary")
    left, right = stage.body.columns(1.5, 1 if run.puzzle.n <= 27 else 3, gap=60)
    size = NORMAL if run.puzzle.n <= 7 else SMALL
    spare_room = right.height - BinaryPanel(stage.pen, right, run, size).height
    counter = BinaryPanel(stage.pen, right.inset(0, spare_room / 2), run, size)
    board = Board(stage.pen, left, run.puzzle)
    player = Player(stage, run, board, lambda moment: {"bits": counter.at(moment)})

    stage.say("binary.question")
    stage.only(stand=board.stand(), **player.parts())
    stage.say("binary.bits")
    stage.show(focus=frame(stage, bounds(counter.counting(0, None)).inset(-10, -10)))
    for line in ("binary.first", "binary.second")[: run.puzzle.n]:
        stage.say(line)
        stage.show(focus=(), bits=counter.counting(player.made + 1, run.move(player.made + 1).disk))
        stage.wait(1)
        stage.play(player.next(1, SLOW))
    first, second, third = map(stage.peg, triangle(run.puzzle))
    stage.say("binary.where", first=first, second=second, third=third)
    stage.play(player.next(3 * (run.puzzle.n > 3), SLOW))
    stage.say("binary.rule")
    if stage.timing or run.puzzle.n < 3:
        player.finish()
        return
    half = (run.count + 1) // 2
    stage.play(player.until(half - 1))
    stage.say("binary.middle")
    stage.wait(1.5)
    stage.show(bits=counter.counting(half, run.move(half).disk))
    stage.play(player.next(1, 1.8))
    stage.say("binary.again")
    stage.play(player.until(run.count))
    stage.say("binary.full", count=run.count)
