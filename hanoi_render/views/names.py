"""What the pegs are called where their labels cannot be drawn."""

from dataclasses import replace

from hanoi_render.drawing.pen import TextStyle
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.views.look import Look, pen_for


def with_drawable_labels(run: Run, look: Look) -> Run:
    """For labels that came from a file, not from the user: letters stand in if no font can draw them."""
    pen, puzzle = pen_for(replace(look, theme=None, script=None), "light"), run.puzzle
    pen.width("A", TextStyle(1))  # A font that cannot be used at all stays an error.
    try:
        pen.width("".join(puzzle.labels), TextStyle(1))
    except HanoiError:
        log.warning(
            "No font here has the file's peg names, so the pegs are lettered; --font can supply them."
        )
        return replace(run, puzzle=Puzzle(start=puzzle.start, goal=puzzle.goal, rule=puzzle.rule))
    return run
