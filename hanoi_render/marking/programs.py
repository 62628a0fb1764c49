"""Judges a program by running it."""

from dataclasses import replace
from functools import partial
from typing import Unpack

from hanoi_render.marking.causes import find_cause
from hanoi_render.marking.verdict import Finding, ProgramVerdict, judged, refused, solves_another_size
from hanoi_render.puzzle import Run
from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.programs import Execution, Limits
from hanoi_render.sources.programs.moves import Moves, find_moves
from hanoi_render.sources.programs.python import PythonProgram
from hanoi_render.sources.programs.running import CALL_EXAMPLE, LIMITS, Request, running
from hanoi_render.sources.programs.source import Source
from hanoi_render.support.text import Quote, Unreadable, printable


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
    return examine(source, Request(call, command, limits, options).permitted([source], trust), fix)[0]


def examine(source: Source, request: Request, fix: bool) -> tuple[ProgramVerdict, Run | None]:
    file = getattr(source, "__name__", None) or str(source)
    try:
        with running(source, request) as (execution, program):
            verdict, run = _verdict(file, execution, program, request.options), execution.run
            if verdict.verdict == "optimal":
                return verdict, run
            places = [each.move for each in (verdict.detour, verdict.fault) if each and each.move]
            places += [run.count + 1] if verdict.verdict == "unfinished" else []
            cause = find_cause(execution, program, min(places, default=None))
    except Unreadable as error:
        return ProgramVerdict(**vars(refused(file, error.reason))), None
    cause = cause._replace(fix=None) if cause and not fix else cause
    return replace(verdict, cause=cause), None if verdict.verdict == "unreadable" else run


def _verdict(
    file: str, execution: Execution, program: PythonProgram | None, options: Options
) -> ProgramVerdict:
    run, failure, attempt = execution.run, execution.failure, execution.attempt
    moves, quote = attempt.moves, partial(_quote_of_move, execution, program)
    fields = judged(
        file, run, execution.read_as, moves.reason if isinstance(moves, Moves) else None, quote, options
    )
    verdict = ProgramVerdict(**vars(fields), called=execution.called)
    guessed = (
        f"If it needs another call, give it, as in {CALL_EXAMPLE}."
        if attempt.rivals and not attempt.moved
        else None
    )
    if failure and (attempt.endless or not run.fault):
        fault = Finding(None, failure.line, failure.reason, _quote(program, failure.line))
        return replace(verdict, verdict=failure.verdict, fault=fault, hint=guessed)
    if isinstance(moves, Unreadable):
        fields = refused(file, moves.reason)
        return replace(ProgramVerdict(**vars(fields)), hint=guessed, called=execution.called)
    other = (
        find_moves(attempt.recording, options | Options(n=None))
        if options.get("n") and not run.solved
        else None
    )
    if isinstance(other, Moves) and other.right:
        return replace(verdict, hint=solves_another_size(other.run.puzzle.n, run.puzzle.n))
    return verdict


def _quote_of_move(execution: Execution, program: PythonProgram | None, move: int) -> Quote | None:
    """The line of Python that makes a move; for another language, the line of output."""
    run, moves = execution.run, execution.attempt.moves
    if trace := run.trace:
        return _quote(
            program, trace.step(trace.index_of_move(move) if move <= run.count else trace.last).line
        )
    return moves.reading.quote(move) if isinstance(moves, Moves) and moves.reading else None


def _quote(program: PythonProgram | None, line: int | None) -> Quote | None:
    if not program or not line or line > len(program.outline.lines):
        return None
    text = printable(program.outline.lines[line - 1][:200]).rstrip()
    return Quote(line, text, len(text) - len(text.lstrip()))
