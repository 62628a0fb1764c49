"""Where the disks are, and one disk's journey."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from hanoi_render.puzzle.notebook import DrawsItself
from hanoi_render.puzzle.rules import Rule, find_fault
from hanoi_render.support.errors import HanoiError

MAX_DISKS = 64
MAX_PEGS = 10

Plateau = list[list[int]]
"""The board as lists: one for each peg, bottom disk first."""


class Move(NamedTuple):
    """A disk (1 is the smallest) goes from one peg to another (0 is the first)."""

    disk: int
    source: int
    target: int


@dataclass(frozen=True, slots=True)
class State(DrawsItself):
    """The disks on each peg, bottom first. `State.of` builds one from outside data, and checks it."""

    pegs: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, plateau: State | Sequence[Sequence[int]] | str) -> State:
        """A checked state from a plateau, or from its text: "[[3,2,1],[],[]]"."""
        if isinstance(plateau, State):
            plateau = plateau.pegs
        state = cls(_as_tuples(plateau))
        check_size(state.n, len(state.pegs))
        _check_disks(state)
        _check_order(state)
        return state

    @classmethod
    def tower(cls, n: int, peg: int = 0, pegs: int = 3) -> State:
        """All n disks on one peg."""
        return cls(tuple(tuple(range(n, 0, -1)) if index == peg else () for index in range(pegs)))

    @classmethod
    def from_places(cls, places: Sequence[int], pegs: int = 3) -> State:
        """The state where disk d is on peg `places[d - 1]`."""
        stacks: Plateau = [[] for _ in range(pegs)]
        for disk in range(len(places), 0, -1):
            stacks[places[disk - 1]].append(disk)
        return cls(tuple(map(tuple, stacks)))

    @property
    def n(self) -> int:
        """The number of disks."""
        return sum(map(len, self.pegs))

    @property
    def plateau(self) -> Plateau:
        """The board as fresh lists."""
        return [list(stack) for stack in self.pegs]

    @property
    def places(self) -> tuple[int, ...]:
        """The peg of each disk, smallest disk first."""
        found = {disk: peg for peg, stack in enumerate(self.pegs) for disk in stack}
        return tuple(found[disk] for disk in sorted(found))

    @property
    def tower_peg(self) -> int | None:
        """The peg that holds every disk, if one does."""
        used = [peg for peg, stack in enumerate(self.pegs) if stack]
        return used[0] if len(used) == 1 else None

    def after(self, move: Move) -> State:
        """The state after a move. One that no rule allows is an error."""
        if fault := find_fault(self.pegs, Rule.CLASSIC, move.source, move.target, move.disk):
            raise HanoiError(
                f"{move} is illegal in {self} ({fault.reason}): move a top disk onto a larger one."
            )
        pegs = list(self.pegs)
        pegs[move.source] = pegs[move.source][:-1]
        pegs[move.target] += (move.disk,)
        return State(tuple(pegs))

    def without_top(self, peg: int) -> State:
        """What stays on the board while the top disk of a peg is in the air."""
        return State((*self.pegs[:peg], self.pegs[peg][:-1], *self.pegs[peg + 1 :]))

    def __str__(self) -> str:
        return str(self.plateau)


def check_size(n: int, pegs: int) -> None:
    if not 1 <= n <= MAX_DISKS:
        raise HanoiError(f"A puzzle cannot have {n} disks: choose from 1 to {MAX_DISKS}.")
    if not 3 <= pegs <= MAX_PEGS:
        raise HanoiError(f"A puzzle cannot have {pegs} pegs: choose from 3 to {MAX_PEGS}.")


def _as_tuples(plateau: Sequence[Sequence[int]] | str) -> tuple[tuple[int, ...], ...]:
    try:
        lists = json.loads(plateau) if isinstance(plateau, str) else plateau
        pegs = tuple(tuple(stack) for stack in lists)
        if all(type(disk) is int for stack in pegs for disk in stack):
            return pegs
    except (ValueError, TypeError, RecursionError):
        pass
    raise HanoiError(
        f"{str(plateau)[:60]!r} is not a plateau: write a list for each peg, bottom disk first, "
        'as in "[[3,2,1],[],[]]".'
    )


def _check_disks(state: State) -> None:
    seen = Counter(disk for stack in state.pegs for disk in stack)
    cure = "number the disks from 1 up, each once."
    for disk, times in seen.items():
        if times > 1:
            raise HanoiError(f"Disk {disk} appears more than once in {state}: {cure}")
        if disk < 1:
            raise HanoiError(f"There can be no disk {disk} in {state}: {cure}")
    for disk in range(1, state.n + 1):
        if disk not in seen:
            raise HanoiError(f"Disk {disk} is missing from {state}: {cure}")


def _check_order(state: State) -> None:
    for below, above in (pair for stack in state.pegs for pair in pairwise(stack)):
        if above > below:
            cause = f"Disk {above} lies on the smaller disk {below} in {state}"
            if all(list(stack) == sorted(stack) for stack in state.pegs):
                turned = [list(reversed(stack)) for stack in state.pegs]
                raise HanoiError(f"{cause}: list each peg bottom disk first, as in {turned}.")
            raise HanoiError(f"{cause}: list each peg from its largest disk to its smallest.")
