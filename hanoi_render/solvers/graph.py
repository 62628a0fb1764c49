"""The states as numbers and the moves as differences, which lets plain Python search a million a second."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product

from hanoi_render.puzzle import Rule

Hops = tuple[int, ...]


class Graph:
    """A state is a number in base `pegs`, whose last digit is the peg of disk 1. A move adds a hop to it.

    The moves of the small disks do not depend on the large ones, and those of the large ones depend only
    on which pegs the small ones leave free. So two small tables stand in for one with a row for each state.
    """

    def __init__(self, n: int, pegs: int, rule: Rule, backwards: bool = False) -> None:
        arcs = [(a, b) for a, b in permutations(range(pegs), 2) if rule.allows(a, b, pegs)]
        self._arcs = [(b, a) for a, b in arcs] if backwards else arcs
        self._pegs = pegs
        small = (n + 1) // 2
        self._split: int = pegs**small
        large_tops = self._tops(range(small, n))

        @cache
        def large_hops(covered: frozenset[int]) -> list[Hops]:
            return [self._hops(tops, covered) for tops in large_tops]

        self._rows = [
            (self._hops(tops, frozenset()), large_hops(frozenset(tops))) for tops in self._tops(range(small))
        ]

    @staticmethod
    def number(places: Sequence[int], pegs: int) -> int:
        return sum(peg * pegs**digit for digit, peg in enumerate(places))

    def hops(self, state: int) -> Hops:
        """What each legal move adds to the state."""
        small, large = self._rows[state % self._split]
        return small + large[state // self._split]

    def pegs_of(self, state: int, hop: int) -> tuple[int, int]:
        """The source and target of a move."""
        weight = 1
        while hop % (weight * self._pegs) == 0:
            weight *= self._pegs
        source = state // weight % self._pegs
        return source, source + hop // weight

    def _tops(self, digits: range) -> list[dict[int, int]]:
        """For each placing of these disks, in numerical order: the weight of the top disk on each peg."""
        weights = [self._pegs**digit for digit in reversed(digits)]
        placings = product(range(self._pegs), repeat=len(digits))
        return [dict(zip(places, weights, strict=True)) for places in placings]

    def _hops(self, tops: dict[int, int], covered: frozenset[int]) -> Hops:
        return tuple(
            (b - a) * tops[a]
            for a, b in self._arcs
            if a in tops and a not in covered and b not in covered and tops.get(b, tops[a]) >= tops[a]
        )
