"""Move n − 1 disks to the spare peg, the largest to the target, and the n − 1 on top of it."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi_render.puzzle import Course, Move, Puzzle
from hanoi_render.solvers.plan import Plan

Mover = Callable[[int, int, int], object]
"""Is told each move: disk, source, target."""


def hanoi(n: int, source: int, spare: int, target: int, move: Mover) -> None:
    """The procedure as the textbook has it. It cannot pause or skip ahead: `steps` is the form that can."""
    if n == 1:
        move(1, source, target)
    else:
        hanoi(n - 1, source, target, spare, move)
        move(n, source, target)
        hanoi(n - 1, spare, source, target, move)


class Call(NamedTuple):
    """Move the n smallest disks from `source` to `target`."""

    n: int
    source: int
    spare: int
    target: int

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Call":
        """The outermost call for a classic puzzle."""
        source, target = puzzle.start.places[0], puzzle.goal.places[0]
        return cls(puzzle.n, source, 3 - source - target, target)

    @property
    def move(self) -> Move:
        """The one move that this call makes itself."""
        return Move(self.n, self.source, self.target)


def steps(call: Call) -> tuple[Call | Move, ...]:
    n, source, spare, target = call
    if n == 1:
        return (call.move,)
    return Call(n - 1, source, target, spare), call.move, Call(n - 1, spare, source, target)


def course(puzzle: Puzzle) -> Course:
    return Plan(puzzle.start, [Call.of(puzzle)], steps)
