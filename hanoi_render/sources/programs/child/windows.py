"""Stands in for the libraries that open windows."""

import builtins
import re
import sys
from types import ModuleType
from typing import Any

STOOD_IN_FOR = ("turtle", "tkinter", "tkinter.ttk", "tkinter.messagebox", "google.colab")


class Nothing(int):
    """What every function of a library that draws in a window returns here."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return Widget if name.istitle() else self

    def __call__(self, *arguments: object, **keywords: object) -> "Nothing":
        return self


class Widget:
    def __init__(self, *arguments: object, **keywords: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return getattr(Nothing(1), name)


def hide_windows(code: str) -> None:
    """A program that also draws its moves is run without the drawing."""
    for name in STOOD_IN_FOR:
        if name in code:
            module = sys.modules[name] = ModuleType(name)
            words = dict.fromkeys(re.findall(r"[A-Za-z]\w*", code))  # Any of them may come from `import *`.
            starred = [each for each in words if each not in vars(builtins).keys() | sys.stdlib_module_names]
            vars(module).update(__getattr__=Nothing(1).__getattr__, __all__=starred)
