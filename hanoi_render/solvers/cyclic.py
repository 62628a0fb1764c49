"""Three pegs in a one-way ring, A → B → C → A: a disk goes back one peg by going forward two.

Each disk has only one path, so the run is shortest between any two states.
"""

from hanoi_render.puzzle import Course, Puzzle
from hanoi_render.solvers.transfer import transfer_course


def way(source: int, target: int) -> tuple[int, ...]:
    following = (source + 1) % 3
    return (source, target) if target == following else (source, following, target)


def course(puzzle: Puzzle) -> Course:
    return transfer_course(puzzle, way)
