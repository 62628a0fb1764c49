"""A picture of only pegs and disks, cropped to them."""

from collections.abc import Sequence
from dataclasses import replace

from hanoi_render.drawing.group import Group, KeyPath, bounds, flattened, key_paths
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Drawing, Point, Rect, Shape
from hanoi_render.puzzle import Puzzle
from hanoi_render.views.board import Board
from hanoi_render.views.board.geometry import Geometry
from hanoi_render.views.look import SIDES
from hanoi_render.views.picture import TALLEST_BOARD, WIDTH, Picture
from hanoi_render.views.timing import Moment

HEIGHT, MARGIN = 280, 12
"""In design units, before cropping."""


class _BareBoard(Board):
    """Keeps no room for labels, and puts no ring on the disk that moves."""

    def __init__(self, pen: Pen, rect: Rect, puzzle: Puzzle, ring: Sequence[int]) -> None:
        super().__init__(pen, rect._replace(bottom=rect.bottom + HEIGHT), puzzle, ring)
        self.geometry = Geometry(rect, puzzle.n, puzzle.pegs, 0, ring, solid=self._lettering(0))
        self.wood = [each for each in self.stand({}).shapes if each.key.startswith(("base", "peg"))]

    def _caption(self, *_: object) -> Drawing:
        return ()

    def _disk(self, disk: int, centre: Point, dim: bool = False, ringed: bool = False) -> Group:
        return super()._disk(disk, centre, dim)


class BarePicture(Picture):
    def _lay_out(self, ring: Sequence[int], flying: bool) -> None:
        puzzle, size = self.run.puzzle, self.look.size
        width, height = size or (max(WIDTH, 96 * puzzle.pegs), HEIGHT + (160 if ring else 0))
        self.pen = pen = replace(self.pen, unit=min(width / WIDTH, height / HEIGHT))
        margin = pen.px(MARGIN)
        rect = Rect(0, 0, width, min(height, round(width * TALLEST_BOARD))).inset(margin, margin)
        trial = _BareBoard(pen, rect, puzzle, ring)
        sky = flying or self.run.fault
        if size and not sky:  # The room above the pegs can lie outside the picture.
            rect = rect._replace(top=rect.top - int(trial.geometry.headroom))
            trial = _BareBoard(pen, rect, puzzle, ring)
        used = bounds(trial.wood)
        if sky:
            used = used._replace(top=used.top - trial.geometry.headroom)
        self.size = size or (width, max(SIDES[0], 2 * round(used.height / 2 + margin)))
        down = round(self.size[1] / 2 - used.y)
        board = _BareBoard(pen, rect._replace(top=rect.top + down, bottom=rect.bottom + down), puzzle, ring)
        self.board, self._wood, self.header_rows = board, board.wood, 0

    def key_paths(self, moment: Moment) -> dict[Shape, KeyPath]:
        return key_paths(self.drawing(moment), "board")

    def drawing(self, moment: Moment) -> Drawing:
        fault = self.run.fault if moment.refused else None
        refusal = self.board.refusal(moment.state, fault) if fault else ()
        return flattened((self._wood, refusal, self.board.showing(moment)))
