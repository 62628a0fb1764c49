"""`hanoi compare`: the solvers side by side."""

from hanoi_render.cli.options import PuzzleOptions
from hanoi_render.solvers.benchmark import report, time_solvers
from hanoi_render.support.errors import ignoring

EXAMPLES = {
    "hanoi compare --n 20": "the classic solvers",
    "hanoi compare --n 7 --pegs 4": "those for four pegs",
}


def command(options: PuzzleOptions) -> None:
    """Time each solver that can do a puzzle, measure its memory, and see whether their moves agree."""
    if options.labels and not (options.source or options.target):
        ignoring("The table names no peg", ["--labels"])
    print(*report(time_solvers(options.puzzle())), sep="\n")
