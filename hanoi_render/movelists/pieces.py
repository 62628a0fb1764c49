"""Cuts a text into pieces that hold one move each, and sorts the pieces by shape."""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from hanoi_render.movelists.source import Unreadable
from hanoi_render.movelists.tokens import BIG, LONGEST, MEASURE, SLOTS, Scanner, Token, Value, folded

Shape = tuple[str, ...]
"""A piece's words and arrows, with a mark for each slot."""

Cut = Callable[[str], Iterable[tuple[int, str]]]
"""Gives a text's pieces, each with its offset."""

MOST_DIFFERENT = 60_000
"""However long a list is, its pieces repeat. This many different ones are some other kind of file."""

SAMPLE = 2000
"""Rows enough to tell what each column means."""

_RULING = re.compile(r"""[\s\-=_*~|+#.,:;`'"/\\\[\](){}<>^—–─-▟…·•，。、]*+""")
ELLIPSIS = re.compile(r"[^\w.…⋮]*+(?:\. ?\. ?\.|[…⋮]{1,2})[^\w.…⋮]*+")
_HOLLOW = re.compile(rf"""\W*[-=]>\W*|[\[\s]*+(?:""|''|\(,? *\)|\[, *\])[\]\s]*|{ELLIPSIS.pattern}""")
"""A move with nothing left in it, or dots in the place of some."""


def _matching(pattern: str) -> Cut:
    finditer = re.compile(pattern).finditer
    return lambda text: ((match.start(), match[0]) for match in finditer(text))


LINES = _matching(r"\S[^\n]*")

CUTS: tuple[Cut, ...] = (
    LINES,
    _matching(r"[\[({][^\[\](){}]*+[\])}]|[^\s\[\](){},][^\n\[\](){}]*"),
    *(_matching(rf"[^\s{marks}][^\n{marks}]*") for marks in (";；", ",，、", "|/", r"\t", ",;，；")),
    _matching(r"\S(?>(?:(?! \d++[.):] )[^\n])*)"),
    _matching(r"[^\s.。](?>(?:[^\n.。]|(?<=\d)\.(?=\d))*)"),
    _matching(r"\S++(?>(?: \S++)*)"),
    _matching(r"\S++(?: (?:[-=]*+>|→|to) \S++)?"),
    _matching(r"\S(?>(?:[^\n]|\n(?![ \t]*+\n))*)"),
    _matching(r"\S[^\n:?：？]*+[:?：？]?"),
)
"""At lines, brackets, separators, step numbers, full stops, wide gaps, other gaps, blank lines, prompts."""


def before_word(word: str, across_lines: bool) -> Cut:
    """Starts a piece at each use of a word."""
    whole = rf"(?<![a-z]){re.escape(word)}(?![a-z])"
    return _matching(rf"(?i{'s' * across_lines})(?:{whole}|\S)(?>(?:(?!{whole}).)*)")


@dataclass(frozen=True)
class Every:
    """Ends a piece after so many lone letters or numbers, leaving a count in front of them on its own."""

    count: int
    across_lines: bool

    def __call__(self, text: str) -> Iterator[tuple[int, str]]:
        value = r"(?:\d++|(?<![a-zA-Z])[a-zA-Z](?![a-zA-Z]))"
        end = "" if self.across_lines else r"\n"
        gap = rf"(?>(?:[^\da-zA-Z{end}]|[a-zA-Z]{{2,}}+)*)"
        groups = re.compile(rf"(?=\S)(?>(?:{gap}{value}){{1,{self.count}}})|\S[^\n]*")
        start = 0
        if first := re.match(r"\s*(\d{1,8})\s", text):
            moves, rest = divmod(sum(1 for _ in re.compile(value).finditer(text, first.end())), self.count)
            if not rest and moves in (int(first[1]), 2 ** min(int(first[1]), 64) - 1):
                yield first.start(1), first[1]
                start = first.end()
        yield from ((match.start(), match[0]) for match in groups.finditer(text, start))


@dataclass(eq=False, slots=True)
class Record:
    """What all pieces with the same text have in common."""

    text: str
    shape: Shape
    values: tuple[Value, ...]
    """What stands in the shape's slots, in lower case."""


@dataclass
class Pieces:
    """The pieces of a text in their order, without rulings and empty ones."""

    cut: Cut
    scanner: Scanner
    records: list[Record] = field(default_factory=list)
    starts: array[int] = field(default_factory=lambda: array("I"))
    shapes: Counter[Shape] = field(default_factory=Counter)
    counts: Counter[Record] = field(default_factory=Counter)
    firsts: dict[Shape, list[int]] = field(default_factory=dict)
    """Where the first few pieces of each shape stand."""

    @classmethod
    def of(cls, text: str, cut: Cut, scanner: Scanner) -> Pieces:
        pieces = cls(cut, scanner)
        known: dict[str, Record | None] = {}
        shapes: dict[Shape, Shape] = {}
        big = str(BIG)
        for start, piece in cut(text):
            if piece not in known:
                # Without its step number and its time, a piece is nearly always one seen before.
                piece = MEASURE.sub(big, piece[: LONGEST + 1])
                if piece not in known:
                    if len(known) == MOST_DIFFERENT:
                        raise Unreadable("Most of this file is not moves: keep only the list of moves.")
                    known[piece] = _record(piece, scanner, shapes)
            if record := known[piece]:
                pieces.records.append(record)
                pieces.starts.append(start)
        pieces.counts.update(pieces.records)
        for record, count in pieces.counts.items():
            pieces.shapes[record.shape] += count
        rooms = {record: pieces.firsts.setdefault(record.shape, []) for record in pieces.counts}
        for at, record in enumerate(pieces.records):
            if len(room := rooms[record]) < SAMPLE:
                room.append(at)
        return pieces

    def rows(self, shape: Shape) -> list[tuple[Value, ...]]:
        """The values of the first pieces of a shape."""
        return [self.records[at].values for at in self.firsts[shape]]

    def tokens(self, text: str, at: int) -> list[Token]:
        """The tokens of one piece, placed in the whole text."""
        start, count = self.starts[at], len(self.records[at].shape)
        found = islice(self.scanner.tokens(text[start : start + LONGEST]), count)
        return [token._replace(start=start + token.start, end=start + token.end) for token in found]


def _record(piece: str, scanner: Scanner, shapes: dict[Shape, Shape]) -> Record | None:
    if _RULING.fullmatch(piece) and len(piece) <= LONGEST and not _HOLLOW.fullmatch(piece):
        return None
    tokens = scanner.tokens(piece)
    shape = tuple(token.shape for token in tokens)
    slots = (token.value for token in tokens if token.shape in SLOTS)
    values = tuple(folded(value) if isinstance(value, str) else value for value in slots)
    return Record(piece, shapes.setdefault(shape, shape), values)
