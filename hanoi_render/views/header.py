"""The top of a picture: logo, title, author, caption and move counter."""

from dataclasses import replace
from functools import lru_cache

from hanoi_render.drawing.group import bounds
from hanoi_render.drawing.pen import LEADING, LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.views.captions import Caption
from hanoi_render.views.look import Credits

MOST_TITLE_LINES = 3


class Header:
    def __init__(
        self,
        pen: Pen,
        rect: Rect,
        credits: Credits | None,
        longest_counter: str,
        details: bool,
        tall: bool = False,
    ) -> None:
        """`details` keeps a line free under the caption, so that the board never has to shift.

        In a `tall` picture the words are larger, and take more lines.
        """
        pen = replace(pen, unit=pen.unit * 1.4) if tall else pen
        self.pen, self.rect = pen, rect
        self.credits: Drawing = ()
        (title, author, logo, _), top = credits or Credits(), rect.top
        if logo:
            rise, height = pen.px(4), pen.px(50 if title or author else 32)
            room = Rect(rect.left, top - rise, rect.left + rect.width * 0.2, top - rise + height)
            self.credits = logo.drawn(pen, room)
            rect = rect._replace(left=bounds(self.credits).right + pen.px(12))
        self._text = rect
        if title:
            style = TextStyle(pen.size(21), "bold", align=LEFT)
            if pen.width(title, style) > rect.width:
                style = style._replace(size=pen.size(15))
            rows = min(len(pen.wrapped(title, style, rect.width)), MOST_TITLE_LINES)
            top += rows * style.size * LEADING + 0.01
            self.credits += pen.paragraph(title, rect._replace(bottom=top), style)
        if author:
            style = TextStyle(pen.size(14), colour=pen.theme.muted, align=LEFT)
            self.credits += (pen.text(author, rect.left, top + style.size * 0.65, style, rect.width),)
            top += style.size * 1.5
        self._headline = (
            TextStyle(pen.size(17), align=LEFT) if title else TextStyle(pen.size(20), "bold", align=LEFT)
        )
        if two_lines := tall and not title:
            self._headline = self._headline._replace(size=pen.size(30))
        self._headline = self._headline._replace(role="heading")
        size = pen.size(20 if two_lines else 16)
        self._counter = TextStyle(size, colour=pen.theme.muted, align=RIGHT, role="counter")
        self._y = top + self._headline.size * LEADING / 2
        self._counter_y, self._room = self._y, rect.width
        self.bottom = top + self._headline.size * LEADING * (2 if two_lines else 1)
        self._lines = rect._replace(top=top, bottom=self.bottom + 0.01) if two_lines else None
        self._detail = TextStyle(pen.size(15), align=LEFT)
        self._detail_y = self.bottom + self._detail.size * LEADING / 2
        self.bottom += self._detail.size * LEADING if details else 0
        if pen.width(longest_counter, self._counter) > rect.width * 0.36:
            self._counter = self._counter._replace(size=pen.size(12))
        if (width := pen.width(longest_counter, self._counter)) < rect.width * 0.52 and not tall:
            self._room -= max(width, 3.5 * self._counter.size if details else 0) + self._counter.size
        else:
            self._counter = self._counter._replace(align=LEFT)
            self._counter_y = self.bottom + self._counter.size * LEADING / 2
            self.bottom += self._counter.size * LEADING
        self.shapes = lru_cache(2)(self._shapes)

    def _shapes(self, caption: Caption) -> Drawing:
        pen, rect = self.pen, self._text
        style = self._headline._replace(colour=pen.theme.error) if caption.alarm else self._headline
        counter = self._counter if caption.counts else self._counter._replace(role="")
        counter_x = rect.left + rect.width * self._counter.align
        text = pen.drawable(caption.headline)
        headline = (
            pen.paragraph(text, self._lines, style)
            if self._lines
            else (pen.text(text, rect.left, self._y, style, self._room),)
        )
        shapes = (
            *self.credits,
            *headline,
            pen.text(caption.counter, counter_x, self._counter_y, counter, rect.width),
        )
        if caption.detail:
            detail = self._detail if caption.alarm else self._detail._replace(colour=pen.theme.accent)
            shapes += (pen.text(caption.detail, rect.left, self._detail_y, detail, rect.width),)
        return shapes
