"""What stands in for the program's keyboard and screen."""

import io
import os
from contextlib import suppress
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .tracer import Tracer


class Stream(io.RawIOBase):
    """Keeps what is written, and after how many events."""

    def __init__(self, tracer: "Tracer") -> None:
        self.tracer, self.data = tracer, bytearray()
        self.line_times: list[int] = []

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A program that wraps its output anew would close it."""

    def write(self, data: Any) -> int:
        self.data += data
        self.line_times += [len(self.tracer.events)] * bytes(data).count(b"\n")
        if len(self.data) > self.tracer.job["output_bytes"]:
            self.tracer.stop("output")
        if len(self.line_times) > 5 * self.tracer.job["keep"]:
            self.tracer.stop_loop()
        return len(data)


class Keyboard(io.StringIO):
    """Types n at every question, and Enter where the program only waits."""

    def __init__(self, tracer: "Tracer") -> None:
        super().__init__(f"{tracer.job['n']}\n")
        self.tracer = tracer
        self.questions: list[tuple[int, str]] = []
        self.last: object = None
        self.seen = 0

    def input(self, prompt: object = "") -> str:
        out, question = self.tracer.out, (self.tracer.line(), str(prompt))
        printed = out.data[self.seen :].decode(errors="replace")
        if printed[-1:] not in "\n":
            out.write(b"\n")
        self.seen = len(out.data)
        if question[0] in self.tracer.job["waiting_lines"]:
            return ""
        # It offers another round, or refuses the answer: a user would close it now.
        if question in self.questions[:1] or (question, printed) == self.last:
            self.tracer.stop(None)
        self.last = question, printed
        words = (question[1] or printed[-80:]).lower().replace(" ", "")
        for yes, no in (("yes", "no"), ("y", "n")):
            if f"{yes}/{no}" in words:  # "Show the moves?" comes before them, and "Again?" after.
                return yes if len(out.line_times) < 2 ** self.tracer.job["n"] - 1 else no
        if question[0] in self.tracer.job["choosing_lines"]:
            return ""
        self.questions.append(question)
        return str(self.tracer.job["n"])

    def read(self, size: int | None = -1, /) -> str:
        self.questions.append((self.tracer.line(), ""))
        return super().read(size)

    @property
    def buffer(self) -> Any:
        return SimpleNamespace(read=lambda: self.read().encode(), readline=lambda: self.readline().encode())

    def open(self, file: Any, *arguments: Any, **keywords: Any) -> Any:
        return self if file in (0, "/dev/stdin") else open(file, *arguments, **keywords)  # noqa: PTH123

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.input() + "\n"


def take_files(folder: str, limit: int) -> bytes:
    """What the program wrote to files, which are then removed so that the next job starts without them."""
    data = b""
    for entry in os.scandir(folder):
        with suppress(OSError):
            if entry.is_file(follow_symlinks=False):
                with open(entry, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
                    data += file.read(limit - len(data))
                os.remove(entry)  # noqa: PTH107
    return data
