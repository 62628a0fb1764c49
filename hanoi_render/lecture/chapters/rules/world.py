"""The world of the legend, which hangs in the temple's empty arch and breaks when the tower arrives."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Layer, Point, Rect
from hanoi_render.drawing.theme import mix
from hanoi_render.lecture.figures.temple import Temple
from hanoi_render.lecture.stage import LARGE, Stage

_CRACK = (0.14, -0.6), (-0.12, -0.25), (0.12, 0.1), (-0.1, 0.5)
_LANDS = {
    -1: (
        (-0.72, -0.5),
        (-0.36, -0.74),
        (-0.2, -0.5),
        (-0.44, -0.12),
        (-0.2, 0.16),
        (-0.42, 0.72),
        (-0.58, 0.1),
    ),
    1: ((0.28, -0.7), (0.7, -0.52), (0.88, -0.1), (0.62, -0.06), (0.5, 0.56), (0.3, 0.06), (0.16, -0.26)),
}
"""For a radius of 1, on the left half and on the right."""


class World:
    def __init__(self, stage: Stage, temple: Temple, peg: int) -> None:
        self.stage, at = stage, temple.geometry
        self._radius = min(at.spacing * 0.3, at.peg_height * 0.22)
        self._x, self._y = at.xs[peg], at.floors[peg] - at.peg_height * 0.62
        self._words = Rect.around(self._x, self._y + self._radius + 2.6 * LARGE, at.spacing * 0.84, 3 * LARGE)

    def globe(self, broken: bool = False) -> Group:
        return Group("", [self._half(side, broken) for side in (-1, 1)], lift=1)

    def _half(self, side: int, broken: bool) -> Group:
        pen, theme, radius = self.stage.pen, self.stage.theme, self._radius

        def placed(points: tuple[Point, ...]) -> list[Point]:
            return [(self._x + x * radius, self._y + y * radius) for x, y in points]

        rim = arc((self._x, self._y), (radius, radius), 0.25, 0.25 - side / 2)
        sea, land = (
            (theme.error, mix(theme.error, theme.background, 0.5)) if broken else map(theme.disk, (4, 7))
        )
        shapes = pen.polygon([*rim, *placed(_CRACK)], sea), pen.polygon(placed(_LANDS[side]), land)
        half = Group(f"half {side}", shapes)
        return half.turned(side * 0.045, (self._x, self._y + radius)).moved(side * 10, 0) if broken else half

    def words(self, label: str) -> Node:
        """Under the globe, on a patch that hides the peg."""
        pen, ground = self.stage.pen, self.stage.theme.panel
        lines = pen.paragraph(self.stage.label(label), self._words, TextStyle(LARGE, "bold", ground=ground))
        patch = pen.slab(Rect.holding(line.bounds for line in lines).inset(-16, -12), ground, Layer.SIGN)
        return Group(label, (patch, lines), lift=1)
