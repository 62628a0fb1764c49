"""Lets Jupyter show a state or a run as a picture."""

from collections.abc import Callable
from typing import ClassVar


class DrawsItself:
    __slots__ = ()

    to_html: ClassVar[Callable[[object], str]]
    """Set by the top-level package, so that the puzzle need not import the code that draws it."""

    def _repr_html_(self) -> str:
        return DrawsItself.to_html(self)
