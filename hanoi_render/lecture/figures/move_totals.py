"""How many moves there are, as pictures: a growing ruler, its bars sorted by disk, and bars to compare."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import LEFT, Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.lecture.stage import LARGE, NORMAL, Stage
from hanoi_render.puzzle import Run
from hanoi_render.solvers.transfer import Transfer
from hanoi_render.views.ruler import Ruler
from hanoi_render.views.timing import Moment

_NARROWEST = 12
"""Pixels from one bar to the next, below which a ruler cannot be read."""


def ruler_for(pen: Pen, room: Rect, run: Run, slots: int) -> Ruler | None:
    """None if there are no moves, or too many."""
    if not run.count or slots * _NARROWEST > room.width:
        return None
    return Ruler(pen, room, run, slots, max(2, *(move.disk for move in run.moves())))


def grown(ruler: Ruler, moment: Moment) -> Group:
    """The bars so far. That of a move under way rises while its disk flies."""
    if moment.flight is None or not moment.move:
        return _finished_bars(ruler, moment.number)
    place = ruler.place(moment.number, moment.move.disk)
    rising = place._replace(top=place.bottom - place.height * ease(moment.flight))
    style = Box(0, 0, min(place.width, ruler.rise) / 5, ruler.pen.theme.disk(moment.move.disk))
    return Group(
        "ruler",
        (_finished_bars(ruler, moment.number - 1), ruler.pen.box(rising, style, Layer.DISK, "rising")),
    )


@lru_cache(maxsize=4)
def _finished_bars(ruler: Ruler, made: int) -> Group:
    """Remembered, since they are the same in every frame of a move."""
    return ruler.upto(made)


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


def split_costs(stage: Stage, room: Rect, costs: Mapping[int, int], shown: int, lit: int) -> Group:
    """For numbers of disks set aside up to `shown`, a bar as long as the solution would be."""
    pen, theme = stage.pen, stage.theme
    heading, *rows = room.rows(1.3, *[1] * max(4, len(costs)), gap=14)
    shapes: list[Node] = [
        Group(
            "heading",
            pen.paragraph(stage.label("idea_splits"), heading, TextStyle(NORMAL, "bold", align=LEFT)),
        )
    ]
    for (parked, cost), row in zip(costs.items(), rows, strict=False):
        if parked <= shown:
            name, track, figure = row.columns(1.3, 1.5, 0.9, gap=12)
            style = TextStyle(NORMAL, "sans", theme.text if parked == lit else theme.muted, LEFT)
            bar = track._replace(right=track.left + track.width * cost / max(costs.values())).inset(
                0, row.height / 6
            )
            parts = (
                pen.text(stage.label("disks", count=parked), name.left, name.y, style, name.width),
                pen.slab(bar, theme.accent if parked == lit else theme.peg),
                pen.text(pen.words.number(cost), bar.right + 14, bar.y, style, figure.width),
            )
            shapes.append(Group(f"split {parked}", parts))
    return Group("", shapes)


def plan_row(stage: Stage, room: Rect, name: str, run: Run, longest: int, moment: Moment, lit: bool) -> Group:
    """A card with a plan's count so far, over its ruler; or over a plain bar if the moves are many."""
    pen, (ground, ink) = stage.pen, stage.theme.card(lit)
    words, track = room.inset(24, 16).rows(1, 1.5, gap=8)
    disk = Transfer.of(run.puzzle).disk
    text = stage.label(name, disk=disk, moves=stage.label("moves", count=moment.number))
    line = pen.paragraph(text, words, TextStyle(NORMAL, "bold", pen.theme.legible(ink, ground), LEFT, ground))
    if ruler := ruler_for(pen, track, run, longest):
        bars: Node = grown(ruler, moment).moved(track.left - ruler.rect.left, 0)
    else:
        done = track._replace(right=track.left + track.width * moment.number / longest)
        bars = pen.slab(done.inset(0, track.height / 4), pen.theme.accent, Layer.DISK, "done")
    return Group("", (pen.slab(room, ground, key="ground"), Group("words", line), bars))
