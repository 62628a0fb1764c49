"""The film's title beside the top of the golden tower, and the way from that tower to a small one."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.motion import Motion, cut, in_turn, morph, morph_all, together, zoom
from hanoi_render.drawing.paths import along
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect, Text
from hanoi_render.drawing.transform import Transform
from hanoi_render.lecture.stage import GAP, HUGE, LARGE, Stage
from hanoi_render.views.board import Board


def title(stage: Stage, rect: Rect) -> Group:
    """The topic, and under it the course and its author."""
    pen, credits = stage.pen, stage.production.credits
    styles = TextStyle(LARGE + 12, "bold", stage.theme.accent), TextStyle(LARGE - 6)
    lines = [
        (text, style) for text, style in zip((credits.course, credits.author), styles, strict=True) if text
    ]
    topic, *rows = rect.rows(3.6, *[1] * len(lines))
    under = [pen.paragraph(text, row, style) for (text, style), row in zip(lines, rows, strict=True)]
    name = pen.paragraph(pen.words("board.name"), topic, TextStyle(HUGE * 2, "bold"))
    return Group("film title", (name, under), pinned=True)


def close_up(stage: Stage, rect: Rect, room: Rect) -> Motion:
    """The camera makes a rectangle of the scene fill some room on the screen."""
    back, window = Transform.fitting(rect, room).inverse, stage.scene.viewport.window
    return zoom(Rect(*back.point(window[:2]), *back.point(window[2:])))


def new_scene(stage: Stage, seconds: float, **parts: Node) -> Motion:
    """Morphs a close-up into parts laid out for the whole frame, without the camera seeming to move."""
    back = stage.scene.camera.inverse
    shrunk = {name: Group("", node, back).shapes for name, node in parts.items()}
    # Numbers and labels come last, once what they stand on has arrived.
    bare = {
        name: [each for each in shapes if not isinstance(each.form, Text)] for name, shapes in shrunk.items()
    }
    swap = together(cut(**parts), zoom().lasting(0))
    return in_turn(morph_all(**bare).lasting(seconds), morph(**shrunk).lasting(0.4), swap)


def unknown_count(stage: Stage, board: Board, source: int, target: int) -> Group:
    """The question of the film, on the arrow from the start to the goal."""
    pen = stage.pen
    text = stage.label("rules_count")
    x, y = along(board.geometry.arrow(source, target), 0.5)
    width = pen.width(text, TextStyle(LARGE, "bold")) + 2 * GAP
    x = min(max(x, stage.body.left + width / 2), stage.body.right - width / 2)
    chip = Rect.around(x, max(y, board.geometry.rect.top + GAP), width, LARGE * 1.5)
    return pen.chip(text, chip, LARGE, stage.theme.accent)
