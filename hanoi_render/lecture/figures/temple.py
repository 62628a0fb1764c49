"""The temple of the legend, with its golden disks."""

from collections.abc import Mapping
from dataclasses import replace

from hanoi_render.drawing.artwork import patch
from hanoi_render.drawing.group import Group
from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Artwork, Fill, Layer, Patches, Point, Rect, Shape
from hanoi_render.drawing.theme import Colour, mix
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.puzzle import MAX_DISKS
from hanoi_render.views.board import Board
from hanoi_render.views.board.geometry import Geometry
from hanoi_render.views.board.light import lit

TEMPLE_DISKS = MAX_DISKS


class _Towering(Geometry):
    """Gives nearly all the height to the tower, so that each disk is thick enough to be seen by itself."""

    def __init__(self, rect: Rect, solid: bool) -> None:
        super().__init__(rect, TEMPLE_DISKS, 3, footer=0)
        self.base, self.widest = 14, self.spacing * 0.74
        if solid:
            self.tilt = min(0.16, rect.height * 0.08 / self.widest)
            self.stand_on(16)
        self.pitch = int((rect.height - self.base - self.depth) / (TEMPLE_DISKS + 4))
        self.clearance = min(self.pitch // 3, max(2, round(self.pitch / 4)))
        self.gap = 0 if solid else self.clearance
        self.thickness, self._load = self.pitch - self.gap, self.pitch
        self.peg_height, self.peg_width = round(self.pitch * (TEMPLE_DISKS + 1) + self.depth * 0.6), 8
        self.floors = [round(rect.bottom - self.base)] * 3
        self.headroom = self._load + self.clearance + self.pitch + self.depth

    def width(self, disk: int) -> int:
        """Even the smallest is flat, in a frame of any shape."""
        narrowest = min(self.widest / 2, max(self.widest * 0.16, self.thickness * 5))
        return 2 * round((narrowest + (self.widest - narrowest) * (disk - 1) / (self.n - 1)) / 2)


class Temple(Board):
    """A board without labels or numbers, each of whose pegs stands in an arch."""

    numbered = False

    def __init__(self, stage: Stage, rect: Rect) -> None:
        super().__init__(replace(stage.pen, theme=stage.theme.gilded()), rect, stage.tower(TEMPLE_DISKS))
        self.geometry = _Towering(rect, self.theme.style == "solid")

    def gold(self, disk: int) -> Colour:
        """Two shades in turn, so that neighbours can be told apart."""
        return self.theme.disk(disk)

    def _disk(self, disk: int, centre: Point, dim: bool = False, ringed: bool = False) -> Group:
        return super()._disk(disk, centre, dim)

    def _caption(self, peg: int, note: str | None, colour: Colour) -> tuple[()]:
        return ()

    def stand(self, notes: Mapping[int, str] | None = None, colour: Colour | None = None) -> Group:
        return super().stand({})

    def arches(self) -> Group:
        pen, at, theme = self.pen, self.geometry, self.theme
        wall = at.rect._replace(bottom=at.floors[0] + (0 if at.tilt else at.base / 2))
        shapes = [pen.slab(wall, mix(theme.background, theme.peg, 0.4))]
        reach = at.spacing * 0.44
        for x in at.xs:
            # Two arcs that meet in a point: each is a sixth of an ellipse, which rises 0.866 of its radius.
            spring, radii = wall.top + at.pitch + reach * 1.2, (2 * reach, reach * 1.2 / 0.866)
            left = arc((x + reach, spring), radii, 1 / 2, 2 / 3)
            right = arc((x - reach, spring), radii, 5 / 6, 1)
            outline = [(x - reach, wall.bottom), *left, *right, (x + reach, wall.bottom)]
            shapes.append(self._niche(outline))
        return Group("arches", shapes)

    def _niche(self, outline: list[Point]) -> Shape:
        """Behind solid disks, it glows from the floor up with their light."""
        dark = self.theme.background
        if not self.geometry.tilt:
            return self.pen.polygon(outline, dark, Layer.PANEL)
        colours = tuple(mix(dark, lit(self.gold(2), -0.15), share) for share in (0, 0.04, 0.1, 0.19, 0.32))
        glowing = patch(Fill(colours, (1,) * len(colours), "down"), *([point] for point in outline))
        return Shape(Artwork(Patches([glowing]), dark), 0, 0, Layer.PANEL)

    def top(self, disks: int) -> Rect:
        """Round the tip of the peg and the smallest disks of the tower, before any has moved."""
        peg = self.puzzle.start.places[0]
        lowest = self.geometry.slot(disks, peg, TEMPLE_DISKS - disks)
        return lowest._replace(top=self.geometry.top(peg) - self.geometry.pitch)

    def top_disks(self, disks: int) -> list[Group]:
        peg, at = self.puzzle.start.places[0], self.geometry
        return [self.disk(disk, at.place(peg, TEMPLE_DISKS - disk)) for disk in range(1, disks + 1)]

    def sign(self, peg: int, text: str) -> Group:
        """Some words where the lower part of a tower would be."""
        at = self.geometry
        return self._plaque(text, Rect.holding(at.slot(TEMPLE_DISKS, peg, level) for level in (7, 27)))

    def sign_beside(self, peg: int, text: str) -> Group:
        """Some words next to the upper part of a tower."""
        at = self.geometry
        x = at.xs[peg] + at.spacing * (-0.6 if peg == 2 else 0.6)
        return self._plaque(text, Rect.around(x, at.place(peg, 42)[1], at.spacing * 0.6, at.pitch * 16))

    def _plaque(self, text: str, room: Rect) -> Group:
        ground = self.theme.highlight
        lines = self.pen.paragraph(text, room, TextStyle(LARGE, "bold", ground=ground))
        behind = Rect.holding(line.bounds for line in lines).inset(-20, -16)
        return Group("", (self.pen.slab(behind, ground), lines), lift=1)
