"""How much of each pixel a form covers: the one place where smooth edges are made."""

import math
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from hanoi_render.drawing.shapes import Area, Box, Polygon, Strokes, Text, extent, pixels_of
from hanoi_render.drawing.theme import Colour
from hanoi_render.drawing.typeface import typeset

if TYPE_CHECKING:
    from hanoi_render.drawing.outlines import ShapedGlyph, Subset

OVERSAMPLING = 4


class Coat(NamedTuple):
    """One colour of a form, and where it lies."""

    mask: Image.Image
    colour: Colour
    ground: Colour | None
    """What its edges blend into; None for the background."""


class Coverage(NamedTuple):
    """Coats of the same size, bottom first, whose corner lies at (left, top) from the form's origin."""

    left: int
    top: int
    coats: list[Coat]


def coverage(form: Box | Text | Strokes | Polygon, window: Area | None = None) -> Coverage:
    """With a `window`, measured from the form's origin, what lies outside it may be left out."""
    if isinstance(form, Text):
        return _text(form)
    if not isinstance(form, Box):
        return _figure(form, window)
    if window is None:
        return _box(form)
    margin = math.ceil(form.radius + form.thickness)
    left, top = max(0, window[0] - 2 * margin), max(0, window[1] - 2 * margin)
    right, bottom = min(form.width, window[2] + 2 * margin), min(form.height, window[3] + 2 * margin)
    return _box(form._replace(width=right - left, height=bottom - top))._replace(left=left, top=top)


def mapped(mask: Image.Image, table: bytes, mode: str = "L") -> Image.Image:
    """`Image.point` without its rounding of the table, which takes longer than mapping a sprite."""
    return mask._new(mask.im.point(table, mode))


def _box(box: Box) -> Coverage:
    coats = []
    inset = round(box.thickness) if box.border else 0
    if box.border:
        outer = _rounded(box, 0)
        if box.fill is None:
            outer.paste(0, mask=_rounded(box, inset))
        coats.append(Coat(outer, box.border, box.ground))
    if box.fill:
        coats.append(Coat(_rounded(box, inset), box.fill, box.border or box.ground))
    return Coverage(0, 0, coats)


def _rounded(box: Box, inset: int) -> Image.Image:
    mask = Image.new("L", (max(1, round(box.width)), max(1, round(box.height))))
    right, bottom = mask.width - inset, mask.height - inset
    mask.paste(255, (inset, inset, max(inset, right), max(inset, bottom)))
    if (radius := min(round(box.radius - inset), (min(right, bottom) - inset) // 2)) > 0:
        places = [(x, y) for y in (inset, bottom - radius) for x in (inset, right - radius)]
        for corner, place in zip(_corners(radius), places, strict=True):
            mask.paste(corner, place)
    return mask


@lru_cache(maxsize=128)
def _corners(radius: int) -> list[Image.Image]:
    side = 2 * radius * OVERSAMPLING
    circle = Image.new("L", (side, side))
    ImageDraw.Draw(circle).ellipse((0, 0, side - 1, side - 1), 255)
    circle = circle.reduce(OVERSAMPLING)
    return [circle.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


def _figure(form: Strokes | Polygon, window: Area | None) -> Coverage:
    left, top, right, bottom = pixels_of(extent(form), window)
    mask = Image.new("L", ((right - left) * OVERSAMPLING, (bottom - top) * OVERSAMPLING))
    draw = ImageDraw.Draw(mask)
    for line in [form.points] if isinstance(form, Polygon) else form.lines:
        points = [((x - left) * OVERSAMPLING - 0.5, (y - top) * OVERSAMPLING - 0.5) for x, y in line]
        if isinstance(form, Polygon):
            draw.polygon(points, 255)
            continue
        width = max(1, round(form.thickness * OVERSAMPLING))
        draw.line(points, 255, width)
        for point in points:
            draw.circle(point, (width - 1) / 2, 255)
    return Coverage(left, top, [Coat(mask.reduce(OVERSAMPLING), form.colour, None)])


def _text(text: Text) -> Coverage:
    setting = typeset(text.text, text.face)
    margin = math.ceil(text.size * (1 if setting.shaped else 0.2))
    top, bottom = (
        -math.ceil(text.size * (setting.ascent + 0.26)),
        math.ceil(text.size * (setting.descent + 0.2)),
    )
    mask = Image.new("L", (math.ceil(setting.width * text.size) + 2 * margin, bottom - top))
    size = max(1, round(text.size * OVERSAMPLING)) / OVERSAMPLING  # Growing text can then reuse its glyphs.
    for font, character, x in setting.glyphs:
        whole, phase = divmod(round(x * text.size * OVERSAMPLING), OVERSAMPLING)
        glyph, left, high = _glyph(font, character, size, phase)
        mask.paste(255, (margin + whole + left, high - top), glyph)
    ink = mask.getbbox() or (0, 0, 1, 1)
    return Coverage(ink[0] - margin, ink[1] + top, [Coat(mask.crop(ink), text.colour, text.ground)])


@lru_cache(maxsize=4096)
def _glyph(
    file: str, character: "str | ShapedGlyph", size: float, phase: int
) -> tuple[Image.Image, int, int]:
    """A glyph drawn `phase` subpixels to the right, and its corner's place from its origin."""
    if isinstance(character, str):
        font = _font(file, size * OVERSAMPLING)
    else:
        alone = _alone(file, character)
        font, character = _font(alone.data, size * OVERSAMPLING), alone.characters
    edges = [edge / OVERSAMPLING for edge in font.getbbox(character, anchor="ls")]
    left, top = math.floor(edges[0]), math.floor(edges[1])
    width, height = math.ceil(edges[2]) + 1 - left, math.ceil(edges[3]) + 1 - top
    mask = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    ImageDraw.Draw(mask).text((phase - left * OVERSAMPLING, -top * OVERSAMPLING), character, 255, font, "ls")
    return mask.reduce(OVERSAMPLING), left, top


@lru_cache(maxsize=512)
def _alone(file: str, glyph: "ShapedGlyph") -> "Subset":
    """Pillow draws only by character, so a shaped glyph gets a font of its own."""
    from hanoi_render.drawing.outlines import subset

    return subset(file, [glyph])


@lru_cache(maxsize=32)
def _font(file: str | bytes, size: float) -> ImageFont.FreeTypeFont:
    source = file if isinstance(file, str) else BytesIO(file)
    # The other layout engine depends on a system library, so it differs from machine to machine.
    return ImageFont.truetype(source, size, layout_engine=ImageFont.Layout.BASIC)
