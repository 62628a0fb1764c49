"""A handout: all the states of a run in a numbered grid, each laid out for its cell."""

import math
from dataclasses import replace

from hanoi_render.drawing.group import Group, flattened
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Rect
from hanoi_render.drawing.timeline import Still, Stop
from hanoi_render.errors import HanoiError
from hanoi_render.views.look import SIDES
from hanoi_render.views.picture import Picture
from hanoi_render.views.run_timeline import RunTimeline

LEAST_SCALE = 0.35
"""Of a cell, against a picture of its own. Smaller cells cannot be read."""


def sheet(timeline: RunTimeline) -> Still:
    whole, count = timeline.picture, timeline.stop_count
    bare = replace(whole.look, title=None, size=None)
    natural = Picture(whole.run, bare, whole.span).size
    width, height = whole.look.size or (SIDES[-1], SIDES[-1])
    heading = min(height // 10, 120) if whole.look.title else 0

    def scale(columns: int) -> float:
        across, down = (
            width / columns / natural[0],
            (height - heading) / math.ceil(count / columns) / natural[1],
        )
        return min(across, down) if whole.look.size else min(1, across, down)

    def merit(columns: int) -> tuple[float, float]:
        return scale(columns), -abs(math.log(columns**2 / count)) - 3 * (-count % columns) / columns

    columns = max(range(1, count + 1), key=merit)
    if scale(columns) < (0.7 if bare.show else LEAST_SCALE):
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
    picture = Picture(whole.run, replace(bare, size=cell), whole.span)
    pen = picture.pen
    title: Drawing = ()
    if whole.look.title:
        room = Rect(0, 0, width, heading).inset(pen.px(24), 0)
        title = pen.paragraph(whole.look.title, room, TextStyle(max(pen.least, heading * 0.4), "bold"))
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
    return Still(
        timeline.canvas._replace(size=(width, height)),
        about,
        Stop(timeline.seconds, about.title, "", drawing),
    )
