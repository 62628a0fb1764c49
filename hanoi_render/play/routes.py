"""Finds the moves to the goal from any state that a player reaches."""

from collections.abc import Iterator
from dataclasses import dataclass

from hanoi_render.puzzle import Move, Puzzle, Run, State
from hanoi_render.solvers import distance_to_goal, is_optimal, solve
from hanoi_render.support.errors import HanoiError


@dataclass(frozen=True)
class Route:
    """What is left of a solution once `after` of its moves are made."""

    run: Run
    after: int = 0

    @property
    def count(self) -> int:
        return self.run.count - self.after

    @property
    def proved(self) -> bool:
        """Whether no shorter way exists. Any tail of a shortest solution is also shortest."""
        return is_optimal(self.run)

    def moves(self) -> Iterator[Move]:
        return self.run.moves(self.after)


class RouteFinder:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._known_routes: dict[State, Route] = {}

    def route(self, state: State) -> Route | None:
        """The best way known from this state, or None if there are too many states to search."""
        try:
            run = solve(self._puzzle.starting_from(state))
        except HanoiError:
            return self._known_routes.get(state)
        if state not in self._known_routes and not distance_to_goal(self._puzzle):
            # The states on this way may be too many to search, so it is kept for the player who follows it.
            # It is never long: at most 18,433 moves, for 64 disks on 4 pegs.
            for after, passed in enumerate(run.states()):
                self._known_routes.setdefault(passed, Route(run, after))
        return Route(run)
