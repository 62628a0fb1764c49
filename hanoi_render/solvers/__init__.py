"""One file for each algorithm. All but the search count their moves, and reach any one, without running."""

from hanoi_render.solvers.registry import distance_to_goal, is_optimal, solve

__all__ = ["distance_to_goal", "is_optimal", "solve"]
