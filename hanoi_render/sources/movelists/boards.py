"""Finds the states in a text: lists in brackets, a label for each peg, a table, or a drawing."""

import json
import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain, groupby, islice

from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.reading import SAMPLE

Stack = list[int]
Span = tuple[int, int]

_LABEL = r"""(?:[^\W\d]{1,12}[ _])?['"*]{0,2}\w{1,12}+['"*]{0,2} *+(?:[:=：]|=>)?[ \t*`]*+(?:deque)?\(?"""
_LAST_LABEL = re.compile(rf"(?<!\w){_LABEL}$")
_LABEL_WIDTH = 40
_NAME = re.compile(r"(?:[^\W\d]{2,} ?(?=\d|[A-Z]\b))?(\w+?)[柱塔]?(?: peg| rod| tower)?\W*(?:deque\W*)?$")
_EMPTY = r"(?i:\(?empty\)?|vide|none|空|[-–—])"
_PEG = rf"(?i:(?:{'|'.join(sorted(lexicon.PEG))}) ?)?(?i:[a-z\d]|{'|'.join(sorted(lexicon.NAMES))})"
_HOLDS = rf"(?: ?[:=：]|\|| \|(?![^\d\n]))(?:[-, \t]*+\d++(?![:=|])){{0,64}}[ \t]{{0,64}}+{_EMPTY}?"
_NEXT = r"[ \t,;|]{0,64}+\n?[ \t*-]{0,64}+"
_LABELLED = rf"(?<![^\s,;(])(?=({_PEG})\W)\1{_HOLDS}(?:{_NEXT}(?!\1){_PEG}{_HOLDS}){{2,9}}"
_TITLES = rf"(?m)(?:^|[|;,\t]) ?{_PEG} *+([|;,\t]) *+{_PEG} *+\1 *+{_PEG} *+\|?$"
_MOVE_TITLES = re.compile(r"(?i)(?:\b|_)(?:from|source|src)")
_INK = r"[-=#*_+~@<>()\[\]|!.:/\\\doOxX─-◿ \t]"
_DRAWN = re.compile(rf"(?m)^(?![^\n]{{0,9}}\d *+-+> *+\d){_INK}{{1,400}}+$")
_SIDEWAYS = re.compile(r"(?m)^([|\[#=:>├]{1,2})(?:[-, \d]*+\n\1){2,}[-, \d]*+$")
_CELL = re.compile(r"[\[(<][^\])>|]*[\])>]|\S+")
_POLES = frozenset((*"|!.:│║┃-_", "||", "[]", "[ ]"))
_JSON = json.JSONDecoder()
_NUMBER = re.compile(r"\d{1,4}")


class Boards:
    """Where a text's states are. `stacks` gives each peg's numbers as written, and `labels` its name."""

    def __init__(
        self,
        spans: Iterable[Span],
        stacks: Callable[[int, int], list[Stack]],
        labels: Callable[[int, int], list[str]] = lambda start, end: [],
    ) -> None:
        edges = array("I", chain.from_iterable(spans))
        self.starts, self.ends, self.stacks, self.labels = edges[::2], edges[1::2], stacks, labels

    def spans(self) -> Iterator[Span]:
        return zip(self.starts, self.ends, strict=True)


def find_boards(content: str) -> Boards:
    """The states in the notation that the top of the text has most of."""
    notations: list[Callable[[str], Boards]] = [partial(_bracketed, pair) for pair in ("[]", "()", "{}")]
    notations += [_spelt, _labelled, _tabled, _sideways, _drawn]

    def count(notation: Callable[[str], Boards]) -> int:
        boards = notation(content[:SAMPLE])
        return len(boards.starts) if any(_is_uneven(boards.stacks(*span)) for span in boards.spans()) else 0

    counts = list(map(count, notations))
    return notations[counts.index(max(counts))](content if any(counts) else "")


@lru_cache(maxsize=2**12)
def _numbers(text: str) -> Stack:
    return list(map(int, _NUMBER.findall(text)))


def _distinct(stacks: list[Stack]) -> bool:
    disks = list(filter(None, chain(*stacks)))
    return len(disks) == len(set(disks))


def _is_uneven(stacks: list[Stack]) -> bool:
    """Moves all have as many values, while states soon have an empty peg, or pegs of different heights."""
    return not all(map(any, stacks)) or (len(set(map(len, stacks))) > 1 and _distinct(stacks))


def _is_board(stacks: list[Stack]) -> bool:
    """Whether these are pegs, and not moves. Zeros may pad each peg, but only to the number of disks."""
    numbers, height = list(chain(*stacks)), len(stacks[0])
    triples = 0 in numbers and len(numbers) == height * len(stacks) and 1 < height < sum(map(bool, numbers))
    return not triples and (not all(stacks) or _distinct(stacks))


def _names(labels: Iterable[str]) -> list[str]:
    names = [name[1] if (name := _NAME.search(label[-_LABEL_WIDTH:])) else "" for label in labels]
    return names if all(names) and len(set(names)) > 2 else []


def _bracketed(pair: str, content: str) -> Boards:
    """`[3, 2] [] [1]`, side by side or a line each, with or without labels."""
    left, right = map(re.escape, pair)
    one = rf"{left}(?:[\d ,'\"]{{0,400}}+|{_EMPTY}){right}"
    beside, below = rf"\)?[ \t,;|`]*+(?:{_LABEL})?", rf"\)?[ \t,;`]*+\n[ \t*`-]*+(?:{_LABEL})?"
    run, stack = re.compile(rf"{one}(?:(?:{beside}{one}){{2,9}}|(?:{below}{one}){{2,9}})"), re.compile(one)
    # A long list is nearly all lines like [[5, 4, 3, 2, 1], [], [6]]. No move is so long: no need to look.
    plain = re.compile(rf"\n(?=[^\n]{{40}})({left}(?:{one}, ?){{2}}{one}{right})")

    unquoted = '"' not in content

    def stacks(start: int, end: int) -> list[Stack]:
        if unquoted and content.startswith("[[", start):
            try:  # Three times as fast as the pattern, which a million states need.
                return list(_JSON.raw_decode(content, start)[0])
            except ValueError:
                pass
        return list(map(_numbers, stack.findall(content, start, end)))

    def labels(start: int, end: int) -> list[str]:
        return _names(stack.split(content[start:end])[:-1])

    def spans(done: int = 0) -> Iterator[Span]:
        while match := run.search(content, done):
            (start, end), near = match.span(), max(done, match.start() - _LABEL_WIDTH)
            first = _LAST_LABEL.search(content, max(near, content.rfind("\n", near, start) + 1), start)
            names, found, done = labels(first.start(), end) if first else [], stacks(start, end), end
            size = len(set(names)) or (len(found) if _distinct(found) else 3)  # Two boards may adjoin.
            if _is_board(found[:size]) and not re.search(", *,", match[0]):
                done = next(islice(stack.finditer(content, start), size - 1, None)).end()
                if content[start - 1 : start] + content[done : done + 1] == pair:
                    start, done = start - 1, done + 1
                yield first.start() if first and names else start, done
                while known := plain.match(content, done):
                    done = known.end()
                    yield known.span(1)

    return Boards(spans(), stacks, labels)


def _spelt(content: str) -> Boards:
    """`['32', '', '1']`: each peg is a string, with a digit for each disk."""

    def stacks(start: int, end: int) -> list[Stack]:
        return [_numbers(" ".join(peg)) for peg in content[start:end].split(",")]

    rows = re.finditer(r"""[\[(](?:(['"])\d{0,9}\1(?:, ?|(?=[\])]))){3}[\])]""", content)
    return Boards((row.span() for row in rows if _distinct(stacks(*row.span()))), stacks)


def _labelled(content: str) -> Boards:
    """`A: 3 2`, `B:` and `C: 1`, on one line or several."""
    peg = re.compile(rf"(?<!\w)({_PEG})({_HOLDS})")

    def stacks(start: int, end: int) -> list[Stack]:
        return [_numbers(held) for _, held in peg.findall(content, start, end)]

    def labels(start: int, end: int) -> list[str]:
        return _names(label for label, _ in peg.findall(content, start, end))

    spans = (board.span() for board in re.finditer(_LABELLED, content))
    return Boards((span for span in spans if labels(*span) and _is_board(stacks(*span))), stacks, labels)


def _tabled(content: str) -> Boards:
    """Rows whose last cells are titled with the pegs, or `3 2 | | 1` with no titles."""
    titles = re.search(_TITLES, content[:SAMPLE])
    titled = titles and len(set(titles[0].replace(titles[1], " ").split())) > 2 and not _numbers(titles[0])
    if titles and _MOVE_TITLES.search(content[content.rfind("\n", 0, titles.start()) + 1 : titles.start()]):
        content = ""  # The rows are moves, and are read whole.
    mark = titles[1] if titles and titled else "|"
    cell = rf"""[\d" {"" if mark == "," else ","}]{{0,200}}+{_EMPTY}? {{0,64}}"""
    edges = (rf"(?<![^\n{mark}])", r"(?=\|?$)") if titled else ("(?:^|(?<=: ))", "$")
    row = re.compile(edges[0] + re.escape(mark).join([cell] * 3) + edges[1], re.MULTILINE)
    # A bar may also be a peg in a drawing, but there the disks differ from line to line.
    steady = len({frozenset(_numbers(each[0])) for each in islice(row.finditer(content), 3)}) == 1
    spans = (each.span() for each in row.finditer(content if steady or titled else "") if _numbers(each[0]))
    return Boards(spans, lambda start, end: list(map(_numbers, content[start:end].split(mark))))


def _sideways(content: str) -> Boards:
    """Three pegs that lie on their sides, a line each, with a sign for the base: `| 3 2`."""

    def stacks(start: int, end: int) -> list[Stack]:
        return list(map(_numbers, content[start:end].split("\n")))

    spans = (board.span() for board in _SIDEWAYS.finditer(content) if board[0].count("\n") == 2)
    return Boards((span for span in spans if _distinct(stacks(*span))), stacks)


def _drawn(content: str) -> Boards:
    """Three upright pegs, with each disk as its number or as a bar of its width."""
    lines = (list(_CELL.finditer(line[0])) for line in _DRAWN.finditer(content, 0, SAMPLE))
    centres = [sum(cell.span()) / 2 for cell in next((cells for cells in lines if len(cells) == 3), [])]

    @lru_cache(maxsize=2**12)
    def level(line: str) -> tuple[int, ...]:
        """The disk that a line shows on each peg, 0 for none. Nothing for a base or a blank line."""
        cells, row = list(_CELL.finditer(line)), [0, 0, 0]
        for at, cell in enumerate(cells[:3]):
            nearest = min(range(3), key=lambda peg: abs(centres[peg] - sum(cell.span()) / 2))
            size = 0 if cell[0] in _POLES else (*_numbers(cell[0]), len(cell[0]))[0]
            row[at if len(cells) == 3 else nearest] = size
        wide = any(len(cell[0]) > centres[2] - centres[0] for cell in cells)
        return () if wide or not 0 < len(cells) <= 3 or row[0] == row[1] == row[2] > 0 else tuple(row)

    def stacks(start: int, end: int) -> list[Stack]:
        rows = list(next(groupby(map(level, content[start:end].split("\n")), bool))[1])
        return [list(filter(None, reversed(column))) for column in zip(*rows, strict=True)]

    def spans() -> Iterator[Span]:
        start, end, on_base = 0, -2, False
        for line in _DRAWN.finditer(content if centres else ""):
            row, touches = level(line[0]), line.start() == end + 1
            if row and (not touches or (on_base and row not in ((1, 2, 3), (0, 1, 2)))):  # Not the labels.
                yield from [(start, end)] if end > 0 else []
                start, touches = line.start(), True
            end, on_base = line.end() if touches else end, not row
        yield from [(start, end)] if end > 0 else []

    boards = (span for span in spans() if any(stacks(*span)))
    first = next(boards, (0, 0))
    found = stacks(*first) if first[1] else []
    inked = re.search(r"[^\d\s,()\[\]>-]|\b0 +0\b|- +-", content[slice(*first)])
    begins = inked and not all(found) and _distinct(found) and sum(map(len, found)) > 1
    return Boards(chain([first], boards) if begins else (), stacks)
