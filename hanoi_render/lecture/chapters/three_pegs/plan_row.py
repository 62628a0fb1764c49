"""One of the two plans for the largest misplaced disk, with its count."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Layer, Rect
from hanoi_render.lecture.figures.run_ruler import grown, ruler_for
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.puzzle import Run
from hanoi_render.solvers.transfer import Transfer
from hanoi_render.views.timing import Moment


def plan_row(stage: Stage, room: Rect, name: str, run: Run, longest: int, moment: Moment, lit: bool) -> Group:
    """A card with a plan's count so far, over its ruler; or over a plain bar if the moves are many."""
    pen, (ground, ink) = stage.pen, stage.theme.card(lit)
    words, track = room.inset(24, 16).rows(1, 1.5, gap=8)
    disk = Transfer.of(run.puzzle).disk
    text = stage.label(name, disk=disk, moves=stage.label("moves", count=moment.number))
    line = pen.paragraph(text, words, TextStyle(NORMAL, "bold", pen.theme.legible(ink, ground), LEFT, ground))
    if ruler := ruler_for(pen, track, run, longest):
        bars: Node = grown(ruler, moment).moved(track.left - ruler.rect.left, 0)
    else:
        done = track._replace(right=track.left + track.width * moment.number / longest)
        bars = pen.slab(done.inset(0, track.height / 4), pen.theme.accent, Layer.DISK, "done")
    return Group("", (pen.slab(room, ground, key="ground"), Group("words", line), bars))
