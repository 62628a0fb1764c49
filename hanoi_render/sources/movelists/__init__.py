"""Reading and writing move lists."""

from typing import TYPE_CHECKING

from hanoi_render.support import lazy

if TYPE_CHECKING:
    from hanoi_render.sources.movelists.read import read_moves
    from hanoi_render.sources.movelists.reading import Reading

__all__ = ["Reading", "read_moves"]

_HOMES = {"read": ("read_moves",), "reading": ("Reading",)}
__getattr__ = lazy.loader(__name__, _HOMES)
