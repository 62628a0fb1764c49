"""Where things stand in the window: the header and board of the pictures, over a row of buttons."""

from dataclasses import replace

from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Drawing, Point, Rect
from hanoi_render.play.controller import Controller
from hanoi_render.puzzle import Puzzle
from hanoi_render.views.board import Board
from hanoi_render.views.header import Header

BUTTONS = ("undo", "hint", "solution", "save", "quit")
SMALLEST = (480, 320)

WIDTH, HEIGHT, MARGIN, GAP, BUTTON_HEIGHT = 640, 400, 24, 12, 32
"""In design units."""


def natural_size(puzzle: Puzzle) -> tuple[int, int]:
    """In pixels: wider for many pegs, and taller for many disks."""
    return max(896, 128 * puzzle.pegs), max(560, 300 + 18 * puzzle.n)


class WindowLayout:
    def __init__(self, controller: Controller, pen: Pen, size: tuple[int, int]) -> None:
        width, height = self.size = size
        self.pen = pen = replace(pen, unit=min(width / WIDTH, height / HEIGHT))
        gap = pen.px(GAP)
        page = Rect(0, 0, width, height).inset(pen.px(MARGIN), pen.px(14))
        best = controller.game.best
        self.header = Header(
            pen, page, None, controller.score(max(99, best.count if best else 0)), details=True
        )
        row = page._replace(top=page.bottom - pen.px(BUTTON_HEIGHT))
        self.buttons = dict(zip(BUTTONS, row.columns(*(1 for _ in BUTTONS), gap=gap), strict=True))
        self._field = page._replace(top=self.header.bottom + gap / 2, bottom=row.top - gap / 2)
        self.board = Board(pen, self._field, controller.game.puzzle)
        self.stand = self.board.stand()

    def button_at(self, point: Point) -> str | None:
        return next((name for name, rect in self.buttons.items() if _inside(point, rect)), None)

    def peg_at(self, point: Point) -> int | None:
        """A peg's whole column is its target, so no aim is needed."""
        columns = self._field._replace(left=0, right=self.size[0])
        return self.board.geometry.peg_at(point[0]) if _inside(point, columns) else None

    def button(self, name: str, label: str, lit: bool) -> Drawing:
        pen, rect = self.pen, self.buttons[name]
        fill = pen.theme.highlight if lit else pen.theme.panel
        style = TextStyle(pen.size(14), "bold", ground=fill)
        return pen.slab(rect, fill), pen.text(label, rect.x, rect.y, style, rect.width - pen.px(GAP))


def _inside(point: Point, rect: Rect) -> bool:
    return rect.meets(Rect(*point, *point))
