"""Forms as the cubic curves that Manim's mobjects are made of, in the forms' own pixel units.

Text is built from the fonts' outlines, not by Manim's Text: that costs 65 ms a line, depends on the fonts
installed, and would place letters differently from the pictures.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from hanoi_render.drawing.outlines import ShapedGlyph, outline
from hanoi_render.drawing.shapes import (
    Artwork,
    Bitmap,
    Box,
    Form,
    Patch,
    Point,
    Polygon,
    Strokes,
    Text,
    extent,
)
from hanoi_render.drawing.typeface import typeset

Curves = NDArray[np.float64]
"""Rows of (x, y), four for each curve."""

_HANDLE = 0.5523
"""Of a quarter circle, as a share of its radius."""


@lru_cache(maxsize=1024)
def curves(form: Form) -> Curves:
    match form:
        case Box():
            return _cubics([_rounded(form)], closed=True)
        case Bitmap():
            return curves(Box(form.width, form.height, 0, None))
        case Artwork():  # Only its bounds: a camera paints it, or each patch is a mobject.
            room = extent(form)
            return np.asarray(curves(Box(room.width, room.height, 0, None)) + np.array(room[:2]))
        case Text():
            glyphs = typeset(form.text, form.face).glyphs
            parts = [_glyph(font, character) + np.array([x, 0]) for font, character, x in glyphs]
            return np.concatenate(parts or [np.zeros((0, 2))], dtype=np.float64) * form.size
        case Strokes():
            return _cubics(([(point,) for point in line] for line in form.lines), closed=False)
        case Polygon():
            return _cubics([[(point,) for point in form.points]], closed=True)


def patch_curves(patch: Patch, factor: complex) -> Curves:
    (start, *rest), turn = patch.outline, [[factor.real, factor.imag], [-factor.imag, factor.real]]
    contour = [[start], *(rest[index : index + 3] for index in range(0, len(rest), 3))]
    return np.asarray(_cubics([contour], closed=True) @ np.array(turn))


@cache
def _glyph(font: str, character: str | ShapedGlyph) -> Curves:
    return _cubics(outline(font, character), closed=True)


def _rounded(box: Box) -> list[tuple[Point, ...]]:
    (left, top, right, bottom), r = box.centre_line()
    h = r * (1 - _HANDLE)
    return [
        ((left + r, top),),
        ((right - r, top),),
        ((right - h, top), (right, top + h), (right, top + r)),
        ((right, bottom - r),),
        ((right, bottom - h), (right - h, bottom), (right - r, bottom)),
        ((left + r, bottom),),
        ((left + h, bottom), (left, bottom - h), (left, bottom - r)),
        ((left, top + r),),
        ((left, top + h), (left + h, top), (left + r, top)),
    ]


def _cubics(contours: Iterable[Sequence[Sequence[Point]]], closed: bool) -> Curves:
    rows: list[Point] = []
    for (start,), *segments in contours:
        here = start
        for points in [*segments, (start,)] if closed else segments:
            if len(points) == 3:
                rows += here, *points
            elif points[0] != here:
                rows += here, here, points[0], points[0]
            here = points[-1]
    return np.array(rows, dtype=np.float64).reshape(-1, 2)
