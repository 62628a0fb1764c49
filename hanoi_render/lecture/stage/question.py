"""A question to the viewer: a sign that cannot be missed, its choices, and a ring that runs down."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi_render.drawing.group import flattened
from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.pen import LEFT, Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Rect, Shape
from hanoi_render.drawing.theme import Colour, mix
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.views.board import Board

_SIZE, _RADIUS, _PADDING, _GAP = 42, 20, 28, 14


class Offer(NamedTuple):
    """A choice, before it has its reply."""

    kind: str
    """"right", "guess", or the name of a mistake. It ends the name of the line that replies."""
    text: str
    place: Rect | None = None


def offers(**texts: object) -> list[Offer]:
    """By their kinds."""
    return [Offer(kind, str(text)) for kind, text in texts.items()]


def peg_offers(board: Board, right: int, **wrong: int) -> list[Offer]:
    """Each peg of a board. One that is not named is of the kind "other"."""
    at, kinds = board.geometry, {peg: kind for kind, peg in wrong.items()} | {right: "right"}
    return [
        Offer(
            kinds.get(peg, "other"),
            name,
            Rect(
                at.xs[peg] - at.widest / 2, at.top(peg), at.xs[peg] + at.widest / 2, at.floors[peg] + at.base
            ),
        )
        for peg, name in enumerate(peg_initials(board.puzzle))
    ]


class QuestionSign:
    """It takes the heading's place. The choices stand after it, or in a second row if there is one."""

    def __init__(self, pen: Pen, row: Rect, second_row: Rect, text: str, choices: Sequence[str]) -> None:
        self._pen, accent = pen, pen.theme.accent
        self._ink, shared = pen.theme.ink_on(accent), second_row == row
        style = TextStyle(_SIZE, "bold", align=LEFT, ground=accent, role="heading")
        asked = pen.width(text, style)
        letters = sum(pen.width(each, style) for each in choices)
        free = second_row.width - len(choices) * (2 * _PADDING + _GAP)
        shrink = (free - row.height - 2 * _PADDING) / (asked + letters) if shared else free / max(1, letters)
        size = max(pen.least, min(_SIZE, int(_SIZE * shrink)))
        chips = self._chips(second_row if shared else second_row.inset(0, 3), choices, size)
        right = chips[0].bounds.left - _GAP if shared and chips else row.right
        left = row.left + row.height + 4
        words = pen.text(text, left, row.y, style, right - left - _PADDING, "question")
        sign = row._replace(right=words.bounds.right + _PADDING).inset(0, -2 if shared else 1)
        self._centre = row.left + row.height / 2 + 2, row.y
        ground = pen.box(sign, Box(0, 0, sign.height / 2, accent), key="question")
        self._sign = ground, self._ring(0, mix(accent, self._ink, 0.25)), words, *chips

    def _chips(self, row: Rect, choices: Sequence[str], size: float) -> Drawing:
        pen, theme, right, chips = self._pen, self._pen.theme, row.right, list[Shape]()
        style = TextStyle(size, "bold", ground=theme.highlight)
        for index, choice in reversed(list(enumerate(choices, 1))):
            width = min(pen.width(choice, style) + 2 * _PADDING, row.width / 2)
            rect, key = row._replace(left=right - width, right=right), f"choice {index}"
            box = pen.box(rect, Box(0, 0, rect.height / 4, theme.highlight, theme.accent, 3), key=key)
            chips[:0] = box, pen.text(choice, *rect.centre, style, width - _PADDING, key)
            right -= width + _GAP
        return flattened(chips)

    def _ring(self, gone: float, colour: Colour) -> Shape:
        line = arc(self._centre, (_RADIUS, _RADIUS), gone - 0.25, 0.75, 48)
        return self._pen.strokes([line], 2.4, colour, Layer.SIGN)._replace(key="ring")

    def at(self, t: float) -> Drawing:
        return (*self._sign, self._ring(t, self._ink)) if t < 1 else self._sign
