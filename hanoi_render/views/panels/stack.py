"""The open calls, the newest on top."""

from collections.abc import Sequence
from functools import cached_property

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.puzzle.trace import Invocation
from hanoi_render.solvers.registry import Shows
from hanoi_render.views.calls import written
from hanoi_render.views.names import peg_initials
from hanoi_render.views.panels.panel import TracePanel

MOST_ROWS = 6


class StackPanel(TracePanel):
    """A call's key is "call 7", by the index of its first step, as in the tree."""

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
        return self.holding(self.trace.step(index).stack)

    def holding(self, calls: Sequence[Invocation]) -> Group:
        pen, rect, muted = self.pen, self.rect, TextStyle(self.size, colour=self.theme.muted, align=LEFT)
        left, bottom = rect.left + self.size * 6.8, rect.top + self.height

        def row(index: int) -> Rect:
            low = bottom - index * self._step
            return Rect(left, low - self._step + pen.px(2), rect.right, low)

        heading = pen.text(pen.words("board.panel.stack"), rect.left, row(0).y, muted, left - rect.left)
        members: list[Shape | Group] = [heading]
        hidden = len(calls) - self._rows + 1 if len(calls) > self._rows else 0
        if hidden or not calls:
            note = pen.words(f"board.panel.stack_{'more' if calls else 'empty'}", count=hidden)
            members.append(pen.text(note, left + self.size, row(0).y, muted))
        for index, call in enumerate(calls[hidden:], start=1 if hidden else 0):
            members.append(self._card(call, row(index), newest=call == calls[-1]))
        return Group("stack", members)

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
        return Group(f"call {call.steps.start}", shapes)
