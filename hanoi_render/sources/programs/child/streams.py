"""The program's standard streams. They are real files, which also note the time and answer questions."""

import io
import os
import sys
from contextlib import suppress
from typing import Any, Protocol


class Watched(Protocol):
    """What the streams need of the tracer."""

    job: dict[str, Any]
    events: list[Any]

    def line(self) -> int: ...
    def solving(self, frame: Any) -> bool: ...
    def stop(self, kind: str | None) -> None: ...


class Output(io.FileIO):
    def __init__(self, tracer: Watched) -> None:
        super().__init__(1, "w", closefd=False)
        self.tracer, self.lines, self.tail = tracer, 0, b""
        self.marks: list[tuple[int, int]] = []
        """After each write that ends a line: the size of the output, and the time."""
        self.screen = io.TextIOWrapper(self, "utf-8", "replace", "\n", line_buffering=True)

    def show_all(self) -> None:
        """Writes the line that has been begun."""
        with suppress(ValueError):  # The program may have closed its output.
            self.screen.flush()

    def write(self, data: Any) -> int:
        data = bytes(data)
        written, self.tail = super().write(data), (self.tail + data)[-400:]
        if b"\n" in data:
            self.lines += data.count(b"\n")
            self.marks.append((self.tell(), len(self.tracer.events)))
            if len(self.marks) > 5 * self.tracer.job["keep"]:
                self.tracer.stop("loop")
        return written


class Keyboard(io.FileIO):
    """Types n at every question, and Enter where the program only waits."""

    def __init__(self, tracer: Watched, output: Output) -> None:
        super().__init__(0, closefd=False)
        self.tracer, self.output = tracer, output
        self.questions: list[tuple[int, str]] = []
        self.times: list[int] = []
        """Of the answers that the program takes notice of."""
        self.last: object = None
        self.has_closed = False

    def input(self, prompt: object = "") -> str:
        if (answer := self.answer(str(prompt))) is None:
            self.tracer.stop(None)
        return answer or ""

    def answer(self, prompt: str) -> str | None:
        """None if it offers another round, or refuses the answer: a user would close it now."""
        job, output, question = self.tracer.job, self.output, (self.tracer.line(), prompt)
        output.show_all()
        printed = output.tail.decode(errors="replace")
        if printed[-1:] not in "\n":
            os.write(1, b"\n")
        output.tail = b""
        if question[0] in job["waiting_lines"] or self.tracer.solving(sys._getframe()):
            return ""
        if question in self.questions[:1] or (question, printed) == self.last:
            self.has_closed = True
            return None
        self.last = question, printed
        self.times.append(len(self.tracer.events))
        words = (prompt or printed[-80:]).lower().replace(" ", "")
        for yes, no in (("yes", "no"), ("y", "n")):
            if f"{yes}/{no}" in words:  # "Show the moves?" comes before them, and "Again?" after.
                return yes if output.lines < 2 ** job["n"] - 1 else no
        if question[0] in job["choosing_lines"]:
            return ""
        self.questions.append(question)
        return str(job["n"])

    def readinto(self, buffer: Any) -> int:
        line = b"" if (answer := self.answer("")) is None else f"{answer}\n".encode()
        buffer[: len(line)] = line
        return len(line)

    def readall(self) -> bytes:
        return super().read(64)

    def asked(self) -> list[int]:
        """The lines that were given n. A program that read its input whole has moved along the real file."""
        with suppress(OSError):
            if os.lseek(0, 0, os.SEEK_CUR):
                self.times.insert(0, 0)
                self.questions.insert(0, (0, ""))
        return [line for line, _ in self.questions]


def new_files(folder: str, limit: int) -> str:
    """What the program wrote to files. Those that were handed in have the time 0."""
    data = b""
    with suppress(OSError):
        for entry in os.scandir(folder):
            if entry.is_file(follow_symlinks=False) and entry.stat().st_mtime and entry.name[-3:] != ".py":
                with open(entry, "rb") as file:
                    data += file.read(limit - len(data))
    return data.decode(errors="replace")
