"""A numbered card: a rule, or a step of a method."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.lecture.stage import NORMAL, Stage

CARD_HEIGHT, CARD_GAP = 104, 20
_BADGE = 52


def card(stage: Stage, rect: Rect, number: int, text: str, lit: bool, done: bool = False) -> Group:
    """Its key is "card 1". When it is done, a tick takes the number's place."""
    pen, theme = stage.pen, stage.theme
    ground, ink = theme.card(lit)
    badge = Rect.around(rect.left + _BADGE - 6, rect.y, _BADGE, _BADGE)
    fill = theme.right if done else theme.accent if lit else theme.peg
    if done:
        mark = pen.tick(*badge.centre, _BADGE / 4, theme.ink_on(fill))
    else:
        mark = pen.text(str(number), *badge.centre, TextStyle(30, "bold", ground=fill))
    room = Rect(badge.right + 20, rect.top + 4, rect.right - 22, rect.bottom - 4)
    lines = pen.paragraph(text, room, TextStyle(NORMAL, "sans", theme.legible(ink, ground), LEFT, ground))
    disc = pen.box(badge, Box(0, 0, _BADGE / 2, fill, ground=ground), Layer.STAND)
    return Group(f"card {number}", (pen.slab(rect, ground), disc, lines, mark))
