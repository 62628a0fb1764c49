"""The chapters of `render --video`: the task, the solver's idea, the solution and the count."""

from collections.abc import Callable, Iterator
from functools import partial

from hanoi_render.lecture.chapters.binary.story import count_along
from hanoi_render.lecture.chapters.frame_stewart.story import frame_stewart
from hanoi_render.lecture.chapters.iterative.story import go_round
from hanoi_render.lecture.chapters.recursion.story import same_puzzle
from hanoi_render.lecture.chapters.search.story import search
from hanoi_render.lecture.chapters.solution import solution
from hanoi_render.lecture.chapters.task import task
from hanoi_render.lecture.chapters.three_pegs.story import restricted, shortest
from hanoi_render.lecture.chapters.total.story import total
from hanoi_render.lecture.chapters.trace.story import follow_calls
from hanoi_render.lecture.stage import Stage
from hanoi_render.puzzle import Run

Script = Callable[[Stage], object]

SOLVER_CHAPTERS: dict[str | None, Script] = {
    "shortest": shortest,
    "adjacent": restricted,
    "cyclic": restricted,
    "frame-stewart": frame_stewart,
    "search": search,
}
"""Each ends with the disks back at the start, or off the board."""
_FROM_THE_LECTURE: dict[str | None, tuple[str, Script]] = {
    "recursive": ("trace", follow_calls),
    "iterative": ("iterative", go_round),
    "binary": ("binary", count_along),
}


def explanation(run: Run) -> Iterator[tuple[str, Script]]:
    yield "task", task
    if run.solver == "recursive" and run.puzzle.n > 2:
        yield "recursion", same_puzzle
    elif run.solver in SOLVER_CHAPTERS and run.puzzle.n > 1 and run.count:
        yield "idea", SOLVER_CHAPTERS[run.solver]
    yield _FROM_THE_LECTURE.get(run.solver, ("solution" if run.solver else "given", partial(solution, run)))
    if run.solved and not (run.fault and run.taken_over is None):
        yield "total", partial(total, run)
