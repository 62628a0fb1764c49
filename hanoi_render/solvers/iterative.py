"""The odd/even method: move disk 1 one peg clockwise, then make the only other legal move, in turn."""

from hanoi_render.puzzle import Course, Puzzle, Run
from hanoi_render.puzzle.trace import Trace
from hanoi_render.solvers.call import Mover
from hanoi_render.solvers.circle import Circle
from hanoi_render.solvers.loop_trace import LoopTrace


def hanoi(circle: Circle, numbers: range, move: Mover) -> None:
    a, b, c = circle.ring
    following = {a: b, b: c, c: a}
    plateau = circle.state(numbers.start - 1).plateau
    small = next(peg for peg in circle.ring if 1 in plateau[peg])
    for k in numbers:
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
        move(disk, source, target)


def course(puzzle: Puzzle) -> Course:
    return Circle(puzzle, hanoi)


def trace(run: Run, code: str) -> Trace:
    return LoopTrace(run, code, lambda disk: disk == 1)
