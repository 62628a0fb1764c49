"""Judges many programs at once, on all cores."""

import multiprocessing
import os
import re
import shutil
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Unpack

from hanoi_render.marking import pages
from hanoi_render.marking.programs import examine
from hanoi_render.marking.roster import Submission, submissions
from hanoi_render.marking.verdict import ProgramVerdict, refused
from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.programs import Limits
from hanoi_render.sources.programs.running import LIMITS, Request
from hanoi_render.support.progress import progress


class _Task(NamedTuple):
    submission: Submission
    others: Sequence[Submission]
    """The same student's other files."""


_Marker = Callable[[tuple[int, _Task]], tuple[int, pages.Entry]]


def check_programs(
    *paths: Path | str,
    report: Path | str | None = None,
    call: str | None = None,
    command: str | None = None,
    fix: bool = True,
    limits: Limits = LIMITS,
    **options: Unpack[Options],
) -> list[ProgramVerdict]:
    """Runs the programs in these files and folders, as `check_program` does.

    `report` is a folder for an index and a page for each student.
    """
    request, folder = Request(call, command, limits, options), None if report is None else Path(report)
    found = submissions(list(map(str, paths)), command is not None, folder)
    if folder:
        pages.prepare(folder, [each.file for each in found])
    tasks = [
        _Task(each, [other for other in found if each.owner and other.owner == each.owner]) for each in found
    ]
    marked = sorted(_in_parallel(partial(_marked, request, fix, folder is not None), tasks))
    entries = [entry for _, entry in marked]
    entries = [each for each in entries if not _only_serves(each, entries)]
    if folder:
        pages.write(folder, entries)
    return [each.verdict for each in entries]


def _in_parallel(mark: _Marker, tasks: Sequence[_Task]) -> Iterator[tuple[int, pages.Entry]]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with ExitStack() as stack:
        if (workers := min(cores, len(tasks))) > 1:
            pool = stack.enter_context(multiprocessing.Pool(workers, _start_worker))
            results: Iterator[tuple[int, pages.Entry]] = pool.imap_unordered(
                partial(_unwinding, mark), enumerate(tasks)
            )
        else:
            results = map(mark, enumerate(tasks))
        report = stack.enter_context(progress("Running", len(tasks)))
        for done, result in enumerate(results, 1):
            report(done)
            yield result


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _unwinding(mark: _Marker, task: tuple[int, _Task]) -> tuple[int, pages.Entry]:
    """On Ctrl-C the pool ends its workers, and a busy one must unwind so as to stop the program that it runs.

    An idle one must have no handler: it can fall asleep on a lock before Python runs that, and never wake.
    """
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        return mark(task)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _marked(
    request: Request, fix: bool, with_page: bool, numbered: tuple[int, _Task]
) -> tuple[int, pages.Entry]:
    number, (submission, others) = numbered
    run, listing = None, ""
    try:
        if submission.refusal:
            verdict = ProgramVerdict(**vars(submission.refusal))
        else:
            with TemporaryDirectory(prefix="hanoi-") as folder:
                path = _as_handed_in(submission, others, Path(folder))
                verdict, run = examine(path, request, fix)
                listing = pages.listing_of(path) if with_page else ""
    except Exception as error:  # Whatever one program does to us, the others are still marked.
        verdict = ProgramVerdict(**vars(refused("", f"It could not be judged ({error!r}): run it by hand.")))
    verdict = replace(verdict, file=submission.file, student=submission.student)
    section = pages.section(submission.name, verdict, run, listing) if with_page else ""
    return number, pages.Entry(submission, verdict, section)


def _as_handed_in(submission: Submission, others: Sequence[Submission], folder: Path) -> Path:
    """An export may rename files, but a module or a Java class is found by its file's name."""
    if Path(submission.file).name == Path(submission.name).name:
        return Path(submission.file)
    for each in (*others, submission):
        if not each.refusal:
            shutil.copy(each.file, folder / Path(each.name).name)
    return folder / Path(submission.name).name


def _only_serves(entry: pages.Entry, entries: Sequence[pages.Entry]) -> bool:
    """Whether a file without moves is only a part of the same student's program, or its tests."""
    if entry.verdict.verdict != "unreadable" or entry.submission.refusal:
        return False
    mine, path = entry.submission, Path(entry.submission.file)
    imports = re.compile(rf"(?m)^\s*(from|import) +{re.escape(path.stem)}\b")
    for other, verdict, _ in entries:
        if verdict.verdict != "unreadable":
            with suppress(OSError):
                beside = not other.owner and Path(other.file).parent == path.parent
                if (mine.owner and other.owner == mine.owner) or (
                    beside and imports.search(Path(other.file).read_text("utf-8", "replace"))
                ):
                    return True
    return False
