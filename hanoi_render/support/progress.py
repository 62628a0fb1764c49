"""A progress bar with the time left, on a terminal only, and only once the work turns out to be slow."""

import logging
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock
from typing import TypeVar

from hanoi_render.support.errors import log

_T = TypeVar("_T")
_PATIENCE = 0.5
"""Seconds. Loading the bar would itself be much of the time of a small GIF."""


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the amount done so far, from any thread."""
    wanted = log.isEnabledFor(logging.INFO) and sys.stderr is not None and sys.stderr.isatty()
    due = time.monotonic() + _PATIENCE
    show: Callable[[int], None] | None = None
    lock = Lock()
    with ExitStack() as stack:

        def report(done: int) -> None:
            nonlocal show
            if wanted and time.monotonic() > due:
                with lock:
                    show = show or stack.enter_context(_bar(label, total))
                show(done)

        yield report


def tracked(label: str, items: Iterable[_T], total: int) -> Iterator[_T]:
    """The items, with a bar that follows them."""
    with progress(label, total) as report:
        for index, item in enumerate(items):
            report(index)
            yield item


@contextmanager
def _bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    from rich import progress as bars
    from rich.console import Console

    columns = label, bars.BarColumn(), bars.TaskProgressColumn(), bars.TimeRemainingColumn(), "left"
    with bars.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)
