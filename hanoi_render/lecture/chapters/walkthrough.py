"""One disk, two, then three, with the moves written down."""

from itertools import islice

from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Drawing
from hanoi_render.lecture.playback import SLOW, Player
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.solvers import solve
from hanoi_render.solvers.recursive import Call
from hanoi_render.views.board import Board
from hanoi_render.views.names import peg_initials
from hanoi_render.views.timing import Moment


def walkthrough(stage: Stage) -> None:
    left, right = stage.body.columns(1.9, 1, gap=60)
    head, *rows = right.inset(30, 24).rows(*[1] * 8, gap=20)
    rows = [row._replace(right=row.left + 290) for row in rows]
    heading = TextStyle(NORMAL, "bold", align=LEFT, ground=stage.theme.panel)
    notes = (
        stage.pen.slab(right, stage.theme.panel),
        stage.pen.text(stage.label("list"), head.left, head.y, heading, head.width),
    )
    spare, names = stage.peg(Call.of(stage.puzzle).spare), peg_initials(stage.puzzle)

    def set_up(n: int) -> Player:
        run = solve(stage.tower(n))

        def written(moment: Moment) -> Parts:
            chips = (
                stage.pen.chip(
                    stage.label("single", disk=disk, source=names[source], target=names[target]),
                    row,
                    30,
                    stage.theme.disk(disk),
                )
                for row, (disk, source, target) in zip(rows, islice(run.moves(), moment.number), strict=False)
            )
            return {"list": list(chips)}

        player = Player(stage, run, Board(stage.pen, left, run.puzzle, sized_for=3), written)
        stage.only(notes=notes, stand=player.board.stand(), **player.parts())
        return player

    def brace(first: int, last: int, text: str) -> Drawing:
        x, top, bottom = rows[0].right + 24, rows[first].top, rows[last].bottom
        line = stage.pen.strokes(
            [[(x, top), (x + 16, top), (x + 16, bottom), (x, bottom)]], 1.3, stage.theme.accent
        )
        style = TextStyle(NORMAL, colour=stage.theme.accent, align=LEFT, ground=stage.theme.panel)
        return line, stage.pen.text(text, x + 36, (top + bottom) / 2, style, right.right - x - 50)

    stage.say("walkthrough.one")
    one = set_up(1)
    stage.wait(1.5)
    stage.play(one.next(1, SLOW))

    stage.say("walkthrough.two")
    two = set_up(2)
    stage.say("walkthrough.aside", spare=spare)
    stage.play(two.next(two.run.count, 1.6))

    stage.say("walkthrough.three", count=two.run.count)
    stage.wait(1)
    three, half = set_up(3), two.run.count
    stage.say("walkthrough.clear", spare=spare)
    stage.wait(1.5)
    stage.play(three.next(half, SLOW))
    stage.say("walkthrough.cross")
    stage.play(three.next(1, 1.6))
    stage.say("walkthrough.back", count=three.run.count)
    stage.play(three.next(half, SLOW))
    stage.say("walkthrough.pattern")
    pair = stage.label("disks", count=2)
    stage.show(first=brace(0, half - 1, pair))
    stage.show(middle=brace(half, half, stage.label("largest")))
    stage.show(last=brace(half + 1, 2 * half, pair))
