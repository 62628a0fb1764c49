"""Worksheets as timelines: a stop for each page."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hanoi_render.drawing.group import Group, bounds, flattened
from hanoi_render.drawing.pen import CENTRE, LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.drawing.timeline import About, Canvas, Frame, Stop, TimedCue, TimedEvent, Timeline
from hanoi_render.puzzle import Run
from hanoi_render.views.look import Credits, Look, credits_for, full_title, pen_for
from hanoi_render.views.worksheet import cutout, figures
from hanoi_render.views.worksheet.dealing import Dealer, Order, Sheet
from hanoi_render.views.worksheet.exercises import Exercise
from hanoi_render.views.worksheet.figures import BODY, SMALL, SheetPart, paragraph, stacked

A4 = 595, 842
PRINTED = Rect(50, 50, 50 + figures.WIDTH, 765)
"""Letter paper is 792 points high: this fits on it unscaled, centred or from the top."""
_FOOTER, _BETWEEN = 18, 16
_TITLE, _HEADING = TextStyle(18, "bold", align=LEFT), TextStyle(12, "bold", align=LEFT)
_MOST_TITLE_LINES = 2
_LOGO = Rect(0, 0, 120, 40)
_UNIT = 8 / 9
"""Lets text shrink to 8 points, and no further."""
_PALE = 232, 232, 232
"""For disks. A small number on a darker grey does not survive a photocopier."""
_ONE = Order()


class Page(NamedTuple):
    name: str
    """For its bookmark."""
    content: SheetPart
    footer: str


def worksheets(run: Run, look: Look, order: Order = _ONE) -> list[Worksheet]:
    """One sheet with its answers last; or, for a number of copies, the sheets and then any key."""
    pen = pen_for(look, "print", _UNIT)
    if look.theme in (None, "print"):
        pen = replace(pen, theme=pen.theme._replace(disks=(_PALE,)))
    words, credits = pen.words, credits_for(look, pen.words)
    title, answers = full_title(look, words), words("worksheet.answers")
    head = _credited(pen, credits._replace(title=title))
    asked, key = list[Page](), list[Page]()
    for number, sheet in enumerate(Dealer(run, look, pen, order).sheets(), 1):
        label = words("worksheet.sheet", number=number) if order.copies else ""
        pages, answered = _sheet(pen, sheet, stacked(head, _name_and_date(pen, label)))
        # The page numbers count one student's exercises alone, since the answers are not handed out.
        asked += (
            Page(label or words("worksheet.exercises"), page, _line(label, f"{at} / {len(pages)}"))
            for at, page in enumerate(pages, 1)
        )
        if answered:
            footer = _line(title, label, f"--seed {order.seed}" if order.copies else "")
            parts = _paginated([_title(pen, _line(answers, label)), *answered])
            key += (Page(label or answers, page, footer) for page in parts)
    description = words("board.alt", count=run.puzzle.n, pegs=run.puzzle.pegs)
    about = About(title, description, words.lang, name="worksheet", author=credits.author)
    if not (order.copies and key):
        return [Worksheet(pen, about, asked + key)]
    return [Worksheet(pen, about, asked), Worksheet(pen, about._replace(title=_line(title, answers)), key)]


def _sheet(pen: Pen, sheet: Sheet, head: SheetPart) -> tuple[list[SheetPart], list[SheetPart]]:
    """The pages to hand out, and the answer to each exercise."""
    exercises, questions = sheet
    makers: dict[str, Callable[[Any], Exercise | None]] = {
        "next": exercises.next_state,
        "missing": exercises.missing_moves,
        "mistake": exercises.mistake,
        "tree": exercises.call_tree,
        "count": lambda _: exercises.count(),
    }
    made = (makers[name](question) for name, question in questions.items() if name in makers)
    asked, answers = [stacked(head, exercises.introduction())], []
    for number, exercise in enumerate(filter(None, made), 1):
        heading = f"{number}. {exercise.title}"
        asked.append(stacked(_headed(pen, heading, exercise.task), exercise.blank))
        answers.append(stacked(paragraph(pen, heading, _HEADING), exercise.answer))
    pages = _paginated(asked)
    if "cutout" in questions:  # It has a page to itself, which can be cut up.
        heading, task = pen.words("worksheet.cutout.title"), pen.words("worksheet.cutout.task")
        pages.append(stacked(_headed(pen, heading, task), cutout.pieces(pen, exercises.puzzle), gap=_BETWEEN))
    return pages, answers


def _headed(pen: Pen, heading: str, task: str) -> SheetPart:
    return stacked(paragraph(pen, heading, _HEADING), paragraph(pen, task), gap=2)


def _line(*parts: str) -> str:
    return " · ".join(filter(None, parts))


class Worksheet:
    def __init__(self, pen: Pen, about: About, pages: Sequence[Page]) -> None:
        self._pen, self._pages, self.about = pen, pages, about
        self.canvas = Canvas(A4, pen.theme.background, pen.theme.text)
        self.seconds = self.stop_count = len(pages)

    def count(self, fps: float) -> int:
        return self.stop_count

    def frames(self, fps: float) -> Iterator[Frame]:
        return (Frame(stop.drawing, stop.time) for stop in self.stops())

    def stops(self) -> Iterator[Stop]:
        style = SMALL._replace(align=CENTRE, colour=self._pen.theme.muted)
        for number, (name, content, text) in enumerate(self._pages, 1):
            footer = self._pen.text(text, PRINTED.x, PRINTED.bottom - SMALL.size, style, PRINTED.width)
            placed = Group("", content.node).moved(PRINTED.left, PRINTED.top)
            yield Stop(number, name, "", flattened((placed, footer)))

    def cues(self) -> Iterator[TimedCue]:
        return iter(())

    def events(self, fps: float) -> Iterator[TimedEvent]:
        return iter(())

    def chapters(self) -> Sequence[Timeline]:
        return [self]

    def shorter(self, share: float, fps: float | None) -> str:
        return "use fewer disks"


def _credited(pen: Pen, credits: Credits) -> SheetPart:
    logo = credits.logo.drawn(pen, _LOGO) if credits.logo else ()
    left = bounds(logo).right + _BETWEEN if logo else 0
    node, height = _title(pen, credits.title, left)
    if credits.author:
        node = node, pen.text(credits.author, left, height + BODY.size / 2, BODY, figures.WIDTH - left)
        height += BODY.size * 1.4
    return SheetPart((logo, node), max(height, _LOGO.height if logo else 0))


def _title(pen: Pen, title: str, left: float = 0) -> SheetPart:
    rows = min(_MOST_TITLE_LINES, len(pen.wrapped(title, _TITLE, figures.WIDTH - left)))
    room = Rect(left, 0, figures.WIDTH, rows * _TITLE.size * 1.4)
    return SheetPart(pen.paragraph(title, room, _TITLE), room.height)


def _name_and_date(pen: Pen, sheet: str) -> SheetPart:
    row, shapes = Rect(0, 0, figures.WIDTH, figures.ROW), []
    if sheet:
        shapes.append(pen.text(sheet, row.right, row.y, _HEADING._replace(align=RIGHT)))
        row = row._replace(right=shapes[0].bounds.left - figures.GUTTER)
    for name, rect in zip(("name", "date"), row.columns(2, 1, gap=figures.GUTTER), strict=True):
        label = pen.text(pen.words(f"worksheet.{name}"), rect.left, rect.y, BODY)
        shapes += [label, figures.rule(pen, label.bounds.right + figures.GAP, rect.right, label.y + 2)]
    return SheetPart(shapes, row.height)


def _paginated(parts: Sequence[SheetPart]) -> list[SheetPart]:
    """In order, with no part split between two pages."""
    pages = [parts[0]]
    for part in parts[1:]:
        joined = stacked(pages[-1], part, gap=_BETWEEN)
        pages[-1:] = [joined] if joined.height <= PRINTED.height - _FOOTER else [pages[-1], part]
    return pages
