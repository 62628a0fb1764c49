"""Four pegs or more: park some top disks on a spare peg, move the rest without it, then unpark.

With the best number parked this is proved shortest on four pegs, and is the best known on more.
"""

from functools import cache
from typing import NamedTuple

from hanoi_render.puzzle import Course, Move, Puzzle
from hanoi_render.solvers.plan import Plan


@cache
def fewest(n: int, pegs: int) -> int:
    """The number of moves for a tower of n disks."""
    if n <= 1 or pegs == 3:
        return (1 << n) - 1
    return _cost(n, pegs, best_split(n, pegs))


@cache
def best_split(n: int, pegs: int) -> int:
    """How many top disks to park. Of equally good numbers, the smallest."""
    if n <= 1 or pegs == 3:
        return max(n - 1, 0)
    return min(range(1, n), key=lambda parked: _cost(n, pegs, parked))


def _cost(n: int, pegs: int, parked: int) -> int:
    return 2 * fewest(parked, pegs) + fewest(n - parked, pegs - 1)


class Pile(NamedTuple):
    """Move `disks`, which lie together on `source`, to `target` with the help of `spares`."""

    disks: range
    source: int
    target: int
    spares: frozenset[int]


def steps(pile: Pile) -> tuple[Pile | Move, ...]:
    disks, source, target, spares = pile
    if len(disks) == 1:
        return (Move(disks[0], source, target),)
    parked = best_split(len(disks), len(spares) + 2)
    park = min(spares)
    others = spares - {park}
    return (
        Pile(disks[:parked], source, park, others | {target}),
        Pile(disks[parked:], source, target, others),
        Pile(disks[:parked], park, target, others | {source}),
    )


def course(puzzle: Puzzle) -> Course:
    source, target = puzzle.start.places[0], puzzle.goal.places[0]
    spares = frozenset(range(puzzle.pegs)) - {source, target}
    return Plan(puzzle.start, [Pile(range(1, puzzle.n + 1), source, target, spares)], steps)
