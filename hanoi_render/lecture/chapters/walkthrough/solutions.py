"""A solution written down: a bar for each move, with the letters of its pegs under it."""

from collections.abc import Iterable
from dataclasses import replace

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.stage import LARGE, NORMAL, SMALL, Stage
from hanoi_render.puzzle import Move, Run
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.views.ruler import Ruler

LETTERS, BRACKET = 62, 74
"""The heights of the two rows under the bars."""
_WIDEST_NAME = 38
"""Two wider names would not fit under a bar."""


class Solution:
    """Its keys: "bar 1", and for that move "source 1", "arrow 1" and "target 1"."""

    def __init__(self, stage: Stage, rect: Rect, run: Run, tallest: int, scale: float = 1) -> None:
        self.stage, self.pen, self.run = stage, stage.pen, run
        self._names = peg_initials(run.puzzle)
        if any(stage.pen.width(name, TextStyle(SMALL, "bold")) > _WIDEST_NAME for name in self._names):
            self._names = tuple("ABC")
        pen = replace(stage.pen, unit=stage.pen.unit * scale)
        self.ruler = Ruler(pen, rect._replace(bottom=rect.bottom - LETTERS - BRACKET), run, tallest=tallest)

    def bars(self, numbers: Iterable[int]) -> Group:
        return Group(f"solution {self.run.puzzle.n}", [self.ruler.bar(number) for number in numbers])

    def letters(self, numbers: Iterable[int]) -> Group:
        return Group(
            f"solution {self.run.puzzle.n}", [self._letters(k, k, self.run.move(k)) for k in numbers]
        )

    def copy(self, smaller: Run, after: int, adapted: bool) -> Group:
        """A smaller solution in the slots after some move: with its own pegs, or with those needed here."""
        members = []
        for number, move in enumerate(smaller.moves(), 1):
            slot = after + number
            letters = self._letters(number, slot, self.run.move(slot) if adapted else move, move)
            members += [Group(f"bar {number}", self.ruler.bar(slot).children), letters]
        return Group("", members)

    def _letters(self, number: int, slot: int, move: Move, was: Move | None = None) -> Group:
        """Those that differ from what the move `was` are lit."""
        pen, names, place = self.pen, self._names, self.ruler.place(slot, 1)
        y, theme = place.bottom + LETTERS * 0.6, pen.theme
        size = max(NORMAL - 3, min(LARGE, round(self.ruler.pitch / 3)))
        style = TextStyle(max(SMALL, round(size * 0.7)), colour=theme.muted)
        arrow = pen.text("→", place.x, y, style, key=f"arrow {number}")
        shapes, room = [arrow], max(_WIDEST_NAME, (self.ruler.pitch - arrow.bounds.width) / 2 - 4)
        for end, x, align in (
            ("source", arrow.bounds.left - 2, RIGHT),
            ("target", arrow.bounds.right + 2, LEFT),
        ):
            peg = getattr(move, end)
            colour = theme.accent if was and getattr(was, end) != peg else theme.text
            shapes.append(
                pen.text(names[peg], x, y, TextStyle(size, "bold", colour, align), room, f"{end} {number}")
            )
        return Group("", shapes)

    def swap(self, first: int, last: int, one: int, other: int) -> Group:
        """Over some moves: the two pegs that change places in them."""
        names, span = self._names, self.ruler.span(first, last)
        text = self.stage.label("walkthrough_swap", first=names[one], second=names[other])
        style = TextStyle(NORMAL + 6, "bold", self.pen.theme.accent)
        return Group(
            "swap", self.pen.paragraph(text, span._replace(bottom=span.top + self.ruler.rise - 12), style)
        )

    def cursor(self, number: int) -> Group:
        """A lit ground behind the move that the board is making."""
        place, margin = self.ruler.place(number, self.run.move(number).disk), self.ruler.pitch * 0.11
        return Group("cursor", self.pen.slab(place.inset(-margin, -margin), self.pen.theme.accent))

    def bracket(self, first: int, last: int, text: str) -> Group:
        pen, span = self.pen, self.ruler.span(first, last)
        under = span._replace(top=span.bottom + LETTERS + 4, bottom=span.bottom + LETTERS + 16)
        label = pen.text(text, span.x, under.bottom + 32, TextStyle(NORMAL), self.ruler.pitch * 4)
        return Group(
            f"bracket {first} {last} of {self.run.count}", (pen.bracket(under, 1.3, pen.theme.muted), label)
        )

    def summary(self) -> Group:
        """A bracket under all the moves, which counts them."""
        label, count = self.stage.label, self.run.count
        disks, moves = label("disks", count=self.run.puzzle.n), label("moves", count=count)
        return self.bracket(1, count, label("walkthrough_total", disks=disks, moves=moves))
