"""Decides which entries are moves, and which of their values are the disk, the source and the target."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import eq
from typing import NamedTuple

from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.entries import Entry, Role
from hanoi_render.sources.movelists.given import Given
from hanoi_render.sources.movelists.pegs import MOST
from hanoi_render.sources.movelists.tokens import MANY, NUMBER, Value

_ROWS = 200
"""So many rows of each layout are enough to tell what its columns are."""


class Columns(NamedTuple):
    roles: tuple[str, ...]
    """What each value is, as `--columns` would say."""
    guessed: frozenset[str] = frozenset()
    """What no word vouches for: the "disk", the "direction", or that these are "moves" at all."""


class Said(NamedTuple):
    """A move in the file's own terms. What it leaves out is None."""

    step: Value | None
    disk: Value | None
    source: Value | None
    target: Value | None
    layout: Columns


def said(entry: Entry, layout: Columns) -> Said:
    values = dict(zip(reversed(layout.roles), reversed(entry.values), strict=True))
    return Said(values.get("step"), values.get("disk"), values.get("from"), values.get("to"), layout)


def find_moves(
    items: Sequence[Entry], shapes: Mapping[tuple[str, ...], int], given: Given, towers: bool = False
) -> dict[Entry, Said]:
    """The entries that are moves. `towers` counts those too that seem to speak of several disks."""
    distinct = dict.fromkeys(items)
    alone = sum(len(entry.values) > 1 for entry in distinct) == 1
    worded = sum(entry.directions == 1 and not entry.tower for entry in distinct) > 2
    groups: defaultdict[object, list[Entry]] = defaultdict(list)
    keys: dict[Entry, object] = {}
    for entry in distinct:
        # With no word for its direction, a line is a move only by being one of a kind.
        bare = shapes[entry.shape] > 1 or (alone and not entry.words)
        bare &= not (worded and entry.is_prose)
        told = entry.directions == 1 or (not entry.directions and {"disk", "to"} <= set(entry.roles))
        if entry.values and (towers or not entry.tower) and (told or (bare and not entry.directions)):
            keys[entry] = entry.kinds, entry.roles, told or entry.shape
    for entry in items:
        if entry in keys and len(rows := groups[keys[entry]]) < _ROWS:
            rows.append(entry)
    layouts = {key: _layout(rows, given) for key, rows in groups.items()}
    moves = {entry: said(entry, layout) for entry, key in keys.items() if (layout := layouts[key])}
    # Where most lines say which the pegs are, two other letters are no move: "i/p: 3".
    pegs = {peg for entry, move in moves.items() if entry.directions for peg in move[2:4]}
    few = sum(shapes[shape] for shape in {entry.shape for entry in moves if entry.directions}) / 2
    moves = {each: move for each, move in moves.items() if pegs & {*move[2:4]} or shapes[each.shape] > few}
    whole = {entry: move for entry, move in moves.items() if not move.layout.guessed & {"moves", "target"}}
    return whole or moves


def _layout(rows: Sequence[Entry], given: Given) -> Columns | None:
    first = rows[0]
    roles: list[Role] = list(first.roles)
    if given.columns:
        return Columns(given.columns) if len(roles) == len(given.columns) else None
    columns = list(zip(*(row.values for row in rows), strict=True))
    guessed = set()
    if roles[0] == "step" and len(rows) > 2 and set(columns[0][::2]) == {1} != set(columns[0]):
        roles[0] = None  # "1. disk" is an ordinal in some languages.
    if not first.directions and "to" not in roles:
        if "from" in roles or not (found := _peg_columns(first, columns, given)):
            return _disks_alone(first, columns)
        for at, role in zip(found[::-1], ("to", "from"), strict=False):
            roles[at] = role
        guessed = {"direction"} if first.words and len(found) == 2 else set()
        numbers = first.kinds.count(NUMBER)
        guessed |= {"target"} if len(found) == 1 else set()
        crowded = len(first.kinds) - numbers > 2 or (numbers > 2 and len(rows) == 1)
        guessed |= {"moves"} if crowded or (len(found) == 1 and not first.words) else set()
    elif not first.directions and first.kinds[roles.index("to")] == NUMBER:
        # "Move disk 1 to 3" may as well be from peg 1.
        guessed |= {"moves"} if lexicon.PEG.isdisjoint(first.shape) else set()
    for at in (at for at, role in enumerate(roles) if not role and first.kinds[at] == NUMBER):
        column, after = columns[at], _word_after(first, at)
        steady = len(set(column)) == 1
        count = steady and (after in lexicon.DISK or (column[0] not in (0, 1) and len(rows) > 2))
        shows = len(rows) > 1 or after in lexicon.FROM or not first.words
        if _counts_up(column) and len(rows) > 1:
            roles[at] = "step"
        elif "disk" not in roles and not count and MANY not in column and shows:
            roles[at] = "disk"
            guessed |= set() if after in lexicon.FROM | lexicon.DISK else {"disk"}
    if "from" not in roles and "disk" not in roles:
        return None
    return Columns(tuple(role if role and role != "via" else "skip" for role in roles), frozenset(guessed))


def _word_after(entry: Entry, value: int) -> str:
    places = [at for at, kind in enumerate(entry.shape) if kind in entry.kinds]
    return (*entry.shape, "")[places[value] + 1]


def _counts_up(column: Sequence[Value]) -> bool:
    """Whether these number the steps. In a table of several columns they do so out of order."""
    numbers = [value for value in column if isinstance(value, int)]
    rises = sum(two == one + 1 for one, two in pairwise(numbers))
    shuffled = len(set(numbers)) == len(numbers) and numbers[0] == min(numbers)
    return shuffled or rises > MOST * (len(numbers) - 1)


def _peg_columns(first: Entry, columns: Sequence[Sequence[Value]], given: Given) -> list[int]:
    """Which values are the source and the target, or the target alone, where no word says."""
    named = [at for at, kind in enumerate(first.kinds) if kind != NUMBER and first.roles[at] != "via"]
    varying = [at for at in named if len(set(columns[at])) > 1]
    if named := varying if len(named) > 2 and len(varying) > 1 else named:
        pegs = {value for at in named[:2] for value in columns[at]}
        return named[:2] if len(pegs) > 1 and (len(named) > 1 or len(first.kinds) > 1) else []
    free = [at for at, role in enumerate(first.roles) if not role and MANY not in columns[at][:1]]

    def unlikely(pair: tuple[int, int]) -> tuple[bool, bool, bool]:
        one, two = (columns[at] for at in pair)
        counter = len(one) > 3 and (_counts_up(one) or _counts_up(two))
        impossible = len({*one, *two}) > (given.pegs or 3) or any(map(eq, one, two))
        # The smallest disk makes every other move, which tells the disks' column from a peg's.
        disks = any(set(columns[at][::2]) == {min(columns[at])} for at in free if at not in pair)
        return counter, impossible, impossible or not disks

    # The pegs come last, unless those columns cannot be pegs and two others can.
    best = min(reversed(list(pairwise(free))), key=unlikely, default=None)
    if not best or unlikely(best)[0]:
        return []
    pairs = set(zip(*(columns[at] for at in best), strict=True))
    return [] if first.words and len(pairs) == 1 else list(best)


def _disks_alone(first: Entry, columns: Sequence[Sequence[Value]]) -> Columns | None:
    """A list may name only the disks: the smallest goes round, and any other has one place to go."""
    disks = [at for at, column in enumerate(columns) if first.kinds[at] == NUMBER and not _counts_up(column)]
    if len(disks) != 1 or set(first.kinds) != {NUMBER} or "from" in first.roles:
        return None
    roles = tuple("disk" if at in disks else "step" for at in range(len(columns)))
    return Columns(roles, frozenset({"moves"})) if len(set(columns[disks[0]])) > 1 else None
