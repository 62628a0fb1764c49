"""Breadth-first search, for the puzzles that no formula solves.

It finds every state's distance from the goal, then from the start always takes a move that lowers it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from hanoi_render.puzzle import Course, Move, Puzzle, Rule, Run, State, find_fault
from hanoi_render.solvers.bitsets import DistanceTable, legal_offsets, number, step_back
from hanoi_render.solvers.transfer import Journey

MAX_STATES = 2_000_000


def most_disks(pegs: int) -> int:
    """How many disks keep the number of states, pegsⁿ, within the limit."""
    return max(n for n in range(MAX_STATES.bit_length()) if pegs**n <= MAX_STATES)


@lru_cache(maxsize=4)
def distances(goal: tuple[int, ...], pegs: int, rule: Rule) -> DistanceTable:
    """The fewest moves to the goal from every placing of as many disks."""

    def layers() -> Iterator[int]:
        legal = legal_offsets(len(goal), pegs, rule)
        seen = layer = 1 << number(goal, pegs)
        while layer:
            yield layer
            reached = seen | step_back(layer, legal)
            layer, seen = reached ^ seen, reached

    return DistanceTable(layers(), len(goal), pegs)


def moves(puzzle: Puzzle) -> Iterator[Move]:
    transfer = Journey.of(puzzle)
    n = transfer.disk  # Larger disks are in place and block no move, so they add no states.
    distance = distances(transfer.there[:n], puzzle.pegs, puzzle.rule)
    state = State.from_places(transfer.here[:n], puzzle.pegs)
    for left in reversed(range(distance(state))):
        move = next(move for move in legal_moves(state, puzzle.rule) if distance(state.after(move)) == left)
        yield move
        state = state.after(move)


def legal_moves(state: State, rule: Rule) -> Iterator[Move]:
    for source, target in permutations(range(len(state.pegs)), 2):
        if not find_fault(state.pegs, rule, source, target):
            yield Move(state.pegs[source][-1], source, target)


def course(puzzle: Puzzle) -> Course:
    return Run.from_moves(puzzle, moves(puzzle)).course
