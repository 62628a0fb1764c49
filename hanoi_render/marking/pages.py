"""A class's feedback: an index for the marker, and for each student a page that holds only their own work."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from hanoi_render.marking import report
from hanoi_render.marking.page_folder import INDEX
from hanoi_render.marking.verdict import ProgramVerdict
from hanoi_render.puzzle import Run
from hanoi_render.sources.programs.source import text_of
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import printable
from hanoi_render.views.look import Look
from hanoi_render.views.names import with_drawable_labels
from hanoi_render.views.run_timeline import RunTimeline
from hanoi_render.views.timing import Timing

_MOST_STEPS, _MOST_MOVES = 200, 63
"""A longer run is shown move by move, and only around its fault."""
_MISTAKES = {
    "arguments": "Wrong pegs in a call",
    "base-case": "A wrong or missing base case",
    "size": "A wrong number of disks",
    "move": "A wrong move",
    "order": "Steps in the wrong order",
    "missing-step": "A missing step",
    "extra-step": "A step too many",
    "indentation": "A line in the wrong block",
    "result": "A result that is lost",
    "name": "A wrong name",
    "type": "Text and numbers mixed up",
    "condition": "A wrong test",
    "number": "A wrong number",
    "syntax": "A syntax error",
    "exception": "Another error that stops the program",
    "recursion": "Another recursion without end",
    "loop": "Another loop without end",
    "departure": "Wrong moves that no single small edit mends",
}


class Work(NamedTuple):
    name: str
    run: Run | None
    path: Path


class Entry(NamedTuple):
    page: str
    name: str
    """Of the file that was marked."""
    verdict: ProgramVerdict
    section: str


def of_class(entries: Sequence[Entry]) -> dict[str, str]:
    """Each page, by the name of its file."""
    pages = {each.page: _page(f"Tower of Hanoi: {each.verdict.student}", each.section) for each in entries}
    return pages | {INDEX: _index([each.verdict for each in entries], list(map(_row, entries)))}


def listing_of(path: Path) -> str:
    with suppress(HanoiError):
        return text_of(path)
    return ""


def section(verdict: ProgramVerdict, work: Work | None) -> str:
    name, run, listing = (work.name, work.run, listing_of(work.path)) if work else ("", None, "")
    fault, cause = verdict.fault, verdict.cause
    told = [report.headline(fault)] if fault else []
    told += (
        ["That is a line of what the program prints."]
        if fault and fault.move and run and not run.trace
        else []
    )
    told += [report.score(verdict)] if verdict.read_as else []
    parts = [f"<h2>{_text(name)} {_badge(verdict)}</h2>", *(f"<p>{_text(each)}</p>" for each in told)]
    if cause and cause.message not in told:
        fix = f"<p>{_marked_up(cause.fix)}</p>" if cause.fix else ""
        parts.append(f'<div class="cause"><p><b>{_marked_up(cause.message)}</b></p>{fix}</div>')
    # The lines that a fault names are the program's only if it is traced; otherwise they are its output's.
    line = cause.line if cause and cause.line else fault.line if fault and run and run.trace else None
    lines = "".join(
        f"<li{' class=at' if number == line else ''}>{_text(text.expandtabs(4))}</li>"
        for number, text in enumerate(listing.rstrip().split("\n"), 1)
    )
    code = f'<ol class="code" tabindex="0" aria-label="The program">{lines}</ol>' if listing.strip() else ""
    player = _player(run, verdict) if run else ""
    parts.append(f'<div class="work{" traced" if run and run.trace else ""}">{player}{code}</div>')
    parts += [f'<p class="how">Run as: {_text(verdict.called)}.</p>'] if verdict.called else []
    return f"<section>{''.join(parts)}</section>"


def _player(run: Run, verdict: ProgramVerdict) -> str:
    from hanoi_render.export.page.writer import document

    detour = verdict.detour.move if verdict.detour and verdict.verdict == "solved" else None
    last = min(
        run.count, _MOST_MOVES if verdict.verdict == "optimal" else (detour or run.count) + _MOST_MOVES // 2
    )
    span = max(0, last - _MOST_MOVES), last
    # Going call by call takes ten times as long to draw, so it is kept for those who have a fault to find.
    is_short = run.trace and run.trace.last <= _MOST_STEPS and span == (0, run.count)
    by_calls = is_short and verdict.verdict != "optimal"
    recurses = run.trace and any(run.trace.calls_of(call) for call in run.trace.calls_of(None))
    look = Look(show=["code", "stack", "tree"] if recurses else ["code"] if run.trace else [])
    try:
        timing = Timing(
            range=(0, None) if span == (0, run.count) else span, steps="calls" if by_calls else "moves"
        )
        timeline = RunTimeline(with_drawable_labels(run, look), look, timing)
        stops = (at for at, moment in enumerate(timeline.moments()) if moment.number == detour)
        player = document(timeline, stop=0 if verdict.verdict == "optimal" else next(stops, -1))
    except Exception as error:  # One program's picture must not cost the class its pages.
        return f"<p>There is no picture: {_text(str(error))}</p>"
    width, height = timeline.canvas.size
    return (
        f'<div class="player" style="--ratio:{width}/{height}">'
        f'<iframe title="The program at work" allowfullscreen srcdoc="{escape(player)}"></iframe></div>'
    )


def _index(verdicts: Sequence[ProgramVerdict], rows: Sequence[str]) -> str:
    kinds = Counter(
        _MISTAKES.get(each.cause.kind, "Stopped at a limit, or by the system")
        for each in verdicts
        if each.cause
    )
    mistakes = "".join(f"<tr><td class=number>{count}<td>{kind}" for kind, count in kinds.most_common())
    notes = "".join(f"<p>{_text(each)}</p>" for each in (report.tally(verdicts), *report.warnings(verdicts)))
    head = "<tr><th>Student<th>File<th>Verdict<th class=number>Disks<th class=number>Moves<th>What is wrong"
    return _page(
        "Tower of Hanoi: the class",
        notes
        + (f'<h2>Common mistakes</h2><table id="mistakes">{mistakes}</table>' if mistakes else "")
        + f'<h2>Students</h2><div class="wide"><table id="students">{head}{"".join(rows)}</table></div>',
    )


def _row(entry: Entry) -> str:
    page, name, verdict, _ = entry
    numbers = "".join(
        f"<td class=number>{'' if each is None else each}" for each in (verdict.n, verdict.moves)
    )
    return (
        f'<tr><td><a href="{quote(page)}">{_text(verdict.student or "")}</a><td>{_text(name)}'
        f"<td>{_badge(verdict)}{numbers}<td>{_marked_up(report.note(verdict))}"
    )


def _page(title: str, body: str) -> str:
    template = Template(Path(__file__).with_name("page.html").read_text("utf-8"))
    return template.substitute(title=_text(title), body=body)


def _badge(verdict: ProgramVerdict) -> str:
    return f'<span class="verdict {verdict.verdict}">{verdict.verdict}</span>'


def _text(text: str) -> str:
    return escape(printable(text))


def _marked_up(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", _text(text))
