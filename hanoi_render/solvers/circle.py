"""What the two loops share: on a triangle of pegs, odd disks circle one way and even disks the other."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache

from hanoi_render.puzzle import Move, Puzzle, State
from hanoi_render.solvers.recursive import Call

Triple = tuple[int, int, int]


def clockwise(n: int, source: int, spare: int, target: int) -> Triple:
    """The pegs in the order that disk 1 visits them: A B C for even n, A C B for odd n."""
    return (source, target, spare) if n % 2 else (source, spare, target)


class Circle:
    """The course of a classic puzzle, whose `loop` gives (disk, source, target) from any move on."""

    def __init__(self, puzzle: Puzzle, loop: Callable[[Circle, int], Iterator[Triple]]) -> None:
        self.n = puzzle.n
        self.ring = clockwise(*Call.of(puzzle))
        self.count: int = 2**puzzle.n - 1
        self._loop = loop

    def moves(self, after: int) -> Iterator[Move]:
        # Looking a Move up is quicker than making one, and there are only 3n different ones.
        return map(cache(Move._make), self._loop(self, after))

    def state(self, after: int) -> State:
        places = []
        for disk in range(1, self.n + 1):
            hops = (after + 2 ** (disk - 1)) >> disk  # It first moves at 2**(disk − 1), then every 2**disk.
            places.append(self.ring[(hops if disk % 2 else -hops) % 3])
        return State.from_places(places)
