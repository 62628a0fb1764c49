"""Reading, judging and writing move lists."""

from hanoi_render.notation.finish import finished
from hanoi_render.notation.read import read_moves
from hanoi_render.notation.reading import Reading
from hanoi_render.notation.source import Unreadable
from hanoi_render.notation.verdict import Verdict, check

__all__ = ["Reading", "Unreadable", "Verdict", "check", "finished", "read_moves"]
