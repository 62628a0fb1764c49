"""Paints shapes from sprites, in palette indices or in true colour."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from PIL import Image

from hanoi_render.drawing.shapes import Area, Form, Shape, Text
from hanoi_render.export.raster.coverage import Coat, coverage
from hanoi_render.export.raster.palette import CLEAR, Palette
from hanoi_render.views.picture import Picture


class Sprite(NamedTuple):
    left: int
    top: int
    image: Image.Image
    mask: Image.Image


class Placed:
    """A shape, ready to stamp. It compares by identity, which makes sets of these cheap."""

    __slots__ = ("area", "bottom", "layer", "left", "right", "sprite", "top")

    def __init__(self, shape: Shape, sprite: Sprite) -> None:
        self.sprite = sprite
        self.left, self.top = round(shape.x) + sprite.left, round(shape.y) + sprite.top
        self.right, self.bottom = self.left + sprite.image.width, self.top + sprite.image.height
        self.layer, self.area = shape.layer, (self.left, self.top, self.right, self.bottom)


class Painter(ABC):
    mode: str
    blank: int | tuple[int, ...]

    def __init__(self, picture: Picture) -> None:
        self.size, self.background = picture.size, picture.theme.background
        self.transparent = picture.look.transparent
        # Bounded, since every move brings a new counter: memory stays flat however long the run.
        room = max(128, int(768 / max(1, picture.pen.unit)))
        self._sprite = lru_cache(room)(self._new_sprite)
        self.placed = lru_cache(room)(self._placed)

    @abstractmethod
    def _new_sprite(self, form: Form) -> Sprite: ...

    @abstractmethod
    def _stamp(self, canvas: Image.Image, sprite: Sprite, place: tuple[int, int]) -> None: ...

    def _placed(self, shape: Shape) -> Placed:
        return Placed(shape, self._sprite(shape.form))

    def paint(self, shapes: Iterable[Shape]) -> Image.Image:
        return self.paint_area(map(self.placed, shapes), (0, 0, *self.size))

    def paint_area(self, stamps: Iterable[Placed], area: Area) -> Image.Image:
        left, top, right, bottom = area
        canvas = Image.new(self.mode, (right - left, bottom - top), self.blank)
        for stamp in sorted(stamps, key=attrgetter("layer", "area")):
            self._stamp(canvas, stamp.sprite, (stamp.left - left, stamp.top - top))
        return canvas


class IndexPainter(Painter):
    """For GIF. The images are of mode L, and their values are indices into `palette`."""

    mode = "L"

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        theme = picture.theme
        disks = map(theme.disk, range(1, picture.run.puzzle.n + 1))
        self.palette = Palette(theme.background, [*theme[:-1], theme.panel, theme.highlight, *disks])
        self.blank = CLEAR if self.transparent else self.palette.index(theme.background)

    def _new_sprite(self, form: Form) -> Sprite:
        left, top, coats = coverage(form)
        image, *upper = (self._indexed(coat, isinstance(form, Text)) for coat in coats)
        for coat in upper:
            image.paste(coat, mask=opaque(coat))
        return Sprite(left, top, image, opaque(image))

    def _indexed(self, coat: Coat, is_text: bool) -> Image.Image:
        if self.transparent and coat.ground is None and not is_text:
            # A GIF's pixel is either clear or not, and a blend with any guessed page colour is a halo.
            table = bytes([CLEAR] * 128 + [self.palette.index(coat.colour)] * 128)
        else:
            table = self.palette.ramp(coat.ground or self.background, coat.colour)
        return Image.frombytes("L", coat.mask.size, coat.mask.tobytes().translate(table))

    def _stamp(self, canvas: Image.Image, sprite: Sprite, place: tuple[int, int]) -> None:
        canvas.paste(sprite.image, place, sprite.mask)


class ColourPainter(Painter):
    """For PNG and WebP: true colour, and true alpha if the picture is transparent."""

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self.mode = "RGBA" if self.transparent else "RGB"
        self.blank = (0, 0, 0, 0) if self.transparent else self.background

    def _new_sprite(self, form: Form) -> Sprite:
        left, top, coats = coverage(form)
        image = Image.new("RGBA", coats[0].mask.size)
        for coat in coats:
            layer = Image.new("RGBA", image.size, coat.colour)
            layer.putalpha(coat.mask)
            image.alpha_composite(layer)
        return Sprite(left, top, image, image)

    def _stamp(self, canvas: Image.Image, sprite: Sprite, place: tuple[int, int]) -> None:
        if self.transparent:
            canvas.alpha_composite(sprite.image, place)
        else:
            canvas.paste(sprite.image, place, sprite.mask)


def opaque(image: Image.Image) -> Image.Image:
    """A mask of the pixels of a mode L image that are not zero."""
    return Image.frombytes("1", image.size, image.tobytes(), "raw", "1;8")
