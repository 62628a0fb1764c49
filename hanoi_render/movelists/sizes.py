"""Numbers the disks of a list that calls them small, medium and large."""

from collections.abc import Sequence

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.pieces import Record


def disks_by_size(records: Sequence[Record], n: int) -> list[int | None] | None:
    """The disk that each move names, if every move gives a size and each of the n disks has its own.

    With fewer sizes than disks they name none: many programs print "the largest disk" in every call.
    """
    if n > len(lexicon.SIZES):
        return None
    said = {
        record: [rank for rank, words in enumerate(lexicon.SIZES) if not words.isdisjoint(record.shape)]
        for record in set(records)
    }
    used = sorted({ranks[0] for ranks in said.values() if len(ranks) == 1})
    if not all(said.values()) or len(used) < n:
        return None
    # "The small disk goes on the large one" does not say by its words alone which of them moves.
    return [used.index(said[record][0]) + 1 if len(said[record]) == 1 else None for record in records]
