"""Asking before something is done with the user's full rights."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import printable

_may_ask = ContextVar("may_ask", default=False)


@contextmanager
def on_the_command_line() -> Iterator[None]:
    """Only within this is a question asked: a program that calls the API must never stop to wait."""
    token = _may_ask.set(True)
    try:
        yield
    finally:
        _may_ask.reset(token)


def require_consent(risk: str, trust: bool) -> None:
    """Returns if the user agrees, and otherwise raises a HanoiError that names --trust.

    `risk` says in whole sentences what is about to be done: "talk.toml would run the code in intro.py."
    With `trust` the user has agreed already. Without it, the command line asks, if standard input and
    standard error are both terminals; anything but yes is no. Each call asks anew, so call it once a run,
    on the main thread.
    """
    if trust:
        return
    risk = printable(risk)  # It quotes names that a stranger chose.
    if _may_ask.get() and all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        print(f"{risk}\nGo on? [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            return
    how = "--trust" if _may_ask.get() else "trust=True (--trust on the command line)"
    raise HanoiError(f"{risk} Nothing was done: to allow it, give {how}.")
