"""A ruler read as a sum: of each disk's moves, or of those given and those added."""

from itertools import groupby

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import draw_on, morph
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.figures.run_ruler import ruler_for
from hanoi_render.lecture.stage import HUGE, LARGE, NORMAL, Hold, Shots, Stage
from hanoi_render.locales.words import raised
from hanoi_render.puzzle import Rule, Run
from hanoi_render.views.board import Board
from hanoi_render.views.ruler import Ruler


def added_up(stage: Stage, run: Run, given: int | None = None) -> Shots:
    """`given` is how many moves were somebody's own, if a solver had to finish them."""
    pen, at = stage.pen, stage.layout.above(top=(1.5, 2.2), ruler=1, terms=Fixed(LARGE))
    if not (ruler := ruler_for(pen, at.ruler, run, run.count)):
        at = stage.layout.above(count=1, board=5)
    elif stage.tall:
        at = at.above("top", board=3, count=1)
    else:
        at = at.across("top", board=run.puzzle.pegs, count=2.3)
    board, bars = Board(pen, at.board, run.puzzle), ruler.upto(run.count) if ruler else ()
    yield stage.opening(stand=board.stand(), disks=board.disks(run.puzzle.goal), ruler=bars)
    if given is None:
        worked = _formula(run)
        if ruler and not stage.production.cut and (groups := _sorted_by_disk(pen, at.ruler, at.terms, run)):
            yield morph(ruler=groups[0]).lasting(1.4), morph(terms=groups[1])
    else:
        worked = f"{pen.words.number(given)} + {pen.words.number(run.count - given)} = "
        yield draw_on(terms=_given_and_added(stage, ruler, at.terms, given)).lasting(1.2) if ruler else ()
    text = worked + stage.label("moves", count=run.count)
    yield morph(count=pen.text(text, *at.count.centre, TextStyle(HUGE, "bold"), at.count.width)), Hold(1.3)


def _formula(run: Run) -> str:
    """The left side of the equation, if the count is the well-known one for a whole tower."""
    puzzle = run.puzzle
    base = {Rule.CLASSIC: 2, Rule.ADJACENT: 3}.get(puzzle.rule)
    known = base and puzzle.pegs == 3 and puzzle.ends and run.count == base**puzzle.n - 1
    return f"{base}{raised(puzzle.n)} − 1 = " if known else ""


def _sorted_by_disk(pen: Pen, room: Rect, under: Rect, run: Run) -> tuple[Group, Group] | None:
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


def _given_and_added(stage: Stage, ruler: Ruler, under: Rect, given: int) -> Node:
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
