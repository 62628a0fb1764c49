"""Marks a class: one verdict for each student of the roster, on all cores."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import NamedTuple, Unpack

from hanoi_render.locales.phrase import Phrase
from hanoi_render.locales.words import Words
from hanoi_render.marking import pages
from hanoi_render.marking.folders import EMPTY, items
from hanoi_render.marking.page_folder import INDEX, check_folder, write_pages
from hanoi_render.marking.programs import Examination, examine, unmarked
from hanoi_render.marking.roster import Student, roster
from hanoi_render.marking.submission import Submission, language_of
from hanoi_render.marking.verdict import EXIT_CODES, ProgramVerdict
from hanoi_render.sources.code import is_code
from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.programs import Limits
from hanoi_render.sources.programs.request import LIMITS, Request
from hanoi_render.support.progress import progress
from hanoi_render.support.workers import TaskFailure, on_all_cores

MAX_PROGRAMS = 6
"""Of one student's."""


class _Marking(NamedTuple):
    request: Request
    language: str | None
    """That of the programs to run. None if the user has named one file."""
    fix: bool
    lang: str | None
    """That of the pages, if any are wanted."""


def check_programs(
    *paths: Path | str,
    report: Path | str | None = None,
    lang: str = "en",
    call: str | None = None,
    command: str | None = None,
    fix: bool = True,
    limits: Limits = LIMITS,
    trust: bool = False,
    **options: Unpack[Options],
) -> list[ProgramVerdict]:
    """Gives each student in these files, folders and zips one verdict, as `check_program` would.

    `report` is a folder for an index and a page for each student, in the language `lang`.
    """
    request, folder = Request(call, command, limits, options), None if report is None else Path(report)
    Words(lang)  # Refuses an unknown language.
    with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as scratch:
        named = items(list(map(str, paths)), Path(scratch))
        students = roster(named, folder)
        if folder:
            check_folder(folder, [each.page for each in students])
        alone = len(named) == 1 and named[0].parts is None
        language = None if alone else _language_for(command, students) if command else "Python"
        request = request.permitted([*(each.path for each in named), folder], trust)
        rows = _on_all_cores(_Marking(request, language, fix, str(lang) if folder else None), students)
    if folder:
        write_pages(folder, {row.page: row.html for row in rows} | {INDEX: pages.index(rows, lang)})
    return [row.verdict for row in rows]


def _language_for(command: str, students: Sequence[Student]) -> str:
    """One command runs one language: Python if it says so, or else the commonest that needs a command."""
    if re.search(r"(?i)\b(i?python|pypy)[\d.]*\b(?![\w./-]*/)", command):
        return "Python"
    files = [(at, name) for at, student in enumerate(students) for name in student.files]
    used = {(at, language_of(name)) for at, name in [each for each in files if is_code(each[1])] or files}
    counts = Counter(language for _, language in sorted(used))
    commonest = max(counts, key=counts.__getitem__, default="")
    in_python = {at for at, language in used if language == "Python"}
    others = sorted({language_of(name) for at, name in files if is_code(name) and at not in in_python})
    return max(others, key=counts.__getitem__) if commonest == "Python" and others else commonest


def _on_all_cores(marking: _Marking, students: Sequence[Student]) -> list[pages.Feedback]:
    rows: dict[int, pages.Feedback] = {}
    mark = partial(_marked, marking)
    with on_all_cores(mark, students) as results, progress("Running", len(students)) as report:
        for at, result in results:
            if isinstance(result, TaskFailure):
                reason = Phrase("unmarked.failed", f"run it by hand ({result.cause})")
                result = _row(marking, students[at], "", Examination(unmarked(students[at].shown, reason)))
            rows[at] = result
            report(len(rows))
    return [rows[at] for at in sorted(rows)]


def _marked(marking: _Marking, student: Student) -> pages.Feedback:
    submission, in_python = Submission(student, marking.language), Submission(student, "Python")
    # Where programs are not confined, the command may be all that guards the marker's computer.
    if not submission.programs() and in_python.programs() and marking.request.readable is not None:
        submission, marking = in_python, marking._replace(request=replace(marking.request, command=None))
    # A Python file that is named alone may import the modules beside it.
    is_alone = not (marking.language or marking.request.command)
    names = submission.programs()
    if not names:
        file, reason = submission.why_none()
        shown = "" if reason == EMPTY else PurePath(file).name
        return _row(marking, student, shown, Examination(unmarked(file, reason)))
    sources = {
        name: student.files[name].path if is_alone else submission.source(name)
        for name in names[:MAX_PROGRAMS]
    }
    results = {name: examine(source, marking.request, marking.fix) for name, source in sources.items()}
    # Which file is meant is our guess, so the best counts, and the marker is told of the others.
    name = min(results, key=lambda name: _standing(results[name].verdict))
    best = results.pop(name)
    if EXIT_CODES[best.verdict.verdict] and len(names) > MAX_PROGRAMS:
        cure = f"only {MAX_PROGRAMS} of its {len(names)} programs were run, so name the one to mark"
        return _row(
            marking, student, "", Examination(unmarked(student.shown, Phrase("unmarked.failed", cure)))
        )
    others = [f"{other} is {each.verdict.verdict}" for other, each in results.items() if each.verdict.moves]
    doubt = Phrase("page.best_of", ", ".join(others), file=name) if others else None
    verdict = replace(best.verdict, file=student.files[name].shown, doubt=doubt)
    return _row(marking, student, name, best._replace(verdict=verdict))


def _standing(verdict: ProgramVerdict) -> tuple[int, ...]:
    """A program that fails without a move or a known cause may be no attempt at the puzzle at all."""
    is_attempt = bool(verdict.moves or verdict.verdict == "illegal" or (verdict.cause and verdict.cause.fix))
    return EXIT_CODES[verdict.verdict] > 0, verdict.verdict == "solved", not is_attempt


def _row(marking: _Marking, student: Student, file: str, examination: Examination) -> pages.Feedback:
    verdict = replace(examination.verdict, student=student.name)
    if marking.lang is None:
        return pages.Feedback(student.page, "", file, verdict, "", "")
    return pages.feedback(student.page, file, examination._replace(verdict=verdict), marking.lang)
