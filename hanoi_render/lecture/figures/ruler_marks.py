"""A ruler that is written as the moves are played, and marks to put under one."""

from collections.abc import Iterable

from hanoi_render.drawing.group import Group, bounds
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.shapes import Shape
from hanoi_render.views.ruler import Ruler
from hanoi_render.views.timing import Moment

_MARK = 16


def growing(ruler: Ruler, moment: Moment) -> Group:
    """The bar of a move grows while its disk is in the air."""
    if moment.flight is None:
        return ruler.upto(moment.number)
    bar = ruler.bar(moment.number)
    foot = bounds(bar).x, ruler.rect.bottom
    return Group("ruler", (ruler.upto(moment.number - 1).children, bar.scaled(ease(moment.flight), foot)))


def pointer(ruler: Ruler, number: int) -> Group:
    x, y = ruler.place(number, 1).x, ruler.rect.bottom + _MARK / 2
    corners = [(x, y), (x + _MARK, y + 1.5 * _MARK), (x - _MARK, y + 1.5 * _MARK)]
    return Group("pointer", ruler.pen.polygon(corners, ruler.pen.theme.text))


def ticks(ruler: Ruler, numbers: Iterable[int]) -> Shape:
    """As one shape, so that they are drawn on one after another."""
    pen, reach = ruler.pen, min(1.5 * _MARK, ruler.pitch / 3)
    y = ruler.rect.bottom + 3 * _MARK
    xs = (ruler.place(number, 1).x for number in numbers)
    lines = [[(x - reach, y), (x - reach / 3, y + reach * 0.7), (x + reach, y - reach * 0.7)] for x in xs]
    return pen.strokes(lines, reach / 3 / pen.unit, pen.theme.accent)
