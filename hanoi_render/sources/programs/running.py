"""From somebody's program to its moves."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Unpack

from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.sources.programs.choice import MAX_DISKS, USUAL_DISKS, chosen_run
from hanoi_render.sources.programs.command import run_command, split
from hanoi_render.sources.programs.moves import Moves, find_moves
from hanoi_render.sources.programs.process import Failure, Limits
from hanoi_render.sources.programs.python import Attempt, PythonProgram
from hanoi_render.sources.programs.source import PYTHON_ENDINGS, Source, load_program
from hanoi_render.sources.programs.starts import Start
from hanoi_render.sources.programs.trace import RecordedTrace
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable, printable

LIMITS = Limits()
CALL_EXAMPLE = """--call "hanoi({n}, 'A', 'C', 'B')\""""


@dataclass(frozen=True)
class Request:
    """How programs are to be run. What no program could meet is refused before any is."""

    call: str | None
    command: str | None
    limits: Limits
    options: Options

    def __post_init__(self) -> None:
        if (self.n or 0) > MAX_DISKS:
            raise HanoiError(
                f"A program is run with at most {MAX_DISKS} disks: lower --n, or check its output."
            )
        if self.call is not None and self.command is not None:
            raise HanoiError("--call and --with both say how to start the program: give only one.")
        if self.command is not None:
            split(self.command)
        if self.call is not None:
            try:
                compile(self.call.replace("{n}", "3"), "--call", "eval")
            except (SyntaxError, ValueError) as error:
                raise HanoiError(
                    f"--call is not a Python expression: write it as in {CALL_EXAMPLE}."
                ) from error

    @property
    def n(self) -> int | None:
        return checked(self.options).n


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
    **options: Unpack[Options],
) -> Execution:
    """Runs a file, a notebook or a function in a process of its own, which is no security sandbox.

    A crash or an illegal move is part of the result. A program that ends without moves raises `Unreadable`.
    """
    with running(source, Request(call, command, limits, options)) as (execution, _):
        if isinstance(execution.attempt.moves, Unreadable) and not execution.failure:
            raise execution.attempt.moves
        return execution


@contextmanager
def running(source: Source, request: Request) -> Iterator[tuple[Execution, PythonProgram | None]]:
    """Also yields a Python program itself, which can be run again until the block ends."""
    if request.command is not None:
        if callable(source):
            raise HanoiError("A command runs a file: give a path, or leave out the command.")
        yield _by_command(Path(source), request.command, request), None
        return
    if not callable(source) and Path(source).suffix.lower() not in (*PYTHON_ENDINGS, "", ".txt"):
        raise Unreadable('This is not a Python program: say how to run it, as in --with "java {file}".')
    with closing(PythonProgram(load_program(source), request.options, request.limits)) as program:
        attempt = chosen_run(program, request.call, request.n)
        moves = _moves(attempt, request.options)
        trace = RecordedTrace(program.outline, attempt.recording, moves)
        fault = moves.run.fault and moves.run.fault._replace(line=trace.step(trace.last).line)
        run = replace(moves.run, fault=fault, trace=trace)
        called = attempt.start.describe(program.outline, attempt.n)
        called += f", answering {attempt.n}" if attempt.recording.questions else ""
        yield Execution(run, printable(called), attempt.recording.failure, moves.read_as, attempt), program


def _by_command(path: Path, command: str, request: Request) -> Execution:
    n = request.n or USUAL_DISKS
    recording = run_command(path, command, n, request.limits)
    attempt = Attempt(Start(), n, recording, find_moves(recording, request.options))
    moves = _moves(attempt, request.options)
    called = f"{command.replace('{n}', str(n))}, with {n} as its input"
    return Execution(moves.run, called, recording.failure, moves.read_as, attempt)


def _moves(attempt: Attempt, options: Options) -> Moves:
    if isinstance(attempt.moves, Moves):
        return attempt.moves
    given = checked(options)
    puzzle = Puzzle(attempt.n, pegs=given.pegs, start=given.start, goal=given.goal, labels=given.labels)
    return Moves(Run.from_moves(puzzle, []), "no moves", None)
