"""From somebody's program to its moves."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from typing import Unpack

from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.sources.programs.choice import chosen_run
from hanoi_render.sources.programs.limits import Failure, Limits
from hanoi_render.sources.programs.moves import Moves
from hanoi_render.sources.programs.request import LIMITS, Request
from hanoi_render.sources.programs.runner import Attempt, Runner
from hanoi_render.sources.programs.source import Source, load_program
from hanoi_render.sources.programs.trace import RecordedTrace
from hanoi_render.sources.programs.workspace import Workspace
from hanoi_render.support.text import Unreadable, printable


@dataclass(frozen=True)
class Execution:
    """What a program did."""

    run: Run
    """Its moves, up to the first illegal one. A Python program's have a `trace`."""
    called: str
    """How it was started, in words."""
    failure: Failure | None
    """Why it did not reach its end."""
    read_as: str
    attempt: Attempt = field(repr=False)


def run_program(
    source: Source,
    /,
    *,
    call: str | None = None,
    command: str | None = None,
    limits: Limits = LIMITS,
    trust: bool = False,
    **options: Unpack[Options],
) -> Execution:
    """Runs a file, a notebook or a function in a confined process; with `trust`, with your rights.

    A crash or an illegal move is part of the result. A program that ends without moves raises `Unreadable`.
    """
    request = Request(call, command, limits, options).permitted([source], trust)
    with running(source, request) as (execution, _):
        if isinstance(execution.attempt.moves, Unreadable) and not execution.failure:
            raise execution.attempt.moves
        return execution


@contextmanager
def running(source: Source, request: Request) -> Iterator[tuple[Execution, Runner]]:
    """The program can be run again until the block ends."""
    program = load_program(source, by_command=request.command is not None)
    with closing(Workspace(program.files.paths, request.limits, request.readable)) as space:
        runner, attempt = chosen_run(Runner(program, request, space))
        recording, moves = attempt.recording, attempt.found or _no_moves(attempt.n, runner.options(attempt.n))
        run = replace(moves.run, stopped=bool(recording.failure))
        if request.command:
            called = f"{request.command.replace('{n}', str(attempt.n))}, with {attempt.n} as its input"
        else:
            trace = RecordedTrace(runner.outline, recording, moves)
            fault = run.fault and run.fault._replace(line=trace.step(trace.last).line)
            run = replace(run, fault=fault, trace=trace)
            called = attempt.start.describe(runner.outline, attempt.n)
            called += f", answering {attempt.n}" if recording.questions else ""
            called += "" if runner.program is program else f", in {runner.program.files.main}"
        yield Execution(run, printable(called), recording.failure, moves.read_as, attempt), runner


def _no_moves(n: int, options: Options) -> Moves:
    given = checked(options)
    puzzle = Puzzle(n, pegs=given.pegs, start=given.start, goal=given.goal, labels=given.labels)
    return Moves(Run.from_moves(puzzle, []), "no moves", None)
