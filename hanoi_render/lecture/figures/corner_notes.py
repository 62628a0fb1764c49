"""A count or an answer in the frame's top right corner."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.drawing.theme import Colour
from hanoi_render.lecture.stage import LARGE, NORMAL, Stage


def corner_note(stage: Stage, text: str, colour: Colour | None = None) -> Group:
    """Like `stage.aside`, for words that the viewer must not miss."""
    room, style = stage.corner, TextStyle(LARGE, "bold", colour, RIGHT)
    return Group("aside", stage.pen.text(text, room.right, room.y, style, room.width), pinned=True)


def reminder(stage: Stage, text: str) -> Group:
    """For the part `aside`: what a letter stands for, or what has been shown."""
    room, style = stage.corner, TextStyle(NORMAL + 9, "bold", stage.theme.accent, RIGHT)
    return Group("reminder", stage.pen.text(text, room.right, room.y, style, room.width))
