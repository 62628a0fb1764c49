"""The board as a list of lists: a move is a pop and an append."""

from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Drawing
from hanoi_render.lecture.playback import SLOW, Player
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board
from hanoi_render.views.panels import PlateauPanel
from hanoi_render.views.timing import Moment


def plateau(stage: Stage) -> None:
    stage.use_disks(3, 3, 9)
    pen, theme, run = stage.pen, stage.theme, solve(stage.puzzle)
    top, middle, bottom = stage.body.inset(160, 0).rows(6, 1.15, 0.85, gap=18)
    board, lists = Board(pen, top, run.puzzle), PlateauPanel(pen, middle, run, 42)

    def statements(moment: Moment) -> Drawing:
        assert moment.move
        lines = f"disk = plateau[{moment.move.source}].pop()", f"plateau[{moment.move.target}].append(disk)"
        shapes: Drawing = ()
        for index, (line, rect) in enumerate(zip(lines, bottom.columns(1, 1, gap=18), strict=True)):
            lit = index == (moment.flight is None)
            ground, ink = theme.card(lit)
            text = pen.text(
                line, rect.x, rect.y, TextStyle(NORMAL, "mono", ink, ground=ground), key=f"line {index}"
            )
            shapes += pen.slab(rect, ground, key=f"slab {index}"), text
        return shapes

    def beside(moment: Moment) -> Parts:
        return {"lists": lists.at(moment), "code": statements(moment)}

    player = Player(stage, run, board, beside)
    stage.say("plateau.question")
    stage.only(stand=board.stand({}), disks=board.disks(run.puzzle.start))
    stage.wait(1.5)
    stage.show(
        lists=lists.listing(run.puzzle.start),
        stand=board.stand({peg: f"plateau[{peg}]" for peg in range(3)}, theme.accent),
    )

    stage.say("plateau.order")
    others = range(2, run.puzzle.n + 1)
    stage.show(
        disks=board.disks(run.puzzle.start, dim=others, ringed=1),
        lists=lists.listing(run.puzzle.start, lit=1),
    )

    def flight(t: float) -> Moment:
        return Moment(1, run.puzzle.start, run.move(1), t)

    stage.say("plateau.pop")
    stage.show(**player.parts(flight(0)))
    stage.animate(1.2, lambda t: player.parts(flight(t / 2)))
    stage.say("plateau.append")
    stage.animate(1.2, lambda t: player.parts(flight(0.5 + t / 2)))
    player.made = 1
    stage.show(**player.parts())
    stage.say("plateau.every")
    stage.play(player.next(3, 1.6))
    stage.say("plateau.legal")
    stage.play(player.next(3, SLOW))
