"""A puzzle with its moves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from operator import index
from typing import Any, Protocol

from hanoi_render.puzzle.notebook import DrawsItself
from hanoi_render.puzzle.puzzle import Puzzle
from hanoi_render.puzzle.rules import Fault, find_fault
from hanoi_render.puzzle.state import Move, Plateau, State
from hanoi_render.puzzle.trace import Trace
from hanoi_render.support.errors import HanoiError


class Course(Protocol):
    """Legal moves that can be counted and entered at any point without being listed."""

    @property
    def count(self) -> int: ...

    def moves(self, after: int, /) -> Iterator[Move]:
        """The moves from number `after + 1` on."""

    def state(self, after: int, /) -> State:
        """The state once `after` moves are made."""


@dataclass(frozen=True)
class Run(DrawsItself):
    """A puzzle, the legal moves made on it, and the illegal move that followed them, if any."""

    puzzle: Puzzle
    course: Course = field(repr=False)
    solver: str | None = None
    """The solver's name, or None for somebody's own moves."""
    fault: Fault | None = None
    taken_over: int | None = None
    """For somebody's moves that a solver finished: how many are their own. A fault comes right after them."""
    trace: Trace | None = field(default=None, repr=False)
    """For the moves of somebody's program: what its code did."""
    stopped: bool = False
    """Whether that program crashed, or had to be stopped."""

    @classmethod
    def from_moves(cls, puzzle: Puzzle, moves: Iterable[Sequence[int | None]]) -> Run:
        """Plays (source, target) pairs or (disk, source, target) triples, up to the first illegal one."""
        record = _Record(puzzle.start)
        return cls(puzzle, record, fault=record.play(moves, puzzle))

    @property
    def count(self) -> int:
        """The number of legal moves. It is not `len`, which stops short of 2**64."""
        return self.course.count

    @property
    def solved(self) -> bool:
        """Whether the last state is the goal."""
        return self.state(self.count) == self.puzzle.goal

    def moves(self, after: int = 0) -> Iterator[Move]:
        """The moves, lazily, from number `after + 1` on."""
        return self.course.moves(self._checked(after))

    def move(self, number: int) -> Move:
        """One move. The first is number 1."""
        return next(self.moves(self._checked(number, least=1) - 1))

    def state(self, after: int) -> State:
        """The state once `after` moves are made."""
        return self.course.state(self._checked(after))

    def states(self, after: int = 0) -> Iterator[State]:
        """The state once `after` moves are made, then every later one."""
        return accumulate(self.moves(after), State.after, initial=self.state(after))

    def plateaus(self) -> Iterator[Plateau]:
        """Every state as lists, from the start."""
        return (state.plateau for state in self.states())

    def _checked(self, number: int, least: int = 0) -> int:
        if not least <= index(number) <= self.count:
            raise HanoiError(f"This run has no move {number}: choose from {least} to {self.count}.")
        return number


def _parts(move: Sequence[Any]) -> tuple[int | None, int, int]:
    try:
        source, target = move[1:] if len(move) == 3 else move
        return move[0] if len(move) == 3 else None, index(source), index(target)
    except (TypeError, ValueError):
        raise HanoiError(
            f"{move!r} is not a move: give (source, target) or (disk, source, target) as integers."
        ) from None


class _Record:
    """A course kept as a list, with a state every so often so that no look-up replays it all."""

    STRIDE = 256

    def __init__(self, start: State) -> None:
        self._moves: list[Move] = []
        self._marks = [start]

    def play(self, moves: Iterable[Sequence[int | None]], puzzle: Puzzle) -> Fault | None:
        pegs, made = puzzle.start.plateau, self._moves
        shared: dict[tuple[int, int, int], Move] = {}  # A million moves are a few hundred different ones.
        for move in moves:
            named, source, target = _parts(move)
            if fault := find_fault(pegs, puzzle.rule, source, target, named):
                return fault
            key = (pegs[source].pop(), source, target)
            pegs[target].append(key[0])
            made.append(shared.get(key) or shared.setdefault(key, Move(*key)))
            if len(made) % self.STRIDE == 0:
                self._marks.append(State(tuple(map(tuple, pegs))))
        return None

    @property
    def count(self) -> int:
        return len(self._moves)

    def moves(self, after: int) -> Iterator[Move]:
        return map(self._moves.__getitem__, range(after, self.count))

    def state(self, after: int) -> State:
        state = self._marks[after // self.STRIDE]
        for move in self._moves[after - after % self.STRIDE : after]:
            state = state.after(move)
        return state
