"""For `render --video`: the idea of each solver that has no chapter in the lecture."""

from collections.abc import Callable

from hanoi_render.lecture.solver_chapters.frame_stewart import frame_stewart
from hanoi_render.lecture.solver_chapters.search import search
from hanoi_render.lecture.solver_chapters.three_pegs import restricted, shortest
from hanoi_render.lecture.stage import Stage

SOLVER_CHAPTERS: dict[str | None, Callable[[Stage], None]] = {
    "shortest": shortest,
    "adjacent": restricted,
    "cyclic": restricted,
    "frame-stewart": frame_stewart,
    "search": search,
}
"""Each ends with the disks back at the start, or off the board."""
