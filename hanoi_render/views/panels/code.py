"""A listing, with the line at work lit. A long one scrolls to keep that line in view, and long lines wrap."""

import math
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Layer, Rect, Shape
from hanoi_render.drawing.theme import Colour, mix
from hanoi_render.locales.phrase import translated
from hanoi_render.puzzle import Run
from hanoi_render.solvers.registry import Shows
from hanoi_render.views.panels.panel import MONO_ADVANCE, TracePanel

if TYPE_CHECKING:
    from hanoi_render.drawing.syntax import Piece

MOST_LINES, MOST_COLUMNS = 14, 72
_NOTE_ROWS, _HANGING = 2, 4
_UNLIMITED = math.inf, math.inf
_CLOSEST = 1.25
"""From one row to the next, in text sizes."""
Hidden = tuple[int | None, ...]


class _Row(NamedTuple):
    """A line, or a part of one that is wrapped."""

    number: int
    start: int
    text: str
    indent: int = 0


class CodePanel(TracePanel):
    """Its keys: "ground", "lit", and for each line "line 4", in which the second `n` is "n#2".

    The key of a string's or a comment's text is in quotes.
    """

    beside = True
    needs = Shows.CODE
    subject = "the code of a classic solver or of a Python program"

    def __init__(
        self, pen: Pen, rect: Rect, run: Run, size: float, most: tuple[float, float] = _UNLIMITED
    ) -> None:
        """It wraps and scrolls so as to be no wider and no higher than `most`."""
        super().__init__(pen, rect, run, size)
        self.most = most

    @classmethod
    def fitting(cls, pen: Pen, run: Run, most: tuple[float, float], largest: int) -> "CodePanel":
        """As large as fits this width and height. Smaller text is preferred to wrapping or scrolling."""
        sizes = range(round(pen.least), largest + 1)
        panels = [cls(pen, Rect(0, 0, *most), run, size, most) for size in sizes]
        whole = []
        for panel in filter(attrgetter("is_whole"), reversed(panels)):
            if not (panel.wraps or panel.is_cramped):
                return panel
            whole.append(panel)
        return min(whole, key=attrgetter("wraps", "is_cramped"), default=panels[0])

    @classmethod
    def centred(cls, pen: Pen, room: Rect, run: Run, size: int) -> "CodePanel":
        panel = cls.fitting(pen, run, (room.width, room.height), size)
        return panel.placed(Rect.around(*room.centre, min(room.width, panel.width), panel.height))

    def placed(self, rect: Rect) -> "CodePanel":
        return CodePanel(self.pen, rect, self.run, self.size, self.most)

    @cached_property
    def _lines(self) -> "list[tuple[str, list[Piece]]]":
        from hanoi_render.drawing.syntax import highlighted  # Pygments is slow to load.

        return highlighted(self.trace.listing.text, self.trace.listing.language, self.theme)

    @cached_property
    def _every_row(self) -> list[_Row]:
        """Of a longer file, only the function; and if that does not fit, without its comments."""
        shown = self.trace.listing.shown
        lines = {number: self._lines[number - 1][0] for number in shown or range(1, len(self._lines) + 1)}
        rows = self._rows_of(lines)
        if shown and (len(rows) > self._room or (len(rows) > len(lines) and self.most != _UNLIMITED)):
            code = {number: [each for each in self._lines[number - 1][1] if each.is_code] for number in lines}
            ends = {
                number: pieces[-1].column + len(pieces[-1].text) for number, pieces in code.items() if pieces
            }
            return self._rows_of({number: lines[number][:end] for number, end in ends.items()})
        return rows

    def _rows_of(self, lines: dict[int, str]) -> list[_Row]:
        indents = {number: len(line) - len(line.lstrip()) for number, line in lines.items() if line.strip()}
        columns = int(min(MOST_COLUMNS, ((self.most[0] - self._indent) / self.size - 0.8) / MONO_ADVANCE))
        rows, margin = list[_Row](), min(indents.values(), default=0)
        for number, line in lines.items():
            start = margin
            if _columns(line.rstrip()) - margin > columns and (head := self._head(number)) != number:
                # It was aligned under something far to the right, where there is no room now.
                start += max(0, indents.get(number, 0) - indents[head] - _HANGING)
            rows += _wrapped(number, line.rstrip(), start, max(20, columns))
        return rows

    def _head(self, number: int) -> int:
        """The first line of this line's statement."""
        return self._head(number - 1) if number in self.trace.listing.continued else number

    @property
    def is_whole(self) -> bool:
        """Whether it shows all its code at once."""
        return len(self._every_row) <= self._room

    @property
    def is_cramped(self) -> bool:
        return self._step < round(self.size * 1.5)

    @property
    def wraps(self) -> int:
        """How many rows carry on a line."""
        return len(self._every_row) - len({row.number for row in self._every_row})

    @property
    def _room(self) -> int:
        """In rows, set as closely as can be."""
        if math.isinf(self.most[1]):
            return MOST_LINES
        return int((self.most[1] - self.size) / math.ceil(self.size * _CLOSEST))

    @property
    def _step(self) -> float:
        return int(min(round(self.size * 1.5), (self.most[1] - self.size) / max(1, self._rows)))

    @property
    def _rows(self) -> int:
        return min(len(self._every_row), self._room)

    @property
    def _indent(self) -> float:
        """From the panel's edge to the code: room for the lines' numbers."""
        return self.size * (
            1.6 + MONO_ADVANCE * len(str(max(self.trace.listing.shown or [len(self._lines)])))
        )

    @property
    def height(self) -> float:
        return self._step * (self._rows + (_NOTE_ROWS if self.trace.failure else 0)) + self.size

    @property
    def width(self) -> float:
        columns = max((row.indent + _columns(row.text) for row in self._every_row), default=0)
        return max(super().width, self._indent + self.size * (MONO_ADVANCE * columns + 0.8))

    def at_step(self, index: int) -> Group:
        trace, step = self.trace, self.trace.step(index)
        head = trace.step(step.stack[-1].steps.start).line if step.stack else None
        at_fault = index == trace.last and bool(self.trace.failure or self.run.fault)
        return self._remembered(step.line, (), head, at_fault)

    @cached_property
    def _remembered(self) -> Callable[[int | None, Hidden, int | None, bool], Group]:
        return lru_cache(32)(self._listing)

    def lit(self, line: int | None, hidden: Hidden = ()) -> Group:
        """The listing with this line lit, and some left blank. Lines count from 1."""
        return self._remembered(line, hidden, None, False)

    def _first_row(self, lit: int | None, head: int | None) -> int:
        """The view begins at the head of the function at work, if it can, so that the code holds still."""
        numbers, half = [row.number for row in self._every_row], max(1, self._rows // 2)
        at, top = bisect_left(numbers, lit or 1), bisect_left(numbers, head or 1)
        fits = top <= at and bisect_right(numbers, lit or 1) <= top + self._rows
        return max(0, min(len(numbers) - self._rows, top if fits else (at - half // 2) // half * half))

    def _listing(self, lit: int | None, hidden: Hidden, head: int | None, at_fault: bool) -> Group:
        pen, theme, rect = self.pen, self.theme, self.used
        first, top = self._first_row(lit, head), rect.top + self.size / 2
        light = mix(theme.background, theme.error, 0.2) if at_fault else theme.highlight
        members: list[Shape | Group] = [pen.slab(rect, theme.panel, key="ground")]
        in_view = self._every_row[first : first + self._rows]
        if lit_rows := [index for index, row in enumerate(in_view) if self._head(row.number) == lit]:
            height = self._step * len(lit_rows)
            y = top + self._step * lit_rows[0] + height / 2
            bar = Rect.around(rect.x, y, rect.width - self.size * 0.7, height)
            members.append(pen.slab(bar, light, Layer.STAND, "lit"))
        for number, group in groupby(in_view, lambda row: row.number):
            rows, y = list(group), top + self._step / 2
            ground = light if self._head(number) == lit else theme.panel
            style = TextStyle(self.size, "mono", theme.legible(theme.muted, ground), RIGHT, ground)
            x = rect.left + self._indent - self.size * 0.8
            members.append(pen.text(str(number), x, y, style, key=f"line number {number}"))
            if self._head(number) not in hidden:
                members.append(Group(f"line {number}", self._tokens(rows, y, ground)))
            top += self._step * len(rows)
        if at_fault and self.trace.failure:
            style = TextStyle(self.size, "bold", theme.legible(theme.error, theme.panel), ground=theme.panel)
            note = Rect(rect.left + self.size / 2, top, rect.right - self.size / 2, rect.bottom)
            told = " ".join(translated(self.trace.failure, pen.words).split())
            members += pen.paragraph(pen.drawable(told), note, style)
        return Group("code", members)

    def _tokens(self, rows: list[_Row], y: float, ground: Colour) -> list[Shape]:
        pen, seen, style = self.pen, Counter[str](), TextStyle(self.size, "mono", None, LEFT, ground)
        shapes = []
        for number, start, line, indent in rows:
            left = self.rect.left + self._indent + indent * self.size * MONO_ADVANCE
            line = pen.shortened(pen.drawable(line), style, self.rect.right - self.size * 0.4 - left)
            for column, text, colour, _, is_prose in self._lines[number - 1][1]:
                begin, end = max(0, column - start), max(0, column - start + len(text))
                if text := line[begin:end]:
                    name = f'"{text}"' if is_prose else text
                    seen[name] += 1
                    x, ink = left + pen.width(line[:begin], style), self.theme.legible(colour, ground)
                    shapes.append(
                        pen.text(text, x, y, style._replace(colour=ink), key=f"{name}#{seen[name]}")
                    )
            y += self._step
        return shapes


def _columns(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(each) in "WF" for each in text)


def _wrapped(number: int, line: str, start: int, columns: int) -> Iterator[_Row]:
    """`start` leaves out the indentation that all lines share."""
    indent, hanging = 0, min(len(line) - len(line.lstrip()) - start + _HANGING, columns // 2)
    while indent + _columns(text := line[start : start + columns + 1]) > columns:
        while indent + _columns(text) > columns:
            text = text[:-1]
        ends = (text.rfind(gap) + len(gap) for gap in (", ", " + ", " << ", " "))
        text = text[: next((end for end in ends if end > len(text) / 2 + 1), None)]
        yield _Row(number, start, text, indent)
        start, indent = start + len(text), hanging
    yield _Row(number, start, text, indent)
