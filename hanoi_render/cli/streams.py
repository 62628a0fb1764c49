"""Standard output and error that survive a closed pipe, so that the exit code is still the verdict."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TextIO, cast

from hanoi_render.support.errors import HanoiError

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)
"""Windows reports the second."""


class _Stream:
    """Once a write fails, the rest is discarded."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._failed(error)
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._failed(error)

    def _failed(self, error: OSError) -> None:
        # Replacing the descriptor also keeps Python's own flush at exit from failing.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())


class _Output(_Stream):
    def __init__(self, stream: TextIO, only_prints: bool) -> None:
        super().__init__(stream)
        self._only_prints = only_prints

    def _failed(self, error: OSError) -> None:
        super()._failed(error)
        if error.errno not in _CLOSED_PIPE:
            raise HanoiError(f"Cannot write standard output: {error.strerror}; send it elsewhere.") from error
        if self._only_prints:
            sys.exit(0)  # `| head` has had all that it asked for.


@contextmanager
def guarded_stderr() -> Iterator[None]:
    with ExitStack() as stack:
        stream = sys.stderr or stack.enter_context(Path(os.devnull).open("w"))
        with redirect_stderr(cast(TextIO, _Stream(stream))):
            yield


@contextmanager
def guarded_stdout(only_prints: bool) -> Iterator[None]:
    """A command that `only_prints` stops when its reader does. Any other finishes its work unheard."""
    if sys.stdout is None and only_prints:
        raise HanoiError("Standard output is closed: send it to a terminal, a file or a pipe.")
    with ExitStack() as stack:
        stream = sys.stdout or stack.enter_context(Path(os.devnull).open("w"))
        with redirect_stdout(cast(TextIO, _Output(stream, only_prints))) as output:
            try:
                yield
            finally:
                output.flush()
