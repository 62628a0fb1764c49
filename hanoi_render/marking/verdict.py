"""Judges a move list."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple, Unpack

from hanoi_render.locales.phrase import Phrase
from hanoi_render.puzzle import MAX_PEGS, Puzzle, Reason, Rule, Run
from hanoi_render.solvers import distance_to_goal, is_optimal, solve
from hanoi_render.sources.movelists.given import Options
from hanoi_render.sources.movelists.read import read_moves
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Quote, Unreadable

Kind = Literal["optimal", "solved", "unfinished", "illegal", "crashed", "endless", "unreadable"]

EXIT_CODES: dict[Kind, int] = {
    "optimal": 0,
    "solved": 0,
    "unfinished": 1,
    "illegal": 1,
    "crashed": 1,
    "endless": 1,
    "unreadable": 2,
}
_CHEAP_BYTES = 500_000
"""A list of this size is read in about a tenth of a second."""


class Finding(NamedTuple):
    """Something wrong at one place. Moves and lines count from 1."""

    move: int | None
    line: int | None
    reason: str
    quote: Quote | None = None


@dataclass(frozen=True)
class Verdict:
    """The fields of `hanoi check --json`. What is not known, or does not apply, is None."""

    file: str
    verdict: Kind
    n: int | None = None
    moves: int | None = None
    """The legal moves made."""
    optimal: int | None = None
    """The fewest moves that solve the puzzle."""
    read_as: str | None = None
    fault: Finding | None = None
    proven: bool | None = None
    """False where `optimal` is only the best known."""
    remaining: int | None = None
    """The fewest moves from the last legal state to the goal."""
    detour: Finding | None = None
    """The first move that left every shortest path."""
    hint: str | None = None
    other_puzzle: str | None = None
    """How the puzzle that was judged differs from the usual one, where no option asked for that."""
    doubt: str | None = None
    """A fact that the file states and its moves do not bear out."""


class Cause(NamedTuple):
    """Why a program is wrong."""

    line: int | None
    kind: str
    message: str
    """What is wrong, without the answer."""
    fix: str | None = None


@dataclass(frozen=True)
class ProgramVerdict(Verdict):
    """The fields of `hanoi check --run --json`."""

    called: str | None = None
    """How the program was started."""
    cause: Cause | None = None
    student: str | None = None
    """As the names of the file and its folders tell it."""


def check(source: Path | str | bytes, /, **options: Unpack[Options]) -> Verdict:
    """Judges a path, standard input ("-") or a file's bytes. Only unsound options raise an error."""
    file = "-" if isinstance(source, bytes) else str(source)
    try:
        return _judged(file, source, options)
    except Unreadable as error:
        return Verdict(file, "unreadable", fault=Finding(None, error.line, error.reason, error.quote))
    except MemoryError:
        pass  # The verdict is made below, once the exception has let go of what filled the memory.
    return refused(file, "There is not enough memory to check this file: try it alone, or with fewer disks.")


def refused(file: str, reason: str) -> Verdict:
    return Verdict(file, "unreadable", fault=Finding(None, None, reason))


def _judged(file: str, source: Path | str | bytes, options: Options) -> Verdict:
    reading = read_moves(source, **options)
    run = reading.run
    verdict = judged(file, run, reading.read_as, reading.reason(), reading.quote, options)
    hint = verdict.hint or (None if run.solved else _other_size(source, run.puzzle.n, options))
    return replace(verdict, hint=hint, doubt=reading.doubt)


def judged(
    file: str,
    run: Run,
    read_as: str,
    reason: str | None,
    quote: Callable[[int], Quote | None],
    options: Options,
) -> Verdict:
    """The verdict on a run. `reason` is its fault in words, and `quote` finds the line of a move."""

    def finding(move: int, reason: str) -> Finding:
        line = quote(move)
        return Finding(move, line.line if line else None, reason, line)

    fewest, proven = _fewest(run.puzzle)
    kind: Kind = "optimal" if fewest is not None and run.count <= fewest else "solved"
    fault = None
    if run.fault:
        kind, fault = "illegal", finding(run.count + 1, reason or "")
    elif not run.solved:
        kind = "unfinished"
    remaining, astray = (0, None) if kind == "optimal" else _progress(run)
    detour = finding(astray, "It leaves every shortest path.") if astray else None
    notes = _hint(run), _other_puzzle(run.puzzle, options)
    return Verdict(
        file, kind, run.puzzle.n, run.count, fewest, read_as, fault, proven, remaining, detour, *notes
    )


def _other_puzzle(puzzle: Puzzle, options: Options) -> str | None:
    def unasked(*names: str) -> bool:
        return all(options.get(name) is None for name in names)

    start, goal = puzzle.name_of(puzzle.start), puzzle.name_of(puzzle.goal)
    differences = {
        f"{puzzle.pegs} pegs": puzzle.pegs != 3 and unasked("pegs", "labels", "start", "goal"),
        f"the start {start}": puzzle.start.tower_peg != 0 and unasked("source", "start"),
        f"the goal {goal}": puzzle.goal.tower_peg != puzzle.pegs - 1 and unasked("target", "goal"),
        f"the {puzzle.rule} rule": puzzle.rule is not Rule.CLASSIC and unasked("rule"),
    }
    own = [difference for difference, holds in differences.items() if holds]
    return f"A different puzzle: the file has {' and '.join(own)}." if own else None


def _fewest(puzzle: Puzzle) -> tuple[int | None, bool | None]:
    try:
        best = solve(puzzle)
    except HanoiError:
        return None, None
    return best.count, is_optimal(best)


def _progress(run: Run) -> tuple[int | None, int | None]:
    """The fewest moves that are left, and the first move that left every shortest path."""
    distance = distance_to_goal(run.puzzle)
    if distance is None:
        return 0 if run.solved else None, None
    fewest = distance(run.puzzle.start)
    # Once a run has left the shortest paths it cannot get back on one, so the place can be bisected.
    move = bisect_left(range(run.count + 1), True, key=lambda made: made + distance(run.state(made)) > fewest)
    return distance(run.state(run.count)), move if move <= run.count else None


def _other_size(source: Path | str | bytes, n: int, options: Options) -> str | None:
    """Notices a right answer for another number of disks, in a list that is cheap to read once more."""
    size = (
        len(source) if isinstance(source, bytes) else Path(source).is_file() and Path(source).stat().st_size
    )
    if options.get("n") is None or not 0 < size < _CHEAP_BYTES:
        return None
    try:
        run = read_moves(source, **options | Options(n=None)).run
    except HanoiError:
        return None
    is_other = run.solved and not run.fault and run.puzzle.n != n
    return Phrase("another_size", count=run.puzzle.n, n=n) if is_other else None


def _hint(run: Run) -> str | None:
    puzzle, fault = run.puzzle, run.fault
    if not puzzle.ends:
        return None
    peg = run.state(run.count).tower_peg
    if not fault and peg is not None and peg not in puzzle.ends:
        label = puzzle.labels[peg]
        return Phrase("tower_on", f"if that was the task, add --to {label}", peg=label)
    if fault and fault.reason is Reason.NO_SUCH_PEG:
        pegs = 1 + max(fault.source or 0, fault.target or 0)
        return f"If the board has {pegs} pegs, add --pegs {pegs}." if puzzle.pegs < pegs <= MAX_PEGS else None
    return None
