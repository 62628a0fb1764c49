"""Three pegs in a row: a disk that goes from one end to the other must stop in the middle.

Each disk has only one path, so the run is shortest between any two states. End to end it takes
3ⁿ − 1 moves and passes through every state.
"""

from hanoi_render.puzzle import Course, Puzzle
from hanoi_render.solvers.transfer import transfer_course


def way(source: int, target: int) -> tuple[int, ...]:
    return (source, target) if abs(source - target) == 1 else (source, 1, target)


def course(puzzle: Puzzle) -> Course:
    return transfer_course(puzzle, way)
