"""The program's values as text."""

import os
from collections import deque
from itertools import islice
from typing import Any

PLAIN = (int, float, str, type(None))


def attributes(value: object) -> dict[str, Any]:
    try:
        state: Any = object.__getstate__(value)
    except TypeError:
        return {}
    return {**(state[0] or {}), **state[1]} if isinstance(state, tuple) else dict(state or {})


def label(value: object) -> str:
    """A value's text, or an object's name."""
    if type(value) in PLAIN or (isinstance(value, PLAIN) and not attributes(value)):
        return str(value)
    fields = attributes(value)
    names = (fields.get(key) for key in ("name", "_name_", "_name", "label"))
    return str(next((name for name in names if isinstance(name, str | int)), type(value).__name__))


def shown(value: object, depth: int = 2) -> str:
    if isinstance(value, list | tuple | deque):
        items = [shown(item, depth - 1) for item in islice(value, 8 if depth else 0)]
        text = ", ".join([*items, "…"] if len(items) < len(value) else items)
        return f"({text})" if isinstance(value, tuple) else f"[{text}]"
    return "…" if isinstance(value, int) and value.bit_length() > 99 else label(value)[:40]


def argument(name: str, value: object, depth: int) -> tuple[str, str, str]:
    if type(value) is str or (type(value) is int and abs(value) < 10**9):  # By far the commonest.
        text = str(value)[:40]
        return name, text, text
    return name, shown(value, depth), identity(value)


def identity(value: object) -> str:
    return shown(value) if isinstance(value, PLAIN) else f"#{id(value)}"


def has_own_text(value: object) -> bool:
    """Whether the program says how to print this, as for a `Move` of its own."""
    methods = (getattr(type(value), name) for name in ("__str__", "__repr__"))
    files = (getattr(getattr(each, "__code__", None), "co_filename", "") for each in methods)
    return any(file.startswith(os.environ["HOME"]) for file in files)


def as_data(value: object) -> object:
    name = label(value)
    return name if name != type(value).__name__ else attributes(value) or name
