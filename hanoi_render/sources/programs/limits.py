"""What a program may use, and how it may fail."""

import signal
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import printable


@dataclass(frozen=True)
class Limits:
    """What one run of a program may use, its child processes included."""

    seconds: float = 10
    memory_mb: int = 1024
    output_mb: int = 16

    def __post_init__(self) -> None:
        if not all(0 < limit <= 10**6 for limit in vars(self).values()):
            raise HanoiError("A limit must be above 0 and at most a million, as in --timeout 10.")

    def exceeded(self, limit: str) -> "Failure":
        if limit == "time":
            return Failure("endless", f"It was still running after {self.seconds:g} s.", "time")
        if limit == "output":
            return Failure("endless", f"It was still printing after {self.output_mb} MB.", "output")
        return Failure("endless", f"It was still growing after {self.memory_mb} MB of memory.", "memory")


class Failure(NamedTuple):
    """Why a program did not reach its end."""

    verdict: Literal["crashed", "endless"]
    reason: str
    kind: str = "exception"
    """Or syntax, recursion, loop, time, output, memory."""
    line: int | None = None

    @property
    def is_final(self) -> bool:
        """Whether running the program again would cost much and show nothing new."""
        return self.kind in ("time", "memory", "output", "exit", "syntax")

    def __str__(self) -> str:
        return printable(f"Line {self.line}: {self.reason}" if self.line else self.reason)


def exit_in_words(code: int) -> str:
    if code >= 0:
        return f"It ended with exit code {code}."
    cause = ", as a recursion without end also is" if code == -signal.SIGSEGV else ""
    return f"It was ended by a signal ({signal.strsignal(-code)}){cause}."
