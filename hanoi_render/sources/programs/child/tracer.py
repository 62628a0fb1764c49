"""Reads jobs, runs each, and writes what it did: `Job` and `Recording` of recorder.py, as lines of JSON."""

import _thread
import builtins
import io
import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from opcode import opname
from types import FrameType, ModuleType
from typing import Any, NoReturn

from .lists import PegWatcher, kept_moves
from .streams import Keyboard, Stream, take_files
from .values import argument
from .windows import hide_windows

OUTER_CALLS = 4
"""The pegs are in reach of the globals, or of one of this many outermost calls."""
_DETAILED_EVENTS = 10_000
"""Later calls are recorded without the items of their lists, which take long to write."""
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
_IS_FUNCTION, _IS_GENERATOR = 0x01, 0x20


class Tracer:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.events: list[Any] = []
        self.out, self.err, self.keyboard = Stream(self), Stream(self), Keyboard(self)
        self.module = ModuleType("program" if job["call"] else "__main__")
        self.open: dict[FrameType, int] = {}
        self.pegs = PegWatcher() if job["watch"] else None
        self.last_locals: dict[str, Any] = {}
        self.kept: list[str] = []
        self.failure: tuple[str, str, int | None] | None = None
        self.done = threading.Event()

    def record(self) -> dict[str, Any]:
        thread = threading.Thread(target=self.run, daemon=True)
        thread.start()
        if not self.done.wait(self.job["seconds"]):
            self.failure = "time", "", self.line(sys._current_frames().get(thread.ident or 0))
        endless = self.failure and self.failure[0] not in ("exception", "syntax")
        keep = self.job["keep"] if endless else None
        times = [time for time in self.out.line_times[:keep] if keep is None or time <= keep]
        lines = self.out.data.decode(errors="replace").split("\n", len(times))
        written = take_files(self.job["folder"], self.job["output_bytes"])
        return {
            "events": self.events[:keep],
            "printed": "\n".join(lines[:-1] if endless else lines),
            "line_times": times,
            "logged": "" if endless else (written or self.err.data).decode(errors="replace"),
            "kept": "\n".join(self.kept),
            "changes": self.pegs.changes[:keep] if self.pegs else [],
            "questions": [line for line, _ in self.keyboard.questions],
            "failure": self.failure,
        }

    def run(self) -> None:
        job, names = self.job, vars(self.module)
        os.chdir(job["folder"])
        names.update(__file__=job["file"], open=self.keyboard.open)
        sys.modules[self.module.__name__] = self.module
        sys.argv, sys.stdin, builtins.input = (
            [job["file"], *job["arguments"]],
            self.keyboard,
            self.keyboard.input,
        )
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(stream, "utf-8", "replace", "\n", write_through=True)  # type: ignore[type-var]
            for stream in (self.out, self.err)
        )
        if logging := sys.modules.get("logging"):  # Its handlers still write to the last job's streams.
            logging.root.handlers.clear()
        sys.setrecursionlimit(job["depth"] * 3 + 100)
        result = None
        try:
            hide_windows(job["code"])
            exec(job["setup"], names)
            code = compile(job["code"], job["file"], "exec", dont_inherit=True)
            others = set(threading.enumerate())
            threading.excepthook = lambda told: self.crash(told.exc_value or Exception())
            threading.settrace(self.enter)
            sys.settrace(self.enter)
            exec(code, names)
            if job["call"]:
                self.forget()
                result = eval(job["call"], names)
                result = list(result) if isinstance(result, Iterator) else result
            for thread in set(threading.enumerate()) - others:
                thread.join()
        except BaseException as error:
            self.crash(error)
        sys.settrace(None)
        threading.settrace(None)
        with suppress(Exception):  # The program may have left anything in either place.
            sys.stdout.flush()
        with suppress(Exception):
            self.kept = kept_moves(result, [names, self.last_locals])
        self.done.set()

    def forget(self) -> None:
        """What the file did while it was loaded is not the call's doing."""
        for record in (self.events, self.out.data, self.out.line_times, self.err.data):
            record.clear()
        self.pegs = self.pegs and PegWatcher()

    def stop(self, kind: str | None, line: int | None = None) -> NoReturn:
        """Holds the program's thread for ever, since a program can catch any exception."""
        threading.settrace(None)
        self.failure = (kind, "", line or self.line()) if kind else None
        self.done.set()
        while True:
            threading.Event().wait()

    def stop_loop(self) -> NoReturn:
        self.stop("loop", self.loop_line())

    def run_untraced(self) -> None:
        """A long calculation is not endless, and goes a hundred times as fast without the tracer."""
        if not (seconds := self.job["untraced_seconds"]):
            self.stop_loop()
        line = self.loop_line()

        def give_up() -> None:
            if not self.done.wait(seconds):
                self.failure = "loop", "", line
                self.done.set()

        sys.settrace(None)
        threading.settrace(None)
        _thread.start_new_thread(give_up, ())  # Unlike a Thread, it is not waited for as the program's own.

    def loop_line(self) -> int:
        latest = self.events[-2000:]
        return min((line for line in self.job["loop_lines"] if line in latest), default=self.line())

    def crash(self, error: BaseException) -> None:
        if not isinstance(error, SystemExit):
            self.failure = self.describe(error)
            while self.events and isinstance(self.events[-1], int) and self.events[-1] < 0:
                self.events.pop()  # These calls did not return: the exception ended them.

    def describe(self, error: BaseException) -> tuple[str, str, int | None]:
        if isinstance(error, SyntaxError) and error.filename == self.job["file"]:
            return "syntax", f"{type(error).__name__}: {error.msg}", error.lineno
        line, trail = None, error.__traceback__
        while trail:
            line = trail.tb_lineno if trail.tb_frame.f_code.co_filename == self.job["file"] else line
            trail = trail.tb_next
        if isinstance(error, RecursionError):
            return "recursion", "", line
        return "exception", f"{type(error).__name__}: {error}"[:300].removesuffix(": "), line

    def line(self, frame: FrameType | None = None) -> int:
        """The program's line that is at work; 0 if there is none."""
        frame = frame or sys._getframe()
        while frame and frame.f_code.co_filename != self.job["file"]:
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def enter(self, frame: FrameType, event: str, value: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.job["file"]:
            return None
        # A generator is entered again after each value that it yields.
        if code.co_flags & _IS_FUNCTION and code.co_name not in _COMPREHENSIONS and frame not in self.open:
            caller, values = self.line(frame.f_back), frame.f_locals
            names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            depth = 2 if len(self.events) < _DETAILED_EVENTS else 0
            arguments = [argument(name, values[name], depth) for name in names]
            self.open[frame] = len(self.events)
            self.events.append((code.co_name, code.co_firstlineno, caller, arguments))
            if len(self.open) > self.job["depth"]:
                waiting = [each.f_lineno for each in self.open]
                self.stop("recursion", max(set(waiting), key=waiting.count))
        return self.step

    def step(self, frame: FrameType, event: str, value: object) -> Any:
        if self.pegs:
            outer = {call: dict(each.f_locals) for each, call in islice(self.open.items(), OUTER_CALLS)}
            self.pegs.look({-1: vars(self.module)} | outer, len(self.events))
        if event == "line":
            self.events.append(frame.f_lineno or 0)
            if len(self.events) > self.job["steps"]:
                self.run_untraced()
        elif event == "return" and frame in self.open:
            code = frame.f_code
            returns = opname[code.co_code[frame.f_lasti]] in ("RETURN_VALUE", "RETURN_CONST")
            if returns or not code.co_flags & _IS_GENERATOR:
                self.events.append(-1 - self.open.pop(frame))
                self.last_locals = self.last_locals if self.open else dict(frame.f_locals)
        return self.step


def serve() -> None:
    jobs, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.path[:] = [*sys.path[1:], sys.argv[2]]  # Last, lest a classmate's random.py hide the real one.
    time.sleep = lambda seconds: None
    for line in jobs:
        print(json.dumps(Tracer(json.loads(line)).record()), file=results, flush=True)
    os._exit(0)
