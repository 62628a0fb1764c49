"""Which peg each of a file's letters, numbers or names stands for."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.tokens import Value, folded
from hanoi_render.puzzle import MAX_PEGS

_MOST = 0.75
"""The share of a list's pegs that a set of names must cover. The rest are slips."""


class Naming(NamedTuple):
    pegs: Mapping[Value, int]
    labels: tuple[str, ...]
    """What to call the pegs; there may be more labels than pegs."""
    guessed: bool = False
    """The names have no order of their own, so it is taken from where the moves begin and end."""


def namings(pegs: Sequence[Value], labels: Sequence[str], count: int | None) -> list[Naming]:
    """The possible namings, likeliest first, for pegs in the order of their use and `count` of them."""
    uses = Counter(pegs)

    def share(names: Sequence[Value] | frozenset[str]) -> float:
        return sum(uses[name] for name in set(names)) / len(pegs)

    numeric = isinstance(pegs[0], int)
    own: list[Value] = [int(name) if numeric and name.isdecimal() else folded(name) for name in labels]
    if share(own) >= _MOST:
        index = {name: at for at, name in enumerate(own)}
        return [Naming({name: -1 for name in uses if numeric} | index, tuple(labels))]
    if numeric:
        return [_numbered(base) for base in _bases(pegs, count or 3)]
    names = [str(name) for name in uses]
    series = [*lexicon.SERIES, _places(names)]
    if (least := min(names)) in tuple(ascii_lowercase) and least == pegs[0]:
        run = ascii_lowercase[ascii_lowercase.index(least) :][:MAX_PEGS]
        series.append(tuple(run[: max(3, len(names))]))
    best = max(series, key=share)
    if share(best) >= _MOST and all(uses[name] <= 1 + len(pegs) // 20 for name in names if name not in best):
        return [_named(best)]
    order = [name for name in names if uses[name] > 1 or len(pegs) < 14][:MAX_PEGS] or names[:MAX_PEGS]
    if pegs[-1] in order[1:]:
        order.append(order.pop(order.index(str(pegs[-1]))))
    if len(order) == 2:
        order.insert(1, "(spare)")
    return [_named(order)._replace(guessed=True)]


def _bases(pegs: Sequence[Value], count: int) -> list[int]:
    highest = max(int(peg) for peg in pegs)
    if 0 not in pegs:
        return [1, 0] if highest < count else [1]
    return [0] if highest < count or pegs[0] == 0 else [1, 0] if pegs.count(0) == 1 else [0, 1]


def _numbered(base: int) -> Naming:
    labels = tuple(str(base + at) for at in range(MAX_PEGS))
    return Naming({number: number - base for number in range(-9, 100)}, labels)


def _places(names: list[str]) -> tuple[str, ...]:
    """The names as first, middle and last peg. A place that none of them takes gets a word of its own."""
    places: tuple[list[str], ...] = ([], [], [])
    for name in names:
        words = re.split("[ _-]", name)
        fits = [at for at, place in enumerate(lexicon.PLACES) if not place.isdisjoint(words)]
        if len(fits) == 1:
            places[fits[0]].append(name)
    first, middle, last = places
    return (*(first[:1] or ["(first)"]), *(middle[: MAX_PEGS - 2] or ["(middle)"]), *(last[:1] or ["(last)"]))


def _named(names: Sequence[str]) -> Naming:
    labels = tuple(name.upper() if len(name) == 1 or set(name) <= set("iv") else name for name in names)
    return Naming({name: at for at, name in enumerate(names)}, labels)
