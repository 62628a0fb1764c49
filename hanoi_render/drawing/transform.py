"""Moving, scaling and turning shapes."""

from __future__ import annotations

import cmath
import math
from typing import NamedTuple

from hanoi_render.drawing.paths import rounded
from hanoi_render.drawing.shapes import (
    Artwork,
    Bitmap,
    Box,
    Drawing,
    Lines,
    Point,
    Polygon,
    Rect,
    Shape,
    Strokes,
    Text,
)

_TINY = 1e-6


class Transform(NamedTuple):
    """Takes the point z, as a complex number, to factor × z + shift. Multiplying both scales and turns."""

    factor: complex = 1
    shift: complex = 0

    @classmethod
    def about(cls, pivot: Point, scale: float = 1, turn: float = 0) -> Transform:
        """`turn` is in whole turns, clockwise."""
        factor = cmath.rect(scale, turn * math.tau)
        return cls(factor, complex(*pivot) * (1 - factor))

    @classmethod
    def fitting(cls, rect: Rect, room: Rect) -> Transform:
        """Puts a rectangle in the middle of another, as large as fits."""
        scale = min(max(1, room.width) / max(1, rect.width), max(1, room.height) / max(1, rect.height))
        return cls(scale, complex(*room.centre) - scale * complex(*rect.centre))

    @property
    def scale(self) -> float:
        return abs(self.factor)

    @property
    def inverse(self) -> Transform:
        return Transform(1 / self.factor, -self.shift / self.factor)

    @property
    def does_nothing(self) -> bool:
        return abs(self.factor - 1) < _TINY and abs(self.shift) < _TINY

    def then(self, outer: Transform) -> Transform:
        return Transform(outer.factor * self.factor, outer.factor * self.shift + outer.shift)

    def towards(self, other: Transform, t: float) -> Transform:
        """Part of the way to another: about the one point that both leave alike, at a steady rate of zoom."""
        if self == other:
            return self
        factor, shift = self.inverse.then(other)
        share = t if abs(factor - 1) < _TINY else (factor**t - 1) / (factor - 1)
        return self.then(Transform(factor**t, shift * share))

    def point(self, point: Point) -> Point:
        z = self.factor * complex(*point) + self.shift
        return z.real, z.imag

    def shapes(self, shape: Shape) -> Drawing:
        """One shape, but a tilted box becomes a polygon and its border. Text and bitmaps stay upright."""
        if self.does_nothing:
            return (shape,)
        form, scale, linear = shape.form, self.scale, Transform(self.factor)
        x, y = self.point((shape.x, shape.y))
        match form:
            case Strokes():
                if self.factor != 1:
                    lines = Lines(tuple(map(linear.point, line)) for line in form.lines)
                    form = Strokes(lines, form.thickness * scale, form.colour)
            case Polygon():
                form = form._replace(points=tuple(map(linear.point, form.points)))
            case Artwork():
                form = form._replace(factor=form.factor * self.factor)
            case Text():
                (middle_x, middle_y), form = shape.bounds.centre, form._replace(size=form.size * scale)
                x, y = self.point((middle_x, middle_y))
                x, y = x + (shape.x - middle_x) * scale, y + (shape.y - middle_y) * scale
            case Bitmap():
                form = form._replace(width=form.width * scale, height=form.height * scale)
                x, y, _, _ = Rect.around(*self.point(shape.bounds.centre), form.width, form.height)
            case Box() if min(abs(self.factor.real), abs(self.factor.imag)) > _TINY * scale:
                outlined = _as_outline(form)
                return tuple(each for part in outlined for each in self.shapes(shape._replace(form=part)))
            case Box():
                width, height = linear.point((form.width, form.height))
                x, y = x + min(0, width), y + min(0, height)
                form = form._replace(
                    width=abs(width),
                    height=abs(height),
                    radius=form.radius * scale,
                    thickness=form.thickness * scale,
                )
        return (Shape(form, x, y, shape.layer, shape.key, shape.opacity),)


IDENTITY = Transform()


def _as_outline(box: Box) -> list[Polygon | Strokes]:
    points = tuple(rounded(*box.centre_line()))
    forms: list[Polygon | Strokes] = [Polygon(points, box.fill)] if box.fill else []
    return [*forms, Strokes(Lines([points]), box.thickness, box.border)] if box.border else forms
