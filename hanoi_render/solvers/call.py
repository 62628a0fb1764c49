"""A whole tower on three pegs, as the recursive solution puts it."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi_render.puzzle import Move, Puzzle

Mover = Callable[[int, int, int], object]
"""Is told each move: disk, source, target."""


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
