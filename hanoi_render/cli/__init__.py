"""The `hanoi` and `render` commands: one file for each command, and no logic."""

from hanoi_render.cli.app import hanoi, render

__all__ = ["hanoi", "render"]
