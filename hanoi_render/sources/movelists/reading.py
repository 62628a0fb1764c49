"""What comes of reading a list, whatever its notation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Fault, Run
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.sources.movelists.text import ListText
from hanoi_render.support.text import Quote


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
        return replace(self, run=replace(self.run, fault=placed), why=None if self.run.fault else self.why)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def lines(text: ListText, start: int, end: int) -> str:
    """Where a stretch of the text is, in words."""
    first, last = text.quote(start).line, text.quote(end).line
    return f"line {first}" if first == last else f"lines {first} to {last}"
