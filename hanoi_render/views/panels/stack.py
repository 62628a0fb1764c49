"""The open calls, the newest on top."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.locales.words import Words
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.puzzle.trace import Invocation
from hanoi_render.solvers.registry import Shows
from hanoi_render.views.calls import call_key, written
from hanoi_render.views.panels.panel import TracePanel

MOST_ROWS = 6


class CardStack(NamedTuple):
    """The call stack of every picture and chapter, each of which gives its cards their own look."""

    words: Words
    rows: Sequence[Rect]
    """From the bottom up. Older calls than there are rows for sink out of sight."""
    note_rows: int = 0
    """The rows given up to the note that tells of sunken calls."""

    def shown(self, calls: Sequence[Invocation]) -> Sequence[Invocation]:
        extra = len(calls) - len(self.rows)
        return calls[extra + self.note_rows :] if extra > 0 else calls

    def holding(
        self,
        calls: Sequence[Invocation],
        card: Callable[[Invocation, int], Node],
        floor: Callable[[str, str], Node],
    ) -> Group:
        """`card` draws a call in a row. `floor` draws the stack's name, and a note that may be empty."""
        shown, words = self.shown(calls), self.words
        hidden = len(calls) - len(shown)
        note = words("board.panel.stack_more", count=hidden) if hidden else ""
        under = floor(words("board.panel.stack"), note if calls else words("board.panel.stack_empty"))
        cards = [card(call, row) for row, call in enumerate(shown, self.note_rows if hidden else 0)]
        return Group("stack", (under, cards))


class StackPanel(TracePanel):
    beside = True
    needs = Shows.CALLS
    subject = "recursive calls"

    @property
    def _step(self) -> float:
        return round(self.size * 1.65)

    @cached_property
    def _rows(self) -> int:
        depth, calls = 0, list(self.trace.calls_of(None))
        while calls and depth < MOST_ROWS:
            depth, calls = depth + 1, [inner for call in calls for inner in self.trace.calls_of(call)]
        return max(1, min(depth, int(self.rect.height / self._step + 0.2)))  # It may reach into a gap.

    @property
    def height(self) -> float:
        return self._rows * self._step

    def at_step(self, index: int) -> Group:
        calls, room = self.trace.step(index).stack, self.used._replace(left=self.rect.left + self.size * 6.8)
        pen, muted = self.pen, TextStyle(self.size, colour=self.theme.muted, align=LEFT)
        bottoms = (room.bottom - row * self._step for row in range(self._rows))
        rows = [room._replace(top=low - self._step + pen.px(2), bottom=low) for low in bottoms]
        stack = CardStack(pen.words, rows, note_rows=1)

        def floor(heading: str, note: str) -> Node:
            y = rows[0].y
            name = pen.text(heading, self.rect.left, y, muted, room.left - self.rect.left)
            return name, pen.text(note, room.left + self.size, y, muted) if note else ()

        return stack.holding(calls, lambda call, row: self._card(call, rows[row], call == calls[-1]), floor)

    def _card(self, call: Invocation, box: Rect, newest: bool) -> Group:
        pen, puzzle, (ground, ink) = self.pen, self.run.puzzle, self.theme.card(newest)
        style, room = TextStyle(self.size, "mono", ink, LEFT, ground), box.width - 1.3 * self.size
        text = pen.drawable(written(call, puzzle.labels))
        if pen.width(text, style) > room:
            text = pen.drawable(written(call, peg_initials(puzzle)))
        tab = Rect.around(box.left + self.size * 0.5, box.y, self.size * 0.3, self.size * 0.9)
        colour = self.theme.disk(call.disks) if call.disks else self.theme.peg
        shapes = (
            pen.slab(box, ground),
            pen.box(tab, Box(0, 0, 0, colour), Layer.STAND),
            pen.text(text, box.left + self.size, box.y, style, room),
        )
        return Group(call_key(call), shapes)
