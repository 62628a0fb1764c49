"""The tree of calls. A call is filled once it has made its own move; deep trees are folded."""

from functools import cached_property
from typing import NamedTuple

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Rect, Shape
from hanoi_render.drawing.theme import mix
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.puzzle.trace import Invocation
from hanoi_render.solvers.registry import Shows
from hanoi_render.views.calls import call_key
from hanoi_render.views.panels.panel import TracePanel

MOST_LEVELS = 4
_WIDEST_LABEL = 9
"""In text sizes."""


class _Branch(NamedTuple):
    call: Invocation
    left: float
    width: float
    """Both as shares of the tree's width."""
    caller: Invocation | None


class TreePanel(TracePanel):
    needs = Shows.CALLS
    subject = "recursive calls"

    def _disks(self, call: Invocation) -> int | None:
        """How many it moves; for a loop's helper that makes a single move, the disk."""
        if call.disks is None and call.move and self.trace.step(call.steps[-1]).moves == call.move_number:
            return call.move.disk
        return call.disks

    def _label(self, call: Invocation) -> str:
        names = peg_initials(self.run.puzzle)
        if call.move and (disks := self._disks(call)):
            return f"{disks}: {names[call.move.source]}→{names[call.move.target]}"
        return self.pen.drawable(call.function if call.disks is None else str(call.disks))

    @cached_property
    def _every_level(self) -> list[list[_Branch]]:
        """Down to the deepest that may be shown. A call's own calls share its width evenly."""

        def under(caller: Invocation | None, left: float, width: float) -> list[_Branch]:
            calls = self.trace.calls_of(caller)
            each = width / max(1, len(calls))
            return [_Branch(call, left + index * each, each, caller) for index, call in enumerate(calls)]

        levels = [under(None, 0, 1)]
        # A `main` that only starts the recursion would take up a level.
        while len(levels[0]) == 1 and (root := levels[0][0].call).disks is None and self._only_starts(root):
            levels = [[branch._replace(caller=None) for branch in under(root, 0, 1)]]
        while len(levels) < MOST_LEVELS and (
            level := [each for above in levels[-1] for each in under(*above[:3])]
        ):
            levels.append(level)
        return levels

    def _only_starts(self, call: Invocation) -> bool:
        inner = self.trace.calls_of(call)
        return len(inner) == 1 and inner[0].function != call.function

    @cached_property
    def _node_width(self) -> float:
        labels = {self._label(branch.call) for level in self._every_level for branch in level}
        widest = max((self.pen.width(label, TextStyle(self.size, "bold")) for label in labels), default=0)
        return min(widest, self.size * _WIDEST_LABEL) + self.size

    def _width_of(self, call: Invocation) -> float:
        """A call for no disks has no move to name."""
        return self.size * 1.6 if call.disks == 0 else self._node_width

    @property
    def _step(self) -> float:
        return round(self.size * 2.15)

    @cached_property
    def _levels(self) -> list[list[_Branch]]:
        """Those that fit."""

        def fits(branch: _Branch) -> bool:
            return branch.width * self.rect.width >= self._width_of(branch.call) + self.size * 0.2

        levels = [level for level in self._every_level if all(map(fits, level))]
        levels = levels[: max(1, int(self.rect.height / self._step + 0.25))]
        if levels and self._has_more(levels[-1]):
            levels = levels[: max(1, int(self.rect.height / self._step - 0.3))]
        return levels

    def _has_more(self, level: list[_Branch]) -> bool:
        return any(self.trace.calls_of(branch.call) for branch in level)

    @property
    def folded(self) -> bool:
        return bool(self._levels) and self._has_more(self._levels[-1])

    @property
    def height(self) -> float:
        return self._step * (max(1, len(self._levels)) - 0.25 + (0.55 if self.folded else 0))

    @cached_property
    def _boxes(self) -> dict[Invocation | None, Rect]:
        narrowest = min((branch.width for level in self._levels for branch in level), default=1)
        spread = min(self.rect.width, self._node_width * 2.6 / narrowest)
        return {
            call: Rect.around(
                self.rect.x + spread * (left + width / 2 - 0.5),
                self.rect.top + self._step * (depth + 0.375),
                self._width_of(call),
                self.size * 1.6,
            )
            for depth, level in enumerate(self._levels)
            for call, left, width, _ in level
        }

    def at_step(self, index: int) -> Group:
        pen, theme, step = self.pen, self.theme, self.trace.step(index)
        members: list[Shape | Group] = []
        for level in self._levels:
            for call, _, _, caller in level:
                box, is_open, name = self._boxes[call], call in step.stack, call.steps.start
                if caller:
                    ends = [self._boxes[caller].centre, box.centre]
                    line = pen.strokes(
                        [ends], *((2, theme.accent) if is_open else (1, mix(theme.peg, theme.muted, 0.4)))
                    )
                    members.append(line._replace(key=f"branch {name}"))
                returned = index >= call.steps[-1] and not is_open
                done = step.moves >= call.move_number if call.move_number else returned
                members.append(self._node(call, box, done, newest=step.stack[-1:] == (call,)))
                if level is self._levels[-1] and self.trace.calls_of(call):
                    share = (index - name) / (call.steps[-1] - name)
                    members.append(Group(f"fold {name}", self._fold(box, min(1, max(0, share)), is_open)))
        return Group("tree", members)

    def _node(self, call: Invocation, box: Rect, done: bool, newest: bool) -> Group:
        pen, theme = self.pen, self.theme
        colour = theme.disk(disks) if (disks := self._disks(call)) else theme.peg
        fill = colour if done else theme.panel
        style = Box(
            0, 0, self.size * 0.45, fill, theme.text if newest else colour, pen.px(2 if newest else 1)
        )
        bold = TextStyle(self.size, "bold", ground=fill)
        label = pen.text(self._label(call), *box.centre, bold, box.width - self.size / 2)
        return Group(call_key(call), (pen.box(box, style, Layer.DISK), label))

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
