"""Verdicts as text: in full for one file, and as a table, CSV or JSON lines for a class."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich.cells import cell_len

from hanoi_render.marking.verdict import EXIT_CODES, Finding, ProgramVerdict, Verdict
from hanoi_render.sources.movelists.reading import counted
from hanoi_render.support.text import printable

_CSV_COLUMNS = (
    *("file", "verdict", "n", "moves", "optimal", "fault_move", "fault_line", "fault_reason"),
    *("detour_move", "detour_line", "remaining", "proven", "hint", "read_as", "other_puzzle", "doubt"),
)
_PROGRAM_COLUMNS = ("student", "called", "cause_line", "cause_kind", "cause_message", "cause_fix")
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@])')
_BESIDE = 60
"""The columns that --explain gives to a line before its meaning."""


def in_full(verdict: Verdict) -> Iterator[str]:
    yield f"{printable(verdict.file)}: {verdict.verdict}"
    if verdict.fault:
        yield from _shown(verdict.fault)
    if verdict.read_as:
        yield score(verdict)
        if verdict.detour:
            yield from _shown(verdict.detour)
    yield from map(printable, filter(None, (verdict.hint, verdict.other_puzzle, verdict.doubt)))
    if isinstance(verdict, ProgramVerdict):
        if (cause := verdict.cause) and (
            cause.fix or not (verdict.fault and verdict.fault.reason in cause.message)
        ):
            yield printable(f"Cause: {cause.message}")
            yield from [printable(f"Fix: {cause.fix}")] if cause.fix else []
        yield from [printable(f"Ran: {verdict.called}.")] if verdict.called else []
    if verdict.read_as:
        yield f"Read as: {verdict.read_as}."


def explained(lines: Iterable[tuple[int, str, list[str]]]) -> Iterator[str]:
    rows = [
        (str(number), printable(text.expandtabs().rstrip()), meanings) for number, text, meanings in lines
    ]
    digits = len(rows[-1][0]) if rows else 0
    width = min(_BESIDE, max((cell_len(text) for _, text, _ in rows), default=0))
    for number, text, meanings in rows:
        beside = f"{number:>{digits}} | {text}{' ' * (width - cell_len(text))}"
        for meaning in meanings:
            yield f"{beside} | {printable(meaning)}"
            beside = f"{'':{digits}} | {'':{width}}"
    yield from [""] if rows else []


def warnings(verdicts: Sequence[Verdict]) -> Iterator[str]:
    """What a marker must know before taking a class's verdicts as marks for one task."""
    if others := [printable(each.file) for each in verdicts if each.other_puzzle]:
        cure = "give --pegs, --rule, --from and --to to judge all on one"
        yield f"{counted(len(others), 'file')} judged on a different puzzle ({', '.join(others)}): {cure}."
    if len(sizes := sorted({each.n for each in verdicts if each.n})) > 1:
        yield f"The files have different numbers of disks ({', '.join(map(str, sizes))}): give --n."


def counts(verdicts: Sequence[Verdict]) -> list[tuple[str, int]]:
    kinds = Counter(each.verdict for each in verdicts)
    return [(kind, kinds[kind]) for kind in EXIT_CODES if kinds[kind]]


def tally(verdicts: Sequence[Verdict]) -> str:
    noun = "student" if isinstance(verdicts[0], ProgramVerdict) else "file"
    return (
        f"{counted(len(verdicts), noun)}: {', '.join(f'{count} {kind}' for kind, count in counts(verdicts))}."
    )


def as_table(verdicts: Sequence[Verdict]) -> Iterator[str]:
    """One row for each file, then how each was read."""
    names = [printable(getattr(each, "student", None) or each.file) for each in verdicts]
    noun = "student" if isinstance(verdicts[0], ProgramVerdict) else "file"
    rows = [(noun, "verdict", "n", "moves", "fewest", "note")]
    for name, each in zip(names, verdicts, strict=True):
        n, moves, fewest = (
            "-" if number is None else str(number) for number in (each.n, each.moves, each.optimal)
        )
        notes = " ".join(filter(None, (each.other_puzzle, note(each), each.doubt)))
        rows.append((name, each.verdict, n, moves, fewest, printable(notes)))
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        pads = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (pads[at] + cell if 2 <= at <= 4 else cell + pads[at] for at, cell in enumerate(row))
        yield "  ".join(cells).rstrip()
    yield f"\n{tally(verdicts)}"
    yield from warnings(verdicts)
    if ran := [each for each in verdicts if isinstance(each, ProgramVerdict) and each.called]:
        yield "\nRan:"
        yield from (printable(f"  {each.file}: {each.called}") for each in ran)
    if read := [each for each in verdicts if each.read_as]:
        yield "\nRead as:"
        yield from (f"  {printable(each.file)}: {each.read_as}" for each in read)


def as_json(verdict: Verdict) -> str:
    return json.dumps(_fields(verdict))


def _fields(verdict: Verdict) -> dict[str, Any]:
    fields: dict[str, Any] = vars(verdict) | {
        "fault": _place(verdict.fault),
        "detour": _place(verdict.detour),
    }
    return fields | {"cause": fields["cause"]._asdict()} if fields.get("cause") else fields


def as_csv(verdicts: Sequence[Verdict]) -> list[str]:
    columns = _CSV_COLUMNS + (_PROGRAM_COLUMNS if isinstance(verdicts[0], ProgramVerdict) else ())
    lines = [",".join(columns)]
    for fields in map(_fields, verdicts):
        for name in ("fault", "detour", "cause"):
            fields |= {f"{name}_{key}": value for key, value in (fields.get(name) or {}).items()}
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow(_cell(fields.get(column)) for column in columns)
        lines.append(line.getvalue())
    return lines


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    # A spreadsheet runs a cell that begins like a formula, and students choose their files' names.
    # Where the list separator is a semicolon, a cell also begins after each of those.
    return value if value == "-" else _FORMULA.sub(r"\1'", printable(value))


def _place(finding: Finding | None) -> dict[str, object] | None:
    if finding is None:
        return None
    text = finding.quote.text if finding.quote else None
    return {"move": finding.move, "line": finding.line, "reason": finding.reason, "text": text}


def headline(finding: Finding) -> str:
    places = [
        f"{name} {number}" for name, number in (("move", finding.move), ("line", finding.line)) if number
    ]
    return printable(f"{', '.join(places).capitalize()}: {finding.reason}" if places else finding.reason)


def _shown(finding: Finding) -> Iterator[str]:
    yield headline(finding)
    if quote := finding.quote:
        yield f"  {quote.line} | {quote.text}".rstrip()
        indent = cell_len(quote.text[: quote.column].ljust(quote.column))
        yield f"  {' ' * len(str(quote.line))} | {' ' * indent}^"


def score(verdict: Verdict) -> str:
    moves, fewest = verdict.moves or 0, verdict.optimal
    best = "the fewest possible" if verdict.proven else "the best known"
    if verdict.verdict not in ("optimal", "solved"):
        rest = f"; the goal is {counted(verdict.remaining, 'move')} away" if verdict.remaining else ""
        whole = "" if fewest is None else f" A whole solution takes {fewest:,}."
        return f"{counted(moves, 'legal move')}{rest}.{whole}"
    if fewest is None:
        return f"{counted(moves, 'move')}; the fewest possible is not known."
    if moves <= fewest:
        return f"{counted(moves, 'move')}, {best if moves == fewest else 'fewer than the best known'}."
    return f"{counted(moves, 'move')}, {moves - fewest:,} more than {best} ({fewest:,})."


def note(verdict: Verdict) -> str:
    if isinstance(verdict, ProgramVerdict) and (cause := verdict.cause) and cause.line:
        return " ".join(filter(None, (cause.message, cause.fix, verdict.hint)))
    if verdict.fault:
        quoted = f' "{verdict.fault.quote.text.strip()}"' if verdict.fault.quote else ""
        return headline(verdict.fault) + quoted + (f" {verdict.hint}" if verdict.hint else "")
    if verdict.hint:
        return verdict.hint
    if verdict.detour:
        return headline(verdict.detour)
    return "" if verdict.verdict == "optimal" and verdict.proven else score(verdict)
