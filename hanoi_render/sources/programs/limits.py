"""What a program may use, and how it may fail."""

import signal
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hanoi_render.locales.phrase import Phrase
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import printable

_EXCUSES = {
    "package": "install what it needs where hanoi runs, or run it by hand",
    "python2": 'run it by hand, or with --with "python2 {file}"',
    "newer": "mark it on a newer Python",
    "system": "run it by hand, or with --trust if it needs more than its own folder",
}


@dataclass(frozen=True)
class Limits:
    """What one run of a program may use, its child processes included."""

    seconds: float = 10
    memory_mb: int = 1024
    output_mb: int = 16

    def __post_init__(self) -> None:
        if not all(0 < limit <= 10**6 for limit in vars(self).values()):
            raise HanoiError("A limit must be above 0 and at most a million, as in --timeout 10.")

    def exceeded(self, kind: str, line: int | None = None) -> "Failure":
        amount = {"time": self.seconds, "output": self.output_mb, "memory": self.memory_mb}.get(kind, 0)
        return Failure("endless", Phrase(f"endless.{kind}", amount=f"{amount:g}"), kind, line)


class Failure(NamedTuple):
    """Why a program did not reach its end."""

    verdict: Literal["crashed", "endless"]
    reason: str
    kind: str = "exception"
    """Or syntax, exit, recursion, loop, time, output, memory."""
    line: int | None = None
    about: str | None = None
    """What it may owe to us: our "input", or what our machine lacks, as a key of `_EXCUSES`."""

    @property
    def is_final(self) -> bool:
        """Whether running the program again would cost much and show nothing new."""
        return self.kind in ("time", "memory", "output", "syntax") or bool(self.excuse)

    @property
    def excuse(self) -> Phrase | None:
        advice = _EXCUSES.get(self.about or "")
        return Phrase(f"unmarked.{self.about}", advice, error=self.reason) if advice else None

    def __str__(self) -> str:
        return printable(f"Line {self.line}: {self.reason}" if self.line else self.reason)


def exited(code: int) -> Failure:
    told = Phrase("exit", code=code) if code >= 0 else Phrase("signal", name=signal.strsignal(-code))
    return Failure("crashed", told, "exit")
