"""A worksheet as a timeline: a stop for each page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hanoi_render.drawing.group import Group, bounds, flattened
from hanoi_render.drawing.pen import CENTRE, LEFT, Pen, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.drawing.timeline import About, Canvas, Frame, Stop, TimedCue, TimedEvent, Timeline
from hanoi_render.puzzle import Run
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.calls import with_code
from hanoi_render.views.look import Look, credits_for, pen_for
from hanoi_render.views.worksheet import figures
from hanoi_render.views.worksheet.exercises import MOST_CODE_LINES, Exercises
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


class Worksheet:
    def __init__(self, run: Run, look: Look) -> None:
        pen = pen_for(look, "print", _UNIT)
        if look.theme in (None, "print"):
            pen = replace(pen, theme=pen.theme._replace(disks=(_PALE,)))
        words, exercises = pen.words, Exercises(with_code(run, look.code), pen)
        if look.code is not None and not exercises.call_tree():
            raise HanoiError(
                "This worksheet has no tree of calls to show --code in. That takes two disks or more, "
                f"and a function of up to {MOST_CODE_LINES} lines with a short name: "
                "change that, or leave out --code."
            )
        title, answers_title = look.title or words("board.name"), words("worksheet.answers")
        asked = [stacked(_credited(pen, title, look), _name_and_date(pen), exercises.introduction())]
        answers = [_title(pen, answers_title)]
        for number, exercise in enumerate(exercises.all(), 1):
            heading = paragraph(pen, f"{number}. {exercise.title}", _HEADING)
            asked.append(stacked(stacked(heading, paragraph(pen, exercise.task), gap=2), exercise.blank))
            answers.append(stacked(heading, exercise.answer))
        pages = [(words("worksheet.exercises"), page) for page in _paginated(asked)]
        # The page numbers count the exercises alone, since the answers are not handed out.
        footers = [f"{number} / {len(pages)}" for number in range(1, len(pages) + 1)]
        pages += [(answers_title, page) for page in _paginated(answers)]
        self._stops = []
        for index, (name, page) in enumerate(pages):
            text = footers[index] if index < len(footers) else title
            style = SMALL._replace(align=CENTRE, colour=pen.theme.muted)
            footer = pen.text(text, PRINTED.x, PRINTED.bottom - SMALL.size, style, PRINTED.width)
            drawing = flattened((Group("", page.node).moved(PRINTED.left, PRINTED.top), footer))
            self._stops.append(Stop(index + 1, name, "", drawing))
        self.canvas = Canvas(A4, pen.theme.background, pen.theme.text)
        description = words("board.alt", count=run.puzzle.n, pegs=run.puzzle.pegs)
        self.about = About(title, description, words.lang, name="worksheet", author=look.author or "")
        self.seconds = self.stop_count = len(pages)

    def count(self, fps: float) -> int:
        return self.stop_count

    def frames(self, fps: float) -> Iterator[Frame]:
        return (Frame(stop.drawing, stop.time) for stop in self._stops)

    def stops(self) -> Iterator[Stop]:
        return iter(self._stops)

    def cues(self) -> Iterator[TimedCue]:
        return iter(())

    def events(self, fps: float) -> Iterator[TimedEvent]:
        return iter(())

    def chapters(self) -> Sequence[Timeline]:
        return [self]

    def shorter(self, share: float, fps: float | None) -> str:
        return "use fewer disks"


def _credited(pen: Pen, title: str, look: Look) -> SheetPart:
    credits = credits_for(look)
    logo = credits.logo.drawn(pen, _LOGO) if credits.logo else ()
    left = bounds(logo).right + _BETWEEN if logo else 0
    node, height = _title(pen, title, left)
    if look.author:
        node = node, pen.text(look.author, left, height + BODY.size / 2, BODY, figures.WIDTH - left)
        height += BODY.size * 1.4
    return SheetPart((logo, node), max(height, _LOGO.height if logo else 0))


def _title(pen: Pen, title: str, left: float = 0) -> SheetPart:
    rows = min(_MOST_TITLE_LINES, len(pen.wrapped(title, _TITLE, figures.WIDTH - left)))
    room = Rect(left, 0, figures.WIDTH, rows * _TITLE.size * 1.4)
    return SheetPart(pen.paragraph(title, room, _TITLE), room.height)


def _name_and_date(pen: Pen) -> SheetPart:
    row, shapes = Rect(0, 0, figures.WIDTH, figures.ROW), []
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
