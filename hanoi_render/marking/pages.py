"""A class's feedback: an index for the marker, and for each student a page that holds only their own work."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import jinja2
from markupsafe import Markup, escape

from hanoi_render.export.page import PageExtras
from hanoi_render.export.page.writer import document
from hanoi_render.locales.phrase import Phrase, translated
from hanoi_render.locales.words import Words, lines
from hanoi_render.marking import report, story
from hanoi_render.marking.programs import Examination
from hanoi_render.marking.verdict import ProgramVerdict
from hanoi_render.puzzle import Run
from hanoi_render.support.text import printable
from hanoi_render.views.look import Look, with_drawable_labels
from hanoi_render.views.run_timeline import RunTimeline
from hanoi_render.views.timing import Timing

_MOST_STEPS, _MOST_MOVES, _MORE_LINES = 200, 63, 100
"""A longer run is shown move by move, and only around its fault. Its output is cut soon after that."""


class Feedback(NamedTuple):
    """A student's page, and their row in the index."""

    page: str
    html: str
    file: str
    verdict: ProgramVerdict
    reason: str
    advice: str


def feedback(page: str, file: str, examination: Examination, lang: str) -> Feedback:
    (verdict, execution, listing), words = examination, Words(lang)
    spots, findings = list(story.spots(examination, words)), list(story.findings(examination))
    marks: dict[bool, dict[int, list[str]]] = {False: defaultdict(list), True: defaultdict(list)}
    for spot in spots:
        marks[spot.in_output][spot.line or 0].append(spot.label)
    told = [translated(each, words) for each in findings if isinstance(each, Phrase)]
    run = execution.run if execution and verdict.verdict != "unreadable" else None
    printed = execution.attempt.recording.printed if execution and not (run and run.trace) else ""
    html = _rendered(
        "student.html",
        words,
        title=verdict.student,
        verdict=verdict.verdict,
        file=file,
        places=spots,
        marks=marks,
        notes=[*told, *(translated(each, words) for each in story.how_it_went(examination))],
        player=_player(run, verdict, lang) if run and (run.trace or run.count or run.fault) else None,
        code=listing.expandtabs(4).rstrip().split("\n") if listing.strip() else [],
        output=printed.expandtabs().rstrip().split("\n")[: max(marks[True], default=0) + _MORE_LINES]
        if printed.strip()
        else [],
    )
    reason = " ".join([*(spots[0].texts if spots else ()), *told])
    return Feedback(
        page,
        html,
        file,
        verdict,
        reason,
        " ".join(getattr(each, "advice", each) for each in findings).strip(),
    )


def index(rows: Sequence[Feedback], lang: str) -> str:
    verdicts, makers = [row.verdict for row in rows], defaultdict(list)
    for row in rows:
        if cause := row.verdict.cause:
            makers[cause.kind if f"kind.{cause.kind}" in lines(lang, "feedback") else "limit"].append(row)
    mistakes = sorted(makers.items(), key=lambda each: -len(each[1]))
    words, tally, warnings = Words(lang), report.counts(verdicts), report.warnings(verdicts)
    title = words("feedback.index.title")
    return _rendered(
        "index.html", words, title=title, rows=rows, tally=tally, warnings=warnings, mistakes=mistakes
    )


def _player(run: Run, verdict: ProgramVerdict, lang: str) -> dict[str, str] | None:
    is_optimal = verdict.verdict == "optimal"
    detour = verdict.detour.move if verdict.detour and verdict.verdict == "solved" else None
    last = min(run.count, _MOST_MOVES if is_optimal else (detour or run.count) + _MOST_MOVES // 2)
    span = (0, None) if last == run.count <= _MOST_MOVES else (max(0, last - _MOST_MOVES), last)
    # Going call by call takes ten times as long to draw, so it is kept for those who have a fault to find.
    by_calls = run.trace and run.trace.last <= _MOST_STEPS and span == (0, None) and not is_optimal
    recurses = run.trace and any(run.trace.calls_of(call) for call in run.trace.calls_of(None))
    look = Look(lang=lang, show=["code", "stack", "tree"] if recurses else ["code"] if run.trace else [])
    looks = look, look.for_phone()
    with suppress(Exception):  # A picture that cannot be drawn must not cost the student their mark.
        timing = Timing(range=span, steps="calls" if by_calls else "moves")
        timeline, tall = (RunTimeline(with_drawable_labels(run, look), each, timing) for each in looks)
        stops = (at for at, moment in enumerate(timeline.moments()) if moment.number == detour)
        page = document(
            timeline, stop=0 if is_optimal else next(stops, -1), extras=PageExtras(tall=lambda: tall)
        )
        ratio, tall_ratio = ("{}/{}".format(*each.canvas.size) for each in (timeline, tall))
        return {"page": page, "ratio": ratio, "tall_ratio": tall_ratio}
    return None


def _rendered(template: str, words: Words, **values: object) -> str:
    return (
        _templates()
        .get_template(template)
        .render(values, words=words, say=lambda key: words(f"feedback.{key}"))
    )


@cache
def _templates() -> jinja2.Environment:
    def plain(value: object) -> object:
        return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value

    def with_code(text: str) -> Markup:
        return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))

    loader = jinja2.PackageLoader("hanoi_render.marking")
    templates = jinja2.Environment(loader=loader, autoescape=True, finalize=plain, trim_blocks=True)
    templates.filters["with_code"] = with_code
    return templates
