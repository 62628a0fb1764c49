"""Checks a class's files and prints the result: all that `hanoi check` does."""

import glob
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Unpack

from hanoi_render.errors import HanoiError
from hanoi_render.judge import report
from hanoi_render.judge.verdict import EXIT_CODES, Verdict, check
from hanoi_render.movelists.given import Options, checked


def mark(names: Sequence[str], json: bool, csv: bool, **options: Unpack[Options]) -> int:
    """Prints the verdicts, and returns the worst exit code among them."""
    if json and csv:
        raise HanoiError("--json and --csv are two forms of the same report: give only one.")
    checked(options)
    files = [file for name in names for file in _expanded(name) if file == name or not _is_output(file)]
    files = files or list(names)
    codes = []

    def verdicts() -> Iterator[Verdict]:
        for file in files:
            verdict = check(file, **options)
            codes.append(EXIT_CODES[verdict.verdict])
            yield verdict

    if json or csv:
        lines = (report.as_json if json else report.as_csv)(verdicts())
    else:
        lines = report.as_table(verdicts()) if len(files) > 1 else report.in_full(next(verdicts()))
    for line in lines:
        print(line)
    return max(codes)


def _is_output(file: str) -> bool:
    """Whether the report is being redirected to this file, which the shell has already made."""
    try:
        return os.path.samestat(Path(file).stat(), os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def _expanded(name: str) -> list[str]:
    """A folder's files, or those of a pattern that the shell left as it was, as Windows does."""
    try:
        path = Path(name)
        if name != "-" and name and path.is_dir():
            inside = (each for each in path.rglob("*") if each.is_file())
            shown = (
                each for each in inside if not any(part[0] == "." for part in each.relative_to(path).parts)
            )
            return sorted(map(str, shown)) or [name]
        if name == "-" or path.exists():
            return [name]
    except OSError:
        return [name]  # Reading it will tell what is wrong.
    return sorted(glob.glob(name)) or [name]  # noqa: PTH207 (Path.glob takes no absolute pattern)
