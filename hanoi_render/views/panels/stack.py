"""The recursive solver's open calls, the newest on top."""

from collections.abc import Sequence

from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Rect
from hanoi_render.solvers.recursive import Call
from hanoi_render.views.names import peg_initials
from hanoi_render.views.panels.panel import Panel, open_calls
from hanoi_render.views.timing import Moment

MOST_ROWS = 6


class StackPanel(Panel):
    beside = True
    solvers = ("recursive",)
    subject = "recursive calls"

    @property
    def _step(self) -> float:
        return round(self.size * 1.65)

    @property
    def _rows(self) -> int:
        return min(self.run.puzzle.n, MOST_ROWS, int(self.rect.height / self._step))

    @property
    def height(self) -> float:
        return self._rows * self._step

    def at(self, moment: Moment) -> Drawing:
        return self.holding(open_calls(self.run, moment))

    def holding(self, calls: Sequence[Call]) -> Drawing:
        pen, rect, muted = self.pen, self.rect, TextStyle(self.size, colour=self.theme.muted, align=LEFT)
        left = rect.left + self.size * 6.8
        bottom = rect.top + self.height

        def row(index: int) -> Rect:
            low = bottom - index * self._step
            return Rect(left, low - self._step + pen.px(2), rect.right, low)

        shapes = [pen.text(pen.words("board.panel.stack"), rect.left, row(0).y, muted, left - rect.left)]
        hidden = len(calls) - self._rows + 1 if len(calls) > self._rows else 0
        if hidden or not calls:
            note = pen.words(f"board.panel.stack_{'more' if calls else 'empty'}", count=hidden)
            shapes.append(pen.text(note, left + self.size, row(0).y, muted))
        for index, call in enumerate(calls[hidden:], start=bool(hidden)):
            box, newest, key = row(index), call == calls[-1], f"call {call}"
            ground, ink = self.theme.card(newest)
            style = TextStyle(self.size, "mono", ink, LEFT, ground)
            tab = Rect.around(box.left + self.size * 0.5, box.y, self.size * 0.3, self.size * 0.9)
            room = box.width - 1.3 * self.size
            shapes += [
                pen.slab(box, ground, key=key),
                pen.box(tab, Box(0, 0, 0, self.theme.disk(call.n)), Layer.STAND, f"{key} tab"),
                pen.text(
                    self._written(call, style, room), box.left + self.size, box.y, style, room, f"{key} text"
                ),
            ]
        return tuple(shapes)

    def _written(self, call: Call, style: TextStyle, room: float) -> str:
        puzzle = self.run.puzzle
        longest = f"hanoi({puzzle.n}, {', '.join(puzzle.labels)})"
        names = puzzle.labels if self.pen.width(longest, style) <= room else peg_initials(puzzle)
        return f"hanoi({call.n}, {', '.join(names[peg] for peg in call[1:])})"
