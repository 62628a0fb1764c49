"""A bar chart of the ways to split the tower."""

from collections.abc import Mapping

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.stage import NORMAL, Stage


def split_costs(stage: Stage, room: Rect, costs: Mapping[int, int], shown: int, lit: int) -> Group:
    """For numbers of disks set aside up to `shown`, a bar as long as the solution would be."""
    pen, theme = stage.pen, stage.theme
    heading, *rows = room.rows(1.3, *[1] * max(4, len(costs)), gap=14)
    shapes: list[Node] = [
        Group(
            "heading",
            pen.paragraph(stage.label("idea_splits"), heading, TextStyle(NORMAL, "bold", align=LEFT)),
        )
    ]
    for (parked, cost), row in zip(costs.items(), rows, strict=False):
        if parked <= shown:
            name, track, figure = row.columns(1.3, 1.5, 0.9, gap=12)
            style = TextStyle(NORMAL, "sans", theme.text if parked == lit else theme.muted, LEFT)
            bar = track._replace(right=track.left + track.width * cost / max(costs.values())).inset(
                0, row.height / 6
            )
            parts = (
                pen.text(stage.label("disks", count=parked), name.left, name.y, style, name.width),
                pen.slab(bar, theme.accent if parked == lit else theme.peg),
                pen.text(pen.words.number(cost), bar.right + 14, bar.y, style, figure.width),
            )
            shapes.append(Group(f"split {parked}", parts))
    return Group("", shapes)
