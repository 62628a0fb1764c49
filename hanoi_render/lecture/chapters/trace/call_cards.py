"""The open calls as cards, the newest on top, with each argument in a slot under its parameter's name."""

from collections.abc import Sequence
from itertools import pairwise

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.lecture.figures.roles import RoleColours
from hanoi_render.lecture.stage import LARGE, NORMAL, SMALL, Stage
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.puzzle.trace import Argument, Invocation
from hanoi_render.views.calls import call_key
from hanoi_render.views.panels.stack import CardStack

_FLOOR, _BOOKMARK, _PADDING = 44, 76, 8
_LEAST_CARD, _MOST_CARD, _LEAST_GAP, _MOST_GAP = 100, 150, 32, 90
"""Heights: of a card, and of the room for the arrows between two."""
_SHORTEST_NAME = 3


def cards_width(stage: Stage, call: Invocation) -> float:
    """The least at which the parameters' names stay apart."""
    letters = sum(_letters(each) for each in call.arguments)
    return letters * stage.pen.width("n", TextStyle(stage.code_pen.least, "mono")) + _BOOKMARK + 3 * _PADDING


def _letters(argument: Argument) -> int:
    return max(_SHORTEST_NAME, len(argument.name)) + 1


def value_key(call: Invocation, argument: Argument) -> str:
    return f"{argument.name} of {call_key(call)}"


def origin(caller: Invocation, argument: Argument) -> Argument | None:
    """The caller's argument that is passed on: the same peg, or else the same parameter."""
    if argument.peg is None:
        return next((each for each in caller.arguments if each.name == argument.name), None)
    return next((each for each in caller.arguments if each.peg == argument.peg), None)


def swapped(caller: Invocation, call: Invocation) -> list[str]:
    """The parameters that are given another's value."""
    return [each.name for each in call.arguments if (origin(caller, each) or each).name != each.name]


class CallCards:
    def __init__(self, roles: RoleColours, rect: Rect, depth: int) -> None:
        """It has room for `depth` cards if it can; deeper ones sink out of sight."""
        stage, self._colours, room = roles.stage, roles.colours, rect.height - _FLOOR
        self.stage, self.pen, self.theme, self.rect = stage, stage.pen, stage.theme, rect
        rows = max(2, min(depth, int((room + _LEAST_GAP) / (_LEAST_CARD + _LEAST_GAP))))
        height = min(_MOST_CARD, max(_LEAST_CARD, room / (1.5 * rows - 0.5)))
        pitch = height + min(_MOST_GAP, (room - rows * height) / (rows - 1))
        bottoms = (rect.bottom - _FLOOR - row * pitch for row in range(rows))
        self._rows = [rect._replace(top=low - height, bottom=low) for low in bottoms]
        self._stack = CardStack(self.pen.words, self._rows)

    def holding(self, calls: Sequence[Invocation], filled: int | None = None) -> Group:
        """The newest call may have only some slots `filled`, and so no arrows yet; at -1, not even a card."""
        shown = self._stack.shown(calls)

        def card(call: Invocation, row: int) -> Node:
            if call != calls[-1]:
                return self._card(call, row), self.bookmark(shown[row + 1], row)
            return () if filled == -1 else self._card(call, row, filled, newest=True)

        pairs = pairwise(shown if filled is None else shown[:-1])
        arrows = [self._arrows(caller, call, row) for row, (caller, call) in enumerate(pairs)]
        return Group("stack", (self._stack.holding(calls, card, self._floor).children, arrows))

    def _floor(self, heading: str, note: str) -> Node:
        pen, floor = self.pen, self.rect._replace(top=self.rect.bottom - _FLOOR + 10)
        style, y = TextStyle(SMALL + 3, colour=self.theme.muted, align=LEFT), floor.y + 6
        return (
            pen.slab(floor._replace(bottom=floor.top + 5), self.theme.peg, key="floor"),
            pen.text(heading, floor.left, y, style, key="heading"),
            pen.text(note, floor.right, y, style._replace(align=RIGHT), key="note") if note else (),
        )

    def _columns(self, call: Invocation, row: int) -> list[Rect]:
        room = self._rows[row].inset(_PADDING, _PADDING)
        shares = map(_letters, call.arguments)
        return room._replace(right=room.right - _BOOKMARK - _PADDING).columns(*shares)

    def _card(self, call: Invocation, row: int, filled: int | None = None, newest: bool = False) -> Group:
        pen, theme, (ground, ink) = self.pen, self.theme, self.theme.card(newest)
        edge = Box(0, 0, 18, ground, theme.accent if newest else ground, 3)
        members: list[Node] = [pen.box(self._rows[row], edge)]
        for index, (argument, column) in enumerate(
            zip(call.arguments, self._columns(call, row), strict=True)
        ):
            head, slot = column.rows(2, 2.5, gap=4)
            slot, key = slot.inset(slot.width * 0.07, 0), value_key(call, argument)
            size = max(self.stage.code_pen.least, min(NORMAL, int(head.height * 0.6)))
            style = TextStyle(size, "mono", theme.legible(ink, ground), ground=ground)
            hollow = Box(0, 0, min(slot.width, slot.height) / 4, theme.background, ground=ground)
            members += [
                pen.text(argument.name, *head.centre, style, head.width - 4, f"name {key}"),
                pen.box(slot, hollow, Layer.STAND, f"slot {key}"),
                self.value(call, argument, slot, key) if filled is None or index < filled else (),
            ]
        return Group(call_key(call), members)

    def value(self, call: Invocation, argument: Argument, slot: Rect, key: str) -> Group:
        """The number of disks has that disk's colour, and a peg that of its role."""
        pen, text, fill = self.pen, argument.text, self._colours.get(argument.name, self.theme.peg)
        size = max(SMALL, min(LARGE, int(slot.height * 0.7)))
        if argument.peg is None:
            fill = self.theme.disk(call.disks) if call.disks and text == str(call.disks) else fill
        elif max(pen.width(name, TextStyle(size, "bold")) for name in self.stage.puzzle.labels) > slot.width:
            text = peg_initials(self.stage.puzzle)[argument.peg]
        return pen.chip(text, slot, size, fill, key)

    def bookmark(self, call: Invocation, row: int = 0) -> Group:
        """What its caller keeps while a call runs."""
        pen, card, fill = self.pen, self._rows[row], self.theme.accent
        left, right = card.right - _PADDING - _BOOKMARK, card.right - _PADDING
        ribbon = Rect(left, card.top, right, card.top + min(card.height - 22, 104))
        tail = [(left, ribbon.bottom - 1), (right, ribbon.bottom - 1), (right, ribbon.bottom + 20)]
        tail += [(ribbon.x, ribbon.bottom + 2), (left, ribbon.bottom + 20)]
        word, number = ribbon.inset(4, 4).rows(1, 1.1)
        shapes = (
            pen.polygon(tail, fill),
            pen.box(ribbon, Box(0, 0, 0, fill), Layer.SIGN),
            pen.text(self.stage.label("trace_line"), *word.centre, TextStyle(SMALL, ground=fill), word.width),
            pen.text(str(call.line), *number.centre, TextStyle(NORMAL, "bold", ground=fill), word.width),
        )
        return Group(f"bookmark for {call_key(call)}", shapes)

    def _arrows(self, caller: Invocation, call: Invocation, row: int) -> Group:
        """From each of the caller's slots to the one that gets its value. Those that cross stand out."""
        starts = dict(zip(caller.arguments, self._columns(caller, row), strict=True))
        low = self._rows[row].top - 3
        high = self._rows[row + 1].bottom + 2
        crossing = swapped(caller, call)
        arrows = []
        for argument, end in zip(call.arguments, self._columns(call, row + 1), strict=True):
            if passed := origin(caller, argument):
                x, bend = starts[passed].x, max(0, low - high - 20)
                line = [(x + (end.x - x) * ease(step / 16), low - bend * step / 16) for step in range(17)]
                colour = self.theme.accent if argument.name in crossing else self.theme.peg
                arrow = self.pen.arrow([*line, (end.x, high)], 1.6, colour)
                arrows.append(Group(f"arrow {value_key(call, argument)}", arrow))
        return Group("", arrows)
