"""From any state to any other on three pegs, once the way of the largest misplaced disk is chosen.

Why this is shortest: if that disk came back to a peg, leaving out its moves in between would give a
shorter legal run, so its way visits no peg twice, and the disks already in place below it never move.
Each of its moves needs all smaller disks on the third peg, which fixes the smaller transfers in between.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi_render.puzzle import Course, Move, Puzzle
from hanoi_render.solvers.plan import Plan

Way = Callable[[int, int], Sequence[int]]
"""The pegs that a disk visits between two pegs, both included."""


class Journey(NamedTuple):
    """Take the smallest disks from the pegs `here` to the pegs `there`, both listed from disk 1 up."""

    here: tuple[int, ...]
    there: tuple[int, ...]

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Journey":
        return cls(puzzle.start.places, puzzle.goal.places)

    @property
    def disk(self) -> int:
        """The largest disk that is not yet in place, or 0."""
        disk = len(self.here)
        while disk and self.here[disk - 1] == self.there[disk - 1]:
            disk -= 1
        return disk


def steps(transfer: Journey, way: Way) -> Iterator[Journey | Move]:
    if disk := transfer.disk:
        smaller = transfer.here[: disk - 1]
        for source, target in pairwise(way(transfer.here[disk - 1], transfer.there[disk - 1])):
            aside = (3 - source - target,) * (disk - 1)
            yield Journey(smaller, aside)
            yield Move(disk, source, target)
            smaller = aside
        yield Journey(smaller, transfer.there[: disk - 1])


def transfer_course(puzzle: Puzzle, way: Way, first: Way | None = None) -> Course:
    """Every disk takes `way`, except that the largest to move takes `first` if that is given."""
    return Plan(puzzle.start, steps(Journey.of(puzzle), first or way), lambda transfer: steps(transfer, way))
