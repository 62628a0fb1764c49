"""Reading and writing move lists."""

from typing import TYPE_CHECKING

from hanoi_render import lazy

if TYPE_CHECKING:
    from hanoi_render.movelists.read import read_moves
    from hanoi_render.movelists.reading import Reading
    from hanoi_render.movelists.source import Unreadable

__all__ = ["Reading", "Unreadable", "read_moves"]

_HOMES = {"read": ("read_moves",), "reading": ("Reading",), "source": ("Unreadable",)}
__getattr__ = lazy.loader(__name__, _HOMES)
