"""Solve the Tower of Hanoi, and draw it: `save(solve(Puzzle(4)), "hanoi.gif")`."""

from typing import TYPE_CHECKING

from hanoi_render.puzzle import notebook
from hanoi_render.support import lazy
from hanoi_render.version import __version__

if TYPE_CHECKING:
    from hanoi_render.api import save, save_for_readme, save_lecture
    from hanoi_render.api.notebook import player
    from hanoi_render.api.worksheet import save_worksheet
    from hanoi_render.lecture.settings import Video
    from hanoi_render.marking import check
    from hanoi_render.marking.classes import check_programs
    from hanoi_render.marking.programs import check_program
    from hanoi_render.puzzle import Move, Puzzle, Run, State
    from hanoi_render.solvers import solve
    from hanoi_render.sources.movelists import read_moves
    from hanoi_render.sources.programs import Limits, run_program
    from hanoi_render.support.errors import HanoiError
    from hanoi_render.views.look import Look
    from hanoi_render.views.timing import Timing

__all__ = [
    "HanoiError",
    "Limits",
    "Look",
    "Move",
    "Puzzle",
    "Run",
    "State",
    "Timing",
    "Video",
    "__version__",
    "check",
    "check_program",
    "check_programs",
    "player",
    "read_moves",
    "run_program",
    "save",
    "save_for_readme",
    "save_lecture",
    "save_worksheet",
    "solve",
]

_HOMES = {
    "api": ("save", "save_for_readme", "save_lecture"),
    "api.notebook": ("player",),
    "api.worksheet": ("save_worksheet",),
    "views.timing": ("Timing",),
    "support.errors": ("HanoiError",),
    "lecture.settings": ("Video",),
    "marking": ("check",),
    "marking.programs": ("check_program",),
    "marking.classes": ("check_programs",),
    "sources.programs": ("Limits", "run_program"),
    "sources.movelists": ("read_moves",),
    "puzzle": ("Move", "Puzzle", "Run", "State"),
    "solvers": ("solve",),
    "views.look": ("Look",),
}


__getattr__ = lazy.loader(__name__, _HOMES)


def _notebook_html(subject: object) -> str:
    from hanoi_render.api.notebook import notebook_html

    return notebook_html(subject)


notebook.DrawsItself.to_html = staticmethod(_notebook_html)


def __dir__() -> list[str]:
    return __all__
