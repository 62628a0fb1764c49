"""All that an exercise can ask about a run.

Each question has one right answer, given what is shown, and those in one list are equally hard.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, permutations, product
from math import ceil
from random import Random
from typing import NamedTuple

from hanoi_render.puzzle import Fault, Move, Puzzle, Run, State
from hanoi_render.puzzle.rules import Reason, find_fault
from hanoi_render.puzzle.trace import Invocation, Trace

Numbers = tuple[int, ...]
"""Of moves, from 1."""

LISTED_MOVES = 15
LAST_ASKED = 100
"""In a longer run, a later move would be no harder, and its number only longer."""
MOST_LEVELS, MOST_ACROSS = 3, 4
_FEWEST_TO_CHOOSE_FROM = 4
_CHECKED_MOVES, _WRONG_AT = 8, (5, 6, 7)
_SCATTERED_DISKS = 4


class Mistake(NamedTuple):
    """Moves from peg to peg, of which one puts a disk on a smaller one. Without it the rest are legal."""

    start: State
    moves: tuple[tuple[int, int], ...]
    number: int
    fault: Fault


def is_only_way(run: Run) -> bool:
    """Whether a student can work the moves out: a tower on three pegs has just one shortest solution."""
    puzzle = run.puzzle
    return bool(run.solver and puzzle.pegs == 3 and puzzle.ends)


def missing_moves(run: Run) -> list[Numbers]:
    """Which of the listed moves to leave blank: always as many, and as many of them of disk 1."""
    moves = list(islice(run.moves(), LISTED_MOVES))
    numbers = range(1, len(moves) + 1)
    if is_only_way(run):  # One in every three is given, so that a slip does not spoil all that follows.
        givens = product(*(numbers[start : start + 3] for start in range(0, len(moves), 3)))
        choices = [tuple(number for number in numbers if number not in given) for given in givens]
    else:
        certain = _certain(moves, run.count == len(moves))
        choices = list(combinations(certain, ceil(len(certain) * 0.75)))
    alike = defaultdict(list)
    for blanks in filter(None, choices):
        alike[sum(moves[number - 1].disk == 1 for number in blanks)].append(blanks)
    return max(alike.values(), key=len, default=[])


def _certain(moves: Sequence[Move], complete: bool) -> list[int]:
    """Where other solutions may be as good: the moves whose disk is seen before and after."""
    blanks: list[int] = []
    latest: dict[int, int] = {}
    for number, move in enumerate(moves, 1):
        found_after = complete or any(later.disk == move.disk for later in moves[number:])
        if number > 1 and found_after and latest.get(move.disk) not in blanks:
            blanks.append(number)
        latest[move.disk] = number
    return blanks


def moves_to_draw(run: Run, most: int, lists: Sequence[Numbers]) -> list[Numbers]:
    """A move of disk 1 and one of a larger disk, if it can be. `lists` has the blanks that they may meet."""
    disks = {number: move.disk for number, move in enumerate(islice(run.moves(), LAST_ASKED), 1)}
    numbers = [number for number in disks if number < run.count] or [1]  # The last would be the goal.
    if len(unlisted := numbers[LISTED_MOVES:]) >= _FEWEST_TO_CHOOSE_FROM:
        numbers = unlisted
    # The very next move's question would show the answer.
    pairs = [(a, b) for a, b in combinations(numbers, 2) if b > a + 1 and most > 1]
    kinds: list[list[Numbers]] = [
        [(a, b) for a, b in pairs if (disks[a] == 1) != (disks[b] == 1)],
        [(number,) for number in numbers if disks[number] > 1],
        [(number,) for number in numbers if disks[number] == 1],
    ]
    return next(kind for kind in kinds if any(go_together(run, *each) for each in product(kind, lists)))


def go_together(run: Run, drawn: Numbers, blanks: Numbers) -> bool:
    """Whether the list neither gives away a move to find, nor is given away by a move that is named."""
    listed = (number for number in drawn if number <= LISTED_MOVES)
    return not blanks or all((number in blanks) == is_only_way(run) for number in listed)


def mistakes(puzzle: Puzzle, chance: Random) -> list[Mistake]:
    """They start anywhere and lead nowhere, so they tell nothing of the solution."""
    scattered = min(puzzle.n, _SCATTERED_DISKS)
    places = (each + puzzle.start.places[scattered:] for each in product(range(3), repeat=scattered))
    starts = (State.from_places(each, puzzle.pegs) for each in places)
    found = (_mistake(puzzle, start, number, chance) for start in starts for number in _WRONG_AT)
    return [each for each in found if each]


def _mistake(puzzle: Puzzle, start: State, wrong_at: int, chance: Random) -> Mistake | None:
    state, moves, last, fault = start, [], 0, None
    for number in range(1, _CHECKED_MOVES + 1):
        tries = sorted(_tries(puzzle, state), key=lambda _: chance.random())
        if number == wrong_at:
            wrong = [(move, why) for move, why in tries if why and why.reason is Reason.LARGER_ON_SMALLER]
            if not wrong:
                return None
            move, fault = wrong[0]
        else:  # A disk moves twice running only if no other can.
            move = min((move for move, refused in tries if not refused), key=lambda move: move.disk == last)
            state, last = state.after(move), move.disk
        moves.append((move.source, move.target))
    assert fault
    return Mistake(start, tuple(moves), wrong_at, fault)


def _tries(puzzle: Puzzle, state: State) -> Iterator[tuple[Move, Fault | None]]:
    for source, target in permutations(range(puzzle.pegs), 2):
        if stack := state.pegs[source]:
            yield Move(stack[-1], source, target), find_fault(state.pegs, puzzle.rule, source, target)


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
