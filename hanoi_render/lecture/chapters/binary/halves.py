"""Why counting works: the count falls into three parts, and each stands beside one of the three steps."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import Motion, in_turn, morph
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Layer, Rect
from hanoi_render.lecture.figures.block_plan import BarePlan, three_steps
from hanoi_render.lecture.stage import GAP, LARGE, NORMAL, Stage
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.solvers.call import Call

_ROWS = 7
"""Of a longer count, only the first and the last few are listed."""


class Halves:
    def __init__(self, stage: Stage) -> None:
        self.stage, self._n, self._places = stage, stage.puzzle.n, []
        thirds = (
            stage.body.rows(1.2, 0.8, 1.2, gap=GAP) if stage.tall else stage.body.columns(1, 1, 1, gap=GAP)
        )
        for third in thirds:
            at, step = Layout(third, GAP / 4, stage.tall), Fixed(NORMAL + 20)
            self._places.append(at.beside(counts=(1, 1), rest=(1.5, 1)).above("rest", step=step, board=1))

    def _plan(self, index: int) -> BarePlan:
        puzzle, room = self.stage.puzzle, self._places[index].board
        steps = three_steps(Call.of(puzzle))
        return BarePlan(
            self.stage, room, puzzle.start, steps, self._n - 1, box_name="", part=f"disks {index}"
        )

    def _numbers(self, index: int) -> list[int | None]:
        """None stands for those left out."""
        top = 2 ** (self._n - 1)
        numbers = [top] if index == 1 else range(1 + top * index // 2, top + top * index // 2)
        return [*numbers] if len(numbers) <= _ROWS else [*numbers[:3], None, *numbers[-3:]]

    def _row(self, number: int | None, row: Rect) -> Node:
        """The top bit stands apart. The bit that has just turned on lies on its disk's colour."""
        pen, theme, n = self.stage.pen, self.stage.theme, self._n
        cell = min(row.height, row.width / (n + 1))
        size = max(pen.least, round(cell * 0.78))
        if number is None:
            return pen.text("…", *row.centre, TextStyle(size, "bold"))
        shapes: list[Node] = []
        for disk in range(1, n + 1):
            x, bit = row.x + cell * (n / 2 + 0.75 - disk - (0.5 if disk == n else 0)), number >> disk - 1 & 1
            if disk == (number & -number).bit_length():
                shapes.append(
                    pen.chip("1", Rect.around(x, row.y, cell - 2, cell - 2), size, theme.disk(disk))
                )
            else:
                shapes.append(
                    pen.text(str(bit), x, row.y, TextStyle(size, "bold", theme.muted if disk == n else None))
                )
        return Group(f"count {number}", shapes)

    def show(self, index: int) -> Motion:
        """The counts of one part, one by one, and then its step."""
        stage, pen, at, plan = self.stage, self.stage.pen, self._places[index], self._plan(index)
        numbers = self._numbers(index)
        height = min(at.counts.height / len(numbers), 2 * LARGE if index == 1 else 1.6 * LARGE)
        rows = Rect.around(*at.counts.centre, at.counts.width, height * len(numbers)).rows(
            *[1] * len(numbers)
        )
        counts = [*map(self._row, numbers, rows)]
        listing = (morph(**{f"counts {index}": counts[: i + 1]}).lasting(0.3) for i in range(len(counts)))
        ground, text = stage.theme.highlight, plan.text(index, peg_initials(stage.puzzle))
        words = pen.text(text, *at.step.centre, TextStyle(NORMAL, "bold", ground=ground), at.step.width - GAP)
        step: Node = pen.slab(at.step, ground, Layer.PANEL), words, plan.board.stand({})
        setting = morph(**{f"step {index}": step, plan.part: plan.under_way(index, 0)}).lasting(0.4)
        return in_turn(*listing, setting, plan.flight(index, 0, 1, 1.3))
