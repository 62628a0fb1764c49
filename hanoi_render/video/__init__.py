"""Manim and PyAV. The names here are the parts for scenes of your own; each loads Manim when first used."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hanoi_render.video.parts import BoardMobject, CallTree, MoveDisk, StateGraph
    from hanoi_render.video.scenes import ChapterScene, HanoiScene

__all__ = ["BoardMobject", "CallTree", "ChapterScene", "HanoiScene", "MoveDisk", "StateGraph"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(name)
    return getattr(
        importlib.import_module(f"{__name__}.{'scenes' if name.endswith('Scene') else 'parts'}"), name
    )
