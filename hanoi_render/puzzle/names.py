"""What the pegs are called where their labels are too long."""

from string import ascii_uppercase

from hanoi_render.puzzle.puzzle import Puzzle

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
