"""T(n) = 2T(n − 1) + 1, why that is 2ⁿ − 1, and why no solution is shorter."""

from collections.abc import Sequence
from itertools import pairwise

from hanoi_render.drawing.group import Node, flattened
from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.lecture.props import frame
from hanoi_render.lecture.stage import HUGE, LARGE, NORMAL, SMALL, Stage
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board

_COLUMNS = 6


def counting(stage: Stage) -> None:
    pen, theme, whole = stage.pen, stage.theme, solve(stage.puzzle)
    stage.use_disks(3, 3, 5)
    run = solve(stage.puzzle)
    upper, lower = stage.body.rows(3, 1, gap=20)
    middle = solve(stage.tower(run.puzzle.n - 1)).count
    rooms = upper._replace(top=upper.top + 190).columns(1, 1, 1, 1, gap=36)
    boards = [Board(pen, room.inset(10, 0), run.puzzle) for room in rooms]
    states = [run.state(number) for number in (0, middle, middle + 1, run.count)]

    def snapshot(index: int) -> dict[str, Node]:
        board = boards[index]
        return {
            f"board {index}": (
                pen.slab(rooms[index], theme.panel),
                board.stand({}),
                board.disks(states[index]),
            )
        }

    def leg(index: int, text: str, span: int = 1) -> dict[str, Node]:
        start, end, y = rooms[index].x + 30, rooms[index + span].x - 30, rooms[index].top - 20
        arrow = pen.arrow(arc(((start + end) / 2, y), ((end - start) / 2, 70), 0.5, 1), 1.6, theme.accent)
        return {
            f"leg {index}": (*arrow, pen.text(text, (start + end) / 2, y - 120, TextStyle(LARGE, "bold")))
        }

    def formula(text: str, size: float = HUGE) -> Drawing:
        return (pen.text(text, lower.x, lower.y, TextStyle(size, "bold"), lower.width),)

    stage.say("counting.question")
    stage.only(**snapshot(0), **snapshot(3), **leg(0, "T(n)", span=3), formula=formula("T(n) = ?"))
    stage.say("counting.parts")
    for index, text in enumerate(["T(n − 1)", "1", "T(n − 1)"]):
        stage.show(**leg(index, text), **snapshot(index + 1))
        stage.wait(0.7)
    stage.say("counting.formula")
    recurrence = formula("T(n) = 2 × T(n − 1) + 1")
    stage.show(formula=recurrence)

    counts = [solve(stage.tower(n)).count for n in range(1, _COLUMNS + 1)]
    table = _Table(stage, upper.inset(60, 20))
    stage.say("counting.table", second=counts[1], third=counts[2], fourth=counts[3])
    stage.only(formula=recurrence, n=table.row(0, "n", range(1, _COLUMNS + 1)))
    for known in range(1, _COLUMNS + 1):
        stage.show(counts=table.row(1, "T(n)", counts[:known]), steps=table.steps(1, "×2 +1", known))
        stage.wait(0.3)
    stage.say("counting.powers")
    stage.show(powers=table.row(2, "T(n) + 1", [count + 1 for count in counts], lit=True))
    stage.say("counting.why")
    stage.show(doubling=table.steps(2, "×2", _COLUMNS), formula=formula("T(n) + 1 = 2 × (T(n − 1) + 1)"))
    stage.say("counting.closed", count=whole.count)
    ours = f"2{raised(whole.puzzle.n)} − 1 = {pen.words.number(whole.count)}"
    stage.show(formula=formula(f"T(n) = 2ⁿ − 1          {ours}"))

    stage.say("counting.shorter")
    stage.only(**snapshot(0), **snapshot(3))
    stage.wait(1.5)
    stage.show(**snapshot(1), **snapshot(2), **leg(1, "≥ 1"))
    stage.say("counting.must")
    stage.show(focus=frame(stage, Rect.holding(rooms[1:3])))
    stage.say("counting.bound")
    stage.show(focus=(), **leg(0, "≥ T(n − 1)"))
    stage.wait(1)
    stage.show(**leg(2, "≥ T(n − 1)"))
    stage.say("counting.induction", second=counts[1], third=counts[2])
    stage.show(formula=formula(stage.label("at_least", formula="2 × T(n − 1) + 1 = T(n)"), LARGE))


class _Table:
    def __init__(self, stage: Stage, rect: Rect) -> None:
        self.stage = stage
        rows = rect.rows(1, 1, 1, gap=96)
        self.cells = [row.columns(1.6, *[1] * _COLUMNS, gap=36) for row in rows]

    def row(self, index: int, name: str, numbers: Sequence[int], lit: bool = False) -> Drawing:
        pen, theme, (head, *cells) = self.stage.pen, self.stage.theme, self.cells[index]
        shapes: Drawing = (pen.text(name, head.right, head.y, TextStyle(LARGE, align=RIGHT)),)
        for cell, number in zip(cells, numbers, strict=False):
            fill = theme.disk(number) if index == 0 else theme.highlight if lit else theme.panel
            shapes += flattened(pen.chip(str(number), cell.inset(0, 8), LARGE, fill))
        return shapes

    def steps(self, index: int, text: str, known: int) -> Drawing:
        """Arrows from each cell of a row to the next."""
        pen, accent, cells = self.stage.pen, self.stage.theme.accent, self.cells[index][1 : known + 1]
        shapes: Drawing = ()
        for cell, following in pairwise(cells):
            x = (cell.x + following.x) / 2
            shapes += pen.arrow(arc((x, cell.top + 16), (70, 40), 0.56, 0.94), 1.2, accent)
            shapes += (pen.text(text, x, cell.top - 52, TextStyle((SMALL + NORMAL) // 2, colour=accent)),)
        return shapes
