"""What the page knows of the puzzle: which moves are refused and why, and how far each state is."""

from itertools import pairwise, product
from typing import Any

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, find_fault
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.solvers.search import distances
from hanoi_render.support.errors import HanoiError

MOST_DISKS, MOST_STATES = 8, 100_000


def _most_disks(pegs: int) -> int:
    return max(n for n in range(1, MOST_DISKS + 1) if pegs**n <= MOST_STATES)


def check_size(puzzle: Puzzle) -> None:
    if puzzle.n > (most := _most_disks(puzzle.pegs)):
        raise HanoiError(
            f"A page holds every position of its puzzle, so on {puzzle.pegs} pegs it takes up to {most} "
            f"disks, not {puzzle.n}: use fewer, or leave out --page."
        )


def choices(puzzle: Puzzle) -> list[Puzzle]:
    """The puzzles that the page offers: a whole tower comes in every height that fits."""
    check_size(puzzle)
    if not puzzle.ends:
        return [puzzle]
    source, target = puzzle.ends
    return [
        Puzzle(n, source=source, target=target, rule=puzzle.rule, labels=puzzle.labels)
        for n in range(1, _most_disks(puzzle.pegs) + 1)
    ]


def rules(puzzle: Puzzle, words: Words) -> dict[str, Any]:
    """`verdicts` has the number of a refusal, by source, target and the top disk of each, or 0 for none.

    The first refusal is empty: it stands for a move that is allowed.
    """
    pegs, tops, refusals = range(puzzle.pegs), range(puzzle.n + 1), {"": 0}

    def verdict(source: int, target: int, top: int, under: int) -> int:
        stacks = [[disk] if (disk := {target: under, source: top}.get(peg)) else [] for peg in pegs]
        fault = find_fault(stacks, puzzle.rule, source, target)
        return refusals.setdefault(why_refused(fault, puzzle, words) if fault else "", len(refusals))

    verdicts = [
        [[[verdict(source, target, top, under) for under in tops] for top in tops] for target in pegs]
        for source in pegs
    ]
    return {"verdicts": verdicts, "refusals": list(refusals)}


def placings(puzzle: Puzzle) -> list[tuple[int, ...]]:
    """The places of every state, in the order of the numbers that solvers/bitsets.py gives them."""
    return [places[::-1] for places in product(range(puzzle.pegs), repeat=puzzle.n)]


def distances_to_goal(puzzle: Puzzle) -> tuple[list[int], int]:
    """Of each state by its number, as `steps`; and of the start."""
    table = distances(puzzle.goal.places, puzzle.pegs, puzzle.rule)
    return steps([table.at(number) for number in range(puzzle.pegs**puzzle.n)]), table(puzzle.start)


def steps(numbers: list[int]) -> list[int]:
    """From each number to the next, which compress better. The script adds them up."""
    return [after - before for before, after in pairwise([0, *numbers])]
