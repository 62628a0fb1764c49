"""Runs a Python program on the main thread, and reports what it did: see `Job` and `Recording`."""

import __future__

import _thread
import ast
import atexit
import builtins
import gc
import io
import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice
from opcode import opname
from types import FrameType, ModuleType
from typing import Any, NoReturn

from .errors import describe
from .lists import PegWatcher, kept_moves
from .streams import Keyboard, Output, new_files
from .values import argument, shown
from .windows import hide_windows

OUTER_CALLS = 4
"""The pegs are in reach of the globals, or of one of this many outermost calls."""
_DETAILED_EVENTS = 10_000
"""Later calls are recorded without the items of their lists, which take long to write."""
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
_IS_FUNCTION, _IS_GENERATOR = 0x01, 0x20
_REPORT, _POLL_SECONDS = 3, 0.05
_sleep = time.sleep


def _parameters(frame: FrameType) -> list[str]:
    code = frame.f_code
    return [
        each
        for each in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        if each in frame.f_locals
    ]


class Tracer:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job, self.file, self.pid = job, os.path.abspath(job["file"]), os.getpid()
        self.root = os.getcwd()
        self.events: list[Any] = []
        self.entries: dict[FrameType, object] = {}
        self.output = Output(self)
        self.keyboard = Keyboard(self, self.output)
        self.module = job["shell"].user_module if "shell" in job else ModuleType("__main__")
        self.open: dict[FrameType, int] = {}
        self.pegs = PegWatcher() if job["watch"] else None
        self.last_locals: dict[str, Any] = {}
        self.kept: list[str] = []
        self.skipped = os.fstat(1).st_size
        """The bytes that were printed before the run, or the call, that is judged."""
        self.failure: tuple[str, str, int | None, str | None] | None = None
        self.ending = threading.Lock()
        self.busy_limit: tuple[float, str, int | None] = job["busy_seconds"], "time", None
        """The processor time at which it is stopped, and the kind and the line of that failure."""

    def run(self) -> NoReturn:
        job, names, result = self.job, vars(self.module), None
        self._take_over()
        self.start_clock()
        try:
            hide_windows(job["code"])
            exec(job["setup"], names)
            parts = self._compiled()
            threading.settrace(self.enter)
            sys.settrace(self.enter)
            for part in parts:
                try:
                    if waiting := eval(part, names):  # A notebook's cell may hold `await`.
                        __import__("asyncio").run(waiting)
                except Exception as error:  # Before a call, a statement may need one that we left out.
                    if not job["call"] or isinstance(error, ImportError):
                        raise
            if job["call"]:
                self.forget()
                result = eval(job["call"], names)
                result = list(result) if isinstance(result, Iterator) else result
        except BaseException as error:
            self.crash(error)
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        atexit._run_exitfuncs()
        sys.settrace(None)
        with suppress(Exception):
            self.kept = kept_moves(result, [names, self.last_locals])
        self.stop(None)

    def _take_over(self) -> None:
        """Makes this process look as `python program.py` would."""
        job, folder = self.job, os.path.dirname(self.file)
        # Its own modules come first, unless a marker has given it the name of one of Python's.
        own = [folder, self.root]
        is_a_namesake = os.path.basename(self.file).removesuffix(".py") in sys.stdlib_module_names
        sys.path[:] = [*sys.path[1:], *own] if is_a_namesake else [*own, *sys.path[1:]]
        if "random" in job["code"]:  # Each run must be like the last.
            __import__("random").seed(0)
        os.chdir(folder)
        sys.modules.pop("child", None)
        vars(self.module).update(__file__=self.file, __name__="program" if job["call"] else "__main__")
        sys.modules[self.module.__name__] = self.module
        sys.argv, builtins.input = [job["file"], *job["arguments"]], self.keyboard.input
        keys = io.TextIOWrapper(io.BufferedReader(self.keyboard), "utf-8")
        screen = self.output.screen
        vars(sys).update(stdin=keys, __stdin__=keys, stdout=screen, __stdout__=screen)
        sys.setrecursionlimit(job["depth"] * 3 + 100)
        threading.excepthook = lambda told: self.crash(told.exc_value or Exception())
        time.sleep = lambda seconds: None
        atexit._clear()

    def _compiled(self) -> list[Any]:
        """A notebook's cells are compiled apart. Annotations are not evaluated, as from Python 3.14 on."""
        cells, tree = self.job["cell_lines"], ast.parse(self.job["code"], self.file)
        flags = __future__.annotations.compiler_flag | (ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if cells else 0)
        parts = groupby(
            tree.body, lambda node: node if self.job["call"] else sum(at <= node.lineno for at in cells)
        )
        return [compile(ast.Module([*part], []), self.file, "exec", flags, True) for _, part in parts]

    def forget(self) -> None:
        """What the file did while it was loaded is not the call's doing."""
        self.output.show_all()
        self.events.clear()
        self.entries.clear()
        self.skipped, self.pegs = os.fstat(1).st_size, self.pegs and PegWatcher()

    def stop(self, kind: str | None, line: int | None = None) -> NoReturn:
        """Reports, and ends the process at once, since a program can catch any exception."""
        sys.settrace(None)
        self.ending.acquire()
        try:
            if kind:
                self.failure = kind, "", line or (self.loop_line() if kind == "loop" else self.line()), None
            elif self.pid == os.getpid():
                for each in gc.get_objects():  # As Python's own end would, for files that were left open.
                    if issubclass(type(each), io.TextIOWrapper | io.BufferedWriter):
                        with suppress(Exception):
                            each.flush()
            if self.pid == os.getpid():  # A process that it forked also comes here.
                self.report(self.job["keep"] if kind else None)
        finally:
            os._exit(0)

    def report(self, keep: int | None) -> None:
        fields = {
            "events": self.events[:keep],
            "marks": self.output.marks[:keep],
            "printed": (self.skipped, os.fstat(1).st_size),
            "logged": ""
            if keep is not None
            else new_files(os.path.dirname(self.file), self.job["output_bytes"]),
            "kept": "\n".join(self.kept[:keep]),
            "changes": self.pegs.changes[:keep] if self.pegs else [],
            "questions": self.keyboard.asked(),
            "answers": self.keyboard.times,
            "closed": self.keyboard.has_closed,
            "entries": list(self.entries.values())[:100],
            "failure": self.failure,
        }
        os.write(_REPORT, json.dumps(fields).encode() + b"\n")

    def start_clock(self) -> None:
        """Only the user's limit goes by the clock: ours must not depend on how busy the machine is."""

        def watch(end: float) -> None:
            while time.monotonic() < end and time.process_time() < self.busy_limit[0]:
                _sleep(_POLL_SECONDS)
            _, kind, line = self.busy_limit if time.monotonic() < end else (0, "time", None)
            self.stop(kind, line or self.line(sys._current_frames()[threading.main_thread().ident or 0]))

        # Unlike a Thread, it is not one of the program's own.
        _thread.start_new_thread(watch, (time.monotonic() + self.job["seconds"],))

    def run_untraced(self) -> None:
        """A long calculation is not endless, and goes a hundred times as fast without the tracer."""
        if not (seconds := self.job["untraced_seconds"]):
            self.stop("loop")
        sys.settrace(None)
        threading.settrace(None)
        self.busy_limit = time.process_time() + seconds, "loop", self.loop_line()

    def loop_line(self) -> int:
        latest = self.events[-2000:]
        return min((line for line in self.job["loop_lines"] if line in latest), default=self.line())

    def crash(self, error: BaseException) -> None:
        if failure := describe(error, self.file, self.root):
            self.failure = failure
            while self.events and isinstance(self.events[-1], int) and self.events[-1] < 0:
                self.events.pop()  # These calls did not return: the exception ended them.

    def solving(self, frame: FrameType | None) -> bool:
        """Whether this frame is a solver's, or was called from one."""
        while frame and frame.f_code.co_name not in self.job["solvers"]:
            frame = frame.f_back
        return bool(frame)

    def line(self, frame: FrameType | None = None) -> int:
        """The program's line that is at work; 0 if there is none."""
        frame = frame or sys._getframe()
        while frame and frame.f_code.co_filename != self.file:
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def enter(self, frame: FrameType, event: str, value: object) -> Any:
        code = frame.f_code
        size = self.job["solvers"].get(code.co_name) if code.co_filename.startswith(self.root) else None
        if size is not None and frame not in self.entries and not self.solving(frame.f_back):
            given = {name: shown(frame.f_locals[name], 1) for name in _parameters(frame) if name != "self"}
            disks = int(text) if (text := given.pop(size, "")).isdecimal() else None
            self.entries[frame] = (
                len(self.events),
                code.co_name,
                self.line(frame.f_back),
                disks,
                [*given.values()],
            )
        if code.co_filename != self.file:
            return None
        # A generator is entered again after each value that it yields.
        if code.co_flags & _IS_FUNCTION and code.co_name not in _COMPREHENSIONS and frame not in self.open:
            caller, values = self.line(frame.f_back), frame.f_locals
            depth = 2 if len(self.events) < _DETAILED_EVENTS else 0
            arguments = [argument(name, values[name], depth) for name in _parameters(frame)]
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
