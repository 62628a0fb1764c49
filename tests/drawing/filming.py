"""Writes motions to a real file, and finds coloured things in its decoded frames."""

import numpy as np

from hanoi_render import Look, Puzzle
from hanoi_render.drawing.motion import cut
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.drawing.timeline import About, Canvas
from hanoi_render.export.formats import FORMATS
from hanoi_render.lecture.stage import UNIT, Production, Stage
from hanoi_render.lecture.timelines import Beat, Chapter, Cue
from hanoi_render.views.look import pen_for
from tests.seeing import frames_of

RED, GREEN, BLUE = (250, 0, 0), (0, 250, 0), (0, 0, 250)
PEN = pen_for(Look(), "dark", UNIT)
SCALE = 4
"""Stage units to a pixel of the file."""


def block(x, y, colour=RED, key="", size=(80, 80), layer=Layer.DISK):
    return PEN.box(Rect.around(x, y, *size), Box(0, 0, 0, colour), layer, key)


def new_stage(size=(1920 // SCALE, 1080 // SCALE)):
    stage = Stage(Production(PEN, size, "", captions=False), Puzzle(3), "")
    stage._beat = Beat(Cue("test", "", ""), [], "")
    stage.beats.append(stage._beat)
    return stage


def filmed(folder, motion, **before):
    """Eleven frames of a motion that is made to last a second: its start, and each tenth of it."""
    stage = new_stage()
    stage.play(cut(**before).lasting(0.1), motion.lasting(1))
    canvas = Canvas(stage.production.size, PEN.theme.background, PEN.theme.text)
    FORMATS[".apng"].write(Chapter(canvas, About("", "", "en"), stage.beats), folder / "x.apng", 10)
    return [pixels[..., :3].astype(int) for pixels, _ in frames_of(folder / "x.apng")[:11]]


def seen(frame, colour=RED, tolerance=40):
    """The rectangle of a colour's pixels, in stage units; None if it has none."""
    rows, columns = np.nonzero(np.abs(frame - colour).max(axis=2) <= tolerance)
    if len(rows):
        return Rect(
            *(int(side) * SCALE for side in (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1))
        )
    return None


def pixel(frame, x, y):
    return frame[int(y) // SCALE, int(x) // SCALE]
