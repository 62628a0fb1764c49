"""Finds the program's lists, which may be its pegs or its moves."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

from .values import PLAIN, as_data, attributes, has_own_text, identity, label

MAX_DISKS = 64
MAX_VALUES = 400
"""How many values one search for lists looks at."""
_NO_LISTS = (*PLAIN, ModuleType)


class PegWatcher:
    """Notes each change of each short list in reach, since any of them may be a peg."""

    def __init__(self) -> None:
        self.changes: list[tuple[int, str, list[str], list[object]]] = []
        self.last: list[tuple[tuple[str, ...], Any, str]] = []
        """The lists at the last look: each one's path, itself and its key."""
        self.contents: dict[str, list[object]] = {}
        self.alive: list[object] = []  # So that no id is used twice.

    def look(self, scopes: dict[int, dict[str, Any]], time: int) -> None:
        found = [(path, each) for path, each in sequences(scopes) if len(each) <= MAX_DISKS]
        present = {id(each) for _, each in found}
        known = {id(each): key for _, each, key in self.last}
        # A list in the place of one that has just vanished, as after `peg = peg[:-1]`, is the same peg.
        vacant = {path: key for path, each, key in self.last if id(each) not in present}
        self.last = [
            (path, each, vacant.get(path) or known.get(id(each)) or identity(each)) for path, each in found
        ]
        for path, each, key in self.last:
            if key not in self.contents:
                self.alive.append(each)
            items: list[object] = [item if isinstance(item, PLAIN) else identity(item) for item in each]
            if self.contents.get(key) != items:
                self.contents[key] = items
                self.changes.append((time, key, list(path), items))


def sequences(scopes: dict[int, dict[str, Any]]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """The lists in these variables, their items and attributes, each with the names that lead to it."""
    seen: set[int] = set()
    for level, scope in scopes.items():
        queue: deque[tuple[tuple[str, ...], Any]] = deque([((str(level),), scope)])
        while queue and len(seen) < MAX_VALUES:
            path, value = queue.popleft()
            if isinstance(value, list | deque):
                yield path, value
            for name, part in parts(value):
                if id(part) not in seen:
                    seen.add(id(part))
                    queue.append(((*path, name), part))


def parts(value: Any) -> list[tuple[str, Any]]:
    """What it holds that may be, or hold, a list."""
    items: Iterable[tuple[Any, Any]]
    if isinstance(value, list | tuple | deque):
        items = enumerate(value) if len(value) <= MAX_DISKS else ()
    else:
        items = list((value if isinstance(value, dict) else attributes(value)).items())[:MAX_VALUES]
    named = [(label(key), part) for key, part in items if not (isinstance(part, _NO_LISTS) or callable(part))]
    return [each for each in named if not each[0].startswith("__")]


def kept_moves(result: object, scopes: list[dict[str, Any]]) -> list[str]:
    """The longest list that was returned, or else left in a variable, as a line for each item."""
    if isinstance(result, str):
        return [result]
    if isinstance(result, tuple) and all(isinstance(item, tuple | str) for item in result):
        result = list(result)
    for place in ([{"result": result}], scopes):
        lists = [
            each
            for _, each in sequences(dict(enumerate(place)))
            if each and not isinstance(each[0], int | float)
        ]
        for longest in sorted(lists, key=len)[-1:]:
            if all(isinstance(item, str) or has_own_text(item) for item in longest):
                return list(map(str, longest))
            items = [item._asdict() if hasattr(type(item), "_asdict") else item for item in longest]
            return [
                "[",
                ",\n".join(json.dumps(item, default=as_data, ensure_ascii=False) for item in items),
                "]",
            ]
    return []
