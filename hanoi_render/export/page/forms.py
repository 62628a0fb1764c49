"""Shapes as rows of whole numbers that the page can blend, with tables of their texts and outlines."""

from itertools import pairwise
from typing import NamedTuple

from hanoi_render.drawing.shapes import Artwork, Bitmap, Box, Form, Patches, Polygon, Shape, Strokes, Text
from hanoi_render.drawing.typeface import Face

GRID = 4096
"""Places and lengths are counted in this many units to the longer side of the canvas."""
FINE = 16
"""A text's size is kept this much finer, since its error adds up along the line. So are artwork's points,
which a zoom enlarges."""
WHOLE = 8192
"""Stands for 1 in the factor that scales and turns an outline."""
OPAQUE = 64
_TOLERANCE = 1.5
"""How many units a point of an outline may be off."""

Row = tuple[int, ...]
"""x, y, opacity, red, green, blue, and then
for a box: width, height, radius, and the border's thickness, red, green and blue;
for a text: its size;
for a bitmap: width and height;
for artwork: how far it is from the first of a pair to the second, the factor's parts, and the pair's number;
for strokes or a polygon: thickness, the factor's real and imaginary parts, and the outline's number.
"""
Kind = tuple[str] | tuple[str, bool | str | tuple[object, ...]] | tuple[str, str, Face]
"""What cannot be blended: shapes of two kinds never become each other."""


def kind_of(form: Form) -> Kind:
    if isinstance(form, Text):
        return "text", form.text, form.face
    if isinstance(form, Box):
        return "box", form.fill is not None
    if isinstance(form, Bitmap):
        return "bitmap", form.url
    if isinstance(form, Artwork):
        return "artwork", form.patches.plan
    return ("polygon",) if isinstance(form, Polygon) else ("strokes",)


class _Outline(NamedTuple):
    lengths: tuple[int, ...]
    """How many of the points each line has."""
    points: tuple[complex, ...]


class Rows:
    def __init__(self, size: tuple[int, int]) -> None:
        self.scale = GRID / max(size)
        self._outlines: list[_Outline] = []
        self._numbers: dict[_Outline, int] = {}
        self._artworks: dict[Patches, int] = {}
        self.pairs: dict[tuple[int, int], int] = {}
        """The numbers of two artworks that are blended, or of one twice."""

    def row(self, shape: Shape, before: Row | None) -> Row:
        """`before` is the row that this shape had in the last drawing."""
        form, x, y, _, _, opacity = shape
        scale = self.scale
        rest: Row
        if isinstance(form, Text):
            rest = *form.colour, round(form.size * scale * FINE)
        elif isinstance(form, Box):
            width, height, radius, fill, border, thickness, *_ = form
            rest = (
                *(fill or (0, 0, 0)),
                round(width * scale),
                round(height * scale),
                round(radius * scale),
                round(thickness * scale) if border else 0,
                *(border or fill or (0, 0, 0)),
            )
        elif isinstance(form, Bitmap):
            rest = *form.colour, round(form.width * scale), round(form.height * scale)
        elif isinstance(form, Artwork):
            rest = *form.colour, *self._artwork(form)
        else:
            thickness = form.thickness if isinstance(form, Strokes) else 0
            rest = *form.colour, round(thickness * scale), *self._outline(form, before)
        return round(x * scale), round(y * scale), round(opacity * OPAQUE), *rest

    def _artwork(self, form: Artwork) -> Row:
        """Each is stored once, so moving, zooming, dimming and morphing it cost only a few numbers."""
        a, b, share = form.patches.blend_of or (form.patches, form.patches, 0)
        first, second = (self._artworks.setdefault(each, len(self._artworks)) for each in (a, b))
        factors = (round(each * WHOLE) for each in (share, form.factor.real, form.factor.imag))
        return *factors, self.pairs.setdefault((first, second), len(self.pairs))

    def artworks(self) -> list[list[int]]:
        """For each, patch by patch: x and y of the points, then red, green, blue and alpha of the colours."""
        packed: list[list[int]] = []
        for patches in self._artworks:
            packed.append(numbers := list[int]())
            for outline, (colours, opacities, _) in patches:
                numbers += (round(each * self.scale * FINE) for point in outline for each in point)
                for colour, opacity in zip(colours, opacities, strict=True):
                    numbers += *colour, round(255 * opacity)
        return packed

    def _outline(self, form: Strokes | Polygon, before: Row | None) -> Row:
        """A zoom or a turn changes every point, but needs only a new factor for the same outline."""
        lines, scale = form.lines if isinstance(form, Strokes) else (form.points,), self.scale
        lengths = tuple(map(len, lines))
        points = [complex(x * scale, y * scale) for line in lines for x, y in line]
        if before and (old := self._outlines[before[-1]]).lengths == lengths and any(old.points):
            farthest = max(old.points, key=abs)
            exact = points[old.points.index(farthest)] / farthest * WHOLE
            real, imaginary = round(exact.real), round(exact.imag)
            factor = complex(real, imaginary) / WHOLE
            if all(abs(a * factor - b) < _TOLERANCE for a, b in zip(old.points, points, strict=True)):
                return real, imaginary, before[-1]
        outline = _Outline(lengths, tuple(complex(round(z.real), round(z.imag)) for z in points))
        if (number := self._numbers.setdefault(outline, len(self._outlines))) == len(self._outlines):
            self._outlines.append(outline)
        return WHOLE, 0, number

    def outlines(self) -> list[list[list[int]]]:
        """For each, the lengths of its lines, and the steps in x and y from each point to the next."""
        return [
            [
                list(lengths),
                [int(n) for a, b in pairwise((0j, *points)) for n in ((b - a).real, (b - a).imag)],
            ]
            for lengths, points in self._outlines
        ]
