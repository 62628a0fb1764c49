"""Makes shapes in one theme, language and scale, and fits text to its room."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple, get_args

from hanoi_render.drawing import line_breaks
from hanoi_render.drawing.group import Group
from hanoi_render.drawing.paths import dashes, length, part, to_hundredths
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Lines, Point, Polygon, Rect, Shape, Strokes, Text
from hanoi_render.drawing.theme import Colour, Theme
from hanoi_render.drawing.typeface import (
    CAP_HEIGHT,
    Face,
    TextRole,
    Weight,
    drawable,
    is_right_to_left,
    typeset,
)
from hanoi_render.locales.words import Words

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.35

_TOKEN = r"\w+|\S"


class TextStyle(NamedTuple):
    """How some text is set. Without a colour it takes the one that reads best on its ground."""

    size: float
    weight: Weight = "sans"
    colour: Colour | None = None
    align: float = CENTRE
    ground: Colour | None = None
    role: TextRole = ""


@dataclass(frozen=True)
class Pen:
    theme: Theme
    words: Words
    font: str | None = None
    unit: float = 1
    """Pixels to the design unit. A plain picture is designed at 640 by 360."""
    tabular: str = ""
    """As for a `Face`."""
    smallest: float = 8
    """Pixels. No text is set smaller."""

    @property
    def least(self) -> float:
        """The smallest text size: a fortieth of the designed height, and never too few pixels to read."""
        return max(self.smallest, 9 * self.unit)

    def size(self, units: float) -> float:
        return max(self.least, round(units * self.unit))

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def face(self, weight: Weight) -> Face:
        return self._faces[weight]

    @cached_property
    def _faces(self) -> dict[Weight, Face]:
        return {
            weight: Face(weight, self.font, self.words.language.cjk_font, self.tabular)
            for weight in get_args(Weight)
        }

    def width(self, text: str, style: TextStyle) -> float:
        return typeset(text, self.face(style.weight)).width * style.size

    def text(
        self, text: str, x: float, y: float, style: TextStyle, room: float = math.inf, key: str = ""
    ) -> Shape:
        """One line with its capitals centred on y. In too little room it shrinks, and then is cut short."""
        if (width := self.width(text, style)) > room:
            style = style._replace(size=max(min(self.least, style.size), int(style.size * room / width)))
            text = self.shortened(text, style, room)
            width = self.width(text, style)
        colour = style.colour or (self.theme.ink_on(style.ground) if style.ground else self.theme.text)
        form = Text(text, style.size, self.face(style.weight), colour, style.ground, style.role)
        return Shape(form, x - width * style.align, round(y + style.size * CAP_HEIGHT / 2), Layer.TEXT, key)

    def drawable(self, text: str) -> str:
        """For text that the user cannot mend, such as a student's: "?" for what no font has."""
        return drawable(text, self.face("sans"))

    def shortened(self, text: str, style: TextStyle, room: float) -> str:
        return line_breaks.shortened(text, room, partial(self.width, style=style))

    def wrapped(self, text: str, style: TextStyle, room: float) -> list[str]:
        return line_breaks.balanced(text, room, partial(self.width, style=style), self.words.language.breaks)

    def paragraph(self, text: str, rect: Rect, style: TextStyle) -> Drawing:
        """Lines of even length in the middle of a rectangle, as large as fits, cut short as a last resort."""
        rules = self.words.language.breaks
        while True:
            lines = self.wrapped(text, style, rect.width)
            most = max(1, int(rect.height / (style.size * LEADING)))
            width = partial(self.width, style=style)
            whole = len(lines) == 1 or line_breaks.widest_word(text, width, rules) <= rect.width
            if (whole and len(lines) <= most) or style.size <= self.least:
                break
            style = style._replace(size=max(self.least, style.size - 1))
        if len(lines) > most:
            lines[most - 1 :] = [self.shortened(" ".join(lines[most - 1 : most + 1]), style, rect.width)]
        x, step = rect.left + rect.width * style.align, style.size * LEADING
        if style.align == LEFT and is_right_to_left(
            text
        ):  # The block stays put, and its lines begin together.
            x, style = x + max(map(width, lines)), style._replace(align=RIGHT)
        top = rect.y - step * (len(lines) - 1) / 2
        return tuple(self.text(line, x, top + row * step, style) for row, line in enumerate(lines))

    def formula(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        room: float = math.inf,
        colours: Mapping[str, Colour] = {},
    ) -> Group:
        """A line that morphs token by token. The second "7" in it has the key "7#2".

        `colours` names such keys, or a token alone for all that are like it.
        """
        line, seen, tokens = self.text(text, x, y, style, room), Counter[str](), []
        form = line.form
        assert isinstance(form, Text)
        if typeset(form.text, form.face).shaped:
            return Group("", line._replace(key=f"{form.text}#1"))
        for token in re.finditer(_TOKEN, form.text):
            seen[token[0]] += 1
            key = f"{token[0]}#{seen[token[0]]}"
            colour = colours.get(key) or colours.get(token[0]) or form.colour
            end, own = (typeset(each, form.face).width for each in (form.text[: token.end()], token[0]))
            piece = form._replace(text=token[0], colour=colour)
            tokens.append(line._replace(form=piece, x=line.x + (end - own) * form.size, key=key))
        return Group("", tokens)

    def box(self, rect: Rect, style: Box, layer: int = Layer.PANEL, key: str = "") -> Shape:
        """A box of this style on whole pixels, so that its straight edges are sharp."""
        width, height = max(1, round(rect.width)), max(1, round(rect.height))
        form = Box(width, height, min(style.radius, width / 2, height / 2), *style[3:])
        return Shape(form, round(rect.x - width / 2), round(rect.y - height / 2), layer, key)

    def slab(self, rect: Rect, fill: Colour, layer: int = Layer.PANEL, key: str = "") -> Shape:
        """A plain rounded box."""
        return self.box(rect, Box(0, 0, 6 * self.unit, fill), layer, key)

    def chip(self, text: str, rect: Rect, size: float, fill: Colour, key: str = "") -> Group:
        """A short text on a coloured box."""
        label = self.text(text, rect.x, rect.y, TextStyle(size, "bold", ground=fill), rect.width)
        box = self.box(rect, Box(0, 0, min(rect.width, rect.height) / 4, fill), Layer.DISK)
        return Group(key, (box, label._replace(layer=Layer.DISK)))

    def strokes(
        self, lines: Iterable[Sequence[Point]], units: float, colour: Colour, layer: float = Layer.MARK
    ) -> Shape:
        lines = list(lines)
        x, y = map(round, lines[0][0])
        points = Lines(to_hundredths(line, x, y) for line in lines)
        return Shape(Strokes(points, max(1, units * self.unit), colour), x, y, layer)

    def dashed(self, line: Sequence[Point], units: float, colour: Colour) -> Shape:
        return self.strokes(dashes(line, max(5, 5.5 * units * self.unit)), units, colour)

    def polygon(self, points: Sequence[Point], colour: Colour, layer: int = Layer.SIGN) -> Shape:
        x, y = map(round, points[0])
        return Shape(Polygon(to_hundredths(points, x, y), colour), x, y, layer)

    def arrow(self, line: Sequence[Point], units: float, colour: Colour) -> Drawing:
        return self._arrow(tuple(line), units, colour)

    @lru_cache(maxsize=64)  # noqa: B019 (a pen is small)
    def _arrow(self, line: tuple[Point, ...], units: float, colour: Colour) -> Drawing:
        total = length(line)
        head = min(max(4, 4.6 * units * self.unit), total / 2)
        (x, y), (tip_x, tip_y) = part(line, total - head, total)[0], line[-1]
        side_x, side_y = (y - tip_y) * 0.55, (tip_x - x) * 0.55
        corners = [(tip_x, tip_y), (x + side_x, y + side_y), (x - side_x, y - side_y)]
        return self.strokes([part(line, 0, total - head)], units, colour), self.polygon(corners, colour)

    def bracket(self, rect: Rect, units: float, colour: Colour) -> Shape:
        """Under something that is as wide as this rectangle, with its ends pointing up."""
        corners = [rect[:2], (rect.left, rect.bottom), rect[2:], (rect.right, rect.top)]
        return self.strokes([corners], units, colour)

    def tick(self, x: float, y: float, reach: float, colour: Colour) -> Shape:
        line = [(x - reach, y), (x - reach / 3, y + reach * 0.7), (x + reach, y - reach * 0.7)]
        return self.strokes([line], reach / 2.5 / self.unit, colour, Layer.TEXT)

    def cross(self, x: float, y: float, reach: float) -> Shape:
        lines = [[(x - reach, y - way), (x + reach, y + way)] for way in (reach, -reach)]
        return self.strokes(lines, 3, self.theme.error, Layer.SIGN)
