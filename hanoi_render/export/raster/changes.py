"""Encodes each frame of a GIF as its difference from the one before.

What changed is known from the shapes, not from pixels. A run repeats itself: apart from the header with its
counter, most changes have been seen before, and are neither painted nor compressed again.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from PIL import Image, ImageChops

from hanoi_render.drawing.shapes import Area, Drawing, changed, holding, merged
from hanoi_render.export.raster.lzw import Strip, compressed, joined
from hanoi_render.export.raster.painter import PiecePainter, Placed, opaque, paste
from hanoi_render.export.raster.palette import CLEAR

_BRIDGE = 16
"""Fewer unchanged pixels than this, between changed ones, compress better repeated than left clear."""
_SMALL = 16_000
"""Pixels. Up to this size a flat frame is smaller, and quicker to make, with no clear pixels at all."""
_SNAP = 8
"""A frame's sides move in steps of this many pixels, so that its strips recur."""


_Stamps = tuple[Placed, ...]


def _meeting(stamps: Sequence[Placed], area: Area) -> _Stamps:
    left, top, right, bottom = area
    return tuple(
        [s for s in stamps if s.top < bottom and s.bottom > top and s.left < right and s.right > left]
    )


@lru_cache(1024)
def _grouped(areas: frozenset[Area]) -> tuple[Area, list[Area]]:
    apart = sorted(merged(areas))
    return holding(apart), apart


class _Patch:
    """The pixels that changed in an area, and the bits that their indices take. It compares by identity."""

    __slots__ = ("area", "bits", "image", "is_idle", "whole")

    def __init__(self, area: Area, image: Image.Image, whole: Image.Image | None, is_idle: bool) -> None:
        """`whole` has no pixel cleared. An idle one is a single pixel, where nothing changed."""
        self.area, self.image, self.bits, self.is_idle = area, image, _bits(image), is_idle
        self.whole = whole


class Changes:
    def __init__(self, painter: PiecePainter, header_rows: int, spliced: bool) -> None:
        """If `spliced`, the header is compressed apart, so that the rest recurs."""
        self.painter, self.header_rows, self._spliced = painter, header_rows, spliced
        self._shown: list[Placed] | None = None
        self._screen: Image.Image | None = None
        """The last frame, if it is shaded: cutting out a part is much quicker than painting it again."""
        room = max(8, min(1024, 2**28 // (painter.size[0] * painter.size[1])))
        self._patch, self._strip = lru_cache(room)(self._new_patch), lru_cache(1024)(_strip)
        self._sparse, self._solid = lru_cache(1024)(self._new_sparse), lru_cache(1024)(self._new_solid)
        self._joined = lru_cache(room)(_joined)

    def next(self, shapes: Drawing) -> bytes:
        """The image descriptor and data that turn the last frame into this one."""
        painter, before, seam = self.painter, self._shown, self.header_rows
        after = self._shown = painter.stamps(shapes)
        if before is None or painter.transparent:
            image = painter.paint(shapes)
            self._screen = image if painter.coarse else None
            return _block(image, 0, 0, _bits(image))
        areas = [stamp.area for stamp in changed(before, after)]
        upper = frozenset([area for area in areas if area[1] < seam])
        lower = frozenset([area for area in areas if area[3] > seam])
        if upper and lower and upper.isdisjoint(lower):
            return self._from_patches(
                self._patches(upper, before, after), self._patches(lower, before, after)
            )
        if painter.coarse and areas:  # A thing and its shadow are far apart, and each recurs by itself.
            return self._joined(self._patches(frozenset(map(painter.clipped, areas)), before, after))
        left, top, right, bottom = area = painter.clipped(holding(areas or [(0, 0, 1, 1)]))
        if (right - left) * (bottom - top) <= _SMALL:
            return self._solid(_meeting(after, area), area)
        return self._sparse(area, _meeting(before, area), _meeting(after, area))

    def _from_patches(self, header: tuple[_Patch, ...], body: tuple[_Patch, ...]) -> bytes:
        patches, seam = header + body, self.header_rows
        left, top, right, bottom = holding([patch.area for patch in patches])
        left, top, right, bottom = self.painter.clipped(
            (left - left % _SNAP, min(top, seam - 1), right + -right % _SNAP, max(bottom, seam + 1))
        )
        bits = max([patch.bits for patch in patches])
        if not self._spliced:
            return _block(_assembled(header + body, (left, top, right, bottom)), left, top, bits)
        strips = [
            _strip(header, (left, top, right, seam), bits),
            self._strip(body, (left, seam, right, bottom), bits),
        ]
        return _descriptor(left, top, right - left, bottom - top) + joined(strips, bits)

    def _patches(
        self, areas: frozenset[Area], before: Sequence[Placed], after: Sequence[Placed]
    ) -> tuple[_Patch, ...]:
        whole, apart = _grouped(areas)
        before, after = _meeting(before, whole), _meeting(after, whole)
        patches = [self._patch(area, _meeting(before, area), _meeting(after, area)) for area in apart]
        for patch in patches:
            if self._screen and patch.whole:
                paste(self._screen, patch.whole, patch.area[:2])
        return tuple(patches)

    def _new_patch(self, area: Area, before: _Stamps, after: _Stamps) -> _Patch:
        """The area as it is now, but clear where nothing changed, and cropped to the rest."""
        painter, screen = self.painter, self._screen
        new = painter.paint_area(after, area)
        old = (
            screen.crop(area)
            if screen and area == painter.clipped(area)
            else painter.paint_area(before, area)
        )
        difference = ImageChops.difference(old, new)
        found = difference.getbbox()
        left, top, right, bottom = box = found or (0, 0, 1, 1)
        image = new.crop(box)
        whole = image.copy() if screen else None
        if right - left > _BRIDGE:
            image.paste(CLEAR, mask=_long_gaps(opaque(difference.crop(box))))
        x, y = area[:2]
        return _Patch((x + left, y + top, x + right, y + bottom), image, whole, is_idle=not found)

    def _new_solid(self, stamps: _Stamps, area: Area) -> bytes:
        image = self.painter.paint_area(stamps, area)
        return _block(image, *area[:2], _bits(image))

    def _new_sparse(self, area: Area, before: _Stamps, after: _Stamps) -> bytes:
        patch = self._new_patch(area, before, after)
        return _block(patch.image, *patch.area[:2], patch.bits)


def _assembled(patches: Sequence[_Patch], area: Area) -> Image.Image:
    left, top, right, bottom = area
    image = Image.new("L", (right - left, bottom - top), CLEAR)
    for patch in patches:
        paste(image, patch.image, (patch.area[0] - left, patch.area[1] - top))
    return image


def _joined(patches: tuple[_Patch, ...]) -> bytes:
    patches = tuple([patch for patch in patches if not patch.is_idle]) or patches[:1]
    area = holding([patch.area for patch in patches])
    return _block(_assembled(patches, area), *area[:2], max([patch.bits for patch in patches]))


def _strip(patches: tuple[_Patch, ...], area: Area, bits: int) -> Strip:
    return compressed(_assembled(patches, area), bits)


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


def _block(image: Image.Image, left: int, top: int, bits: int) -> bytes:
    return _descriptor(left, top, *image.size) + bytes([bits]) + image.tobytes("gif", "L", bits) + b"\0"


def _descriptor(left: int, top: int, width: int, height: int) -> bytes:
    return struct.pack("<cHHHHx", b",", left, top, width, height)
