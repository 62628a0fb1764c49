"""What the pegs are called where their labels are too long, or cannot be drawn."""

from dataclasses import replace
from string import ascii_uppercase

from hanoi_render.drawing.pen import TextStyle
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.views.look import Look, pen_for

LONGEST_NAME = 16


def peg_names(puzzle: Puzzle) -> tuple[str, ...]:
    """The labels, short enough for a sentence."""
    short = tuple(name if len(name) <= LONGEST_NAME else name[:12] + "…" for name in puzzle.labels)
    if len(set(short)) == puzzle.pegs:
        return short
    return tuple(name if len(name) <= LONGEST_NAME else f"{name[:6]}…{name[-6:]}" for name in puzzle.labels)


def peg_initials(puzzle: Puzzle) -> tuple[str, ...]:
    """The shortest names that still tell the pegs apart."""
    shortenings = [[label[:length] for label in puzzle.labels] for length in (1, 2, 3)]
    for names in [*shortenings, [label[0] + label[1:][-1:] for label in puzzle.labels]]:
        if len(set(names)) == puzzle.pegs:
            return tuple(names)
    return tuple(ascii_uppercase[: puzzle.pegs])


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
