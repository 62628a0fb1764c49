"""What a chapter of your own is written with. It needs no Manim."""

from hanoi_render.drawing.motion import cut, enter_from, exit_into, focus, in_turn, morph, together, zoom
from hanoi_render.lecture.stage.own import OwnStage as Stage

__all__ = ["Stage", "cut", "enter_from", "exit_into", "focus", "in_turn", "morph", "together", "zoom"]
