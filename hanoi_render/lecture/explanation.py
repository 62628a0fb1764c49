"""The chapters of `render --video`: the task, the solver's idea, the solution and the count."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from hanoi_render.lecture.chapters.binary.story import count_along
from hanoi_render.lecture.chapters.frame_stewart.story import frame_stewart
from hanoi_render.lecture.chapters.iterative.story import go_round
from hanoi_render.lecture.chapters.recursion.story import same_puzzle
from hanoi_render.lecture.chapters.search.story import search
from hanoi_render.lecture.chapters.solution.story import solution
from hanoi_render.lecture.chapters.task.story import task
from hanoi_render.lecture.chapters.three_pegs.story import restricted, shortest
from hanoi_render.lecture.chapters.total.story import total
from hanoi_render.lecture.chapters.trace.story import follow_calls
from hanoi_render.lecture.stage import Story
from hanoi_render.puzzle import Run


class Telling(NamedTuple):
    """How a solver is explained. Each chapter is a name and a story."""

    idea: tuple[str, Story] | None = None
    """It ends with the disks back at the start, or off the board."""
    idea_from: int = 2
    """The fewest disks with which the idea can be shown."""
    moves: tuple[str, Story] | None = None
    """In place of simply playing them. A short film has no time for both this and an idea."""


TELLINGS = {
    "recursive": Telling(("recursion", same_puzzle), 3, ("trace", follow_calls)),
    "iterative": Telling(moves=("iterative", go_round)),
    "binary": Telling(moves=("binary", count_along)),
    "shortest": Telling(("idea", shortest)),
    "adjacent": Telling(("idea", restricted)),
    "cyclic": Telling(("idea", restricted)),
    "frame-stewart": Telling(("idea", frame_stewart)),
    "search": Telling(("idea", search)),
}


def explanation(run: Run, short: bool) -> Iterator[tuple[str, Story]]:
    telling = TELLINGS.get(run.solver or "", Telling())
    yield "task", task
    if telling.idea and run.puzzle.n >= telling.idea_from and run.count:
        yield telling.idea
    moves = None if short and telling.idea else telling.moves
    yield moves or ("solution" if run.solver else "given", partial(solution, run))
    if run.solved and not (run.fault and run.taken_over is None):
        yield "total", partial(total, run)
