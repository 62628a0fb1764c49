"""Artwork painted by Cairo, with its true gradients."""

from functools import lru_cache
from typing import Any

import cairo

from hanoi_render.drawing.shapes import Area, Patch, Patches
from hanoi_render.export.contours import of_curves


def painted(patches: Patches, to_pixels: cairo.Matrix, area: Area) -> cairo.ImageSurface:
    """An area of the frame with only these patches in it. Red and blue are swapped, as in Manim's frames."""
    (left, top, right, bottom), m = area, to_pixels
    matrix = tuple(round(each, 6) for each in (m.xx, m.yx, m.xy, m.yy, m.x0 - left, m.y0 - top))
    return _painted(patches, matrix, right - left, bottom - top)


@lru_cache(maxsize=12)  # For what moves by whole pixels. Each may be as large as the frame.
def _painted(patches: Patches, matrix: tuple[float, ...], width: int, height: int) -> cairo.ImageSurface:
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    context = cairo.Context(surface)
    context.set_matrix(cairo.Matrix(*matrix))
    for patch in patches.visible:
        if patch.bounds.width and patch.bounds.height:
            _fill(context, patch)
    return surface


def _fill(context: "cairo.Context[Any]", patch: Patch) -> None:
    (start,), *curves = of_curves(patch.outline)
    context.move_to(*start)
    for first, second, end in curves:
        context.curve_to(*first, *second, *end)
    context.set_source(_pattern(patch))
    context.fill()


def _pattern(patch: Patch) -> cairo.Pattern:
    (colours, opacities, way), span = patch.fill, patch.bounds
    stops = [(b / 255, g / 255, r / 255, alpha) for (r, g, b), alpha in zip(colours, opacities, strict=True)]
    if len(stops) == 1:
        return cairo.SolidPattern(*stops[0])
    gradient: cairo.Gradient
    if way == "outwards":
        gradient = cairo.RadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5)
    else:
        gradient = cairo.LinearGradient(0, 0, way == "across", way == "down")
    for index, stop in enumerate(stops):
        gradient.add_color_stop_rgba(index / (len(stops) - 1), *stop)
    to_square = cairo.Matrix(span.width, 0, 0, span.height, span.left, span.top)
    to_square.invert()
    gradient.set_matrix(to_square)
    return gradient
