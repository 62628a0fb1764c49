"""What a worksheet is made of: paragraphs, positions, tables and trees, each as high as it needs to be.

Units are points. Every figure has its top left corner at the origin.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from hanoi_render.drawing import line_breaks
from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.pen import LEADING, LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape, Text
from hanoi_render.drawing.typeface import is_right_to_left
from hanoi_render.puzzle import Puzzle, State
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.views.board import Board

WIDTH, GAP = 495, 8
GUTTER = 26
HALF = (WIDTH - GUTTER) / 2
BODY = TextStyle(10.5, align=LEFT)
SMALL = TextStyle(9.5, align=LEFT)
CODE = TextStyle(9.5, "mono", align=LEFT)
ROW = 22
"""High enough to write in."""
MOST_DRAWN_DISKS = 12
_BOARD_UNIT, _DISK = 0.66, 13


class SheetPart(NamedTuple):
    node: Node
    height: float


class Cell(NamedTuple):
    text: str
    asked: bool = False


def stacked(*figures: SheetPart, gap: float = GAP) -> SheetPart:
    tops = list(accumulate((figure.height + gap for figure in figures), initial=0.0))
    placed = [Group("", figure.node).moved(0, top) for figure, top in zip(figures, tops, strict=False)]
    return SheetPart(placed, tops[-1] - gap)


def side_by_side(*figures: SheetPart) -> SheetPart:
    """Each has half the page, or less if there are over two."""
    step = (WIDTH + GUTTER) / max(2, len(figures))
    placed = [Group("", each.node).moved(index * step, 0) for index, each in enumerate(figures)]
    return SheetPart(placed, max(figure.height for figure in figures))


def lines(pen: Pen, texts: Sequence[str], style: TextStyle) -> SheetPart:
    step = style.size * LEADING
    shapes = [pen.text(text, 0, step * (row + 0.5), style) for row, text in enumerate(texts)]
    return SheetPart(shapes, step * len(texts))


def paragraph(pen: Pen, text: str, style: TextStyle = BODY, width: float = WIDTH) -> SheetPart:
    rules = pen.words.language.breaks
    texts = line_breaks.wrapped(text, width, lambda line: pen.width(line, style), rules)
    if not is_right_to_left(text):
        return lines(pen, texts, style)
    node, height = lines(pen, texts, style._replace(align=RIGHT))
    return SheetPart(Group("", node).moved(width, 0), height)


def rule(pen: Pen, left: float, right: float, y: float) -> Shape:
    return pen.strokes([[(left, y), (right, y)]], 1, pen.theme.muted)


def field(pen: Pen, rect: Rect, cell: Cell, answered: bool, style: TextStyle, radius: float = 0) -> Group:
    """A box with its text. What is given lies on grey; what is asked is blank, or bold once answered."""
    fill = pen.theme.background if cell.asked else pen.theme.panel
    box = Box(rect.width, rect.height, radius, fill, pen.theme.muted, 1.2 if cell.asked and radius else 0.6)
    shapes = [Shape(box, rect.left, rect.top, Layer.SIGN)]
    if answered or not cell.asked:
        style = style._replace(align=0.5, weight="bold" if cell.asked else style.weight, ground=fill)
        shapes.append(pen.text(cell.text, *rect.centre, style, rect.width - 2))
    return Group("asked" if cell.asked else "given", shapes)


def table(
    pen: Pen, headings: Sequence[str], columns: Sequence[Sequence[Cell]], answered: bool, room: float = WIDTH
) -> SheetPart:
    """The headings stand on the left, one for each row."""
    left = max(pen.width(heading, BODY) for heading in headings) + GAP
    width = min(2.5 * ROW, (room - left) / len(columns))
    shapes: list[Node] = [pen.text(text, 0, ROW * (row + 0.5), BODY) for row, text in enumerate(headings)]
    for index, column in enumerate(columns):
        for row, cell in enumerate(column):
            rect = Rect.around(left + width * (index + 0.5), ROW * (row + 0.5), width, ROW)
            shapes.append(field(pen, rect, cell, answered, BODY))
    return SheetPart(shapes, ROW * len(headings))


def answer_line(pen: Pen, question: str, answer: str, answered: bool) -> SheetPart:
    left = pen.width(question, BODY) + GAP
    width = max(5 * ROW, pen.width(answer, BODY._replace(weight="bold")) * 1.5)
    box = field(pen, Rect(left, 0, min(WIDTH, left + width), ROW), Cell(answer, True), answered, BODY)
    return SheetPart((pen.text(question, 0, ROW / 2, BODY), box), ROW)


def tree(pen: Pen, levels: Sequence[Sequence[tuple[Cell, int]]], answered: bool) -> SheetPart:
    """Each node comes with the index of its parent in the level above."""
    shapes: list[Node] = []
    above: list[Rect] = []
    for depth, level in enumerate(levels):
        share, y = WIDTH / len(level), ROW * (1.6 * depth + 0.5)
        width = node_width(len(level))
        rects = [Rect.around(share * (index + 0.5), y, width, ROW) for index in range(len(level))]
        for rect, (cell, parent) in zip(rects, level, strict=True):
            shapes.append(field(pen, rect, cell, answered, CODE, radius=5))
            if above:
                ends = (above[parent].x, above[parent].bottom), (rect.x, rect.top)
                shapes.append(pen.strokes([ends], 1, pen.theme.muted))
        above = rects
    return SheetPart(shapes, above[0].bottom)


def node_width(across: int) -> float:
    return min(WIDTH / across, WIDTH / 3) - GAP


class Positions:
    """Half a page wide: boards, or lists of disks where a board could not show every disk's number."""

    def __init__(self, pen: Pen, puzzle: Puzzle) -> None:
        self._pen, self._puzzle = pen, puzzle
        self._rect = Rect(0, 0, HALF, max(108, 62 + _DISK * puzzle.n))
        self._board = None
        if puzzle.n <= MOST_DRAWN_DISKS:
            flat = pen.theme._replace(style="flat")  # Students draw their own disks on these.
            board = Board(replace(pen, theme=flat, unit=_BOARD_UNIT), self._rect, puzzle)
            numbers = [shape for shape in board.disks(puzzle.start).shapes if isinstance(shape.form, Text)]
            self._board = board if len(numbers) == puzzle.n else None

    @property
    def are_drawn(self) -> bool:
        return self._board is not None

    def figure(self, caption: str, state: State, blank: bool = False) -> SheetPart:
        heading = paragraph(self._pen, caption, SMALL._replace(weight="bold"), HALF)
        return stacked(
            heading, self._drawn(state, blank) if self._board else self._listed(state, blank), gap=2
        )

    def _drawn(self, state: State, blank: bool) -> SheetPart:
        board = self._board
        assert board
        sky = board.geometry.top(0) - GAP  # No disk flies here.
        disks = [
            board.disk(disk, board.geometry.place(peg, level), ringed=True)
            for peg, stack in enumerate(state.pegs)
            for level, disk in enumerate(stack)
        ]
        position = Group("position", (board.stand({}), () if blank else disks))
        return SheetPart(position.moved(0, -sky), max(each.bounds.bottom for each in position.shapes) - sky)

    def _listed(self, state: State, blank: bool) -> SheetPart:
        pen, names, rows = self._pen, peg_initials(self._puzzle), []
        label = BODY._replace(weight="bold")
        left = max(pen.width(name, label) for name in names) + GAP
        for name, stack in zip(names, state.pegs, strict=True):
            disks = paragraph(pen, _abridged(stack) or "–", BODY, HALF - left)
            shown = () if blank else Group("", disks.node).moved(left, 0)
            line = rule(pen, left, HALF, disks.height + 1)
            rows.append(SheetPart((lines(pen, [name], label).node, shown, line), disks.height + 1))
        return stacked(SheetPart((), 0), *rows, gap=4)


def _abridged(stack: Sequence[int]) -> str:
    """(9, 8, 7, 6, 5, 2) is "9…5, 2"."""
    # Along a series, a disk's number falls as its level rises: their sum stays the same.
    series = ([disk for _, disk in each] for _, each in groupby(enumerate(stack), sum))
    return ", ".join(
        f"{each[0]}…{each[-1]}" if len(each) > 3 else ", ".join(map(str, each)) for each in series
    )
