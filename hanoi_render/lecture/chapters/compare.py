"""Both methods side by side: the same moves, and what each must remember."""

from operator import eq

from hanoi_render.drawing.group import bounds
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.drawing.shapes import Drawing
from hanoi_render.lecture.playback import Player
from hanoi_render.lecture.props import frame
from hanoi_render.lecture.stage import Stage
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.panels import StackPanel
from hanoi_render.views.timing import Moment


def compare(stage: Stage) -> None:
    stage.use_disks(3, 3, 5)
    pen, theme = stage.pen, stage.theme
    runs = solve(stage.puzzle, "recursive"), solve(stage.puzzle, "iterative")
    agreeing = list(map(eq, runs[0].moves(), runs[1].moves()))
    halves = stage.body.columns(1, 1, gap=110)
    left, right = halves[0].rows(0.8, 4.6, 2.8, gap=20), halves[1].rows(0.8, 6.5, 0.9, gap=20)
    boards = Board(pen, left[1], stage.puzzle), Board(pen, right[1], stage.puzzle, triangle(stage.puzzle))
    stack = StackPanel(pen, left[2].inset(70, 0), runs[0], 30 if stage.puzzle.n < 5 else 27)
    names = tuple(
        pen.text(stage.label(name), half[0].x, half[0].y, TextStyle(45, "bold", theme.accent), half[0].width)
        for name, half in (("recursive", left), ("iterative", right))
    )

    def turn(moment: Moment) -> Drawing:
        head, *cells = right[2].inset(20, 6).columns(1, 1, 1, gap=16)
        shapes: Drawing = (
            pen.text(
                stage.label("turn"),
                head.right,
                head.y,
                TextStyle(30, colour=theme.muted, align=RIGHT),
                head.width,
            ),
        )
        for index, (name, cell) in enumerate(zip(("turn_one", "turn_two"), cells, strict=True)):
            lit = index == (moment.move is not None and moment.move.disk != 1)
            ground, ink = theme.card(lit)
            text = pen.text(
                stage.label(name), cell.x, cell.y, TextStyle(30, colour=ink, ground=ground), cell.width - 16
            )
            shapes += pen.slab(cell, ground), text
        return shapes

    def beside(moment: Moment) -> Parts:
        # The right-hand board plays the other solver's own move, not a copy of the left one's.
        twin = Moment.after(runs[1], moment.number)
        if moment.flight is not None:
            twin = twin._replace(state=runs[1].state(moment.number - 1), flight=moment.flight)
        tally = stage.label("same", count=sum(agreeing[: moment.number]), total=moment.number)
        return {
            "twin": boards[1].showing(twin),
            "stack": stack.at(moment),
            "turn": turn(twin),
            "aside": stage.aside(tally) if moment.number else (),
        }

    player = Player(stage, runs[0], boards[0], beside)
    stage.say("compare.question")
    stage.only(
        names=names,
        stands=boards[0].stand(),
        triangle=(boards[1].stand(), boards[1].guides()),
        **player.parts(),
    )
    stage.say("compare.race")
    stage.play(player.until(runs[0].count))
    stage.say("compare.same", count=sum(agreeing))
    last = player.parts()
    stage.show(stack=stack.holding([]), focus=frame(stage, bounds(last["aside"])))
    stage.say("compare.stack")
    stage.dissolve(stack=last["stack"], focus=frame(stage, bounds(last["stack"])))
    stage.say("compare.turn")
    stage.dissolve(focus=frame(stage, bounds(last["turn"])))
