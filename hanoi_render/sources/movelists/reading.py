"""A list's text, and what comes of reading it, whatever its notation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Fault, Run
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.support.text import Quote, Unreadable, decode, printable, read_bytes

MAX_DEPTH = 40
SAMPLE = 2**15
"""The characters at the top of a file from which its notation is learnt."""

_NESTED = re.compile(rf"[\[({{](?:[^\[\](){{}}\n]{{0,20}}+\s{{0,200}}+[\[({{]){{{MAX_DEPTH}}}")
_WIDTH = 100
"""The characters of a line that a message shows."""


class ListText(NamedTuple):
    """A file's characters, with plain line ends and no colour codes."""

    content: str
    encoding: str

    def quote(self, offset: int) -> Quote:
        start = self.content.rfind("\n", 0, offset) + 1
        end = self.content.find("\n", offset)
        end = len(self.content) if end < 0 else end
        first = start if end - start <= _WIDTH else max(start, offset - _WIDTH // 2)
        last = min(end, first + _WIDTH)
        before, after = "…" * (first > start), "…" * (last < end)
        shown = printable(before + self.content[first:last] + after).rstrip()
        return Quote(self.content.count("\n", 0, start) + 1, shown, len(before) + offset - first)

    def lines(self, start: int, end: int) -> str:
        """Where a stretch of the text is, in words."""
        first, last = self.quote(start).line, self.quote(end).line
        return f"line {first}" if first == last else f"lines {first} to {last}"

    def error(self, reason: str, offset: int) -> Unreadable:
        return Unreadable(reason, self.quote(offset))


def load(source: Path | str | bytes) -> ListText:
    """The text of a path, of standard input ("-") or of a file's bytes."""
    text = ListText(
        *decode(source) if isinstance(source, bytes) else decode(read_bytes(source), Path(source).suffix)
    )
    if deep := _NESTED.search(text.content, 0, SAMPLE):
        reason = f"Brackets are nested more than {MAX_DEPTH} deep: write the moves as one flat list."
        raise text.error(reason, deep.start())
    return text


@dataclass(frozen=True)
class Reading:
    """A file's moves as a run, and how the file was understood."""

    run: Run
    read_as: str
    text: ListText
    starts: Sequence[int]
    """Where in the text each move stands, the illegal one too."""
    why: str | None = None
    """The illegal move's fault in words, where the notation can say more than the run."""

    doubt: str | None = None
    """A fact that the file states and its moves do not bear out."""

    exact: bool = False
    """The file is in a format with a grammar of its own: our JSON or text, or a planner's actions."""

    def __repr__(self) -> str:
        return f"Reading({self.run!r}, {self.read_as!r})"

    def quote(self, move: int) -> Quote:
        """The line of a move. The first is number 1."""
        return self.text.quote(self.starts[move - 1])

    def reason(self) -> str | None:
        """Why the move after the legal ones is not allowed, if there is one."""
        return self.run.fault and (self.why or why_refused(self.run.fault, self.run.puzzle, Words()))

    def stopped_by(self, fault: Fault | None) -> "Reading":
        """This reading with a fault after its legal moves, unless one of its moves is itself illegal."""
        fault = self.run.fault or fault
        if fault is None:
            return self
        placed = fault._replace(line=self.quote(self.run.count + 1).line)
        return replace(self, run=replace(self.run, fault=placed))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
