"""Streams a GIF: one palette, and for each frame only the rectangle that changed."""

import struct
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from pathlib import Path

from hanoi_render.drawing.shapes import Artwork, Layer
from hanoi_render.drawing.timeline import Frame, Timeline
from hanoi_render.export.raster.changes import Changes
from hanoi_render.export.raster.painter import IndexPainter, PiecePainter
from hanoi_render.export.raster.palette import CLEAR
from hanoi_render.export.raster.quantizing import QuantizingPainter
from hanoi_render.support.progress import tracked

SHORTEST_DELAY = 2
"""Hundredths of a second. Browsers stretch anything shorter to a tenth."""
_SHORT = 64
"""Frames."""
_UNSPLICED = 128
"""States. Too little recurs in so few to be worth the bytes that a seam under the header costs."""
_LOOKED_AT = 64
"""Stops, for each chapter. The palette of a shaded picture comes from a few of these."""
_KEEP, _ERASE = 1, 2
_COMMENT = b"!\xfe"
_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


def write(timeline: Timeline, path: Path, fps: float) -> None:
    painter, count = painter_for(timeline), timeline.count(fps)
    blocks = _blocks(timeline, fps, painter)
    # The palette is known only at the end. A short GIF is held until then, and gets just the table it needs.
    held = list(islice(blocks, _SHORT))
    bits = 8 if count > _SHORT else max(2, (len(painter.colours) - 1).bit_length())
    with path.open("wb") as file:
        file.write(_header(painter, bits))
        if timeline.about.loop and count > 1:
            file.write(_FOR_EVER)
        if author := timeline.about.author.encode():
            parts = (author[start : start + 255] for start in range(0, len(author), 255))
            file.write(_COMMENT + b"".join(bytes([len(part)]) + part for part in parts) + b"\0")
        file.writelines(chain(held, blocks, [b";"]))
        file.seek(0)
        file.write(_header(painter, bits))


def painter_for(timeline: Timeline) -> PiecePainter:
    """A picture is flat if no chapter's first stop has artwork."""
    firsts = (next(chapter.stops(), None) for chapter in timeline.chapters())
    if not any(isinstance(shape.form, Artwork) for stop in firsts if stop for shape in stop.drawing):
        return IndexPainter(timeline.canvas)
    seen = min(_LOOKED_AT * len(timeline.chapters()), timeline.stop_count)
    wanted = min(seen, 2 + len(timeline.chapters()) + seen // 20)
    chosen = {(seen - 1) * index // max(1, wanted - 1) for index in range(wanted)}
    stops = enumerate(islice(timeline.stops(), seen))
    return QuantizingPainter(timeline.canvas, [stop.drawing for index, stop in stops if index in chosen])


def _blocks(timeline: Timeline, fps: float, painter: PiecePainter) -> Iterator[bytes]:
    count = timeline.count(fps)
    changes = Changes(painter, timeline.canvas.header_rows, min(count, timeline.stop_count) > _UNSPLICED)
    # A kept pixel cannot be made clear again, so over a transparent ground each frame is erased and redrawn.
    flags = (_ERASE if painter.transparent else _KEEP) << 2 | 1
    frames = iter(tracked("Drawing", timeline.frames(fps), count))
    opening = list(islice(frames, _SHORT))
    if isinstance(painter, IndexPainter):
        index_changing_colours(painter, opening)
    written = 0
    for frame in chain(opening, frames):
        delay = max(SHORTEST_DELAY, round(frame.end * 100) - written)
        written += delay
        yield struct.pack("<3sBHBx", b"!\xf9\x04", flags, min(delay, 0xFFFF), CLEAR) + changes.next(
            frame.drawing
        )


def index_changing_colours(painter: PiecePainter, frames: Iterable[Frame]) -> None:
    """Gives the lowest indices to what changes, and to the stand that it passes over.

    A frame's highest index sets the length of its codes, so most frames then have short ones.
    """
    for before, after in pairwise(frames):
        shown = set(before.drawing)
        painter.stamps(shape for shape in after.drawing if shape not in shown or shape.layer == Layer.STAND)


def _header(painter: PiecePainter, bits: int) -> bytes:
    table = b"".join(map(bytes, painter.colours)).ljust(3 << bits, b"\0")
    return struct.pack("<6sHHBBx", b"GIF89a", *painter.size, 0xF0 | bits - 1, CLEAR) + table
