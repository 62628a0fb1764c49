"""What is marked on the map of all positions: its corners, its key and a route."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.paths import between, ease
from hanoi_render.drawing.pen import CENTRE, LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect, Shape
from hanoi_render.drawing.theme import Colour
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Run
from hanoi_render.views.board import Board
from hanoi_render.views.graph import Graph
from hanoi_render.views.timing import Moment

CORNER_ROOM = 72
"""Above and below a map, for the names of its corners."""


def corner_name(stage: Stage, graph: Graph, peg: int) -> Shape:
    (x, y), index = graph.corners[peg], [*graph.corners].index(peg)
    right, down, align = ((0, -52, CENTRE), (24, 52, RIGHT), (-24, 52, LEFT))[index]
    text, style = stage.label("all_on", peg=stage.peg(peg)), TextStyle(NORMAL, align=align)
    return stage.pen.text(text, x + right, y + down, style, graph.rect.width / 2, f"corner {peg}")


def map_key(stage: Stage, rect: Rect) -> Group:
    """What a dot, a line and a line's colour stand for."""
    pen, theme, rows = stage.pen, stage.theme, rect.rows(1, 1, 1)
    style = TextStyle(45, align=LEFT)
    names = [stage.label(f"graph_{name}") for name in ("dot", "line", "colour")]
    sample, widest = min(90, rect.width / 6), max(pen.width(name, style) for name in names)
    left = max(rect.left, rect.x - (sample + 24 + widest) / 2)
    room = rect.right - left - sample - 24
    style = style._replace(size=max(pen.least, int(style.size * min(1, room / widest))))

    def line(y: float, colour: Colour) -> Shape:
        return pen.strokes([[(left, y), (left + sample, y)]], 2, colour)

    samples = (
        pen.slab(Rect.around(left + sample / 2, rows[0].y, 24, 24), theme.text),
        line(rows[1].y, theme.disk(1)),
        [line(rows[2].y + 14 * (disk - 2), theme.disk(disk)) for disk in (1, 2, 3)],
    )
    texts = [
        pen.text(name, left + sample + 24, row.y, style, room) for name, row in zip(names, rows, strict=True)
    ]
    return Group("key", (samples, texts))


def route_player(
    stage: Stage, board: Board, graph: Graph, run: Run, name: str, row: Rect, colour: Colour
) -> Player:
    """Also walks the map. The trail is the part `name`, and the label of that name counts it in a row."""
    points = [graph.point(state) for state in run.states()]

    def on_the_map(moment: Moment) -> Parts:
        way = points[: moment.number + 1]
        if moment.flight is not None:
            way[-1] = between(way[-2], way[-1], ease(moment.flight))
        text = stage.label(name, moves=stage.label("moves", count=moment.number))
        count: Node = stage.pen.text(text, *row.centre, TextStyle(45, "bold", colour), row.width)
        return {
            name: graph.trail([way], colour) if moment.number else (),
            "marker": graph.marker(way[-1]),
            f"{name} count": Group("", count if moment.number else ()),
        }

    return Player(stage, run, board, on_the_map, counted=False)
