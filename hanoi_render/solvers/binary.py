"""Move k from the bits of k: the lowest 1 names the disk, and the bits above it count its earlier moves."""

from collections.abc import Iterator

from hanoi_render.puzzle import Course, Puzzle
from hanoi_render.solvers.circle import Circle, Triple


def moves(circle: Circle, made: int) -> Iterator[Triple]:
    ring = circle.ring
    for k in range(made + 1, 2**circle.n):
        disk = (k & -k).bit_length()
        way = 1 if disk % 2 else -1
        place = way * (k >> disk)
        yield disk, ring[place % 3], ring[(place + way) % 3]


def course(puzzle: Puzzle) -> Course:
    return Circle(puzzle, moves)
