"""Runs a Python program under child/tracer.py, as often as is needed, in one process that is kept for it."""

import json
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple

from hanoi_render.sources.programs.process import Failure, Limits, Process, exit_in_words
from hanoi_render.sources.programs.source import Program

_SERVE = "import sys; sys.path.insert(0, sys.argv[1]); from child import tracer; tracer.serve()"
_GRACE_SECONDS = 2
"""For Python to start, and for the tracer to say at which line the time ran out."""


class Job(NamedTuple):
    code: str
    call: str | None
    """What to evaluate once the code has run."""
    arguments: Sequence[str]
    n: int
    """The answer to the program's questions."""
    waiting_lines: Sequence[int]
    """Lines that throw the answer away."""
    choosing_lines: Sequence[int]
    """Lines that only compare it with a word."""
    loop_lines: Sequence[int]
    steps: int
    """A program with more events than this is endless."""
    untraced_seconds: float
    """Unless it then ends within this time."""
    depth: int
    """One with more open calls than this is endless too."""
    keep: int
    """How many events of an endless program to keep."""
    seconds: float
    watch: bool = False
    """Whether to note the changes of lists, which is slow."""


class Recording(NamedTuple):
    """A time is the number of events so far."""

    events: Sequence[Any] = ()
    """A line's number; a call as [function, its line, its caller's line, [[name, text, identity], ...]];
    or a return as -1 - the index of its call."""
    printed: str = ""
    line_times: Sequence[int] = ()
    """When each printed line was ended."""
    logged: str = ""
    """What was written to files, or else to standard error."""
    kept: str = ""
    """The list that was returned, yielded or left in a variable."""
    changes: Sequence[tuple[int, str, list[str], list[Any]]] = ()
    """Of lists: the time, the list's identity, the names that lead to it, and its new items."""
    questions: Sequence[int] = ()
    """The lines that were given n."""
    failure: Failure | None = None


class Recorder:
    def __init__(self, program: Program, limits: Limits) -> None:
        self._program, self._limits = program, limits
        self._folder = TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True)
        self._process: Process | None = None
        self._results: SimpleQueue[bytes] = SimpleQueue()

    def record(self, job: Job) -> Recording:
        process = self._process = self._process or self._start()
        fixed = {
            "file": "program.py",
            "folder": self._folder.name,
            "setup": self._program.setup,
            "output_bytes": self._limits.output_mb << 20,
        }
        assert process.popen.stdin
        with suppress(OSError):  # If the process has died, its missing answer says so.
            process.popen.stdin.write(json.dumps(job._asdict() | fixed).encode() + b"\n")
            process.popen.stdin.flush()
        answer: list[bytes] = []

        def answered(timeout: float) -> bool:
            with suppress(Empty):
                answer.append(self._results.get(timeout=timeout))
            return bool(answer) or process.has_ended(0)

        recording = Recording(failure=process.wait(answered, job.seconds + _GRACE_SECONDS))
        if not recording.failure:
            try:
                fields = json.loads(b"".join(answer))
                recording = Recording(**fields | {"failure": self._failure(fields["failure"])})
            except ValueError:
                process.has_ended(1)
                died = Failure("crashed", exit_in_words(process.popen.returncode or 0), "exit")
                recording = Recording(failure=died)
        failure = recording.failure
        if failure and (failure.is_final or (failure.kind == "loop" and job.untraced_seconds)):
            self._stop()
        return recording

    def close(self) -> None:
        self._stop()
        self._folder.cleanup()

    def _start(self) -> Process:
        command = [
            sys.executable,
            "-P",
            "-B",
            "-c",
            _SERVE,
            str(Path(__file__).parent),
            str(self._program.folder),
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = Process(command, Path(self._folder.name), self._limits, **pipes)
        self._results = SimpleQueue()
        threading.Thread(target=_forward, args=(process.popen.stdout, self._results), daemon=True).start()
        return process

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            process.stop()
            assert process.popen.stdin
            with suppress(OSError):
                process.popen.stdin.close()

    def _failure(self, told: Any) -> Failure | None:
        if told is None:
            return None
        kind, reason, line = told
        if kind in ("exception", "syntax"):
            return Failure("crashed", reason, kind, line or None)
        if kind in ("time", "output"):
            return self._limits.exceeded(kind)._replace(line=line or None)
        if kind == "recursion":
            reason = "The recursion does not end: the calls go ever deeper, past any base case."
        else:
            reason = "It does not end: it was stopped after far more steps than a solution takes."
        return Failure("endless", reason, kind, line or None)


def _forward(pipe: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")
