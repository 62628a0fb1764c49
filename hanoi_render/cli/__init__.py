"""The `hanoi` and `render` commands: a file for each, which turns its options into calls."""

from hanoi_render.cli.app import hanoi, render

__all__ = ["hanoi", "render"]
