"""A ruler read as a sum: of each disk's moves, or of those given and those added."""

from itertools import groupby

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.figures.run_ruler import ruler_for
from hanoi_render.lecture.stage import LARGE, NORMAL, Stage
from hanoi_render.puzzle import Run
from hanoi_render.views.ruler import Ruler


def sorted_by_disk(pen: Pen, room: Rect, under: Rect, run: Run) -> tuple[Group, Group] | None:
    """A ruler's bars in a group for each disk, and the sum of the groups. None if that would not fit."""
    ruler = ruler_for(pen, room, run, run.count)
    disks = {move.disk for move in run.moves()} if ruler else set()
    ruler = ruler_for(pen, room, run, run.count + len(disks) - 1)
    if not ruler or len(disks) < 2 or ruler.pitch < NORMAL * 0.7:
        return None
    style, bars, terms, slot = TextStyle(min(LARGE, int(ruler.pitch * 1.1)), "bold"), [], [], 0
    numbered = sorted((move.disk, number) for number, move in enumerate(run.moves(), 1))
    for disk, moves in groupby(numbered, lambda each: each[0]):
        if slot:
            slot += 1
            terms.append(pen.text("+", ruler.span(slot, slot).x, under.y, style, key=f"plus {disk}"))
        group = [ruler.bar(number, slot + index) for index, (_, number) in enumerate(moves, 1)]
        span, slot = ruler.span(slot + 1, slot + len(group)), slot + len(group)
        terms.append(pen.text(str(len(group)), span.x, under.y, style, key=f"term {disk}"))
        bars += group
    return Group("ruler", bars), Group("", terms)


def given_and_added(stage: Stage, ruler: Ruler, under: Rect, given: int) -> Node:
    """A bracket under somebody's own moves, and one under those that finish them."""
    pen, shapes = stage.pen, []
    spans = (
        ("total_given", 1, given, pen.theme.text),
        ("total_added", given + 1, ruler.run.count, pen.theme.accent),
    )
    for name, first, last, colour in spans:
        if first <= last:
            span, text = ruler.span(first, last), stage.label(name)
            style = TextStyle(NORMAL, colour=colour)
            shapes.append(pen.bracket(span._replace(top=under.top - 16, bottom=under.top), 1.5, colour))
            # A word that is wider than its bracket stands out on the side away from the other.
            outside = max(0, pen.width(text, style) - span.width) / 2
            x = span.x - outside if name == "total_given" else span.x + outside
            if under.left <= x - pen.width(text, style) / 2 and x + pen.width(text, style) / 2 <= under.right:
                shapes.append(pen.text(text, x, under.y + 6, style))
    return shapes
