"""Checks a class's files and prints the result: all that `hanoi check` does."""

import os
import stat
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Literal, Unpack

from hanoi_render.marking import report
from hanoi_render.marking.folders import items
from hanoi_render.marking.roster import is_output
from hanoi_render.marking.verdict import EXIT_CODES, Verdict, check, refused
from hanoi_render.sources.movelists.explain import explain
from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.support.errors import log
from hanoi_render.support.text import Unreadable, read_bytes

Form = Literal["text", "json", "csv", "excel", "explain"]


def mark(names: Sequence[str], form: Form, **options: Unpack[Options]) -> int:
    """Prints the verdicts, and returns the worst exit code among them."""
    checked(options)
    named = items(names)
    files = [file for item in named for _, file in item.files() if file is item or not is_output(file.path)]
    judge = partial(_explained, options=options) if form == "explain" else partial(check, **options)
    verdicts = (
        refused(each.shown, each.refusal) if each.refusal else judge(each.shown) for each in files or named
    )
    return print_verdicts(verdicts, len(files or named), form)


def print_verdicts(coming: Iterable[Verdict], count: int, form: Form) -> int:
    """Prints each as it comes, where the form allows, and returns the worst exit code among them."""
    seen, is_in_full = [], form == "explain" or (form == "text" and count == 1)
    for verdict in coming:
        seen.append(verdict)
        if form == "json":
            print(report.as_json(verdict))
        elif is_in_full:
            print(*report.in_full(verdict), sep="\n")
    if form in ("csv", "excel"):
        _print_csv(seen, for_excel=form == "excel")
    elif form == "text" and not is_in_full:
        print(*report.as_table(seen), sep="\n")
    return max(EXIT_CODES[verdict.verdict] for verdict in seen)


def _print_csv(verdicts: Sequence[Verdict], for_excel: bool) -> None:
    """Excel takes a file for UTF-8 only after a byte-order mark, so a file that needs the mark gets it."""
    lines = report.as_csv(verdicts)
    is_marked = for_excel or (_prints_to_a_new_file() and not all(map(str.isascii, lines)))
    print(("\ufeff" if is_marked else "") + "\n".join(lines))
    for note in (report.tally(verdicts), *report.warnings(verdicts)) if len(verdicts) > 1 else ():
        log.info(note)


def _prints_to_a_new_file() -> bool:
    with suppress(OSError, ValueError):
        status = os.fstat(sys.stdout.fileno())
        return stat.S_ISREG(status.st_mode) and not status.st_size
    return False


def _explained(file: str, options: Options) -> Verdict:
    """Prints what each line was taken for. The file is read once, since it may be standard input."""
    try:
        data = read_bytes(file)
    except Unreadable as error:
        return refused(file, error.reason)
    for line in report.explained(explain(data, **options)):
        print(line)
    return replace(check(data, **options), file=file)
