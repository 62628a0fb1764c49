"""Breadth-first search, for the puzzles that no formula solves: label every state with its distance
to the goal, then walk downhill from the start."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hanoi_render.puzzle import Course, Puzzle, Rule, Run, State
from hanoi_render.solvers.graph import Graph
from hanoi_render.solvers.trips import Trip

MAX_STATES = 2_000_000


def most_disks(pegs: int) -> int:
    """How many disks keep the number of states, pegsⁿ, within the limit."""
    return max(n for n in range(MAX_STATES.bit_length()) if pegs**n <= MAX_STATES)


@lru_cache(maxsize=2)
def distances(goal: tuple[int, ...], pegs: int, rule: Rule) -> Sequence[int]:
    """The fewest moves to the goal from each state, by its number."""
    graph = Graph(len(goal), pegs, rule, backwards=True)
    table = [-1] * pegs ** len(goal)
    frontier, distance = [Graph.number(goal, pegs)], 0
    table[frontier[0]] = 0
    while frontier:
        reached, distance = [], distance + 1
        for state in frontier:
            for hop in graph.hops(state):
                if table[state + hop] < 0:
                    table[state + hop] = distance
                    reached.append(state + hop)
        frontier = reached
    return table


def distance(state: State, puzzle: Puzzle) -> int:
    return distances(puzzle.goal.places, puzzle.pegs, puzzle.rule)[Graph.number(state.places, puzzle.pegs)]


def moves(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    trip = Trip.of(puzzle)
    n = trip.disk  # Larger disks are in place and in nobody's way, so they add no states.
    table = distances(trip.there[:n], puzzle.pegs, puzzle.rule)
    graph = Graph(n, puzzle.pegs, puzzle.rule)
    state = Graph.number(trip.here[:n], puzzle.pegs)
    while table[state]:
        hop = next(hop for hop in graph.hops(state) if table[state + hop] < table[state])
        yield graph.pegs_of(state, hop)
        state += hop


def course(puzzle: Puzzle) -> Course:
    return Run.from_moves(puzzle, moves(puzzle)).course
