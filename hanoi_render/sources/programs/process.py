"""A command in a process of its own, with limits. It guards against mistakes, not against malice."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

import psutil

from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import printable

_POLL_SECONDS = 0.03
_SEARCH_SECONDS = 0.25
"""Between two searches for child processes, each of which reads the whole process table."""
_KEPT_VARIABLES = ("PATH", "PATHEXT", "SYSTEMROOT", "COMSPEC", "JAVA_HOME", "LD_LIBRARY_PATH", "DOCKER_HOST")
"""What an interpreter or a compiler needs in order to start."""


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


class Process:
    def __init__(self, command: Sequence[str], folder: Path, limits: Limits, **streams: Any) -> None:
        environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(folder))
        environment |= {"LANG": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONHASHSEED": "0", "MPLBACKEND": "agg"}
        self.popen = subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **streams)
        self._limits = limits
        self._family: set[psutil.Process] = set()
        self._next_search = 0.0

    def wait(
        self, done: Callable[[float], bool], seconds: float, files: Sequence[Path] = ()
    ) -> Failure | None:
        """Waits until `done(timeout)`, or says which limit is passed. `files` take the process's output."""
        deadline = time.monotonic() + seconds
        while True:
            finished = done(_POLL_SECONDS)
            if sum(file.stat().st_size for file in files) > self._limits.output_mb << 20:
                return self._limits.exceeded("output")
            if finished:
                return None
            if self._memory() > self._limits.memory_mb << 20:
                return self._limits.exceeded("memory")
            if time.monotonic() > deadline:
                return self._limits.exceeded("time")

    def has_ended(self, timeout: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(timeout)
        return self.popen.returncode is not None

    def stop(self) -> None:
        """Ends the process and all that it started."""
        self._find_family()
        if os.name == "posix":  # The group also holds children whose parent has ended.
            with suppress(OSError):
                os.killpg(self.popen.pid, signal.SIGKILL)
        for member in self._family:
            with suppress(psutil.Error):
                member.kill()
        self.popen.wait()

    def _find_family(self) -> None:
        if self.popen.returncode is None:
            with suppress(psutil.Error):
                head = psutil.Process(self.popen.pid)
                self._family.update([head], head.children(recursive=True))

    def _memory(self) -> int:
        if time.monotonic() > self._next_search:
            self._find_family()
            self._next_search = time.monotonic() + _SEARCH_SECONDS
        total = 0
        for member in list(self._family):
            try:
                total += member.memory_info().rss
            except psutil.Error:
                self._family.discard(member)
        return total


def exit_in_words(code: int) -> str:
    if code >= 0:
        return f"It ended with exit code {code}."
    cause = ", as a recursion without end also is" if code == -signal.SIGSEGV else ""
    return f"It was ended by a signal ({signal.strsignal(-code)}){cause}."
