"""Running somebody's program, to its moves and its trace."""

from typing import TYPE_CHECKING

from hanoi_render import lazy

if TYPE_CHECKING:
    from hanoi_render.programs.process import Limits
    from hanoi_render.programs.running import Execution, run_program

__all__ = ["Execution", "Limits", "run_program"]

__getattr__ = lazy.loader(__name__, {"process": ("Limits",), "running": ("Execution", "run_program")})
