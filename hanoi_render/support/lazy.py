"""Lets a package load each of its names when first used, so that a command pays only for what it needs."""

import importlib
from collections.abc import Callable, Mapping, Sequence


def loader(package: str, homes: Mapping[str, Sequence[str]]) -> Callable[[str], object]:
    """A `__getattr__` for the package. `homes` gives the names that each of its modules supplies."""

    def load(name: str) -> object:
        for module, names in homes.items():
            if name in names:
                return getattr(importlib.import_module(f"{package}.{module}"), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return load
