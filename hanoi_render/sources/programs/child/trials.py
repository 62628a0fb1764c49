"""Runs several versions of a program in one process, since starting one costs more than most runs do."""

import gc
import os
import sys
from contextlib import suppress
from typing import Any, NoReturn

from .tracer import Tracer

_MEMORY_BYTES, _EVENT_BYTES = 64 << 20, 200


class _Over(BaseException):
    pass


class _Trial(Tracer):
    """Its end is an exception. A version that catches it and goes on is ended with the process."""

    def start_clock(self) -> None:
        """The marker keeps the time of all the trials together."""

    def stop(self, kind: str | None, line: int | None = None) -> NoReturn:
        sys.settrace(None)
        if not self.ending.acquire(blocking=False):
            raise _Over
        self.failure = (kind, "", line, None) if kind else self.failure
        self.output.show_all()
        self.report(0 if self.failure else None)  # A failure is all that need be known.
        raise _Over


def run_trials(jobs: list[dict[str, Any]]) -> NoReturn:
    with suppress(ImportError, ValueError):  # Windows has no such limit, and macOS may refuse it.
        import resource

        # An edit can make a text double at each move, and filling all the memory allowed takes seconds.
        most = _MEMORY_BYTES + _EVENT_BYTES * jobs[0]["keep"]
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    for job in jobs:
        os.lseek(0, 0, os.SEEK_SET)
        trial = _Trial(job)
        with suppress(_Over):
            trial.run()
        trial.output.show_all()
        gc.collect()
    os._exit(0)
