"""Running somebody's program, to its moves and its trace."""

from hanoi_render.sources.programs.limits import Limits
from hanoi_render.sources.programs.running import Execution, run_program

__all__ = ["Execution", "Limits", "run_program"]
