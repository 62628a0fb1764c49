"""The moves of a program that only changes lists: what leaves one list and enters another is a disk."""

from collections import Counter
from typing import Any, NamedTuple

from hanoi_render.sources.names import role
from hanoi_render.sources.programs.recorder import Recording


class Transfer(NamedTuple):
    time: int
    item: Any
    source: str
    target: str


class PegLists(NamedTuple):
    n: int
    keys: list[str]
    """The lists' identities."""
    names: list[str]
    source: int
    moves: list[tuple[int, int, int]]
    times: list[int]


def peg_lists(recording: Recording) -> PegLists | None:
    transfers = _transfers(recording)
    if not transfers:
        return None
    first = transfers[0]
    paths = {key: path for _, key, path, _ in recording.changes}
    before = [(key, items) for time, key, _, items in recording.changes if time <= first.time]
    tower = [items for key, items in before if key == first.source and first.item in items][-1]
    tower = [item for item in tower if item is not None and (item != 0 or first.item == 0)]
    # Names are only names: a disk's size is its place, and the top is where the program takes them.
    if tower[-1:] == [first.item]:
        tower.reverse()
    transfers = [each for each in transfers if each.item in tower]
    if not transfers:
        return None
    used = {key for each in transfers for key in (each.source, each.target)}
    # A peg that is never used is known by being empty, and kept in the same way as the first.
    lists = [key for key in dict(before) if key in used or not any(dict(before)[key])]
    spare = [key for key in lists if key not in used and len(paths[key]) == len(paths[first.source])]
    pegs = used.union(spare[: max(0, 3 - len(used))])
    keys = [key for key in dict.fromkeys(key for _, key, _, _ in recording.changes) if key in pegs]
    steps = zip(*(paths[key][1:] for key in keys), strict=False)
    names = next((dict(zip(keys, step, strict=True)) for step in steps if len(set(step)) == len(keys)), {})
    keys.sort(key=lambda key: role(names.get(key, "")) == "target")
    labels = [names[key] for key in keys] if names and len(keys) > 2 else []
    moves = [
        (tower.index(each.item) + 1, keys.index(each.source), keys.index(each.target)) for each in transfers
    ]
    return PegLists(
        len(tower), keys, labels, keys.index(first.source), moves, [each.time for each in transfers]
    )


def _transfers(recording: Recording) -> list[Transfer]:
    contents: dict[str, Counter[Any]] = {}
    left: dict[Any, str] = {}
    entered: dict[Any, str] = {}
    changes, transfers = [], []
    for time, key, _, items in recording.changes:
        now = Counter(items)
        before, contents[key] = contents.get(key, now), now
        changes.append((time, key, before - now, now - before))
    # A list whose items are overwritten holds counts or places. Zeros and None may pad a peg.
    overwritten = {key for _, key, lost, gained in changes if any(lost) and any(gained)}
    for time, key, lost, gained in changes:
        for places, changed in () if key in overwritten else ((left, lost), (entered, gained)):
            for item in changed:
                places[item] = key
                if left.get(item) == entered.get(item):  # It was put there when the tower was built.
                    entered.pop(item)
                elif item in left and item in entered:
                    transfers.append(Transfer(time, item, left.pop(item), entered.pop(item)))
    return transfers
