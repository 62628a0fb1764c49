"""Which disk a list means by each name: its number from either end, its width, or its size in words."""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate

from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.entries import Entry


def by_number(uses: Counter[int], n: int, from_tower: bool) -> tuple[dict[int, int], str]:
    """Each number's disk, counted from 1 for the smallest, and how they are numbered, in words.

    `uses` is in the order of first use. From a tower, disks first move in order of size, and the smallest
    moves most often. A number that is out of that order is disk 0, which no peg has.
    """
    first = next(iter(uses))
    downward = from_tower and first == max(uses) and uses[first] > uses[min(uses)]
    base = 0 if 0 in uses and n not in uses else 1
    disks = {name: first + 1 - name if downward else name + 1 - base for name in uses}
    usual, used = set(range(1, n + 1)), set(disks.values())
    if used <= usual or used >= usual or len(uses) == 1 or not from_tower:
        return disks, "disks numbered from the largest" if downward else f"disks numbered from {base}"
    ordered = sorted(uses, reverse=downward)
    if len(ordered) > n:  # One too many: it is the one that first moves after a larger disk has.
        ordered = list(dict.fromkeys(accumulate(uses, min if downward else max)))
    return {name: ordered.index(name) + 1 if name in ordered else 0 for name in uses}, "disks named by width"


def by_size(moves: Mapping[Entry, object], n: int) -> dict[Entry, int | None] | None:
    """The disk that each move names, if every move gives a size and each of the n disks has its own.

    With fewer sizes than disks they name none: many programs print "the largest disk" in every call.
    """
    sizes = list(enumerate(lexicon.SIZES))
    ranks = {entry: [rank for rank, words in sizes if not words.isdisjoint(entry.shape)] for entry in moves}
    used = sorted({each[0] for each in ranks.values() if len(each) == 1})
    if not all(ranks.values()) or len(used) < n:
        return None
    # "The small disk goes on the large one" does not say by its words alone which of them moves.
    return {entry: used.index(each[0]) + 1 if len(each) == 1 else None for entry, each in ranks.items()}
