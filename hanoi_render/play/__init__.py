"""The game, in a terminal or in a window."""

from hanoi_render.play.sitting import play

__all__ = ["play"]
