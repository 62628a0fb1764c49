"""The open calls as a pile of cards with one line each."""

from collections.abc import Sequence

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Layer, Rect
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.puzzle.trace import Invocation, Trace
from hanoi_render.views.calls import written

PILE_GAP = 6


def open_calls(trace: Trace, move: int) -> tuple[Invocation, ...]:
    """At their most, about the time of a move: a call for no disks comes just before each move of disk 1."""
    calls = trace.step(trace.index_of_move(move)).stack
    return calls + tuple(call for call in trace.calls_of(calls[-1])[:1] if call.disks == 0)


def call_pile(stage: Stage, rows: Sequence[Rect], calls: Sequence[Invocation]) -> Group:
    """The rows go from the bottom up. A card has its largest disk's colour, and a key like "call 3"."""
    pen, theme, names, cards = stage.code_pen, stage.theme, peg_initials(stage.puzzle), []
    for row, call in zip(rows, calls, strict=False):
        disks = call.disks or 0
        fill = theme.disk(disks) if disks > 0 else theme.error if disks else theme.peg
        style = TextStyle(max(pen.least, min(NORMAL + 6, round(row.height * 0.6))), "mono", ground=fill)
        text = pen.text(written(call, names), *row.centre, style, row.width - 5 * PILE_GAP)
        cards.append(
            Group(f"call {disks}", (pen.slab(row, fill, Layer.DISK), text._replace(layer=Layer.DISK)))
        )
    return Group("", cards)
