"""The game, in a terminal or in a window."""

from hanoi_render.play.start import play

__all__ = ["play"]
