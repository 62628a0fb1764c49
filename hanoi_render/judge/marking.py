"""Checks a class's files and prints the result: all that `hanoi check` does."""

import glob
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, Unpack

from hanoi_render.errors import log
from hanoi_render.judge import report
from hanoi_render.judge.verdict import EXIT_CODES, Verdict, check, refused
from hanoi_render.movelists.explain import explain
from hanoi_render.movelists.given import Options, checked
from hanoi_render.movelists.source import Unreadable, read_bytes

Form = Literal["text", "json", "csv", "excel", "explain"]


def mark(names: Sequence[str], form: Form, **options: Unpack[Options]) -> int:
    """Prints the verdicts, and returns the worst exit code among them."""
    checked(options)
    files = [file for name in names for file in _expanded(name) if file == name or not _is_output(file)]
    files = files or list(names)
    seen: list[Verdict] = []

    def verdicts() -> Iterator[Verdict]:
        for file in files:
            if isinstance(file, str):
                file = _explained(file, options) if form == "explain" else check(file, **options)
            seen.append(file)
            yield file

    if form in ("csv", "excel"):
        lines = report.as_csv(verdicts(), for_excel=form == "excel")
    elif form == "json":
        lines = report.as_json(verdicts())
    elif form == "explain" or len(files) == 1:
        lines = (line for verdict in verdicts() for line in report.in_full(verdict))
    else:
        lines = report.as_table(verdicts())
    for line in lines:
        print(line)
    if form in ("csv", "excel") and len(seen) > 1:
        for warning in report.warnings(seen):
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


def _is_output(file: str | Verdict) -> bool:
    """Whether the report is being redirected to this file, which the shell has already made."""
    try:
        return isinstance(file, str) and os.path.samestat(Path(file).stat(), os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def _expanded(name: str) -> Iterator[str | Verdict]:
    """A folder's files, or those of a pattern that the shell left as it was, as Windows does."""
    exists = name == "-" or os.path.lexists(name)
    for each in [name] if exists else sorted(glob.glob(name)) or [name]:  # noqa: PTH207 (it may be absolute)
        yield from _inside(Path(each), ()) if each != "-" and os.path.isdir(each) else [each]  # noqa: PTH112


def _inside(path: Path, above: tuple[Path, ...]) -> Iterator[str | Verdict]:
    """The files at or under a path. Whatever gives no file gets a verdict, so that nobody is left out."""
    try:
        if path.is_file():
            yield str(path)
        elif not path.is_dir():
            cause = "This is not an ordinary file" if path.exists() else "This link leads nowhere"
            yield refused(str(path), f"{cause}: ask for the file itself.")
        elif path.resolve() in above:
            yield refused(str(path), "This link leads back to a folder that it is in: remove it.")
        elif shown := sorted(each for each in path.iterdir() if not each.name.startswith(".")):
            for each in shown:
                yield from _inside(each, (*above, path.resolve()))
        else:
            yield refused(str(path), "This folder is empty: nothing was handed in.")
    except OSError as error:
        yield refused(str(path), f"Cannot open this: {str(error.strerror).lower()}; check its permissions.")
