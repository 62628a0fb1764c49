"""Encodes each frame of a GIF as its difference from the one before.

What changed is known from the shapes, not from pixels. A run repeats itself: apart from the header with its
counter, most changes have been seen before, and are neither painted nor compressed again.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from PIL import Image, ImageChops

from hanoi_render.drawing.shapes import Area, Drawing, changed, holding, merged
from hanoi_render.export.raster.lzw import Strip, compressed, joined
from hanoi_render.export.raster.painter import IndexPainter, Placed, opaque
from hanoi_render.export.raster.palette import CLEAR

_BRIDGE = 16
"""Fewer unchanged pixels than this, between changed ones, compress better repeated than left clear."""
_SMALL = 16_000
"""Pixels. Up to this size a frame is smaller, and quicker to make, with no clear pixels at all."""
_UNSPLICED = 64
"""Frames with a new header. Too little recurs in so few to be worth the bytes that a seam costs."""
_SNAP = 8
"""A frame's sides move in steps of this many pixels, so that its strips recur."""


class _Spot(NamedTuple):
    """A place where something changed, with all that lay there before and lies there now."""

    area: Area
    before: tuple[Placed, ...]
    after: tuple[Placed, ...]

    @classmethod
    def of(cls, area: Area, before: Sequence[Placed], after: Sequence[Placed]) -> "_Spot":
        return cls(area, _meeting(before, area), _meeting(after, area))


def _meeting(stamps: Sequence[Placed], area: Area) -> tuple[Placed, ...]:
    left, top, right, bottom = area
    return tuple(
        [s for s in stamps if s.top < bottom and s.bottom > top and s.left < right and s.right > left]
    )


def _spots(areas: frozenset[Area], before: Sequence[Placed], after: Sequence[Placed]) -> tuple[_Spot, ...]:
    whole, apart = _grouped(areas)
    near = _Spot.of(whole, before, after)
    return tuple([_Spot.of(area, near.before, near.after) for area in apart])


@lru_cache(1024)
def _grouped(areas: frozenset[Area]) -> tuple[Area, list[Area]]:
    return holding(areas), sorted(merged(areas))


class _Patch(NamedTuple):
    """The pixels that changed in a spot, and the bits that it takes to write their indices."""

    area: Area
    image: Image.Image
    bits: int


class Changes:
    def __init__(self, painter: IndexPainter, header_rows: int) -> None:
        """The header is compressed apart, so that the rest recurs. With 0 rows, frames stay whole."""
        self.painter, self.header_rows = painter, header_rows
        self._shown: list[Placed] | None = None
        self._headers = 0
        room = max(8, min(1024, 2**28 // (painter.size[0] * painter.size[1])))
        self._patch, self._strip = lru_cache(room)(self._new_patch), lru_cache(1024)(self._new_strip)
        self._sparse, self._solid = lru_cache(1024)(self._new_sparse), lru_cache(1024)(self._new_solid)

    def next(self, shapes: Drawing) -> bytes:
        """The image descriptor and data that turn the last frame into this one."""
        painter, before, seam = self.painter, self._shown, self.header_rows
        after = self._shown = painter.stamps(shapes)
        if before is None or painter.transparent:
            return _block(painter.paint(shapes), 0, 0)
        areas = [stamp.area for stamp in changed(before, after)]
        upper = frozenset([area for area in areas if area[1] < seam])
        lower = frozenset([area for area in areas if area[3] > seam])
        if upper and lower and upper.isdisjoint(lower):
            return self._from_patches(_spots(upper, before, after), _spots(lower, before, after))
        left, top, right, bottom = area = painter.clipped(holding(areas or [(0, 0, 1, 1)]))
        if (right - left) * (bottom - top) <= _SMALL:
            return self._solid(_meeting(after, area), area)
        return self._sparse(_Spot.of(area, before, after))

    def _from_patches(self, header: tuple[_Spot, ...], body: tuple[_Spot, ...]) -> bytes:
        patches, seam = list(map(self._patch, header + body)), self.header_rows
        left, top, right, bottom = holding([patch.area for patch in patches])
        left, top, right, bottom = self.painter.clipped(
            (left - left % _SNAP, min(top, seam - 1), right + -right % _SNAP, max(bottom, seam + 1))
        )
        bits = max(patch.bits for patch in patches)
        self._headers += 1
        if self._headers <= _UNSPLICED:
            strips = [self._new_strip(header + body, (left, top, right, bottom), bits)]
        else:
            strips = [
                self._new_strip(header, (left, top, right, seam), bits),
                self._strip(body, (left, seam, right, bottom), bits),
            ]
        return _descriptor(left, top, right - left, bottom - top) + joined(strips, bits)

    def _new_patch(self, spot: _Spot) -> _Patch:
        """The spot as it is now, but clear where nothing changed, and cropped to the rest."""
        old, new = (self.painter.paint_area(stamps, spot.area) for stamps in (spot.before, spot.after))
        difference = ImageChops.difference(old, new)
        left, top, right, bottom = box = difference.getbbox() or (0, 0, 1, 1)
        image = new.crop(box)
        if image.width > _BRIDGE:
            image.paste(CLEAR, mask=_long_gaps(opaque(difference.crop(box))))
        x, y = spot.area[:2]
        return _Patch((x + left, y + top, x + right, y + bottom), image, _bits(image))

    def _new_solid(self, stamps: tuple[Placed, ...], area: Area) -> bytes:
        return _block(self.painter.paint_area(stamps, area), *area[:2])

    def _new_sparse(self, spot: _Spot) -> bytes:
        patch = self._new_patch(spot)
        return _block(patch.image, *patch.area[:2])

    def _new_strip(self, spots: tuple[_Spot, ...], area: Area, bits: int) -> Strip:
        left, top, right, bottom = area
        image = Image.new("L", (right - left, bottom - top), CLEAR)
        for patch in map(self._patch, spots):
            image.paste(patch.image, (patch.area[0] - left, patch.area[1] - top))
        return compressed(image, bits)


def _long_gaps(mask: Image.Image) -> Image.Image:
    """Where a mask's rows have long gaps. As one number, its ones are widened and then narrowed again."""
    data = mask.tobytes()
    bits, shifts = int.from_bytes(data), [2**power for power in range(_BRIDGE.bit_length() - 1)]
    for shift in shifts:
        bits |= bits << shift
    for shift in shifts:
        bits &= bits >> shift
    return Image.frombytes("1", mask.size, bits.to_bytes(len(data)), "raw", "1;I")


def _bits(image: Image.Image) -> int:
    return max(2, cast(int, image.getextrema()[1]).bit_length())


def _block(image: Image.Image, left: int, top: int) -> bytes:
    bits = _bits(image)
    return _descriptor(left, top, *image.size) + bytes([bits]) + image.tobytes("gif", "L", bits) + b"\0"


def _descriptor(left: int, top: int, width: int, height: int) -> bytes:
    return struct.pack("<cHHHHx", b",", left, top, width, height)
