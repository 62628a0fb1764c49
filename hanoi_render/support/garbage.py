"""Fewer runs of Python's garbage collector, for work that makes millions of small objects and few cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS = 200_000
"""How many more must be alive for it to run. At the usual 700, it takes a third of a film's time."""


@contextmanager
def collecting_rarely() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def collecting_rarely_until_exit() -> Iterator[None]:
    """For a whole command, with its imports. What it leaves is not searched, as the process then ends."""
    with collecting_rarely():
        try:
            yield
        finally:
            gc.freeze()
