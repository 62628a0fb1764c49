"""The tree of recursive calls. A call is filled once it has made its own move; deep trees are folded."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Rect
from hanoi_render.solvers.recursive import Call, steps
from hanoi_render.views.names import peg_initials
from hanoi_render.views.panels.panel import Panel, open_calls
from hanoi_render.views.timing import Moment


class _Node(NamedTuple):
    call: Call
    depth: int
    number: int
    """Of the move that this call makes itself."""
    box: Rect
    parent: Rect | None


class TreePanel(Panel):
    solvers = ("recursive",)
    subject = "recursive calls"

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return peg_initials(self.run.puzzle)

    def _label(self, call: Call) -> str:
        return f"{call.n}: {self._names[call.source]}→{self._names[call.target]}"

    @cached_property
    def _width(self) -> float:
        calls = (Call(self.run.puzzle.n, peg, 0, (peg + 1) % 3) for peg in range(3))
        return (
            max(self.pen.width(self._label(call), TextStyle(self.size, "bold")) for call in calls) + self.size
        )

    @property
    def _step(self) -> float:
        return round(self.size * 2.15)

    @cached_property
    def levels(self) -> int:
        """How many levels are shown: as many as fit, but no more than four."""
        n = self.run.puzzle.n
        across = int(self.rect.width / (self._width + self.size * 0.2)).bit_length()
        levels = min(n, 4, across, int(self.rect.height / self._step + 0.25))
        if levels < n:
            levels = min(levels, int(self.rect.height / self._step - 0.3))
        return max(1, levels)

    @property
    def folded(self) -> bool:
        return self.levels < self.run.puzzle.n

    @property
    def height(self) -> float:
        return self._step * (self.levels - 0.25 + 0.55 * self.folded)

    def _grown(self, call: Call, depth: int, before: int, span: Rect, parent: Rect | None) -> Iterator[_Node]:
        box = Rect.around(span.x, span.top + self._step * (depth + 0.375), self._width, self.size * 1.6)
        number = before + 2 ** (call.n - 1)
        yield _Node(call, depth, number, box, parent)
        if depth + 1 < self.levels:
            calls = [step for step in steps(call) if isinstance(step, Call)]
            for child, start, half in zip(calls, (before, number), span.columns(1, 1), strict=True):
                yield from self._grown(child, depth + 1, start, half, box)

    @cached_property
    def _nodes(self) -> list[_Node]:
        spread = min(self.rect.width, 2 ** (self.levels - 1) * self._width * 2.6)
        span = self.rect.inset((self.rect.width - spread) / 2, 0)
        return list(self._grown(Call.of(self.run.puzzle), 0, 0, span, None))

    def at(self, moment: Moment) -> Drawing:
        return self.during(open_calls(self.run, moment), moment.number, moment.number)

    def during(self, calls: Sequence[Call], made: int, inside: int) -> Drawing:
        """After `made` moves, with these calls open. `inside` is the number of any move of the newest."""
        pen, theme, shapes = self.pen, self.theme, []
        for call, depth, number, box, parent in self._nodes:
            reach, key = 2 ** (call.n - 1), f"node {number}"
            is_open = depth < len(calls) and (abs(inside - number) < reach or depth == 0)
            if parent:
                ends = [(parent.x, parent.y), (box.x, box.y)]
                shapes.append(
                    pen.strokes([ends], 2 if is_open else 1, theme.accent if is_open else theme.peg)
                )
            colour = theme.disk(call.n)
            fill = colour if made >= number else theme.panel
            newest = is_open and depth == len(calls) - 1
            style = Box(
                0, 0, self.size * 0.45, fill, theme.text if newest else colour, pen.px(2 if newest else 1)
            )
            shapes.append(pen.box(box, style, Layer.DISK, key))
            shapes.append(
                pen.text(self._label(call), box.x, box.y, TextStyle(self.size, "bold", ground=fill))
            )
            if self.folded and depth == self.levels - 1:
                shapes += self._fold(box, min(1, max(0, (made - number + reach) / (2 * reach - 1))), is_open)
        return tuple(shapes)

    def _fold(self, box: Rect, done: float, is_open: bool) -> Drawing:
        """A triangle that stands for the calls under a node, and fills from the left as they are made."""
        top, bottom = box.bottom + self.size * 0.15, box.bottom + self._step * 0.55
        whole = [(box.left, bottom), (box.x, top), (box.right, bottom)]
        shapes: Drawing = (self.pen.polygon(whole, self.theme.peg, Layer.MARK),)
        if done := round(done * 32) / 32:
            x = box.left + box.width * done
            edge = [(x, bottom - (bottom - top) * (1 - abs(2 * done - 1))), (x, bottom)]
            colour = self.theme.accent if is_open else self.theme.muted
            shapes += (self.pen.polygon(whole[: 1 + (done > 0.5)] + edge, colour),)
        return shapes
