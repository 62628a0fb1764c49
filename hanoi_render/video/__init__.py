"""The parts for Manim scenes of your own. Each loads Manim when first used."""

from typing import TYPE_CHECKING

from hanoi_render.support import lazy

if TYPE_CHECKING:
    from hanoi_render.video.board import BoardMobject, MoveDisk
    from hanoi_render.video.changes import FollowMove
    from hanoi_render.video.graph import StateGraph
    from hanoi_render.video.panels import BinaryCounter, CallStack, CallTree, CodeListing, MoveRuler
    from hanoi_render.video.scenes import ChapterScene, HanoiScene

__all__ = [
    "BinaryCounter",
    "BoardMobject",
    "CallStack",
    "CallTree",
    "ChapterScene",
    "CodeListing",
    "FollowMove",
    "HanoiScene",
    "MoveDisk",
    "MoveRuler",
    "StateGraph",
]

_HOMES = {
    "board": ("BoardMobject", "MoveDisk"),
    "changes": ("FollowMove",),
    "graph": ("StateGraph",),
    "panels": ("BinaryCounter", "CallStack", "CallTree", "CodeListing", "MoveRuler"),
    "scenes": ("ChapterScene", "HanoiScene"),
}
__getattr__ = lazy.loader(__name__, _HOMES)
