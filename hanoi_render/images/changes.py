"""Encodes each frame of a GIF as its difference from the one before.

What changed is known from the shapes, not from pixels. Hanoi repeats itself: apart from the header with its
counter, most changes have been seen before, and are neither painted nor compressed again.
"""

import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from PIL import Image, ImageChops

from hanoi_render.board.shapes import Drawing
from hanoi_render.images.lzw import Strip, compressed, joined
from hanoi_render.images.painter import Area, IndexPainter, Placed, opaque
from hanoi_render.images.palette import CLEAR

Stamps = frozenset[Placed]

_BRIDGE = 32
"""Fewer unchanged pixels than this, between changed ones, compress better repeated than left clear."""
_SNAP = 8
"""A frame's sides move in steps of this many pixels, so that its strips recur."""


class Changes:
    def __init__(self, painter: IndexPainter, header_rows: int) -> None:
        """The header is compressed apart, so that the rest recurs. With 0 rows, frames stay whole."""
        self.painter, self.header_rows = painter, header_rows
        self._shown: Stamps = frozenset()
        room = min(2048, 2**29 // (painter.size[0] * painter.size[1]))
        self._patch, self._strip = lru_cache(room)(self._new_patch), lru_cache(room)(self._new_strip)

    def next(self, shapes: Drawing) -> bytes:
        """The image descriptor and data that turn the last frame into this one."""
        painter, before, seam = self.painter, self._shown, self.header_rows
        after = self._shown = frozenset(map(painter.placed, shapes))
        if not before or painter.transparent:
            return _whole(painter.paint(shapes), 0, 0)
        if not (changed := before ^ after):
            return _whole(Image.new("L", (1, 1), CLEAR), 0, 0)
        left, top, right, bottom = area = self._area(changed)
        if not top < seam < bottom:
            return self._patch(*_involved(before, after, area), area)
        left, right = left - left % _SNAP, min(painter.size[0], right + -right % _SNAP)
        bits = painter.palette.bits
        header, body = (left, top, right, seam), (left, seam, right, bottom)
        strips = (
            self._new_strip(*_involved(before, after, header), header, bits),
            self._strip(*_involved(before, after, body), body, bits),
        )
        return _descriptor(left, top, right - left, bottom - top) + joined(strips, bits)

    def _area(self, stamps: Iterable[Placed]) -> Area:
        lefts, tops, rights, bottoms = zip(*(stamp.area for stamp in stamps), strict=True)
        width, height = self.painter.size
        return max(0, min(lefts)), max(0, min(tops)), min(width, max(rights)), min(height, max(bottoms))

    def _difference(self, before: Stamps, after: Stamps, area: Area) -> Image.Image:
        """The area as it is now, but clear where nothing changed."""
        old, new = self.painter.paint_area(before, area), self.painter.paint_area(after, area)
        sparse = Image.new("L", new.size, CLEAR)
        sparse.paste(new, mask=_bridged(opaque(ImageChops.difference(old, new))))
        return sparse

    def _new_patch(self, before: Stamps, after: Stamps, area: Area) -> bytes:
        sparse = self._difference(before, after, area)
        left, top, right, bottom = sparse.getbbox() or (0, 0, 1, 1)
        return _whole(sparse.crop((left, top, right, bottom)), area[0] + left, area[1] + top)

    def _new_strip(self, before: Stamps, after: Stamps, area: Area, bits: int) -> Strip:
        return compressed(self._difference(before, after, area), bits)


def _involved(before: Stamps, after: Stamps, area: Area) -> tuple[Stamps, Stamps]:
    """Just what decides two frames' difference in an area. The less it is, the oftener it recurs."""
    changed, kept = _meeting(before ^ after, area), _meeting(before & after, area)
    near = frozenset(stamp for each in changed for stamp in _meeting(kept, each.area, _BRIDGE))
    return near | before.intersection(changed), near | after.intersection(changed)


def _meeting(stamps: Iterable[Placed], area: Area, reach: int = 0) -> list[Placed]:
    left, top, right, bottom = area[0] - reach, area[1], area[2] + reach, area[3]
    return [s for s in stamps if s.top < bottom and s.bottom > top and s.left < right and s.right > left]


def _bridged(mask: Image.Image) -> Image.Image:
    """Closes the short gaps in a mask's rows: as one long number, its ones are widened, then narrowed."""
    data = mask.tobytes()
    bits, shifts = int.from_bytes(data), [2**power for power in range(_BRIDGE.bit_length() - 1)]
    for shift in shifts:
        bits |= bits << shift
    for shift in shifts:
        bits &= bits >> shift
    return Image.frombytes("1", mask.size, bits.to_bytes(len(data)))


def _whole(image: Image.Image, left: int, top: int) -> bytes:
    bits = max(2, cast(int, image.getextrema()[1]).bit_length())
    return _descriptor(left, top, *image.size) + bytes([bits]) + image.tobytes("gif", "L", bits) + b"\0"


def _descriptor(left: int, top: int, width: int, height: int) -> bytes:
    return struct.pack("<cHHHHx", b",", left, top, width, height)
