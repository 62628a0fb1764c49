"""Turns a recurrence into moves that can be counted, and entered anywhere, without being listed.

A solver says only how a task splits into moves and smaller tasks. The same few tasks come up again
and again, so a few hundred remembered lengths describe a run of 2**64 moves.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain
from typing import Generic, TypeVar

from hanoi_render.puzzle import Move, State

Task = TypeVar("Task", bound=Hashable)

BLOCK = 256
"""A task of at most this many moves is listed once and replayed, so streaming seldom walks the tree."""


class Plan(Generic[Task]):
    """The course that carries out `steps` from `start`, where `split` gives the steps of each task."""

    def __init__(
        self, start: State, steps: Iterable[Task | Move], split: Callable[[Task], Iterable[Task | Move]]
    ) -> None:
        parts: dict[Task, _Part] = {}

        def part(step: Task | Move) -> _Part:
            if isinstance(step, Move):
                return _Part((), 1, {step.disk: step.target}, (step,))
            if step not in parts:
                parts[step] = _Part.sequence([part(inner) for inner in split(step)])
            return parts[step]

        self._start = start
        self._whole = _Part.sequence([part(step) for step in steps])

    @property
    def count(self) -> int:
        return self._whole.count

    def moves(self, after: int) -> Iterator[Move]:
        return chain.from_iterable(self._whole.blocks(after))

    def state(self, after: int) -> State:
        places = dict(enumerate(self._start.places, 1))
        self._whole.advance(places, after)
        return State.from_places(list(places.values()), len(self._start.pegs))


class _Part:
    """A stretch of moves: how many, the peg where each moved disk ends, and the moves if they are few."""

    __slots__ = ("block", "count", "end_pegs", "inner")

    def __init__(
        self, inner: tuple["_Part", ...], count: int, end_pegs: dict[int, int], block: tuple[Move, ...]
    ) -> None:
        self.inner, self.count, self.end_pegs, self.block = inner, count, end_pegs, block

    @classmethod
    def sequence(cls, inner: list["_Part"]) -> "_Part":
        count, end_pegs = 0, {}
        for part in inner:
            count += part.count
            end_pegs.update(part.end_pegs)
        block = tuple(chain.from_iterable(part.block for part in inner)) if count <= BLOCK else ()
        return cls(tuple(inner), count, end_pegs, block)

    def blocks(self, skip: int) -> Iterator[tuple[Move, ...]]:
        if self.count <= BLOCK:
            yield self.block[skip:]
            return
        for part in self.inner:
            if skip < part.count:
                yield from part.blocks(skip)
            skip = max(0, skip - part.count)

    def advance(self, places: dict[int, int], moves: int) -> None:
        for part in self.inner:
            if moves < part.count:
                part.advance(places, moves)
                return
            places.update(part.end_pegs)
            moves -= part.count
