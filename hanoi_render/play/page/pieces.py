"""What the page draws with: the pieces of the board, the ruler and the map, and their places."""

from dataclasses import replace
from typing import Any

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Layer, Point, Rect, Strokes
from hanoi_render.drawing.theme import hex_code
from hanoi_render.export.page.stills import Rowed, Stills
from hanoi_render.play.page.tables import placings, steps
from hanoi_render.puzzle import Fault, Puzzle, Reason, Run, State
from hanoi_render.views.board import Board
from hanoi_render.views.board.solid import SolidPieces
from hanoi_render.views.graph import Graph
from hanoi_render.views.ruler import Ruler

BOARDS = (1600, 720, 2.7), (748, 640, 2.05)
"""Width, height and unit, for a wide screen and an upright one. Each is about twice a phone's pixels."""
_RULER, _MOST_SLOTS = Rect(0, 0, 1500, 128), 63
_MAP, _MAP_UNIT, _MAP_MARGIN = Rect(0, 0, 1200, 1180), 5, 110


def board(stills: Stills, pen: Pen, puzzle: Puzzle, width: int, height: int, unit: float) -> dict[str, Any]:
    """What board.js calls a BoardPlan."""
    board = Board(replace(pen, unit=unit), Rect(0, 0, width, height), puzzle)
    at, pegs, theme, stand = board.geometry, range(puzzle.pegs), pen.theme, board.stand().shapes
    x, levels = at.xs[0], [round(at.place(0, level)[1]) for level in range(puzzle.n)]
    floor, hover = at.place(0, 0), at.hover(0)

    def about(centre: Point, node: Node) -> Rowed:
        return stills.add(node, (centre[0], round(centre[1])))

    def disk(number: int) -> dict[str, Any]:
        between = x, floor[1] - 1
        return {
            "resting": about(floor, board.disk(number, floor)),
            "sliding": about(between, board.disk(number, between, False, True)),
            "free": about(hover, board.disk(number, hover, False, True)),
            "shadow": stills.add(
                solid.cast(number, x) if isinstance(solid := board.pieces, SolidPieces) else (), (x, 0)
            ),
            "outline": about(floor, board.outline(number, 0, 0, theme.accent)),
        }

    bow = at.path(0, 0, 1, 0)[1:-1]
    return {
        "size": (width, height),
        "xs": at.xs,
        "levels": levels,
        "hover": round(hover[1]),
        "tip": round(at.top(0) + at.thickness / 2),
        "bow": [(round((px - x) / (at.xs[1] - x), 3), round(y)) for px, y in bow],
        "base": stills.add([shape for shape in stand if shape.layer < Layer.STAND]),
        "pegs": stills.add([shape for shape in stand if shape.layer >= Layer.STAND]),
        "disks": [disk(number) for number in range(1, puzzle.n + 1)],
        "arrows": [[stills.add(board.arrow(a, b) if a != b else ()) for b in pegs] for a in pegs],
        "crosses": [
            stills.add(board.refusal(puzzle.start, Fault(Reason.SAME_PEG, peg, peg))) for peg in pegs
        ],
    }


def ruler(stills: Stills, pen: Pen, puzzle: Puzzle, fewest: int) -> dict[str, Any]:
    """What charts.js calls a RulerPlan: a bar for each disk, in the first slot."""
    slots = min(_MOST_SLOTS, max(15, fewest))
    marks = Ruler(replace(pen, unit=_RULER.width / slots), _RULER, Run.from_moves(puzzle, []), slots)
    bars = [marks.block(1, disk) for disk in range(1, puzzle.n + 1)]
    return {"size": _RULER[2:], "pitch": marks.pitch, "bars": [stills.add(bar) for bar in bars]}


def chart(stills: Stills, pen: Pen, puzzle: Puzzle) -> dict[str, Any] | None:
    """What charts.js calls a MapPlan. Only three pegs have a map."""
    if puzzle.pegs != 3:
        return None
    pen, theme = replace(pen, unit=_MAP_UNIT), pen.theme
    source, target = puzzle.ends or (0, 2)
    graph = Graph(
        pen, _MAP.inset(_MAP_MARGIN / 2, _MAP_MARGIN), puzzle.n, (source, target, 3 - source - target)
    )
    xs, ys = zip(*(graph.point(State.from_places(places)) for places in placings(puzzle)), strict=True)
    names = []
    for peg, (x, y) in graph.corners.items():
        side = (x - graph.rect.left) / graph.rect.width
        y += _MAP_MARGIN * (0.7 if y > graph.rect.y else -0.7)
        names.append(pen.text(puzzle.labels[peg], x, y, TextStyle(72, "bold", align=side), _MAP.width * 0.4))
    trail = graph.trail([[(0, 0), (1, 0)]], theme.accent).form
    assert isinstance(trail, Strokes)
    return {
        "size": _MAP[2:],
        "xs": steps(list(map(round, xs))),
        "ys": steps(list(map(round, ys))),
        "colours": [hex_code(theme.disk(disk)) for disk in range(1, puzzle.n + 1)],
        "widths": {"line": graph.weight * pen.unit, "dot": graph.dot * pen.unit, "trail": trail.thickness},
        "names": stills.add(names),
        "marker": stills.add(graph.marker((0, 0))),
    }
