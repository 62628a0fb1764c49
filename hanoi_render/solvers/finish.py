"""Lets a solver go on from where somebody's moves stop."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from hanoi_render.puzzle import Move, Run, State
from hanoi_render.solvers.registry import solve


def finished(run: Run) -> Run:
    """The run's legal moves, then the solver's way from its last state. The fault, if any, is kept."""
    rest = solve(run.puzzle.starting_from(run.state(run.count)))
    return Run(run.puzzle, _Joined(run, rest), fault=run.fault, taken_over=run.count)


@dataclass(frozen=True)
class _Joined:
    own: Run
    rest: Run

    @property
    def count(self) -> int:
        return self.own.count + self.rest.count

    def moves(self, after: int) -> Iterator[Move]:
        if after >= self.own.count:
            return self.rest.moves(after - self.own.count)
        return chain(self.own.moves(after), self.rest.moves())

    def state(self, after: int) -> State:
        return self.own.state(after) if after <= self.own.count else self.rest.state(after - self.own.count)
