"""Drawings that a page's script puts in place by itself."""

from hanoi_render.drawing.group import Node, flattened
from hanoi_render.drawing.shapes import Point
from hanoi_render.export.page.document import as_json, json_object
from hanoi_render.export.page.fonts import PageFonts
from hanoi_render.export.page.forms import GRID, Kind, Rows, kind_of
from hanoi_render.export.page.tables import Entries

Rowed = list[list[int]]
"""What stage.js calls a Still: for each shape, the number of its kind and then its row."""


class Stills:
    """Places are kept to the pixel, so these should be drawn larger than they are shown."""

    def __init__(self) -> None:
        self._rows = Rows((GRID, GRID))
        self._kinds: dict[Kind, int] = {}

    def add(self, node: Node, origin: Point = (0, 0)) -> Rowed:
        shapes = (each._replace(x=each.x - origin[0], y=each.y - origin[1]) for each in flattened(node))
        return [
            [self._kinds.setdefault(kind_of(shape.form), len(self._kinds)), *self._rows.row(shape, None)]
            for shape in shapes
        ]

    def tables(self, fonts: PageFonts) -> str:
        """What stage.js calls Tables, as JSON."""
        entries = Entries.of(self._kinds, self._rows)
        return json_object(**entries.fields(fonts), pairs=as_json(list(self._rows.pairs)))
