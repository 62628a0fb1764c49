"""Reading, judging and writing move lists."""

from typing import TYPE_CHECKING

from hanoi_render import lazy

if TYPE_CHECKING:
    from hanoi_render.notation.finish import finished
    from hanoi_render.notation.read import read_moves
    from hanoi_render.notation.reading import Reading
    from hanoi_render.notation.source import Unreadable
    from hanoi_render.notation.verdict import Verdict, check

__all__ = ["Reading", "Unreadable", "Verdict", "check", "finished", "read_moves"]

_HOMES = {
    "finish": ("finished",),
    "read": ("read_moves",),
    "reading": ("Reading",),
    "source": ("Unreadable",),
    "verdict": ("Verdict", "check"),
}
__getattr__ = lazy.loader(__name__, _HOMES)
