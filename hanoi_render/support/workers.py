"""The one way to use all cores: worker processes, of which any may die without stopping the others.

    with on_all_cores(partial(mark, request), submissions) as results:
        for index, result in results:  # As they finish; `index` is the task's place among the tasks.
            if isinstance(result, TaskFailure): ...

A worker is a fresh interpreter that never imports the calling script, so that script needs no `__main__`
guard. `multiprocessing` needs one, and its pools hang or fail as a whole when a worker dies.
"""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, Queue, SimpleQueue
from threading import Lock, Thread, main_thread
from typing import Any, NoReturn, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_GRACE = 5
"""Seconds that a worker gets to unwind, before it is killed."""
_START = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import _serve; _serve(sys.argv[1])"


@dataclass(frozen=True)
class TaskFailure:
    """Stands for the result of a task that raised an exception, or whose worker died."""

    cause: str
    """Such as "ValueError: no pegs", or "its process ended with code -9"."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_all_cores(
    function: Callable[[_Task], _Result], tasks: Iterable[_Task], most: int | None = None
) -> Iterator[Iterator[tuple[int, _Result | TaskFailure]]]:
    """Calls `function` on each task, on the main thread of a worker, even if there is only one task.

    - The function, tasks and results are pickled. A task that is an iterator is sent item by item, and the
      function gets an iterator. Tasks are taken as workers come free; there are at most `most` workers.
    - A task that fails gives a `TaskFailure`, and a new worker takes the next one.
    - When the block ends, by Ctrl-C too, or this process is killed, a busy worker gets SystemExit, so its
      `finally` blocks run. What it made with `tempfile` is deleted even if the worker itself is killed.
    - A worker has this process's folder and environment. It has no input, and what it prints is not shown.
    """
    numbered, finished = enumerate(tasks), SimpleQueue[Any]()
    workers: list[_Worker] = []
    taking, starting, ended = Lock(), Lock(), False

    def take() -> tuple[int, _Task] | None:
        with taking:
            return next(numbered, None)

    def feed() -> None:
        worker = None
        try:
            for index, task in iter(take, None):
                with starting:
                    if ended:
                        break
                    if worker is None:
                        workers.append(worker := _Worker())
                result = worker.call(function, task)
                finished.put((index, result))
                if isinstance(result, TaskFailure):
                    worker = None
        except BaseException as error:
            finished.put(error)
        finished.put(None)

    def results(feeding: int) -> Iterator[tuple[int, _Result | TaskFailure]]:
        while feeding:
            with suppress(Empty):
                news = finished.get(timeout=0.2)  # On Windows, Ctrl-C cannot interrupt an endless wait.
                if isinstance(news, BaseException):
                    raise news
                if news is None:
                    feeding -= 1
                else:
                    yield news

    count = min(cores(), most or cores())
    try:
        for _ in range(count):
            Thread(target=feed, daemon=True).start()
        yield results(count)
    finally:
        with starting, ExitStack() as stack:
            ended = True
            for worker in workers:
                stack.callback(worker.close)
                worker.interrupt()


class _Worker:
    def __init__(self) -> None:
        self._closing, self._held = Lock(), ExitStack()
        scratch = tempfile.TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True)
        self._log = self._held.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, self._held.enter_context(scratch), *_import_path()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,  # Ctrl-C is for the parent, which then stops its workers.
        )

    def call(self, function: Callable[[Any], Any], task: object) -> Any:
        assert self._process.stdout
        try:
            with suppress(_WorkerGoneError):
                if isinstance(task, Iterator):
                    self._send((function, True, None))
                    for item in task:
                        self._send((item,))
                    self._send(())
                else:
                    self._send((function, False, task))
            with suppress(EOFError, pickle.UnpicklingError):
                return pickle.load(self._process.stdout)
            code = self._process.wait()
            self._log.seek(0)
            said = self._log.read().decode(errors="replace").strip().splitlines()
            cause = said[-1] if said and code == 1 else f"its process ended with code {code}"
        except Exception as error:
            cause = _in_a_line(error)
        self.interrupt()
        self.close()
        return TaskFailure(cause)

    def _send(self, message: object) -> None:
        assert self._process.stdin
        data = pickle.dumps(message)  # Wrapped once more, so that the worker's listener imports nothing.
        try:
            pickle.dump(data, self._process.stdin)
            self._process.stdin.flush()
        except OSError as error:
            raise _WorkerGoneError from error

    def interrupt(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            if sys.platform == "win32":  # There, `terminate` would leave it no time to unwind.
                self._process.stdin.close()
            else:
                self._process.terminate()

    def close(self) -> None:
        with self._closing, self._held, suppress(OSError), self._process:
            try:
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(_GRACE)
            finally:
                self._process.kill()


class _WorkerGoneError(Exception):
    pass


def _in_a_line(error: Exception) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


def _import_path() -> list[str]:
    """Where this process finds its packages, but not the user's folder, which may hold a random.py."""
    ours, others = (
        str(Path(__file__).parents[2]),
        [str(Path(each).absolute()) for each in sys.path[1:] if each],
    )
    return others if ours in others else [ours, *others]


def _serve(scratch: str) -> NoReturn:
    """The life of a worker. Its pipes leave the standard streams, where a task could disturb them."""
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    tempfile.tempdir = scratch
    inbox, stopping = Queue[bytes](16), False

    def unwind(number: int, _: object) -> None:
        nonlocal stopping
        if not stopping:  # A second signal must not cut the cleaning short.
            stopping = True
            sys.exit(128 + number)

    def listen() -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                inbox.put(pickle.load(orders))
        # The pipe closes however the parent ends.
        if sys.platform == "win32":
            signal.raise_signal(signal.SIGINT)
            inbox.put(b"")  # Wakes an idle worker.
        else:
            signal.pthread_kill(main_thread().ident or 0, signal.SIGTERM)
        time.sleep(_GRACE)
        os._exit(1)

    def receive() -> Any:
        return pickle.loads(inbox.get())

    code = 1
    try:
        signal.signal(signal.SIGINT, unwind)
        signal.signal(signal.SIGTERM, unwind)
        Thread(target=listen, daemon=True).start()
        while True:
            function, streamed, task = receive()
            items = (item for (item,) in iter(receive, ())) if streamed else iter(())
            result = function(items if streamed else task)
            for _ in items:
                pass
            answers.write(pickle.dumps(result))
            answers.flush()
    except SystemExit as stop:
        code = stop.code if isinstance(stop.code, int) else 1
    except Exception as error:
        os.write(2, f"\n{_in_a_line(error)}".encode(errors="replace"))
    finally:
        stopping = True
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(code)
