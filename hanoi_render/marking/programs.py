"""Judges a program by running it."""

from dataclasses import replace
from typing import NamedTuple, Unpack

from hanoi_render.locales.phrase import Phrase
from hanoi_render.marking.causes import find_cause
from hanoi_render.marking.verdict import Finding, ProgramVerdict, judged, refused
from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.programs import Execution, Limits
from hanoi_render.sources.programs.request import LIMITS, Request
from hanoi_render.sources.programs.runner import Runner
from hanoi_render.sources.programs.running import running
from hanoi_render.sources.programs.sizes import as_read
from hanoi_render.sources.programs.source import Source
from hanoi_render.support.text import Quote, Unreadable, printable


class Examination(NamedTuple):
    verdict: ProgramVerdict
    execution: Execution | None = None
    listing: str = ""


def check_program(
    source: Source,
    /,
    *,
    call: str | None = None,
    command: str | None = None,
    fix: bool = True,
    limits: Limits = LIMITS,
    trust: bool = False,
    **options: Unpack[Options],
) -> ProgramVerdict:
    """Runs a file, a notebook or a function in a confined process; with `trust`, with your rights.

    Only unsound options raise an error, and a machine that cannot confine it.
    """
    return examine(source, Request(call, command, limits, options).permitted([source], trust), fix).verdict


def unmarked(file: str, reason: str) -> ProgramVerdict:
    return ProgramVerdict(**vars(refused(file, reason)))


def examine(source: Source, request: Request, fix: bool) -> Examination:
    file = getattr(source, "__name__", None) or str(source)
    try:
        with running(source, request) as (execution, runner):
            verdict, attempt = _verdict(file, execution, runner), execution.attempt
            places = [each.move for each in (verdict.detour, verdict.fault) if each and each.move]
            places += [execution.run.count + 1] if verdict.verdict == "unfinished" else []
            is_optimal, departure = verdict.verdict == "optimal", min(places, default=None)
            cause, is_mended = (None, False) if is_optimal else find_cause(execution, runner, departure)
    except Unreadable as error:
        return Examination(unmarked(file, error.reason))
    # An edit that mends the program shows that our way of running it was fair.
    if attempt.doubt and (attempt.moved or execution.failure) and (attempt.right or not is_mended):
        seen = None if execution.failure and execution.failure.excuse else verdict.fault
        verdict = replace(unmarked(file, attempt.doubt), hint=seen and f"As we ran it: {seen.reason}")
        cause = None
    cause = cause._replace(fix=None) if cause and not fix else cause
    return Examination(replace(verdict, cause=cause, called=execution.called), execution, runner.program.text)


def _verdict(file: str, execution: Execution, runner: Runner) -> ProgramVerdict:
    run, failure, attempt = execution.run, execution.failure, execution.attempt
    moves = attempt.found

    def quote_of_move(move: int) -> Quote | None:
        """The line of Python that makes it; for another language, the line of output."""
        if trace := run.trace:
            return _quote(
                runner, trace.step(trace.index_of_move(move) if move <= run.count else trace.last).line
            )
        return moves.reading.quote(move) if moves and moves.reading else None

    fields = judged(
        file, run, execution.read_as, moves and moves.reason, quote_of_move, runner.request.options
    )
    verdict = ProgramVerdict(**vars(fields))
    if failure and (attempt.endless or not run.fault):
        fault = Finding(None, failure.line, failure.reason, _quote(runner, failure.line))
        return replace(verdict, verdict=failure.verdict, fault=fault, hint=None)
    if isinstance(attempt.moves, Unreadable):
        return unmarked(file, attempt.moves.reason)
    other = None if attempt.solved else as_read(runner, attempt)
    if other and other.right and other.run.puzzle.n != attempt.n:
        return replace(verdict, hint=Phrase("another_size", count=other.run.puzzle.n, n=attempt.n))
    return verdict


def _quote(runner: Runner, line: int | None) -> Quote | None:
    lines = runner.program.text.split("\n")
    text = printable(lines[line - 1][:200]).rstrip() if line and line <= len(lines) else ""
    return Quote(line, text, len(text) - len(text.lstrip())) if line and text else None
