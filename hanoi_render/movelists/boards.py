"""Finds the states in a text: rows of stacks, in brackets or after their pegs' names."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.tokens import folded
from hanoi_render.puzzle import MAX_DISKS, MAX_PEGS, State

Stack = tuple[int, ...]

_DISKS = r"""[\d\s,;'"]{0,2000}+"""
_PEG = "|".join(word for word in sorted(lexicon.PEG) if word.isascii())
_NAME = "|".join(sorted(lexicon.NAMES))
_LABEL = rf"(?i:(?<!\w)(?:(?:{_PEG})[ _]?\d\d?|(?:(?:{_PEG})[ _]?)?(?:{_NAME}|[a-z])(?: ?(?:{_PEG}|柱))?))"

_LABELLED = re.compile(
    rf"{_LABEL} ?[:：=|]((?>(?:[ \t,]*+\d++(?![ \t]*[:：=]))*))(?:[ \t]*(?:-(?!>)|(?i:empty|vide)))?"
)
_BARRED = re.compile(r"(?:^(?=[\d ,-]*+\|)|\|)([\d ,-]*+)(?=\||$)", re.MULTILINE)
_STYLES = (
    *(re.compile(rf"\{left}({_DISKS})\{right}") for left, right in ("[]", "()", "{}")),
    re.compile(rf"\[(?:(?<=\[\[)|(?<=\],\[)|(?<=\], \[))({_DISKS})\]"),  # Beside moves that are lists too.
    _LABELLED,
    _BARRED,
)
_LABEL_AHEAD = re.compile(r"""(\w+)(?: (?:peg|rod|tower))?['"]?[ \t]*[:：=|][ \t]*(?:deque\()?$""", re.I)
_TOWER = re.compile(r"\[(?>(?:\[\], ?){0,9})\[\d[\d, ]{0,250}+\](?>(?:, ?\[\]){0,9})\]")
_SAMPLE, _REACH = 240, 2**16
"""How many stacks, from how many characters at the top, show how a text writes its states."""


@dataclass(frozen=True)
class Boards:
    """How a text writes its states."""

    style: re.Pattern[str]
    pegs: int
    sizes: dict[int, int]
    """Each disk's number from 1, by the number that the text gives it. Padding has none."""
    padded: bool
    top_first: bool
    names: tuple[str, ...]
    """The labels of the first state's stacks, if it has them."""

    @classmethod
    def find(cls, text: str) -> Boards | None:
        found = (cls._in_style(text, style) for style in _STYLES)
        return max(filter(None, found), key=lambda each: each[0], default=(0, None))[1]

    @classmethod
    def _in_style(cls, text: str, style: re.Pattern[str]) -> tuple[int, Boards] | None:
        matches = list(islice(style.finditer(text, 0, _REACH), _SAMPLE))
        stacks = [_numbers(match[1]) for match in matches]
        padded = any(len(stack) > 1 and not any(stack) for stack in stacks)
        if padded:
            stacks = [tuple(filter(None, stack)) for stack in stacks]
        uses = Counter(disk for stack in stacks for disk in stack)
        if not uses or all(stacks):
            return None
        often = max(uses.values()) / 3
        disks = sorted(disk for disk, count in uses.items() if count >= often)
        if len(disks) > MAX_DISKS:
            return None
        starts = max((_whole(stacks, pegs, disks) for pegs in range(3, MAX_PEGS + 1)), key=_covered)
        if not starts or _covered(starts) < len(stacks) * (0.6 if style is _BARRED else 0.25):
            return None
        first = starts[0]
        pairs = [pair for stack in stacks[first.start :] for pair in pairwise(stack)][:20]
        top_first = sum(one < two for one, two in pairs) > len(pairs) / 2
        names = tuple(label(text, match) for match in matches[first.start : first.stop])
        if len(set(names)) < len(first) or not all(names):
            names = ()
        one_line = "\n" not in text[matches[first.start].start() : matches[first.stop - 1].end()]
        if (style is _LABELLED and not names) or (style is _BARRED and not one_line):
            return None
        sizes = {disk: size for size, disk in enumerate(disks, 1)}
        merit = 4 * _covered(starts) - len(stacks)
        return merit, cls(style, len(first), sizes, padded, top_first, names)

    def stack(self, body: str) -> Stack | None:
        """The disks in a stack's text, bottom first, with 0 for what is no disk. None if it has a hole."""
        try:  # The quick way, for plain lists.
            disks = tuple(map(self._spellings.__getitem__, body.split(",")))
        except KeyError:
            if re.search(r"^\s*+,|,\s*+,|, $", body):
                return None
            disks = tuple(self.sizes.get(disk, 0) for disk in _numbers(body) if disk or not self.padded)
        return disks[::-1] if self.top_first else disks

    @cached_property
    def _spellings(self) -> dict[str, int]:
        return {f"{gap}{disk}": size for disk, size in self.sizes.items() for gap in ("", " ")}

    def count(self, text: str) -> int:
        return len(self.style.findall(text)) // self.pegs

    def blanked(self, text: str) -> str:
        """The text with spaces in place of the stacks and their labels, so that moves show among them."""
        labelled = re.compile(rf"""(?:['"]?{_LABEL}['"]?[ \t]*[:：=][ \t]*)?(?:{self.style.pattern})""", re.M)
        style = labelled if self.names else self.style
        parts, done = [], 0
        while done < len(text):  # In slices, or the parts of a long text would fill the memory.
            end = text.find("\n", done + 2**20) + 1 or len(text)
            parts.append(style.sub(lambda match: " " * len(match[0]), text[done:end]))
            done = end
        return "".join(parts)


def without_towers(text: str) -> str:
    """The text with spaces in place of the start and the goal, which prose quotes as plateaus."""
    if "[]" not in text:
        return text
    return _TOWER.sub(lambda match: " " * len(match[0]) if match[0].count("[]") > 1 else match[0], text)


def label(text: str, match: re.Match[str]) -> str:
    """The name that stands before a stack, or nothing."""
    end = match.start() if match[0][:1] in "[({|" else match.start(1)
    found = _LABEL_AHEAD.search(text[max(0, end - 30) : end])
    return folded(found[1]) if found else ""


def as_state(stacks: list[Stack]) -> State | None:
    """The stacks as a state, if each disk is there once and lies on a larger one."""
    disks = sorted(disk for stack in stacks for disk in stack)
    ordered = all(below > above for stack in stacks for below, above in pairwise(stack))
    return State(tuple(stacks)) if ordered and disks and disks == list(range(1, len(disks) + 1)) else None


def _numbers(body: str) -> Stack:
    return tuple(int(number[:9]) for number in re.findall(r"\d+", body))


def _whole(stacks: list[Stack], pegs: int, disks: list[int]) -> list[range]:
    """The rows of so many stacks that hold every disk once."""
    rows, at = [], 0
    while at + pegs <= len(stacks):
        row = stacks[at : at + pegs]
        whole = sum(map(len, row)) == len(disks) and sorted(disk for stack in row for disk in stack) == disks
        if whole:
            rows.append(range(at, at + pegs))
        at += pegs if whole else 1
    return rows


def _covered(rows: list[range]) -> int:
    return sum(map(len, rows))
