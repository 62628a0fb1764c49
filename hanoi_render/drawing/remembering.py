"""A cache for values that recur from frame to frame, mostly as the very same objects."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Generic, TypeVar

_Value = TypeVar("_Value", bound=Hashable)
_Result = TypeVar("_Result")
_MOST = 4096


class Remembering(Generic[_Value, _Result]):
    """Looks a value up by its identity first: a shape is a nest of tuples, and slow to hash."""

    def __init__(self, function: Callable[[_Value], _Result]) -> None:
        self._by_value = lru_cache(_MOST)(function)
        # Each value is kept, so that no other can get its identity.
        self._known: dict[int, tuple[_Value, _Result]] = {}

    def map(self, values: Iterable[_Value]) -> list[_Result]:
        if len(self._known) > _MOST:
            self._known.clear()
        known, learn = self._known.get, self._learn
        return [(known(id(value)) or learn(value))[1] for value in values]

    def _learn(self, value: _Value) -> tuple[_Value, _Result]:
        pair = self._known[id(value)] = value, self._by_value(value)
        return pair
