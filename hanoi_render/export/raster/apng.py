"""Streams an APNG. Pillow compresses each changed rectangle; its own writer would hold every frame."""

import struct
from itertools import count
from pathlib import Path

from PIL import PngImagePlugin

from hanoi_render.drawing.shapes import changed, holding
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.metadata import png_info
from hanoi_render.export.raster.painter import ColourPainter, Placed
from hanoi_render.support.progress import tracked

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LONGEST = 0xFFFF
"""A delay is a fraction of two 16-bit numbers, so a long one cannot keep its milliseconds."""


def write(timeline: Timeline, path: Path, fps: float) -> None:
    painter, total, numbers = ColourPainter(timeline.canvas), timeline.count(fps), count()
    before: list[Placed] = []
    written = 0
    with path.open("wb") as file:
        file.write(_SIGNATURE)
        for index, frame in enumerate(tracked("Drawing", timeline.frames(fps), total)):
            after = painter.stamps(frame.drawing)
            areas = [stamp.area for stamp in changed(before, after)] if index else [(0, 0, *painter.size)]
            area = painter.clipped(holding(areas or [(0, 0, 1, 1)]))
            image, before = painter.paint_area(after, area), after
            chunks = PngImagePlugin.getchunks(image)
            if index == 0:
                PngImagePlugin.putchunk(file, *chunks[0][:2])
                for kind, text, _ in png_info(timeline.about.author).chunks:
                    PngImagePlugin.putchunk(file, kind, text)
                PngImagePlugin.putchunk(
                    file, b"acTL", struct.pack(">II", total, 0 if timeline.about.loop else 1)
                )
            delay = round(frame.end * 1000) - written
            written += delay
            fraction = (delay, 1000) if delay <= _LONGEST else (min(_LONGEST, round(delay / 100)), 10)
            PngImagePlugin.putchunk(
                file, b"fcTL", struct.pack(">5I2H2x", next(numbers), *image.size, *area[:2], *fraction)
            )
            data = b"".join(data for kind, data, _ in chunks if kind == b"IDAT")
            if index == 0:
                PngImagePlugin.putchunk(file, b"IDAT", data)
            else:
                PngImagePlugin.putchunk(file, b"fdAT", struct.pack(">I", next(numbers)), data)
        PngImagePlugin.putchunk(file, b"IEND")
