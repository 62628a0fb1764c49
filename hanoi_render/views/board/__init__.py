"""Pegs and disks as shapes."""

from hanoi_render.views.board.board import Board, triangle

__all__ = ["Board", "triangle"]
