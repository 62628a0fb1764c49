"""Makes shapes in one theme, language and scale, and fits text to its room."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hanoi_render.drawing.shapes import (
    Box,
    Drawing,
    Layer,
    Lines,
    Point,
    Polygon,
    Rect,
    Shape,
    Strokes,
    Text,
    dashes,
    length,
    part,
)
from hanoi_render.drawing.theme import Colour, Theme
from hanoi_render.drawing.typeface import CAP_HEIGHT, Face, Weight, typeset
from hanoi_render.locales.words import Words

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.35

# A line may break at a space or beside a Chinese character, but never before closing punctuation.
# Not compiled here: such wide ranges take milliseconds, and most pictures wrap nothing.
_WORD = r"[（“《]*(?:[\u3400-\u9fff]|[^ \u3400-\u9fff，。、；：！？（“《]+|[^ ])[，。、；：！？）”》]* *"
_PAUSE = r"[.,:;!?] |[。，：；！？]"


class TextStyle(NamedTuple):
    """How some text is set. Without a colour it takes the one that reads best on its ground."""

    size: float
    weight: Weight = "sans"
    colour: Colour | None = None
    align: float = CENTRE
    ground: Colour | None = None


@dataclass(frozen=True)
class Pen:
    theme: Theme
    words: Words
    font: str | None = None
    unit: float = 1
    """Pixels to the design unit. A plain picture is designed at 640 by 360."""

    @property
    def least(self) -> float:
        """The smallest text size: a fortieth of the designed height, and never too few pixels to read."""
        return max(8, 9 * self.unit)

    def size(self, units: float) -> float:
        return max(self.least, round(units * self.unit))

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def width(self, text: str, style: TextStyle) -> float:
        return typeset(text, Face(style.weight, self.font)).width * style.size

    def text(
        self, text: str, x: float, y: float, style: TextStyle, room: float = math.inf, key: str = ""
    ) -> Shape:
        """One line with its capitals centred on y. In too little room it shrinks, and then is cut short."""
        if (width := self.width(text, style)) > room:
            style = style._replace(size=max(min(self.least, style.size), int(style.size * room / width)))
            text = self.shortened(text, style, room)
            width = self.width(text, style)
        colour = style.colour or (self.theme.ink_on(style.ground) if style.ground else self.theme.text)
        form = Text(text, style.size, Face(style.weight, self.font), colour, style.ground)
        return Shape(form, x - width * style.align, round(y + style.size * CAP_HEIGHT / 2), Layer.TEXT, key)

    def shortened(self, text: str, style: TextStyle, room: float) -> str:
        if self.width(text, style) <= room:
            return text
        return text[: max(1, self._fitting(text, style, room - self.width("…", style)))].rstrip() + "…"

    def _fitting(self, text: str, style: TextStyle, room: float) -> int:
        """How many of the first characters fit."""
        return next((n for n in range(len(text)) if self.width(text[: n + 1], style) > room), len(text))

    def wrapped(self, text: str, style: TextStyle, room: float) -> list[str]:
        lines = [""]
        for word in re.findall(_WORD, text):
            if lines[-1] and self.width((lines[-1] + word).rstrip(" "), style) > room:
                lines.append("")
            lines[-1] += word
            while len(lines[-1]) > 1 and self.width(lines[-1].rstrip(" "), style) > room:
                cut = max(1, self._fitting(lines[-1], style, room))
                lines[-1:] = lines[-1][:cut], lines[-1][cut:]
        return [line.strip(" ") for line in lines]

    def paragraph(self, text: str, rect: Rect, style: TextStyle) -> Drawing:
        """Lines of even length in the middle of a rectangle, as large as fits, cut short as a last resort."""
        while True:
            lines = self.wrapped(text, style, rect.width)
            most = max(1, int(rect.height / (style.size * LEADING)))
            if len(lines) <= most or style.size <= self.least:
                break
            style = style._replace(size=max(self.least, style.size - 1))
        if len(lines) > most:
            lines[most - 1 :] = [self.shortened(" ".join(lines[most - 1 : most + 1]), style, rect.width)]
        elif len(lines) > 1:
            lines = self._balanced(text, style, rect.width, len(lines))
        x, step = rect.left + rect.width * style.align, style.size * LEADING
        top = rect.y - step * (len(lines) - 1) / 2
        return tuple(self.text(line, x, top + row * step, style) for row, line in enumerate(lines))

    def _balanced(self, text: str, style: TextStyle, room: float, count: int) -> list[str]:
        """That many lines, all about as long. Two break at a pause, if there is one near the middle."""
        if count == 2:
            halves = (
                [text[: pause.end()].strip(), text[pause.end() :]] for pause in re.finditer(_PAUSE, text)
            )
            widths = ((max(self.width(half, style) for half in pair), pair) for pair in halves)
            widest, pair = min(widths, default=(math.inf, []))
            if widest <= min(room, 0.75 * self.width(text, style)):
                return pair
        even = self.wrapped(text, style, min(room, self.width(text, style) / count + 3 * style.size))
        return even if len(even) == count else self.wrapped(text, style, room)

    def box(self, rect: Rect, style: Box, layer: int = Layer.PANEL, key: str = "") -> Shape:
        """A box of this style on whole pixels, so that its straight edges are sharp."""
        width, height = max(1, round(rect.width)), max(1, round(rect.height))
        form = style._replace(width=width, height=height, radius=min(style.radius, width / 2, height / 2))
        return Shape(form, round(rect.x - width / 2), round(rect.y - height / 2), layer, key)

    def slab(self, rect: Rect, fill: Colour, layer: int = Layer.PANEL, key: str = "") -> Shape:
        """A plain rounded box."""
        return self.box(rect, Box(0, 0, 6 * self.unit, fill), layer, key)

    def chip(self, text: str, rect: Rect, size: float, fill: Colour, key: str = "") -> Drawing:
        """A short text on a coloured box."""
        label = self.text(
            text, rect.x, rect.y, TextStyle(size, "bold", ground=fill), rect.width, key and f"{key} text"
        )
        return self.box(rect, Box(0, 0, rect.height / 4, fill), Layer.DISK, key), label

    def strokes(
        self, lines: Iterable[Sequence[Point]], units: float, colour: Colour, layer: int = Layer.MARK
    ) -> Shape:
        lines = list(lines)
        x, y = map(round, lines[0][0])
        points = Lines(_relative(line, x, y) for line in lines)
        return Shape(Strokes(points, max(1, units * self.unit), colour), x, y, layer)

    def dashed(self, line: Sequence[Point], units: float, colour: Colour) -> Shape:
        return self.strokes(dashes(line, max(5, 5.5 * units * self.unit)), units, colour)

    def polygon(self, points: Sequence[Point], colour: Colour, layer: int = Layer.SIGN) -> Shape:
        x, y = map(round, points[0])
        return Shape(Polygon(_relative(points, x, y), colour), x, y, layer)

    def arrow(self, line: Sequence[Point], units: float, colour: Colour) -> Drawing:
        total = length(line)
        head = min(max(4, 4.6 * units * self.unit), total / 2)
        (x, y), (tip_x, tip_y) = part(line, total - head, total)[0], line[-1]
        side_x, side_y = (y - tip_y) * 0.55, (tip_x - x) * 0.55
        corners = [(tip_x, tip_y), (x + side_x, y + side_y), (x - side_x, y - side_y)]
        return self.strokes([part(line, 0, total - head)], units, colour), self.polygon(corners, colour)

    def cross(self, x: float, y: float, reach: float) -> Shape:
        lines = [[(x - reach, y - way), (x + reach, y + way)] for way in (reach, -reach)]
        return self.strokes(lines, 3, self.theme.error, Layer.SIGN)


def _relative(points: Sequence[Point], x: float, y: float) -> tuple[Point, ...]:
    return tuple((round(px - x, 2), round(py - y, 2)) for px, py in points)
