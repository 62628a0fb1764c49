"""The odd/even method: move disk 1 one peg clockwise, then make the only other legal move, in turn."""

from collections.abc import Iterator

from hanoi_render.puzzle import Course, Puzzle
from hanoi_render.solvers.circle import Circle, Triple, clockwise

__all__ = ["clockwise", "course", "moves"]


def moves(circle: Circle, made: int) -> Iterator[Triple]:
    a, b, c = circle.ring
    following = {a: b, b: c, c: a}
    plateau = circle.state(made).plateau
    small = next(peg for peg in circle.ring if 1 in plateau[peg])
    for k in range(made + 1, 2**circle.n):
        if k % 2:
            source = small
            target = small = following[small]
        else:
            source = following[small]
            target = following[source]
            if not plateau[source] or (plateau[target] and plateau[target][-1] < plateau[source][-1]):
                source, target = target, source
        disk = plateau[source].pop()
        plateau[target].append(disk)
        yield disk, source, target


def course(puzzle: Puzzle) -> Course:
    return Circle(puzzle, moves)
