"""The ruler of any run that is short enough for one."""

from functools import lru_cache

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.puzzle import Run
from hanoi_render.views.ruler import Ruler
from hanoi_render.views.timing import Moment

_NARROWEST = 12
"""Pixels from one bar to the next, below which a ruler cannot be read."""


def ruler_for(pen: Pen, room: Rect, run: Run, slots: int) -> Ruler | None:
    """None if there are no moves, or too many."""
    if not run.count or slots * _NARROWEST > room.width:
        return None
    return Ruler(pen, room, run, slots, max(2, *(move.disk for move in run.moves())))


def grown(ruler: Ruler, moment: Moment) -> Group:
    """The bars so far. That of a move under way rises while its disk flies."""
    if moment.flight is None or not moment.move:
        return _finished_bars(ruler, moment.number)
    place = ruler.place(moment.number, moment.move.disk)
    rising = place._replace(top=place.bottom - place.height * ease(moment.flight))
    style = Box(0, 0, min(place.width, ruler.rise) / 5, ruler.pen.theme.disk(moment.move.disk))
    return Group(
        "ruler",
        (_finished_bars(ruler, moment.number - 1), ruler.pen.box(rising, style, Layer.DISK, "rising")),
    )


@lru_cache(maxsize=4)
def _finished_bars(ruler: Ruler, made: int) -> Group:
    """Remembered, since they are the same in every frame of a move."""
    return ruler.upto(made)
