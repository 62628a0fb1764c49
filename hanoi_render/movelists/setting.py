"""Works out the puzzle that a list of moves was meant for, as far as the user has not said."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from hanoi_render.movelists.given import Given
from hanoi_render.puzzle import MAX_DISKS, MAX_PEGS, Puzzle, Rule, State

Step = tuple[int | None, int, int]
"""A move that may be illegal: the disk if it is named, the source and the target."""

_DISKS = r"(?:dis[ck]s|rings|plates|disques|anneaux|scheiben|discos|dischi|диск(?:ов|а)|[盘盤碟]|원[반판])"
_STATED = re.compile(
    rf"(?:{_DISKS}[^\n:：=?？,.]{{0,30}}[:：=?？]+|\bn\"? ?[=:：]|\bn\b[^\n:：=?]{{0,12}}[:：?])[ \t]*"
    r"(\d\d?)[ \t]*(?=[\n,;)}]|\.(?!\d)|$)",
    re.IGNORECASE,
)
_MENTIONED = re.compile(rf"(?<![\d\-–])(\d\d?)[ \-]?(?:[个個枚개]の?[圆圓円 ]?)?{_DISKS}", re.IGNORECASE)
_NOT_THIS_RUN = re.compile(r"\b(?:max\w*|up to|top|legend|most|moves|steps|if)\b|\w\(n\b", re.IGNORECASE)


class Hints(NamedTuple):
    """What a file says about its puzzle, besides the moves."""

    labels: Sequence[str] = ()
    n: int | None = None
    """The number of disks, where a prompt or a setting states it."""
    least: int | None = None
    """A number of disks that a sentence mentions. It may be only part of the tower."""
    start: State | None = None


def announced(heading: str) -> tuple[int | None, int | None]:
    """The number of disks that the text above the moves states, and the one that it mentions."""

    def number(pattern: re.Pattern[str]) -> int | None:
        found = {
            int(match[1])
            for line in heading.splitlines()
            for match in pattern.finditer(line)
            if not _NOT_THIS_RUN.search(line, max(0, match.start() - 20), match.end())
        }
        found &= set(range(1, MAX_DISKS))  # 64 disks are the legend's, and nobody's output.
        return found.pop() if len(found) == 1 else None

    return number(_STATED), number(_MENTIONED)


def puzzle_for(steps: Sequence[Step], given: Given, hints: Hints) -> Puzzle:
    start = given.start or (hints.start if given.source is None else None)
    pegs = given.pegs or (len(start.pegs) if start else _pegs(steps, given, hints.labels))
    labels = given.labels or labels_for(pegs, hints.labels)
    n = given.n
    if n is None and not start:
        source = 0 if given.source is None else Puzzle(labels=labels).peg(given.source)
        n = hints.n or max(_disks(steps, source, pegs), hints.least or 0)
    return Puzzle(
        n,
        pegs=pegs,
        rule=given.rule or Rule.CLASSIC,
        source=given.source,
        target=given.target,
        start=start,
        goal=given.goal,
        labels=labels,
    )


def labels_for(pegs: int, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(names[:pegs] if len(names) >= pegs else ascii_uppercase[:pegs])


def _pegs(steps: Sequence[Step], given: Given, labels: Sequence[str]) -> int:
    uses: Counter[int] = Counter()
    for (_, source, target), count in Counter(steps).items():
        uses.update({source: count})
        uses.update({target: count})
    known = [label.lower() for label in labels]
    asked = [known.index(name) for peg in (given.source, given.target) if (name := str(peg).lower()) in known]
    # A peg that is named once, after the others have all been used again and again, is a slip.
    real = [peg for peg, count in uses.items() if count > 1 or len(steps) <= peg]
    return 1 + max(peg for peg in (2, *real, *asked) if peg < MAX_PEGS)


def _disks(steps: Sequence[Step], source: int, pegs: int) -> int:
    named = [disk for disk, _, _ in set(steps) if disk is not None and disk <= MAX_DISKS]
    drawn, legal = _drawn(steps, source, pegs)
    # A program that goes wrong mostly still prints as many moves as a right one.
    usual = len(steps).bit_length() if pegs == 3 and (len(steps) + 1).bit_count() == 1 else 0
    if named:
        return max(*named, min(drawn, usual), 1)
    return min(max(drawn, 0 if legal else usual, 1), MAX_DISKS)


def _drawn(steps: Sequence[Step], source: int, pegs: int) -> tuple[int, bool]:
    """How many disks the moves take from a bottomless tower, and whether they are all legal."""
    stacks: list[list[int]] = [[] for _ in range(pegs)]
    drawn = 0
    for at, (_, one, two) in enumerate(steps):
        if one == source and 0 <= one < pegs and not stacks[one]:
            drawn += 1
            stacks[one].append(drawn)
        possible = 0 <= one < pegs and 0 <= two < pegs and one != two and stacks[one]
        if not possible or (stacks[two] and stacks[two][-1] < stacks[one][-1]):
            return max(drawn, _deepest(steps, source, at)), False
        stacks[two].append(stacks[one].pop())
    return drawn, True


def _deepest(steps: Sequence[Step], source: int, fault: int) -> int:
    """The most disks that are away from the source at once, if the list goes on well past its fault."""
    away = deepest = 0
    for _, one, two in islice(steps, None if len(steps) > fault + 1 else 0):
        away += (one == source) - (two == source)
        deepest = max(deepest, away)
    return min(deepest, len(steps).bit_length())
