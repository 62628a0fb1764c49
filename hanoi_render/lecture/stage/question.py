"""A question to the viewer, on a sign that cannot be missed, with a ring that runs down."""

from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.pen import RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Rect, Shape
from hanoi_render.drawing.theme import Colour, mix

_SIZE, _RADIUS, _PADDING = 42, 20, 28


class QuestionSign:
    """At the right end of its room."""

    def __init__(self, pen: Pen, room: Rect, text: str) -> None:
        self._pen, accent = pen, pen.theme.accent
        self._centre = room.right - room.height / 2 - 4, room.y
        right, style = room.right - room.height - 12, TextStyle(_SIZE, "bold", align=RIGHT, ground=accent)
        words = pen.text(text, right, room.y, style, right - room.left - _PADDING, "question")
        sign = room._replace(left=words.bounds.left - _PADDING).inset(0, -2)
        self._ink = pen.theme.ink_on(accent)
        track = self._ring(0, mix(accent, self._ink, 0.25))
        self._sign = pen.box(sign, Box(0, 0, sign.height / 2, accent), key="question"), track, words

    def _ring(self, gone: float, colour: Colour) -> Shape:
        line = arc(self._centre, (_RADIUS, _RADIUS), gone - 0.25, 0.75, 48)
        return self._pen.strokes([line], 2.4, colour, Layer.SIGN)._replace(key="ring")

    def at(self, t: float) -> Drawing:
        return (*self._sign, self._ring(t, self._ink)) if t < 1 else self._sign
