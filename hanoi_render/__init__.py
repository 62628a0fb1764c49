"""Solve the Tower of Hanoi, and draw it: `save(solve(Puzzle(4)), "hanoi.gif")`."""

import importlib
from typing import TYPE_CHECKING

from hanoi_render.version import __version__

if TYPE_CHECKING:
    from hanoi_render.api import save, save_for_readme, save_lecture
    from hanoi_render.board.timing import Timing
    from hanoi_render.errors import HanoiError
    from hanoi_render.lecture.settings import Video
    from hanoi_render.notation import check, read_moves
    from hanoi_render.puzzle import Move, Puzzle, Run, State
    from hanoi_render.solvers import solve
    from hanoi_render.style.look import Look

__all__ = [
    "HanoiError",
    "Look",
    "Move",
    "Puzzle",
    "Run",
    "State",
    "Timing",
    "Video",
    "__version__",
    "check",
    "read_moves",
    "save",
    "save_for_readme",
    "save_lecture",
    "solve",
]

# Each name is loaded when first used, so that a command pays only for what it needs.
_HOMES = {
    "api": ("save", "save_for_readme", "save_lecture"),
    "board.timing": ("Timing",),
    "errors": ("HanoiError",),
    "lecture.settings": ("Video",),
    "notation": ("check", "read_moves"),
    "puzzle": ("Move", "Puzzle", "Run", "State"),
    "solvers": ("solve",),
    "style.look": ("Look",),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
