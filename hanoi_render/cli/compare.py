"""`hanoi compare`: the solvers side by side."""

from hanoi_render.cli.options import PuzzleOptions
from hanoi_render.solvers.benchmark import report, time_solvers

EXAMPLES = """
hanoi compare --n 20

hanoi compare --n 7 --pegs 4
"""


def command(options: PuzzleOptions) -> None:
    """Time each solver that can do a puzzle, measure its memory, and see whether their moves agree."""
    print(*report(time_solvers(options.puzzle())), sep="\n")
