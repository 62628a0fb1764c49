"""Finds peg names that no word list has: they take turns in two places of pieces that are otherwise alike."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.pieces import Pieces, Record
from hanoi_render.movelists.tokens import LEFT, NUMBER, RIGHT, SLOTS, folded
from hanoi_render.puzzle import MAX_PEGS

Row = list[str]
"""A piece's words and letters, with a mark for each number and arrow."""

_MARKS = frozenset({NUMBER, RIGHT, LEFT})


def unknown_names(pieces: Pieces) -> Iterator[frozenset[str]]:
    """The sets of names that are worth a try: single words, then names of several."""
    records = [
        record
        for record, count in pieces.counts.items()
        if 2 <= len(record.shape) <= 16
        for _ in range(min(count, 4))
    ]
    rows = [_spelled(record) for record in records]
    if names := _taking_turns(rows):
        yield names
    frame = _frame(rows)
    if frame and len({record.shape for record in records}) > 2:
        joined = {record: _joined(pieces, record, frame) for record in set(records)}
        names = _taking_turns([joined[record] for record in records])
        if any(not name.isalpha() for name in names):
            yield names


def _spelled(record: Record) -> Row:
    values = iter(record.values)
    spelled = [next(values) if part in SLOTS else part for part in record.shape]
    return [word if isinstance(word, str) else NUMBER for word in spelled]


def _frame(rows: list[Row]) -> frozenset[str]:
    """The words that nearly every row has equally often. No peg is in that many moves."""
    uses = Counter(use for row in rows for use in Counter(row).items())
    return frozenset(word for (word, _), count in uses.items() if count > 0.75 * len(rows))


def _joined(pieces: Pieces, record: Record, frame: frozenset[str]) -> Row:
    """A piece's row, with each run of words outside the frame as one."""
    row: Row = []
    end = None
    for word, token in zip(_spelled(record), pieces.scanner.tokens(record.text), strict=True):
        free = word not in frame and word not in _MARKS
        if free and end is not None and (gap := record.text[end : token.start]) in (" ", "-", "_"):
            row[-1] += gap + word
        else:
            row.append(word)
        end = token.end if free else None
    return row


def _taking_turns(rows: list[Row]) -> frozenset[str]:
    by_length: defaultdict[int, list[Row]] = defaultdict(list)
    for row in rows:
        by_length[len(row)].append(row)
    alike = max(by_length.values(), key=len, default=[])
    columns = [Counter(column) for column in zip(*alike, strict=True)]
    varying = [at for at, column in enumerate(columns) if max(column.values()) <= 0.75 * len(alike)]
    for one, two in combinations(varying, 2):
        uses = columns[one] + columns[two]
        names = frozenset(folded(name) for name, count in uses.items() if count > 1) - _MARKS
        covered = sum(row[one] in names and row[two] in names and row[one] != row[two] for row in alike)
        usual = all(len(name) == 1 and name.islower() for name in names) or names <= lexicon.NAMES
        both = names & columns[one].keys() & columns[two].keys()
        if both and 3 <= len(names) <= MAX_PEGS and covered >= 0.7 * len(alike) and not usual:
            return names
    return frozenset()
