"""PNG: one stop, or a contact sheet of several."""

import math
from pathlib import Path

from PIL import Image

from hanoi_render.drawing.theme import mix
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.metadata import png_info
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.support.progress import tracked

_WIDEST = 4096
_RULE = 2
"""Pixels between two cells."""


def write(timeline: Timeline, path: Path, fps: float) -> None:
    painter, count = ColourPainter(timeline.canvas), timeline.stop_count
    images = (painter.paint(stop.drawing) for stop in tracked("Drawing", timeline.stops(), count))
    info = png_info(timeline.about.author)
    if count == 1:
        next(images).save(path, "PNG", pnginfo=info)
        return
    columns = math.ceil(math.sqrt(count))
    scale = min(1, _WIDEST / columns / max(painter.size))
    width, height = (int(side * scale) for side in painter.size)
    size = columns * (width + _RULE) - _RULE, math.ceil(count / columns) * (height + _RULE) - _RULE
    sheet = Image.new(painter.mode, size, mix(timeline.canvas.background, timeline.canvas.ink, 0.25))
    for index, image in enumerate(images):
        row, column = divmod(index, columns)
        sheet.paste(
            image.resize((width, height), Image.Resampling.LANCZOS),
            (column * (width + _RULE), row * (height + _RULE)),
        )
    sheet.save(path, "PNG", pnginfo=info)
