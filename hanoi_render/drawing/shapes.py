"""The six forms that every picture and video is made of. Units are pixels, with y downwards.

A form knows nothing of its position, so a renderer prepares it once and stamps it wherever it appears.
"""

from __future__ import annotations

import math
from binascii import b2a_base64
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from io import BytesIO
from itertools import filterfalse, zip_longest
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from hanoi_render.drawing.theme import Colour
from hanoi_render.drawing.typeface import Face, TextRole, typeset

if TYPE_CHECKING:
    from PIL import Image

Point = tuple[float, float]
Area = tuple[int, int, int, int]
"""Whole pixels: left, top, right, bottom."""
_N = TypeVar("_N", int, float)
_T = TypeVar("_T")


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Rect:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def holding(cls, rects: Iterable[Rect]) -> Rect:
        return cls(*holding(rects))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def inset(self, x: float, y: float) -> Rect:
        return Rect(self.left + x, self.top + y, self.right - x, self.bottom - y)

    def meets(self, other: Sequence[float]) -> bool:
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]

    def columns(self, *shares: float, gap: float = 0) -> list[Rect]:
        return [self._replace(left=a, right=b) for a, b in _divide(self.left, self.right, shares, gap)]

    def rows(self, *shares: float, gap: float = 0) -> list[Rect]:
        return [self._replace(top=a, bottom=b) for a, b in _divide(self.top, self.bottom, shares, gap)]


def holding(rects: Iterable[tuple[_N, _N, _N, _N]]) -> tuple[_N, _N, _N, _N]:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def pixels_of(rect: Rect, window: Area | None) -> Area:
    """Those that a rectangle touches within a window: at least one."""
    left, top, right, bottom = rect
    if window:
        left, top, right, bottom = (
            max(left, window[0]),
            max(top, window[1]),
            min(right, window[2]),
            min(bottom, window[3]),
        )
    left, top = math.floor(left), math.floor(top)
    return left, top, max(left + 1, math.ceil(right)), max(top + 1, math.ceil(bottom))


def merged(areas: Iterable[Area]) -> list[Area]:
    """Areas that hold all of these and do not overlap: what a renderer has to repaint."""
    apart: list[Area] = []
    for left, top, right, bottom in areas:
        at = 0
        while at < len(apart):
            x0, y0, x1, y1 = apart[at]
            if y0 < bottom and top < y1 and x0 < right and left < x1:
                left, top, right, bottom = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
                del apart[at]
                at = 0  # It has grown, so it may now touch one that it did not.
            else:
                at += 1
        apart.append((left, top, right, bottom))
    return apart


def _divide(start: float, end: float, shares: Sequence[float], gap: float) -> Iterable[tuple[float, float]]:
    unit = (end - start - gap * (len(shares) - 1)) / sum(shares)
    for share in shares:
        yield start, start + share * unit
        start += share * unit + gap


class Box(NamedTuple):
    """A rounded rectangle, placed by its top left corner. Its border lies inside it."""

    width: float
    height: float
    radius: float
    fill: Colour | None
    border: Colour | None = None
    thickness: float = 0
    ground: Colour | None = None
    """What lies under it, if not the background: a palette image blends edges towards that colour."""
    growing: bool = False
    """A hint: it is a plain bar, whose width is new in nearly every frame."""

    def centre_line(self) -> tuple[Rect, float]:
        """The rectangle and radius along the middle of the border, which is how vector formats draw one."""
        inset = self.thickness / 2 if self.border else 0
        return Rect(0, 0, self.width, self.height).inset(inset, inset), max(0, self.radius - inset)


class Text(NamedTuple):
    """One line, placed by the left end of its baseline."""

    text: str
    size: float
    face: Face
    colour: Colour
    ground: Colour | None = None
    role: TextRole = ""


class Lines(tuple[tuple[Point, ...], ...]):
    """Remembers its hash: shapes are looked up at every frame, and an outline has hundreds of points."""

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self))

    def __hash__(self) -> int:
        return self._hash


class Strokes(NamedTuple):
    """Lines through points, with round ends and joints."""

    lines: Lines
    thickness: float
    colour: Colour


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    colour: Colour


class Fill(NamedTuple):
    """One colour, or a gradient through several, evenly spaced over the bounds of a patch."""

    colours: tuple[Colour, ...]
    opacities: tuple[float, ...] = (1,)
    """One for each colour."""
    way: Literal["across", "down", "outwards"] = "across"
    """Outwards is from the centre to the ellipse that fits the bounds."""


class Patch(NamedTuple):
    outline: tuple[Point, ...]
    """A first point, and then two handles and an end for each cubic curve. A straight line closes it."""
    fill: Fill

    @property
    def bounds(self) -> Rect:
        xs, ys = zip(*self.outline, strict=True)
        return Rect(min(xs), min(ys), max(xs), max(ys))


class Patches(tuple[Patch, ...]):
    """From the bottom up. Like `Lines`, it remembers its hash."""

    blend_of: tuple[Patches, Patches, float] | None = None
    """A hint: it lies this share of the way between two others, so a writer can store just those."""

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def plan(self) -> tuple[tuple[int, int, str], ...]:
        """Each patch's number of points and colours, and its way. Patches of one plan can be blended."""
        return tuple((len(outline), len(fill.colours), fill.way) for outline, fill in self)

    @cached_property
    def visible(self) -> list[Patch]:
        return [each for each in self if any(each.fill.opacities)]

    @cached_property
    def bounds(self) -> Rect:
        return Rect.holding(each.bounds for each in self.visible or self)


class Artwork(NamedTuple):
    """Curved, shaded patches that are one thing: it is prepared once, and moves and fades as a whole."""

    patches: Patches
    colour: Colour
    """The one that it would be said to have."""
    factor: complex = 1
    """Scales and turns it about its origin."""


class Bitmap(NamedTuple):
    """A picture in pixels, placed by its top left corner. It stays upright, and does not fade."""

    width: float
    height: float
    png: bytes
    """In RGBA, of any size: it is stretched to the width and height."""
    colour: Colour
    """Its average."""
    ground: Colour | None = None

    @lru_cache(maxsize=8)  # noqa: B019 (a few logos may outlive their use)
    def image(self, resized: bool = True) -> Image.Image:
        """With a pixel for each of the canvas, or else with all that it has."""
        from PIL import Image  # Commands that draw nothing start without it.

        image, size = Image.open(BytesIO(self.png)), (max(1, round(self.width)), max(1, round(self.height)))
        return image.resize(size, Image.Resampling.LANCZOS) if resized else image

    @property
    def url(self) -> str:
        return f"data:image/png;base64,{b2a_base64(self.png, newline=False).decode()}"


Form = Box | Text | Strokes | Polygon | Artwork | Bitmap


class Layer(IntEnum):
    """Lower layers are painted first. Within a layer, what is listed later lies on top."""

    PANEL = 0
    STAND = 1
    MARK = 2
    SIGN = 3
    DISK = 4
    TEXT = 5


class Shape(NamedTuple):
    form: Form
    x: float
    y: float
    layer: float
    """A `Layer`; with a fraction, for things that must keep an order within one."""
    key: str = ""
    """Names it for motion. In a drawing, a shape without a key of its own has that of its group."""
    opacity: float = 1

    @property
    def bounds(self) -> Rect:
        form, x, y, _, _, _ = self
        if type(form) is Box:  # The commonest, and quicker to work out than to look up.
            return Rect(x, y, x + form.width, y + form.height)
        left, top, right, bottom = extent(form)
        return Rect(left + x, top + y, right + x, bottom + y)


Drawing = tuple[Shape, ...]
"""The shapes on screen at one instant, in paint order."""


def changed(before: Sequence[_T], after: Sequence[_T]) -> set[_T]:
    """What has come, gone, or changed its place in the paint order between two drawings."""
    different = set(before).symmetric_difference(after)
    old, new = [*filterfalse(different.__contains__, before)], [*filterfalse(different.__contains__, after)]
    if old != new:
        different.update(
            each for pair in zip_longest(old, new) if pair[0] != pair[1] for each in pair if each
        )
    return different


@lru_cache(maxsize=4096)
def extent(form: Form) -> Rect:
    """The room that a form takes, from its own origin. Accents and swashes may stand a little outside."""
    if isinstance(form, Box | Bitmap):
        return Rect(0, 0, form.width, form.height)
    if isinstance(form, Text):
        setting = typeset(form.text, form.face)
        return Rect(0, -setting.ascent * form.size, setting.width * form.size, setting.descent * form.size)
    if isinstance(form, Artwork):
        room = form.patches.bounds
        corners = [complex(x, y) * form.factor for x in room[::2] for y in room[1::2]]
        return Rect.holding(Rect(z.real, z.imag, z.real, z.imag) for z in corners)
    points = form.points if isinstance(form, Polygon) else [point for line in form.lines for point in line]
    xs, ys = zip(*points, strict=True)
    reach = 0 if isinstance(form, Polygon) else form.thickness / 2
    return Rect(min(xs), min(ys), max(xs), max(ys)).inset(-reach, -reach)
