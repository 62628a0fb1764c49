"""Boxes, lines and patches as contours of the kind that glyphs have, for the writers that trace paths."""

from collections.abc import Sequence

from hanoi_render.drawing.shapes import Box, Point

Contour = list[Sequence[Point]]
"""Its start, and then each step: the end of a straight line, or two handles and the end of a cubic curve."""

_HANDLE = 0.5523
"""A cubic curve is closest to a quarter circle with handles of this share of the radius."""


def of_line(points: Sequence[Point]) -> Contour:
    return [(point,) for point in points]


def of_curves(outline: Sequence[Point]) -> Contour:
    """From a patch's outline."""
    return [outline[:1], *(outline[start : start + 3] for start in range(1, len(outline), 3))]


def of_box(box: Box) -> Contour:
    """Along the middle of its border, clockwise."""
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
