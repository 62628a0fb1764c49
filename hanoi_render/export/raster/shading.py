"""Artwork as pixels: each patch's gradient, seen through its outline."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import cache

from PIL import Image, ImageChops, ImageDraw

from hanoi_render.drawing.shapes import Area, Artwork, Fill, Point, Rect, extent, pixels_of
from hanoi_render.export.raster.coverage import OVERSAMPLING, mapped

_EDGE_STEPS, _SHADOW_STEPS = 3, 30
_RIM = 128 * math.sqrt(2)
"""The level of Pillow's radial gradient at the middle of its sides."""


def stepped(mask: Image.Image, steps: int) -> Image.Image:
    """With each level at the nearest of so many even steps."""
    return mapped(mask, _steps(steps))


@cache
def _steps(count: int) -> bytes:
    return bytes(round(round(level * count / 255) * 255 / count) for level in range(256))


def shaded(form: Artwork, window: Area | None, coarse: bool = False) -> tuple[int, int, Image.Image]:
    """Its corner's place from its origin, and its RGBA pixels. What is outside a window may be left out."""
    scale, angle = cmath.polar(form.factor)
    if abs(angle) > 1e-6:
        return _turned(form._replace(factor=scale), angle, pixels_of(extent(form), window))
    left, top, right, bottom = area = pixels_of(extent(form), window)
    image = Image.new("RGBA", (right - left, bottom - top))
    for patch in form.patches.visible:
        span = Rect(*(edge * scale for edge in patch.bounds))
        if span.meets(area) and span.width and span.height:
            own = pixels_of(span, area)
            mask, layer = _mask(patch.outline, scale, own), _filled(patch.fill, span, own)
            if min(patch.fill.opacities) < 1:
                mask = ImageChops.multiply(mask, layer.getchannel("A"))
            steps = _EDGE_STEPS if min(patch.fill.opacities) == 1 else _SHADOW_STEPS
            layer.putalpha(stepped(mask, steps) if coarse else mask)
            image.alpha_composite(layer, (own[0] - left, own[1] - top))
    return left, top, image


def _turned(upright: Artwork, angle: float, area: Area) -> tuple[int, int, Image.Image]:
    (left, top, right, bottom), (x, y, image) = area, shaded(upright, None)
    back = cmath.rect(1, -angle)
    corner = complex(left, top) * back - complex(x, y)
    matrix = back.real, -back.imag, corner.real, back.imag, back.real, corner.imag
    size = right - left, bottom - top
    return left, top, image.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)


def _mask(outline: Sequence[Point], scale: float, area: Area) -> Image.Image:
    left, top, right, bottom = area
    corner, fine = complex(left, top) * OVERSAMPLING, scale * OVERSAMPLING
    points = list(_straightened([complex(*point) * fine - corner for point in outline]))
    mask = Image.new("L", ((right - left) * OVERSAMPLING, (bottom - top) * OVERSAMPLING))
    # Pillow fills the pixels that an outline runs through, too. So each side is drawn in by half of one.
    inwards = 0.5j if sum((a.conjugate() * b).imag for a, b in _pairs(points)) > 0 else -0.5j
    ways = [(b - a) / (abs(b - a) or 1) for a, b in _pairs(points)]
    moved = (z + (ways[index - 1] + ways[index]) * inwards / 2 for index, z in enumerate(points))
    ImageDraw.Draw(mask).polygon([(z.real, z.imag) for z in moved], 255)
    return mask.reduce(OVERSAMPLING)


def _pairs(points: list[complex]) -> Iterator[tuple[complex, complex]]:
    return zip(points, [*points[1:], points[0]], strict=True)


def _straightened(points: Sequence[complex]) -> Iterator[complex]:
    """Corners that follow cubic curves to within about half a unit."""
    yield points[0]
    for a, b, c, d in zip(points[::3], points[1::3], points[2::3], points[3::3], strict=False):
        steps = 1 if a == b else math.ceil(math.sqrt(abs(a - 2 * b + c) + abs(b - 2 * c + d)) + 1)
        yield from (a * p + b * q + c * r + d * s for p, q, r, s in _weights(steps) if a != d)


@cache
def _weights(steps: int) -> list[tuple[float, float, float, float]]:
    times = (step / steps for step in range(1, steps + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in times]


def _filled(fill: Fill, span: Rect, area: Area) -> Image.Image:
    """An area's pixels, of a fill that runs over the span."""
    left, top, right, bottom = area
    size = right - left, bottom - top
    if len(fill.colours) == 1:
        return Image.new("RGBA", size, (*fill.colours[0], round(255 * fill.opacities[0])))
    x, y = (left - span.left) / span.width, (top - span.top) / span.height
    if fill.way == "outwards":
        matrix = 256 / span.width, 0, 256 * x + 0.5, 0, 256 / span.height, 256 * y + 0.5
        image = _distances().transform(
            size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=255
        )
        image.putpalette(_ramp(fill, -0.5 / _RIM, 1 / _RIM, 256).tobytes(), "RGBA")
        return image.convert("RGBA")
    if fill.way == "across":
        line = _ramp(fill, x, 1 / span.width, size[0])
    else:
        line = _ramp(fill, y, 1 / span.height, size[1]).transpose(Image.Transpose.TRANSPOSE)
    return line.resize(size, Image.Resampling.NEAREST)


@cache
def _distances() -> Image.Image:
    return Image.radial_gradient("L")


def _ramp(fill: Fill, start: float, step: float, count: int) -> Image.Image:
    """A row of pixels, from a share of the way through a gradient on. Past its ends it stays as it is."""
    last, reach = len(fill.colours) - 1, math.ceil(abs(start) + step * count) * len(fill.colours)
    stops = [bytes((*colour, round(255 * opacity))) for colour, opacity in zip(*fill[:2], strict=True)]
    data = b"".join([stops[0] * reach, *stops, stops[-1] * reach])
    matrix = step * last, 0, reach + start * last + 0.5, 0, 0, 0.5
    # As CMYK, the four channels are blended each by itself, and not weighted by alpha.
    row = Image.frombytes("CMYK", (len(data) // 4, 1), data)
    row = row.transform((count, 1), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    return Image.frombytes("RGBA", row.size, row.tobytes())
