"""Shared by the iterative and binary solvers: odd disks circle the pegs one way, even disks the other."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache

from hanoi_render.puzzle import Move, Puzzle, State
from hanoi_render.solvers.call import Call, Mover

Loop = Callable[["Circle", range, Mover], None]
"""Makes the moves that have these numbers. The first move of a run is number 1."""

_LONGEST_BATCH = 4096


def clockwise(n: int, source: int, spare: int, target: int) -> tuple[int, int, int]:
    """The pegs in the order that disk 1 visits them: A B C for even n, A C B for odd n."""
    return (source, target, spare) if n % 2 else (source, spare, target)


class Circle:
    """The course of a classic puzzle that is solved by a loop."""

    def __init__(self, puzzle: Puzzle, loop: Loop) -> None:
        self.n = puzzle.n
        self.ring = clockwise(*Call.of(puzzle))
        self.count = (1 << puzzle.n) - 1
        self._loop = loop

    def moves(self, after: int) -> Iterator[Move]:
        batch: list[Move] = []
        known = cache(Move)  # There are only 3n different moves, and finding one is quicker than making it.
        size = 1  # Batches grow, so that asking for one move costs one move.
        while after < self.count:
            last = min(after + size, self.count)
            self._loop(self, range(after + 1, last + 1), lambda *move: batch.append(known(*move)))
            yield from batch
            batch.clear()
            after, size = last, min(2 * size, _LONGEST_BATCH)

    def state(self, after: int) -> State:
        places = []
        for disk in range(1, self.n + 1):
            moved = (after + 2 ** (disk - 1)) >> disk  # It first moves at 2**(disk − 1), then every 2**disk.
            places.append(self.ring[(moved if disk % 2 else -moved) % 3])
        return State.from_places(places)
