"""Sets of states as the bits of one integer, so that the search moves a million states in one shift.

A state's number is written in base `pegs`, with a digit for each disk's peg and disk 1 last. A move
changes one digit, so it adds the same offset to the number of every state that allows it.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from hanoi_render.puzzle import Rule, State


def number(places: Sequence[int], pegs: int) -> int:
    return sum(peg * pegs**digit for digit, peg in enumerate(places))


def legal_offsets(n: int, pegs: int, rule: Rule) -> dict[int, int]:
    """For each offset, the set of states where it is a legal move."""
    size = pegs**n
    legal: dict[int, int] = defaultdict(int)
    free = [(1 << size) - 1] * pegs  # For each peg, the states where it holds no smaller disk.
    for digit in range(n):
        weight = pegs**digit
        on_first = _repeated((1 << weight) - 1, weight * pegs, size)
        on = [on_first << peg * weight for peg in range(pegs)]
        for source, target in permutations(range(pegs), 2):
            if rule.allows(source, target, pegs):
                legal[(target - source) * weight] |= on[source] & free[source] & free[target]
        free = [states & ~taken for states, taken in zip(free, on, strict=True)]
    return legal


def _repeated(pattern: int, period: int, size: int) -> int:
    while period < size:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << size) - 1)


def step_back(states: int, legal: dict[int, int]) -> int:
    """The states from which one move leads into this set."""
    before = 0
    for offset, allowed in legal.items():
        before |= allowed & (states >> offset if offset > 0 else states << -offset)
    return before


class DistanceTable:
    """Each state's distance, from the sets of states at distance 0, 1, 2… It keeps a set for each bit."""

    def __init__(self, layers: Iterable[int], n: int, pegs: int) -> None:
        planes: dict[int, int] = defaultdict(int)
        for index, layer in enumerate(layers):
            for digit in range(index.bit_length()):
                if index >> digit & 1:
                    planes[digit] |= layer
        # Reading one bit of an integer copies it; reading one of bytes does not.
        self._planes = {digit: plane.to_bytes(pegs**n // 8 + 1, "little") for digit, plane in planes.items()}

    def __call__(self, state: State) -> int:
        return self.at(number(state.places, len(state.pegs)))

    def at(self, number: int) -> int:
        byte, bit = divmod(number, 8)
        return sum((plane[byte] >> bit & 1) << digit for digit, plane in self._planes.items())
