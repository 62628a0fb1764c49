"""Move k from the bits of k: the lowest 1 names the disk, and the bits above it count its earlier moves."""

from hanoi_render.puzzle import Course, Puzzle, Run
from hanoi_render.puzzle.trace import Trace
from hanoi_render.solvers.call import Mover
from hanoi_render.solvers.circle import Circle
from hanoi_render.solvers.loop_trace import LoopTrace


def hanoi(circle: Circle, numbers: range, move: Mover) -> None:
    ring = circle.ring
    for k in numbers:
        disk = (k & -k).bit_length()
        way = 1 if disk % 2 else -1
        place = way * (k >> disk)
        move(disk, ring[place % 3], ring[(place + way) % 3])


def course(puzzle: Puzzle) -> Course:
    return Circle(puzzle, hanoi)


def trace(run: Run, code: str) -> Trace:
    return LoopTrace(run, code, lambda disk: disk % 2 == 1)
