"""Manim and PyAV. The names here are the parts for scenes of your own; each loads Manim when first used."""

from typing import TYPE_CHECKING

from hanoi_render import lazy

if TYPE_CHECKING:
    from hanoi_render.video.parts import BoardMobject, CallTree, MoveDisk, StateGraph
    from hanoi_render.video.scenes import ChapterScene, HanoiScene

__all__ = ["BoardMobject", "CallTree", "ChapterScene", "HanoiScene", "MoveDisk", "StateGraph"]


_HOMES = {
    "parts": ("BoardMobject", "CallTree", "MoveDisk", "StateGraph"),
    "scenes": ("ChapterScene", "HanoiScene"),
}
__getattr__ = lazy.loader(__name__, _HOMES)
