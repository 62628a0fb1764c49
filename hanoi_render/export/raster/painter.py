"""Paints shapes from sprites, in palette indices or in true colour."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from PIL import Image

from hanoi_render.drawing.shapes import Area, Artwork, Bitmap, Box, Form, Shape, Text, extent
from hanoi_render.drawing.theme import Colour, mix
from hanoi_render.drawing.timeline import Canvas
from hanoi_render.drawing.typeface import needs_shaping, typeset
from hanoi_render.export.raster.coverage import Coat, Coverage, coverage, mapped
from hanoi_render.export.raster.palette import CLEAR, Palette
from hanoi_render.export.raster.shading import shaded

_BAR_STEP = 16
"""Pixels."""
FADE_STEPS = 4
"""The opacities that a GIF shows. Each costs palette entries."""
_BITMAP_COLOURS = 32
"""Of a GIF's 256, which must also do for everything else."""
_NOT_ZERO = bytes([0] + [255] * 255)
_Fields = tuple[Any, ...]


class Sprite(NamedTuple):
    left: int
    top: int
    image: Image.Image
    mask: Image.Image


class Placed:
    """A shape, ready to stamp. It compares by identity, which makes sets of these cheap."""

    __slots__ = ("area", "bottom", "left", "opacity", "right", "sprite", "top")

    def __init__(self, shape: Shape, sprite: Sprite) -> None:
        self.sprite, self.opacity = sprite, shape.opacity
        left, top = round(shape.x) + sprite.left, round(shape.y) + sprite.top
        width, height = sprite.image.size
        self.area = self.left, self.top, self.right, self.bottom = left, top, left + width, top + height


class Painter(ABC):
    mode: str
    blank: int | tuple[int, ...]
    coarse = False
    """Whether artwork's edges and shadows come in few steps, which a GIF stores in fewer bytes."""

    def __init__(self, canvas: Canvas) -> None:
        self.size, self.background, self.transparent = canvas.size, canvas.background, canvas.transparent
        # Bounded, since every move brings a new counter: memory stays flat however long the run.
        room = max(128, min(768, 768 * 540 // min(self.size)))
        self._sprite = lru_cache(room)(self._new_sprite)
        self._place = lru_cache(768)(self._placed)

    @abstractmethod
    def _coloured(self, covered: Coverage, is_text: bool) -> Sprite: ...

    @abstractmethod
    def _pictured(self, image: Image.Image, ground: Colour | None) -> Sprite:
        """From RGBA pixels."""

    @abstractmethod
    def _stamp(self, image: Image.Image, stamp: Placed, place: tuple[int, int]) -> None: ...

    def _new_sprite(self, form: Form, window: Area | None) -> Sprite:
        if isinstance(form, Bitmap):
            return self._pictured(form.image(), form.ground)
        if isinstance(form, Artwork):
            left, top, image = shaded(form, window, self.coarse)
            return self._pictured(image, None)._replace(left=left, top=top)
        return self._coloured(coverage(form, window), isinstance(form, Text))

    def _placed(self, shape: Shape) -> Placed:
        (width, height), (left, top, right, bottom), window = self.size, extent(shape.form), None
        if right - left > width or bottom - top > height:  # Under a close zoom, most of it is out of sight.
            x, y = round(shape.x), round(shape.y)
            window = -x, -y, width - x, height - y
        return Placed(shape, self._sprite(shape.form, window))

    def clipped(self, area: Area) -> Area:
        """The part of an area that is on the canvas, which is at least a pixel."""
        width, height = self.size
        left, top = min(max(0, area[0]), width - 1), min(max(0, area[1]), height - 1)
        return left, top, max(left + 1, min(width, area[2])), max(top + 1, min(height, area[3]))

    def stamps(self, drawing: Iterable[Shape]) -> list[Placed]:
        return list(map(self._place, drawing))

    def paint(self, drawing: Iterable[Shape]) -> Image.Image:
        return self.paint_area(self.stamps(drawing), (0, 0, *self.size))

    def paint_area(self, stamps: Iterable[Placed], area: Area) -> Image.Image:
        left, top, right, bottom = area
        image = Image.new(self.mode, (right - left, bottom - top), self.blank)
        for stamp in stamps:
            self._stamp(image, stamp, (stamp.left - left, stamp.top - top))
        return image


class PiecePainter(Painter):
    """For GIF. The images are of mode L, and their values are indices into `colours`."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._pieces, self._piece = lru_cache(768)(self._new_pieces), lru_cache(768)(self._new_piece)

    @property
    @abstractmethod
    def colours(self) -> Sequence[Colour]: ...

    def stamps(self, drawing: Iterable[Shape]) -> list[Placed]:
        return list(chain.from_iterable(map(self._pieces, drawing)))

    def _new_pieces(self, shape: Shape) -> tuple[Placed, ...]:
        """What is new in every frame is stamped in pieces that recur."""
        form, x, style, rest = shape.form, shape.x, shape.form[1:], shape[2:]
        piece = self._piece
        if isinstance(form, Box) and form.growing and form.width > 2 * _BAR_STEP:
            x, width = round(x), round(form.width)
            most = (width - 1) // _BAR_STEP * _BAR_STEP
            return piece(Box, most, style, x, rest), piece(Box, width - most, style, x + most, rest)
        if not (isinstance(form, Text) and form.role == "counter") or needs_shaping(form.text):
            return (self._place(shape),)
        changing, _, fixed = form.text.partition(" ")
        texts, size = [*"".join(changing.split()), fixed], form.size
        places = zip(texts, typeset(form.text, form.face).glyphs, strict=False)
        return tuple([piece(Text, text, style, round(x + glyph.x * size), rest) for text, glyph in places])

    def _new_piece(self, kind: type[Box | Text], first: Any, style: _Fields, x: int, rest: _Fields) -> Placed:
        """Takes a shape's fields, since making one takes longer than looking its piece up."""
        return self._placed(Shape(kind(first, *style), x, *rest))


class IndexPainter(PiecePainter):
    """Paints flat pictures straight in indices, and gives each colour one when it is first used."""

    mode = "L"

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.palette = Palette(canvas.background, canvas.colours)
        self.blank = CLEAR if self.transparent else self.palette.index(canvas.background)
        self._blend = lru_cache(None)(self._new_blend)

    @property
    def colours(self) -> Sequence[Colour]:
        return self.palette.colours

    def _coloured(self, covered: Coverage, is_text: bool) -> Sprite:
        image, *upper = (self._indexed(coat, is_text) for coat in covered.coats)
        for coat in upper:
            image.paste(coat, mask=opaque(coat))
        return Sprite(covered.left, covered.top, image, opaque(image))

    def _pictured(self, image: Image.Image, ground: Colour | None) -> Sprite:
        under = Image.new("RGBA", image.size, ground or self.background)
        flat = Image.alpha_composite(under, image).convert("RGB")
        few = flat.quantize(_BITMAP_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)
        levels = iter(few.getpalette() or ())
        table = bytes(map(self.palette.index, zip(levels, levels, levels, strict=True))).ljust(256)
        indexed = Image.frombytes("L", few.size, few.tobytes().translate(table))
        least = 128 if self.transparent and not ground else 16
        return Sprite(0, 0, indexed, image.getchannel("A").point([0] * least + [255] * (256 - least), "1"))

    def _indexed(self, coat: Coat, is_text: bool) -> Image.Image:
        if self.transparent and coat.ground is None and not is_text:
            # A GIF's pixel is either clear or not, and a blend with any guessed page colour is a halo.
            table = bytes([CLEAR] * 128 + [self.palette.index(coat.colour)] * 128)
        else:
            table = self.palette.ramp(coat.ground or self.background, coat.colour)
        return mapped(coat.mask, table)

    def _stamp(self, image: Image.Image, stamp: Placed, place: tuple[int, int]) -> None:
        top, step = stamp.sprite.image, round(stamp.opacity * FADE_STEPS)
        if step == FADE_STEPS:
            paste(image, top, place, stamp.sprite.mask)
        elif step:
            under = image.crop((*place, place[0] + top.width, place[1] + top.height))
            for index in _indices(top) - {CLEAR}:
                mask = top.point([255 if each == index else 0 for each in range(256)])
                covered = [each for each, pixels in enumerate(under.histogram(mask)) if pixels]
                blends = {each: self._blend(each, index, step) for each in covered}
                image.paste(under.point([blends.get(each, each) for each in range(256)]), place, mask)

    def _new_blend(self, under: int, over: int, step: int) -> int:
        colours = self.palette.colours
        return self.palette.near(mix(colours[under], colours[over], step / FADE_STEPS))


class ColourPainter(Painter):
    """For PNG and WebP: true colour, and true alpha if the picture is transparent."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.mode = "RGBA" if self.transparent else "RGB"
        self.blank = (0, 0, 0, 0) if self.transparent else self.background

    def _coloured(self, covered: Coverage, is_text: bool) -> Sprite:
        image = Image.new("RGBA", covered.coats[0].mask.size)
        for coat in covered.coats:
            layer = Image.new("RGBA", image.size, coat.colour)
            layer.putalpha(coat.mask)
            image.alpha_composite(layer)
        return Sprite(covered.left, covered.top, image, image)

    def _pictured(self, image: Image.Image, ground: Colour | None) -> Sprite:
        return Sprite(0, 0, image, image)

    def _stamp(self, image: Image.Image, stamp: Placed, place: tuple[int, int]) -> None:
        top = stamp.sprite.image
        if stamp.opacity < 1:
            top = top.copy()
            top.putalpha(top.getchannel("A").point([round(alpha * stamp.opacity) for alpha in range(256)]))
        if self.transparent:
            image.alpha_composite(top, place)
        else:
            paste(image, top, place, top)


def _indices(image: Image.Image) -> set[int]:
    return {index for index, pixels in enumerate(image.histogram()) if pixels}


def paste(
    image: Image.Image, top: Image.Image, place: tuple[int, int], mask: Image.Image | None = None
) -> None:
    """`Image.paste` without its checks, which take several times as long as pasting a sprite."""
    pixels, (x, y) = top.im, place
    width, height = pixels.size
    if mask:
        image.im.paste(pixels, (x, y, x + width, y + height), mask.im)
    else:
        image.im.paste(pixels, (x, y, x + width, y + height))


def opaque(image: Image.Image) -> Image.Image:
    """A mask of the pixels of a mode L image that are not zero."""
    return mapped(image, _NOT_ZERO, "1")
