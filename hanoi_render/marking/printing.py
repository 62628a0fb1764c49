"""Checks a class's files and prints the result: all that `hanoi check` does."""

from collections.abc import Iterable, Iterator, Sequence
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
    seen: list[Verdict] = []

    def verdicts() -> Iterator[Verdict]:
        for verdict in coming:
            seen.append(verdict)
            yield verdict

    if form in ("csv", "excel"):
        lines = report.as_csv(verdicts(), for_excel=form == "excel")
    elif form == "json":
        lines = report.as_json(verdicts())
    elif form == "explain" or count == 1:
        lines = (line for verdict in verdicts() for line in report.in_full(verdict))
    else:
        lines = report.as_table(verdicts())
    for line in lines:
        print(line)
    if form in ("csv", "excel") and len(seen) > 1:
        for warning in (report.tally(seen), *report.warnings(seen)):
            log.info(warning)
    if form == "csv" and not all(verdict.file.isascii() for verdict in seen):
        log.info("Excel would garble some of these names: for Excel, give --excel in place of --csv.")
    return max(EXIT_CODES[verdict.verdict] for verdict in seen)


def _explained(file: str, options: Options) -> Verdict:
    """Prints what each line was taken for. The file is read once, since it may be standard input."""
    try:
        data = read_bytes(file)
    except Unreadable as error:
        return refused(file, error.reason)
    for line in report.explained(explain(data, **options)):
        print(line)
    return replace(check(data, **options), file=file)
