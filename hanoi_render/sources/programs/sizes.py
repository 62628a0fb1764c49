"""Finds out by trial how many disks a program works with, and how to give it another number."""

import ast
import re

from hanoi_render.sources.programs.literals import resizings
from hanoi_render.sources.programs.moves import Moves, find_moves
from hanoi_render.sources.programs.runner import Attempt, Runner

SMALL = 10
"""The most disks for which a program that passes a limit is known not to end."""


def as_read(runner: Runner, attempt: Attempt) -> Moves | None:
    """Its moves, for as many disks as they themselves show."""
    moves = find_moves(attempt.recording, runner.options(None))
    return moves if isinstance(moves, Moves) and moves.run.puzzle.n > 1 else None


def asked_size(runner: Runner, attempt: Attempt) -> int | None:
    """The number of disks that its solver was first given."""
    entry = next(iter(attempt.recording.entries), None)
    if entry is None or entry.size is None:
        return None
    is_from_zero = entry.line and re.search(r"\w *- *1\b", runner.outline.lines[entry.line - 1])
    return entry.size + (1 if is_from_zero else 0)


def own_size(runner: Runner, attempt: Attempt) -> int | None:
    """The number of disks that the program was to move."""
    asked, is_one = asked_size(runner, attempt), len(attempt.recording.entries) == 1
    if attempt.solved:  # A right solution for one disk more or fewer than was asked has a wrong base case.
        return asked if asked and is_one and abs(asked - attempt.n) == 1 else attempt.n
    moves = None if asked else as_read(runner, attempt)
    return moves.run.puzzle.n if moves else asked


def follows_n(runner: Runner, attempt: Attempt) -> bool:
    """Whether the n that it is told changes what it does. It may have asked for something else."""
    first = attempt.recording
    if not attempt.told or attempt.right or not attempt.moved or (first.failure and first.failure.is_final):
        return attempt.told
    other = runner.attempt(attempt.start, attempt.n + 1, quick=attempt.endless, watch=False).recording
    sizes = [[call.size for call in each.entries] for each in (first, other)]
    if attempt.endless:  # How much it did says only where it was stopped.
        return not all(sizes) or sizes[0][0] is None or sizes[0][0] != sizes[1][0]
    work = [(each.printed.count("\n"), len(each.events)) for each in (first, other)]
    return sizes[0] != sizes[1] or work[0] != work[1]


def with_disks(runner: Runner, attempt: Attempt, n: int, told: bool) -> Attempt | None:
    """The same start for n disks, if need be with other literals."""
    if attempt.n != n and (told or not attempt.endless):
        attempt = runner.attempt(attempt.start, n)
    disks = None if told else own_size(runner, attempt)
    fitting = [attempt] if told or disks == n == attempt.n else []
    # A function that is told n may still move the disks on lists that are filled already.
    if fitting and (attempt.right or not attempt.start.call):
        return attempt
    for literals in resizings(runner.outline, disks, outside=told):
        trial = runner.attempt(attempt.start._replace(resized=literals), n, quick=attempt.endless)
        towers = all(isinstance(each, ast.List) for each in literals)
        if (towers or trial.progress > attempt.progress) if told else own_size(runner, trial) == n:
            if trial.right and asked_size(runner, trial) in (None, n):
                return trial
            fitting.append(trial)
        if runner.is_late:
            break
    # A number may be written twice, so the run with the most changes is the fairest.
    return max(
        fitting,
        key=lambda each: (asked_size(runner, each) == n, each.solved, len(each.start.resized)),
        default=None,
    )


def at_another_size(runner: Runner, attempt: Attempt) -> Attempt | None:
    """With one disk more, or for a large tower one fewer."""
    n = attempt.n + (1 if attempt.n < 6 else -1)
    if attempt.start.resized:
        return runner.attempt(attempt.start, n)
    return with_disks(runner, attempt, n, attempt.told)
