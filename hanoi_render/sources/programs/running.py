"""From somebody's program to its moves."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Unpack

from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.sources.programs.choice import MAX_DISKS, USUAL_DISKS, chosen_run
from hanoi_render.sources.programs.command import run_command, safely_named, split
from hanoi_render.sources.programs.confinement import readable_paths
from hanoi_render.sources.programs.limits import Failure, Limits
from hanoi_render.sources.programs.moves import Moves, find_moves
from hanoi_render.sources.programs.python import Attempt, PythonProgram
from hanoi_render.sources.programs.source import PYTHON_ENDINGS, Files, Source, load_program
from hanoi_render.sources.programs.starts import Start
from hanoi_render.sources.programs.trace import RecordedTrace
from hanoi_render.sources.programs.workspace import Workspace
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
    readable: Sequence[str] | None = ()
    """What a program may read beside its own files. With None it is not confined."""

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

    def permitted(self, private: Iterable[object], trust: bool) -> "Request":
        """Ready to run, confined or with the user's consent. `private` has the paths of students' work."""
        words = [word for step in split(self.command) for word in step] if self.command else []
        paths = [Path(each) for each in private if isinstance(each, Path | str)]
        return replace(self, readable=readable_paths(words, paths, trust))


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
def running(source: Source, request: Request) -> Iterator[tuple[Execution, PythonProgram | None]]:
    """Also yields a Python program itself, which can be run again until the block ends."""
    if request.command is not None:
        if callable(source):
            raise HanoiError("A command runs a file: give a path, or leave out the command.")
        name = source.main if isinstance(source, Files) else Path(source).name
        alone = source if isinstance(source, Files) else Files(name, {name: Path(source)})
        yield _by_command(safely_named(alone), request.command, request), None
        return
    if isinstance(source, Path | str) and Path(source).suffix.lower() not in (*PYTHON_ENDINGS, "", ".txt"):
        raise Unreadable('This is not a Python program: say how to run it, as in --with "java {file}".')
    loaded = load_program(source)
    with closing(Workspace(loaded.files.paths, request.limits, request.readable)) as space:
        program = PythonProgram(loaded, request.options, request.limits, space)
        attempt = chosen_run(program, request.call, request.n)
        moves = _moves(attempt, request.options)
        trace = RecordedTrace(program.outline, attempt.recording, moves)
        fault = moves.run.fault and moves.run.fault._replace(line=trace.step(trace.last).line)
        run = replace(moves.run, fault=fault, trace=trace)
        called = attempt.start.describe(program.outline, attempt.n)
        called += f", answering {attempt.n}" if attempt.recording.questions else ""
        yield Execution(run, printable(called), attempt.recording.failure, moves.read_as, attempt), program


def _by_command(files: Files, command: str, request: Request) -> Execution:
    n = request.n or USUAL_DISKS
    with closing(Workspace(files.paths, request.limits, request.readable)) as space:
        recording = run_command(files.main, command, n, space, request.limits.seconds)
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
