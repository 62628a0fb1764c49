"""The film's three pictures of one solution: the ruler, the tree of calls and the map."""

from functools import partial

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import draw_on, enter_from, morph, morph_all, together
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Layer, Rect
from hanoi_render.lecture.stage import GAP, HUGE, NORMAL, REST, Shots, Stage
from hanoi_render.puzzle import Run
from hanoi_render.views.graph import Graph
from hanoi_render.views.ruler import Ruler


def three_pictures(stage: Stage, run: Run) -> Shots:
    pen, at = stage.pen, stage.layout.above(name=Fixed(128), pictures=1)
    split = at.pictures.columns if at.pictures.width > at.pictures.height else at.pictures.rows
    names = [stage.label(f"legend_{name}") for name in ("ruler", "tree", "map")]
    rooms, cards = zip(*map(partial(_named, pen), split(1, 1, 1, gap=GAP), names), strict=True)
    nodes, branches = _call_tree(pen, rooms[1], run)
    title = pen.text(pen.words("board.name"), *at.name.centre, TextStyle(HUGE, "bold"), at.name.width)
    yield morph_all(headline=title, pictures=cards[:1], ruler=_tall_ruler(pen, rooms[0], run))
    yield together(morph(pictures=cards[:2]), enter_from("ruler", 0, nodes=nodes).lasting(1.4))
    graph = draw_on(map=Graph(pen, rooms[2], run.puzzle.n).shapes()).lasting(1.8)
    yield draw_on(branches=branches), together(morph(pictures=cards), graph), REST


def _named(pen: Pen, cell: Rect, name: str) -> tuple[Rect, Group]:
    """The room for a picture, and a card with that picture's name."""
    cell = Rect.around(*cell.centre, cell.width, min(cell.height, cell.width * 1.25))
    inside, style = cell.inset(24, 24), TextStyle(NORMAL + 6, "bold", ground=pen.theme.panel)
    label = pen.paragraph(name, inside._replace(top=inside.bottom - 64, bottom=inside.bottom + 16), style)
    return inside._replace(bottom=inside.bottom - 76), Group(name, (pen.slab(cell, pen.theme.panel), label))


def _tall_ruler(pen: Pen, rect: Rect, run: Run) -> Group:
    # A ruler with narrow bars takes only the lower half of its room.
    ruler = Ruler(pen, rect._replace(top=rect.top - rect.height), run)
    return (ruler if ruler.rect.top >= rect.top - 1 else Ruler(pen, rect, run)).upto(run.count)


def _call_tree(pen: Pen, rect: Rect, run: Run) -> tuple[Group, Group]:
    """Its nodes, each with the key and the column of its move's bar on a ruler, and its branches."""
    n, pitch = run.puzzle.n, rect.width / (run.count + 1)
    side = min(pitch * 1.7, rect.height / n * 0.75)

    def centre(number: int) -> tuple[float, float]:
        depth = (n - run.move(number).disk) / (n - 1)
        return rect.left + pitch * number, rect.top + side / 2 + depth * (rect.height - side)

    nodes, lines = [], []
    for number, (disk, _, _) in enumerate(run.moves(), 1):
        name = str(disk) if side >= pen.least * 1.2 else ""
        box = Rect.around(*centre(number), side, side)
        nodes.append(
            pen.chip(name, box, max(pen.least, round(side * 0.6)), pen.theme.disk(disk), f"bar {number}")
        )
        if disk > 1:
            lines += [[centre(number), centre(number + way * 2 ** (disk - 2))] for way in (-1, 1)]
    return Group("", nodes), Group("", pen.strokes(lines, 1.3, pen.theme.muted, Layer.MARK))
