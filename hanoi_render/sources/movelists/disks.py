"""Which disk a list means by each name: its number from either end, its width, or a word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from hanoi_render.puzzle import Run
from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.columns import Said
from hanoi_render.sources.movelists.entries import Entry
from hanoi_render.sources.movelists.pegs import MOST
from hanoi_render.sources.movelists.tokens import RIGHT

_SIZES = frozenset().union(*lexicon.SIZES)


class Misnaming(NamedTuple):
    """A move that calls its disk by a word which is not that disk's."""

    made: int
    """The moves before it."""
    said: str
    own: str | None
    """What the list calls that disk elsewhere."""
    named: int | None
    """The disk that the word means."""
    is_sure: bool
    """Whether the words are names beyond doubt, and each disk has its own."""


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


def misnaming(moves: Mapping[Entry, Said], rows: Sequence[Entry], run: Run) -> Misnaming | None:
    """The first legal move that breaks the rule for any words: one name for a disk, one disk for a name."""
    names = _words_for_disks(moves)
    are_letters = all(isinstance(move.disk, str) for move in moves.values())
    if not are_letters and len({*names.values()} - {""}) < 2:
        return None
    calls = [(names[row], move.disk) for row, move in zip(rows, run.moves(), strict=False)]
    uses = Counter(call for call in calls if call[0])
    disk_of: dict[str, int] = {}
    for (name, disk), _ in uses.most_common():
        if name not in disk_of and disk not in disk_of.values():
            disk_of[name] = disk
    are_names = are_letters or all(lexicon.COLOURS.intersection(name.split()) for name, _ in uses)
    # Other words may be mere wording, so they count only where one that is a disk's stands for another.
    odd = [(name, disk) for name, disk in uses if disk_of.get(name, 0 if are_names else disk) != disk]
    wrong = sum(uses[call] for call in odd)
    if not odd or not (are_names or _seem_names(uses, wrong, moves)):
        return None
    name, disk = odd[0]
    name_of = {each: word for word, each in disk_of.items()}
    is_sure = are_names and name in disk_of and all(each in name_of for _, each in uses)
    is_sure &= 3 * wrong <= uses.total()
    return Misnaming(calls.index(odd[0]), name, name_of.get(disk), disk_of.get(name), is_sure)


def _words_for_disks(moves: Mapping[Entry, Said]) -> dict[Entry, str]:
    """Each move's letter for its disk, or else its words that not all moves have, next to "disk" if any."""
    leads = lexicon.FROM | lexicon.TO | {"on", RIGHT}
    wording = lexicon.VERBS.union(leads, lexicon.DISK, lexicon.PEG)
    wording |= set.intersection(*({*entry.shape} for entry in moves)) | lexicon.TURNS.keys()

    def name(entry: Entry) -> str:
        shape = ["", *(word for word in entry.shape if word not in lexicon.FILLER), ""]
        disk = next((at for at, word in enumerate(shape) if word in lexicon.DISK), None)
        own = [
            word
            for at, word in enumerate(shape[1:-1], 1)
            if word[0].isalpha() and word not in wording and (disk is None or disk - 2 <= at <= disk + 1)
            if shape[at - 1] not in leads and shape[at + 1] not in lexicon.PEG  # Not "from the red peg".
        ]
        return " ".join([word for word in own if word in lexicon.COLOURS][:1] or own)

    return {entry: move.disk if isinstance(move.disk, str) else name(entry) for entry, move in moves.items()}


def _seem_names(uses: Counter[tuple[str, int]], wrong: int, moves: Mapping[Entry, Said]) -> bool:
    by_size = [name for name, _ in sorted(uses, key=lambda call: call[1])]
    names, is_steady = set(by_size), len(by_size) == len({disk for _, disk in uses})
    # Neighbours may share a size, and a program may word its base case in one way and the rest in another.
    describe = len(names) == 2 or all(_SIZES.intersection(name.split()) for name in names)
    if is_steady and describe and len(list(groupby(by_size))) == len(names):
        return False
    speak_of_disks = all(not lexicon.DISK.isdisjoint(entry.shape) for entry in moves)
    agree = 1 - wrong / uses.total() >= MOST and len(names) <= 1 + max(disk for _, disk in uses)
    return agree or (speak_of_disks and wrong == 1)
