"""The temple of the legend, with its golden disks."""

from dataclasses import replace

from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Drawing, Layer, Rect
from hanoi_render.drawing.theme import mix
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.puzzle import MAX_DISKS
from hanoi_render.views.board import Board

TEMPLE_DISKS = MAX_DISKS


def golden_board(stage: Stage, rect: Rect) -> Board:
    """The disks all take the colour of disk 1, in two shades so that they can be told apart."""
    gold = stage.theme.disk(1)
    pen = replace(stage.pen, theme=stage.theme._replace(disks=(gold, mix(gold, (0, 0, 0), 0.22))))
    return Board(pen, rect, stage.tower(TEMPLE_DISKS))


def temple(stage: Stage, inscription: str) -> tuple[Drawing, Board]:
    pen, stone, body = stage.pen, mix(stage.theme.background, stage.theme.peg, 0.55), stage.body.inset(100, 0)
    roof, beam, hall, plinth = body.rows(1.05, 1.15, 6.2, 0.3, gap=8)
    gable = [(roof.left, roof.bottom), (roof.x, roof.top), (roof.right, roof.bottom)]
    shapes = [
        pen.polygon(gable, stone, Layer.PANEL),
        pen.slab(beam.inset(24, 0), stone),
        pen.slab(plinth, stone),
    ]
    shapes += pen.paragraph(inscription, beam.inset(60, 2), TextStyle(LARGE, "bold", ground=stone))
    for x in (hall.left + 90, hall.right - 90):
        cap, shaft, foot = Rect.around(x, hall.y, 104, hall.height).rows(1, 18, 1, gap=6)
        shapes += [pen.slab(cap, stone), pen.slab(shaft.inset(16, 0), stone), pen.slab(foot, stone)]
    return tuple(shapes), golden_board(stage, hall.inset(180, 0))
