"""Encodes each frame of a GIF as its difference from the one before.

What changed is known from the shapes, not from pixels. A run repeats itself: apart from the header with its
counter, most changes have been seen before, and are neither painted nor compressed again.
"""

import struct
from functools import lru_cache
from typing import NamedTuple, cast

from PIL import Image, ImageChops

from hanoi_render.drawing.shapes import Area, Drawing, changed, holding, merged
from hanoi_render.export.raster.lzw import Strip, compressed, joined
from hanoi_render.export.raster.painter import IndexPainter, Placed, opaque
from hanoi_render.export.raster.palette import CLEAR

_BRIDGE = 32
"""Fewer unchanged pixels than this, between changed ones, compress better repeated than left clear."""
_SNAP = 8
"""A frame's sides move in steps of this many pixels, so that its strips recur."""


class _Spot(NamedTuple):
    """A place where something changed, with all that lay there before and lies there now."""

    area: Area
    before: tuple[Placed, ...]
    after: tuple[Placed, ...]

    @classmethod
    def of(cls, area: Area, before: list[Placed], after: list[Placed]) -> "_Spot":
        return cls(area, _meeting(before, area), _meeting(after, area))


def _meeting(stamps: list[Placed], area: Area) -> tuple[Placed, ...]:
    left, top, right, bottom = area
    return tuple(
        [s for s in stamps if s.top < bottom and s.bottom > top and s.left < right and s.right > left]
    )


class Changes:
    def __init__(self, painter: IndexPainter, header_rows: int) -> None:
        """The header is compressed apart, so that the rest recurs. With 0 rows, frames stay whole."""
        self.painter, self.header_rows = painter, header_rows
        self._shown: list[Placed] | None = None
        self._difference = lru_cache(max(8, min(256, 2**26 // (painter.size[0] * painter.size[1]))))(
            self._new_difference
        )
        self._whole, self._strip = lru_cache(1024)(self._new_whole), lru_cache(1024)(self._new_strip)

    def next(self, shapes: Drawing) -> bytes:
        """The image descriptor and data that turn the last frame into this one."""
        painter, before, seam = self.painter, self._shown, self.header_rows
        after = self._shown = painter.stamps(shapes)
        if before is None or painter.transparent:
            return _block(painter.paint(shapes), 0, 0)
        areas = [stamp.area for stamp in changed(before, after)]
        left, top, right, bottom = area = painter.clipped(holding(areas or [(0, 0, 1, 1)]))
        if not top < seam < bottom:
            return self._whole(_Spot.of(area, before, after))
        spots = [_Spot.of(area, before, after) for area in sorted(merged(areas))]
        left, _, right, _ = painter.clipped((left - left % _SNAP, top, right + -right % _SNAP, bottom))
        header, body = (
            tuple(s for s in spots if s.area[1] < seam),
            tuple(s for s in spots if s.area[3] > seam),
        )
        bits = painter.palette.bits
        strips = (
            self._new_strip(header, (left, top, right, seam), bits),
            self._strip(body, (left, seam, right, bottom), bits),
        )
        return _descriptor(left, top, right - left, bottom - top) + joined(strips, bits)

    def _new_difference(self, spot: _Spot) -> Image.Image:
        """The spot as it is now, but clear where nothing changed."""
        old, new = (
            self.painter.paint_area(spot.before, spot.area),
            self.painter.paint_area(spot.after, spot.area),
        )
        sparse = Image.new("L", new.size, CLEAR)
        sparse.paste(new, mask=_bridged(opaque(ImageChops.difference(old, new))))
        return sparse

    def _new_whole(self, spot: _Spot) -> bytes:
        image = self._new_difference(spot)
        box = image.getbbox() or (0, 0, 1, 1)
        return _block(image.crop(box), spot.area[0] + box[0], spot.area[1] + box[1])

    def _new_strip(self, spots: tuple[_Spot, ...], area: Area, bits: int) -> Strip:
        left, top, right, bottom = area
        image = Image.new("L", (right - left, bottom - top), CLEAR)
        for spot in spots:
            image.paste(self._difference(spot), (spot.area[0] - left, spot.area[1] - top))
        return compressed(image, bits)


def _bridged(mask: Image.Image) -> Image.Image:
    """Closes the short gaps in a mask's rows: as one long number, its ones are widened, then narrowed."""
    data = mask.tobytes()
    bits, shifts = int.from_bytes(data), [2**power for power in range(_BRIDGE.bit_length() - 1)]
    for shift in shifts:
        bits |= bits << shift
    for shift in shifts:
        bits &= bits >> shift
    return Image.frombytes("1", mask.size, bits.to_bytes(len(data)))


def _block(image: Image.Image, left: int, top: int) -> bytes:
    bits = max(2, cast(int, image.getextrema()[1]).bit_length())
    return _descriptor(left, top, *image.size) + bytes([bits]) + image.tobytes("gif", "L", bits) + b"\0"


def _descriptor(left: int, top: int, width: int, height: int) -> bytes:
    return struct.pack("<cHHHHx", b",", left, top, width, height)
