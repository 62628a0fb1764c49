"""Which moves and calls a worksheet asks for. Each question has one right answer, given what is shown."""

from itertools import islice

from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Invocation, Trace

LISTED_MOVES = 15
LAST_ASKED = 200
"""In a longer run, a later move would be no harder, and its number only longer."""
MOST_LEVELS, MOST_ACROSS = 3, 4
_FEWEST_TO_CHOOSE_FROM = 4


def is_only_way(run: Run) -> bool:
    """Whether a student can work the moves out: a tower on three pegs has just one shortest solution."""
    puzzle = run.puzzle
    return bool(run.solver and puzzle.pegs == 3 and puzzle.ends)


def missing_moves(run: Run) -> list[int]:
    """The numbers of the listed moves to leave blank."""
    moves = list(islice(run.moves(), LISTED_MOVES))
    if is_only_way(run):
        return [number for number in range(1, len(moves) + 1) if number % 3 != 1]
    # Other solutions may be as good. So the disk is given, and so is where it was before and is found after.
    blanks: list[int] = []
    latest: dict[int, int] = {}
    for number, move in enumerate(moves, 1):
        found_after = run.count == len(moves) or any(later.disk == move.disk for later in moves[number:])
        if number > 1 and found_after and latest.get(move.disk) not in blanks:
            blanks.append(number)
        latest[move.disk] = number
    return blanks


def moves_to_draw(run: Run) -> list[int]:
    """One or two, of different disks if it can be. They neither give the list away nor are given by it."""
    numbers = list(range(LISTED_MOVES + 1, min(run.count, LAST_ASKED) + 1))
    if len(numbers) < _FEWEST_TO_CHOOSE_FROM:
        blanks, listed = missing_moves(run), range(1, min(run.count, LISTED_MOVES) + 1)
        numbers = [number for number in listed if (number in blanks) == is_only_way(run)] or [1]
    first = numbers[len(numbers) // 3]
    later = [number for number in numbers if number > first + 1]  # The very next would show the answer.
    others = [number for number in later if run.move(number).disk != run.move(first).disk] or later
    return [first, others[len(others) // 2]] if others else [first]


def call_levels(trace: Trace) -> list[list[tuple[Invocation, Invocation | None]]]:
    """The top of the tree of calls, level by level: each call with its caller."""
    levels: list[list[tuple[Invocation, Invocation | None]]] = []
    callers: list[Invocation | None] = [None]
    while len(levels) < MOST_LEVELS:
        level = [(call, caller) for caller in callers for call in trace.calls_of(caller)]
        if not 0 < len(level) <= MOST_ACROSS:
            break
        levels.append(level)
        callers = [call for call, _ in level]
    return levels
