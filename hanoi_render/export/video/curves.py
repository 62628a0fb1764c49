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
from hanoi_render.export.contours import of_box, of_curves, of_line

Curves = NDArray[np.float64]
"""Rows of (x, y), four for each curve."""


@lru_cache(maxsize=1024)
def curves(form: Form) -> Curves:
    match form:
        case Box():
            return _cubics([of_box(form)], closed=True)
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
            return _cubics(map(of_line, form.lines), closed=False)
        case Polygon():
            return _cubics([of_line(form.points)], closed=True)


def patch_curves(patch: Patch, factor: complex) -> Curves:
    turn = [[factor.real, factor.imag], [-factor.imag, factor.real]]
    return np.asarray(_cubics([of_curves(patch.outline)], closed=True) @ np.array(turn))


@cache
def _glyph(font: str, character: str | ShapedGlyph) -> Curves:
    return _cubics(outline(font, character), closed=True)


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
