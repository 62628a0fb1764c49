"""Any start to any goal on three pegs: the largest misplaced disk moves once or twice, so count both.

Only that disk has the choice. Every smaller transfer begins or ends in a tower, where once is best.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi_render.puzzle import Course, Puzzle
from hanoi_render.solvers.transfer import Journey, transfer_course


class Routes(NamedTuple):
    """The largest disk that must move, and the length of the whole run if it moves once or twice."""

    disk: int
    once: int
    twice: int


def moves_to_tower(places: Sequence[int], peg: int) -> int:
    """The fewest moves that pile these disks on `peg`, or spread them from it."""
    total = 0
    for disk in range(len(places), 0, -1):
        if places[disk - 1] != peg:
            total += 1 << (disk - 1)  # Its own move, then the tower of smaller disks follows it.
            peg = 3 - peg - places[disk - 1]
    return total


def routes(transfer: Journey) -> Routes | None:
    """The two candidates, or None if the start is the goal."""
    if not (disk := transfer.disk):
        return None
    (*here, source), (*there, target) = transfer.here[:disk], transfer.there[:disk]
    spare = 3 - source - target
    once = moves_to_tower(here, spare) + 1 + moves_to_tower(there, spare)
    twice = moves_to_tower(here, target) + 1 + (2 ** (disk - 1) - 1) + 1 + moves_to_tower(there, source)
    return Routes(disk, once, twice)


def distance(transfer: Journey) -> int:
    found = routes(transfer)
    return min(found.once, found.twice) if found else 0


def straight(source: int, target: int) -> tuple[int, ...]:
    return source, target


def detour(source: int, target: int) -> tuple[int, ...]:
    return source, 3 - source - target, target


def course(puzzle: Puzzle) -> Course:
    found = routes(Journey.of(puzzle))
    return transfer_course(puzzle, straight, first=detour if found and found.twice < found.once else straight)
