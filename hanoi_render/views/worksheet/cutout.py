"""A board and round disks to cut out. The disks lie flat, one on another, as if seen from above."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.paths import dashed_outline
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.puzzle import Puzzle
from hanoi_render.puzzle.names import peg_names
from hanoi_render.views.worksheet.figures import GAP, GUTTER, MOST_DRAWN_DISKS, WIDTH, SheetPart, stacked

_SMALLEST, _LEAST_STEP, _MOST_STEP = 40, 7, 32
"""Diameters in points: a child can cut out the smallest, and tell each disk from the next."""
_LABEL = TextStyle(20, "bold")


def diameters(puzzle: Puzzle) -> list[float]:
    """From disk 1 up. Empty if there are too many disks for a board that is one page wide."""
    largest = (WIDTH - 2 * GAP) / puzzle.pegs - 2 * GAP
    step = min(_MOST_STEP, (largest - _SMALLEST) / max(1, puzzle.n - 1))
    fits = step >= _LEAST_STEP and puzzle.n <= MOST_DRAWN_DISKS
    return [largest - step * (puzzle.n - disk) for disk in range(1, puzzle.n + 1) if fits]


def pieces(pen: Pen, puzzle: Puzzle) -> SheetPart:
    sizes = diameters(puzzle)
    rows: list[list[tuple[int, float]]] = [[]]
    for disk, size in reversed(list(enumerate(sizes, 1))):
        if sum(each + 2 * GAP for _, each in rows[-1]) + size > WIDTH:
            rows.append([])
        rows[-1].append((disk, size))
    disks = stacked(*(_row(pen, row) for row in rows), gap=2 * GAP)
    return stacked(_board(pen, puzzle, sizes[-1] + GAP), disks, gap=GUTTER)


def _board(pen: Pen, puzzle: Puzzle, spot: float) -> SheetPart:
    board = Rect(0, 0, WIDTH, spot + 4 * GAP + 1.5 * _LABEL.size)
    shapes = [pen.strokes(dashed_outline(board, GAP, 1), 1, pen.theme.text)]
    columns = board.inset(GAP, 2 * GAP).columns(*[1] * puzzle.pegs)
    for peg, (name, column) in enumerate(zip(peg_names(puzzle), columns, strict=True)):
        place = Rect.around(column.x, column.top + spot / 2, spot, spot)
        shapes.append(pen.box(place, Box(0, 0, spot, pen.theme.panel), key=f"spot {peg}"))
        shapes.append(pen.box(Rect.around(*place.centre, GAP, GAP), Box(0, 0, GAP, pen.theme.muted)))
        shapes.append(pen.text(name, column.x, place.bottom + _LABEL.size, _LABEL, spot))
    return SheetPart(shapes, board.height)


def _row(pen: Pen, disks: list[tuple[int, float]]) -> SheetPart:
    height, groups = disks[0][1], []
    places = Rect(0, 0, WIDTH, height).columns(*(size + 2 * GAP for _, size in disks))
    for (disk, size), place in zip(disks, places, strict=True):
        fill = pen.theme.disk(disk)
        body = pen.box(
            Rect.around(*place.centre, size, size), Box(0, 0, size, fill, pen.theme.text, 1), Layer.DISK
        )
        groups.append(
            Group(f"piece {disk}", (body, pen.text(str(disk), *place.centre, _LABEL._replace(ground=fill))))
        )
    return SheetPart(groups, height)
