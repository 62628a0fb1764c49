"""A handout: all the states of a run in a numbered grid, each laid out for its cell."""

import math
from dataclasses import replace

from hanoi_render.drawing.group import Group, bounds, flattened
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Rect
from hanoi_render.drawing.timeline import Still, Stop
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.look import SIDES, Credits
from hanoi_render.views.run_timeline import RunTimeline

LEAST_SCALE = 0.35
"""Of a cell, against a picture of its own. Smaller cells cannot be read."""


def _heading(credits: Credits, pen: Pen, room: Rect) -> Drawing:
    (title, author, logo, _), size = credits, room.height * 0.4
    shapes: Drawing = ()
    if logo:
        shapes = logo.drawn(pen, room.columns(1, 5)[0].inset(0, room.height / 8))
        room = room.inset(bounds(shapes).width + pen.px(12), 0)
    upper, lower = room.inset(0, room.height / 16).rows(5, 3) if title and author else (room, room)
    if title:
        shapes += pen.paragraph(title, upper, TextStyle(max(pen.least, size), "bold"))
    if author:
        shapes += pen.paragraph(author, lower, TextStyle(max(pen.least, size * 0.6), colour=pen.theme.muted))
    return shapes


def sheet(timeline: RunTimeline) -> Still:
    whole, count = timeline.picture, timeline.stop_count
    plain = replace(whole.look, title=None, author=None, logo=None, size=None)
    natural = type(whole)(whole.run, plain, whole.span).size
    width, height = whole.look.size or (SIDES[-1], SIDES[-1])
    heading = min(height // 10, 120) if any(whole.credits) else 0

    def scale(columns: int) -> float:
        across = width / columns / natural[0]
        down = (height - heading) / math.ceil(count / columns) / natural[1]
        return min(across, down) if whole.look.size else min(1, across, down)

    def merit(columns: int) -> tuple[float, float]:
        return scale(columns), -abs(math.log(columns**2 / count)) - 3 * (-count % columns) / columns

    columns = max(range(1, count + 1), key=merit)
    if scale(columns) < (0.7 if plain.show else LEAST_SCALE):
        raise HanoiError(
            f"{count:,} states cannot be read on one sheet of {width}x{height}: "
            f"{'raise --size, ' if whole.look.size else ''}show a part with --range A:B, "
            "or write a file for each with -o 'step-{move}.png'."
        )
    rows = math.ceil(count / columns)
    if not whole.look.size:
        width, height = (
            int(side * scale(columns)) * cells for side, cells in zip(natural, (columns, rows), strict=True)
        )
        height += heading
    cell = width // columns, (height - heading) // rows
    picture = type(whole)(whole.run, replace(plain, size=cell), whole.span)
    pen = picture.pen
    title = _heading(whole.credits, pen, Rect(0, 0, width, heading).inset(pen.px(24), 0))
    border = pen.box(
        Rect(0, 0, *cell).inset(pen.px(5), pen.px(5)), Box(0, 0, pen.px(10), None, pen.theme.peg, 1)
    )
    cells = [
        Group("", (border, picture.drawing(moment))).moved(
            index % columns * cell[0], heading + index // columns * cell[1]
        )
        for index, moment in enumerate(timeline.moments())
    ]
    about, drawing = timeline.about, flattened((picture.plated(title), cells))
    canvas = timeline.canvas._replace(size=(width, height))
    return Still(canvas, about, Stop(timeline.seconds, about.title, "", drawing))
