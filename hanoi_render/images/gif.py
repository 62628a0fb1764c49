"""Streams a GIF: one palette, and for each frame only the rectangle that changed."""

import struct
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops

from hanoi_render.board.frames import Frames
from hanoi_render.board.shapes import Shape
from hanoi_render.images.painter import Area, IndexPainter, opaque
from hanoi_render.images.palette import CLEAR

SHORTEST_DELAY = 2
"""Hundredths of a second. Browsers stretch anything shorter to a tenth."""
_KEEP, _ERASE = 1, 2
_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


def write(frames: Frames, path: Path) -> None:
    painter = IndexPainter(frames.picture)
    changes = _Changes(painter)
    # A kept frame cannot be made clear again, so over a transparent ground each is erased and drawn anew.
    flags = (_ERASE if painter.transparent else _KEEP) << 2 | 1
    written = 0
    with path.open("wb") as file:
        file.write(_header(painter))
        if frames.loop and frames.schedule.count > 1:
            file.write(_FOR_EVER)
        for frame in frames.each():
            delay = max(SHORTEST_DELAY, round(frame.end * 100) - written)
            written += delay
            file.write(struct.pack("<3sBHBx", b"!\xf9\x04", flags, min(delay, 0xFFFF), CLEAR))
            file.write(changes.next(frozenset(frame.shapes)))
        file.write(b";")
        file.seek(0)
        file.write(_header(painter))


def _header(painter: IndexPainter) -> bytes:
    table = b"".join(map(bytes, painter.palette.colours)).ljust(3 * 256, b"\0")
    return struct.pack("<6sHHBBx", b"GIF89a", *painter.size, 0xF7, CLEAR) + table


class _Changes:
    """Encodes each frame as its difference from the one before."""

    def __init__(self, painter: IndexPainter) -> None:
        self.painter = painter
        self.shown: frozenset[Shape] = frozenset()
        # Hanoi repeats itself: the same disk flies the same path over the same background again and again.
        self._repeated = lru_cache(2048)(self._encoded)

    def next(self, shapes: frozenset[Shape]) -> bytes:
        painter, before, self.shown = self.painter, self.shown, shapes
        if not before or painter.transparent:
            return _block(painter.paint(shapes), 0, 0)
        if not (changed := before ^ shapes):
            return _block(Image.new("L", (1, 1), CLEAR), 0, 0)
        area = painter.area(changed)
        encode = self._repeated if all(shape.key for shape in changed) else self._encoded
        return encode(painter.within(before, area), painter.within(shapes, area), area)

    def _encoded(self, before: frozenset[Shape], after: frozenset[Shape], area: Area) -> bytes:
        old, new = self.painter.paint(before, area), self.painter.paint(after, area)
        difference = ImageChops.difference(old, new)
        box = difference.getbbox() or (0, 0, 1, 1)
        new = new.crop(box)
        sparse = Image.new("L", new.size, CLEAR)
        sparse.paste(new, mask=opaque(difference.crop(box)))
        return min((_block(image, area[0] + box[0], area[1] + box[1]) for image in (sparse, new)), key=len)


def _block(image: Image.Image, left: int, top: int) -> bytes:
    """An image descriptor and its LZW data, with codes as short as its highest index allows."""
    bits = max(2, int(image.getextrema()[1]).bit_length())
    return (
        struct.pack("<cHHHHxB", b",", left, top, *image.size, bits) + image.tobytes("gif", "L", bits) + b"\0"
    )
