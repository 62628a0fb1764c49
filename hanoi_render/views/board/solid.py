"""A board's pieces as round, lit things, seen from a little above.

A peg is painted before the disks. One that passes through a disk shows by a slit in the disk, from the
hole to the back edge: so each stays one shape, and either can be dimmed or moved without the other.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from hanoi_render.drawing.artwork import curve, patch, recoloured
from hanoi_render.drawing.paths import arc, dashes
from hanoi_render.drawing.shapes import Artwork, Drawing, Fill, Layer, Patch, Patches, Point, Shape
from hanoi_render.drawing.theme import Colour, Theme, contrast, mix
from hanoi_render.views.board.flat import FlatPieces
from hanoi_render.views.board.light import METAL, PAINT, POLE, lit, shades, shadow

_BASE_LAYER, _SHADOW_LAYER = Layer.STAND - 0.5, Layer.STAND - 0.25
_BACK, _FRONT, _ROUND = (0.5, 0.75, 1), (0, 0.25, 0.5), (0, 0.25, 0.5, 0.75, 1)
"""Stretches of an ellipse, clockwise."""
_CONTACT = 1, 1, 1, 1, 1, 1, 1, 1, 0.9, 0.35, 0
"""The strength of the shadow where a disk rests, from its middle outwards."""


class _Turned(NamedTuple):
    """A disk's measures."""

    radius: float
    thickness: float
    tilt: float
    peg: float
    """The peg's radius."""

    @property
    def depth(self) -> float:
        return self.radius * self.tilt

    @property
    def bevel(self) -> float:
        return min(self.thickness * 0.15, self.radius * 0.1)


@dataclass(frozen=True)
class SolidPieces(FlatPieces):
    def base(self, left: float, right: float, floor: float) -> Shape:
        at, colour = self.at, self.pen.theme.board_colour
        form = _base(round((right - left) / 2), at.spacing / 2, at.apron, at.face, at.drop, colour)
        return Shape(form, round((left + right) / 2), floor, _BASE_LAYER)

    def peg(self, peg: int) -> Shape:
        at = self.at
        form = _peg(at.peg_width / 2, at.peg_height, at.tilt, self.pen.theme, rooted=True)
        return Shape(form, at.xs[peg], at.floors[peg], Layer.STAND)

    @cached_property
    def _sizes(self) -> dict[int, _Turned]:
        at, disks = self.at, range(1, self.at.n + 1)
        return {disk: _Turned(at.width(disk) / 2, at.thickness, at.tilt, at.peg_width / 2) for disk in disks}

    def _layer(self, disk: float) -> float:
        """A smaller disk lies higher, and so hides part of a larger one."""
        return Layer.DISK + (1 - disk / (self.at.n + 1)) / 4

    def _hole(self, centre: Point) -> Point:
        return round(centre[0]), round(centre[1] - self.at.thickness / 2)

    def _above_hole(self, centre: Point) -> float:
        """How much of a peg stands out of a disk that is here."""
        at, (x, y) = self.at, self._hole(centre)
        return max(0, y - at.top(at.peg_at(x))) if x in at.xs else 0

    def is_threaded(self, disk: int, centre: Point) -> bool:
        """Whether a peg passes in front of the whole of its back."""
        size = self._sizes[disk]
        return self._above_hole(centre) >= size.depth + size.peg

    def threaded(self, disk: int) -> Artwork:
        return _disk(self._sizes[disk], self.pen.theme.disk(disk), self.pen.theme, True, False, False)

    def tip(self, disk: int, centre: Point) -> Shape:
        """Of a peg that the disk is about to leave, or has just met. At any other time it is clear."""
        height = 0 if self.is_threaded(disk, centre) else self._above_hole(centre)
        form = _peg(self.at.peg_width / 2, height or 1, self.at.tilt, self.pen.theme, rooted=False)
        if not height:
            return Shape(form, self.at.xs[0], self.at.floors[0], Layer.DISK, opacity=0)
        return Shape(form, *self._hole(centre), self._layer(disk))

    def disk(self, disk: int, centre: Point, dim: bool, ringed: bool) -> Drawing:
        at, theme, size, layer = self.at, self.pen.theme, self._sizes[disk], self._layer(disk)
        (x, y), threaded = self._hole(centre), self.is_threaded(disk, centre)
        resting = x in at.xs and at.rests(at.peg_at(x), centre[1])
        form = _disk(size, theme.disk(disk), theme, threaded, resting, dim)
        shapes = [Shape(form, x, y, layer)]
        if not threaded and self._above_hole(centre):
            shapes.append(self.tip(disk, centre))
        if ringed and resting:  # In the air, it is plain enough which disk is meant.
            line = _silhouette(size, x, y)
            shapes.append(self.pen.strokes([line], self._ring / self.pen.unit, theme.text, layer))
        return *shapes, *self._on_front(disk, x, y, form.colour)

    def loose(self, disk: int, centre: Point) -> Drawing:
        theme, (x, y) = self.pen.theme, self._hole(centre)
        form = _disk(self._sizes[disk], theme.disk(disk), theme, False, False, False)
        return Shape(form, x, y, self._layer(disk)), *self._on_front(disk, x, y, form.colour)

    def _on_front(self, disk: int, x: float, y: float, ground: Colour) -> Drawing:
        size = self._sizes[disk]
        middle = x, y + size.depth + size.thickness / 2 + size.bevel * 0.15
        return self._number(disk, middle, ground, self._layer(disk))

    def outline(self, disk: int, peg: int, level: int, colour: Colour) -> Drawing:
        pen, size, (x, y, _, _) = self.pen, self._sizes[disk], self.at.slot(disk, peg, level)
        x, period = x + size.radius, max(6, 9 * pen.unit)
        lines = dashes(_silhouette(size, x, y), period)
        if level == 0:  # It lies on the base as well as on the background.
            ground = pen.theme.board_colour
            inks = [mix(colour, pen.theme.ink_on(ground), tenths / 10) for tenths in range(11)]
            colour = next(ink for ink in inks if contrast(ink, ground) >= 2.2)
        return (pen.strokes(lines, pen.px(1.2) / pen.unit, colour, self._layer(disk + 0.5)),)

    def cast(self, disk: int, x: float) -> Shape:
        """A disk's shadow on the base. Between a triangle's bases it has nothing to fall on, and is clear."""
        at, x = self.at, round(x)
        form, opacity = _cast(self._sizes[disk], self.pen.theme.board_colour), not at.ring or x in at.xs
        return Shape(form, x, at.floors[at.peg_at(x)], _SHADOW_LAYER, f"shadow {disk}", float(opacity))


def _silhouette(size: _Turned, x: float, y: float) -> list[Point]:
    """Round a disk whose hole is at this point, but for where the peg stands in front of it."""
    radii, gap = (size.radius, size.depth), math.asin(size.peg / size.radius) / math.tau
    front = arc((x, y + size.thickness), radii, 0, 0.5)
    return [*arc((x, y), radii, gap - 0.25, 0, 12), *front, *arc((x, y), radii, 0.5, 0.75 - gap, 12)]


@lru_cache(1024)
def _disk(size: _Turned, colour: Colour, theme: Theme, threaded: bool, resting: bool, dim: bool) -> Artwork:
    """Its origin is the middle of its top."""
    if dim:
        return recoloured(_disk(size, colour, theme, threaded, resting, False), theme.dimmed)
    (radius, thickness, tilt, peg), depth, bevel = size, size.depth, size.bevel
    finish, slit = METAL if theme.metal else PAINT, peg - 0.25 if threaded else 0

    def level(fill: Fill | Colour, y: float, across: float, down: float) -> Patch:
        """An ellipse, with the slit."""
        gap = math.asin(slit / across) / math.tau
        around = curve((0, y), (across, down), gap - 0.25, 0, 0.25, 0.5, 0.75 - gap)
        foot = curve((0, 0 if threaded else y - down), (slit, slit * tilt * 1.3), *_FRONT[::-1])
        return patch(fill, around, foot)

    def wall(fill: Fill, y: float, down: float) -> Patch:
        upper = curve((0, bevel * 0.7), (radius, depth * 0.8), *_FRONT[::-1])
        return patch(fill, upper, curve((0, y), (radius, down), *_FRONT))

    spread, hole = min(radius * 0.13, thickness * 0.3), min(peg * 1.45, peg + radius * 0.2)
    contact = shadow(colour, 0.4 if resting and thickness > radius * 0.1 else 0, _CONTACT)
    patches = (
        level(contact, thickness, radius + spread, depth + spread * 0.6),
        wall(shades(colour, (-0.2, -0.2, -0.2, -0.26, -0.4)), thickness - bevel, depth + bevel),
        wall(shades(colour, finish.side), thickness - bevel * 1.1, depth + bevel * 0.4),
        level(shades(colour, finish.rim), bevel * 0.7, radius, depth + bevel * 0.3),
        level(lit(colour, finish.top), 0, radius - bevel, depth - bevel * 0.4),
        level(lit(colour, -0.6), 0, hole, hole * tilt * 1.35),
    )
    return Artwork(Patches(patches), colour)


@lru_cache(256)
def _cast(size: _Turned, ground: Colour) -> Artwork:
    radii = size.radius * 1.07, size.depth * 1.14
    soft = patch(shadow(ground, 0.17), curve((size.radius * 0.09, 0), radii, *_ROUND))
    return Artwork(Patches([soft]), soft.fill.colours[0])


@lru_cache(1024)
def _peg(radius: float, height: float, tilt: float, theme: Theme, rooted: bool) -> Artwork:
    """Its origin is the middle of its foot. One that is not `rooted` is only the tip, in a disk's hole."""
    colour, dome = theme.pole_colour, min(radius * 0.8, height)
    tip, foot = (0, dome - height), radius * tilt * 1.3
    socket = shadow(theme.board_colour, 0.5 if rooted else 0)
    patches = (
        patch(socket, curve((0, 0), (radius * 2.4, foot * 2.6), *_ROUND)),
        patch(
            shades(colour, POLE), curve(tip, (radius, dome), *_BACK), curve((0, 0), (radius, foot), *_FRONT)
        ),
        patch(
            shades(colour, (0.2, 0.5, 0.25, -0.12)),
            curve(tip, (radius, dome), *_BACK),
            curve(tip, (radius, foot), *_FRONT),
        ),
    )
    return Artwork(Patches(patches), colour)


def front_of(colour: Colour) -> Colour:
    """The plain colour of a base's front, on which labels stand."""
    return lit(colour, -0.36)


@lru_cache(64)
def _base(reach: float, column: float, apron: int, face: int, drop: int, colour: Colour) -> Artwork:
    """A slab with round ends. Its origin is the middle of its top."""
    corner = reach if reach <= column + 1 else column * 0.72
    straight, bevel, front = reach - corner, max(1, round(face * 0.09)), front_of(colour)

    def slab(fill: Fill | Colour, top: float, bottom: float, inset: float = 0) -> Patch:
        radii = corner - inset, apron - inset * 0.3
        corners = (straight, bottom), (-straight, bottom), (-straight, top), (straight, top)
        return patch(fill, *(curve(at, radii, turn / 4, (turn + 1) / 4) for turn, at in enumerate(corners)))

    def end(side: int, levels: tuple[float, ...]) -> Patch:
        """Where the front curves away."""
        turn = 0 if side > 0 else 0.5
        edge = curve((side * straight, face), (corner, apron), turn, 0.25)
        return patch(shades(colour, levels), [(side * straight, bevel)], [(side * reach, bevel)], edge)

    ground = Fill((lit(colour, -0.85),), (0.055,))
    patches = (
        *(slab(ground, face, face + drop * share, corner * share * 0.03) for share in (1, 0.75, 0.5, 0.25)),
        slab(front, bevel, face),
        end(-1, (-0.2, -0.24, -0.3, -0.34, -0.36, -0.36)),
        end(1, (-0.36, -0.36, -0.39, -0.44, -0.51, -0.6)),
        slab(lit(colour, 0.3), bevel, bevel),
        slab(colour, 0, 0, bevel),
    )
    return Artwork(Patches(patches), colour)
