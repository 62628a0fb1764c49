"""Marks a class: one verdict for each student of the roster, on all cores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import NamedTuple, Unpack

from hanoi_render.marking import pages
from hanoi_render.marking.folders import items
from hanoi_render.marking.page_folder import check_folder, write_pages
from hanoi_render.marking.programs import examine
from hanoi_render.marking.roster import Student, is_code, roster
from hanoi_render.marking.submission import Submission, language_of
from hanoi_render.marking.verdict import EXIT_CODES, ProgramVerdict, refused
from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.programs import Limits
from hanoi_render.sources.programs.running import LIMITS, Request
from hanoi_render.support.progress import progress
from hanoi_render.support.workers import TaskFailure, on_all_cores


class _Marking(NamedTuple):
    request: Request
    language: str | None
    """That of the files to run. None if the user has named one file."""
    fix: bool
    with_pages: bool


def check_programs(
    *paths: Path | str,
    report: Path | str | None = None,
    call: str | None = None,
    command: str | None = None,
    fix: bool = True,
    limits: Limits = LIMITS,
    trust: bool = False,
    **options: Unpack[Options],
) -> list[ProgramVerdict]:
    """Gives each student in these files, folders and zips one verdict, as `check_program` would.

    `report` is a folder for an index and a page for each student.
    """
    request, folder = Request(call, command, limits, options), None if report is None else Path(report)
    with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as scratch:
        named = items(list(map(str, paths)), Path(scratch))
        students = roster(named, folder)
        if folder:
            check_folder(folder, [each.page for each in students])
        alone = len(named) == 1 and named[0].parts is None
        language = None if alone else _commonest_language(students) if command else "Python"
        request = request.permitted([*(each.path for each in named), folder], trust)
        entries = _on_all_cores(_Marking(request, language, fix, folder is not None), students)
    if folder:
        write_pages(folder, pages.of_class(entries))
    return [each.verdict for each in entries]


def _commonest_language(students: Sequence[Student]) -> str:
    """One command runs one language."""
    files = [(at, name) for at, student in enumerate(students) for name in student.files]
    used = {(at, language_of(name)) for at, name in [each for each in files if is_code(each[1])] or files}
    counts = Counter(language for _, language in sorted(used))
    return max(counts, key=counts.__getitem__, default="")


def _on_all_cores(marking: _Marking, students: Sequence[Student]) -> list[pages.Entry]:
    entries: dict[int, pages.Entry] = {}
    with (
        on_all_cores(partial(_marked, marking), students) as results,
        progress("Running", len(students)) as report,
    ):
        for at, result in results:
            if isinstance(result, TaskFailure):
                reason = f"It could not be judged ({result.cause}): run it by hand."
                result = _entry(marking, students[at], _refusal(students[at].shown, reason))
            entries[at] = result
            report(len(entries))
    return [entries[at] for at in sorted(entries)]


def _marked(marking: _Marking, student: Student) -> pages.Entry:
    submission = Submission(student, marking.language)
    results = {}
    for names in submission.programs():
        for name in names:
            # A Python file that is named alone may import the modules beside it.
            is_alone = not (marking.language or marking.request.command)
            source = student.files[name].path if is_alone else submission.source(name)
            results[name] = examine(source, marking.request, marking.fix)
        if any(verdict.verdict != "unreadable" for verdict, _ in results.values()):
            break
    if not results:
        return _entry(marking, student, _refusal(*submission.why_none()))
    # Which file is meant is our guess, so the best counts, and the marker is told of the others.
    name = min(results, key=lambda name: _standing(results[name][0]))
    verdict, run = results.pop(name)
    others = [f"{other} is {each.verdict}" for other, (each, _) in results.items() if each.moves]
    doubt = f"Of its programs the best is marked, {name}; {', '.join(others)}." if others else verdict.doubt
    verdict = replace(verdict, file=student.files[name].shown, doubt=doubt)
    return _entry(marking, student, verdict, pages.Work(name, run, student.files[name].path))


def _standing(verdict: ProgramVerdict) -> tuple[int, ...]:
    """A program that fails without a move or a known cause may be no attempt at the puzzle at all."""
    is_attempt = bool(verdict.moves or verdict.verdict == "illegal" or (verdict.cause and verdict.cause.fix))
    return EXIT_CODES[verdict.verdict] > 0, verdict.verdict == "solved", not is_attempt


def _refusal(file: str, reason: str) -> ProgramVerdict:
    return ProgramVerdict(**vars(refused(file, reason)))


def _entry(
    marking: _Marking, student: Student, verdict: ProgramVerdict, work: pages.Work | None = None
) -> pages.Entry:
    verdict = replace(verdict, student=student.name)
    name = work.name if work else PurePath(verdict.file).name
    return pages.Entry(
        student.page, name, verdict, pages.section(verdict, work) if marking.with_pages else ""
    )
