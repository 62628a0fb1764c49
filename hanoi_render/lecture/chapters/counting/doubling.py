"""The rulers of ever taller towers, under a row of their counts and over a formula."""

from hanoi_render.drawing.layout import Layout
from hanoi_render.drawing.motion import Motion, draw_on, enter_from, in_turn, morph, together
from hanoi_render.lecture.figures.formulas import MOST, CountRow, Formula, plus
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.stage import Stage
from hanoi_render.solvers import solve


class Doubling:
    """Its parts are `table`, `ruler`, `notes` and `formula`."""

    def __init__(self, stage: Stage, at: Layout) -> None:
        self.formula, self.table = Formula(stage.pen, at.formula), CountRow(stage, at.table, MOST)
        self._pen, self._room = stage.pen, at.bars
        self._runs = [solve(stage.tower(n)) for n in range(1, MOST + 1)]
        self.counts = [run.count for run in self._runs]
        self.moves = stage.label("counting_row")

    def ruler(self, disks: int) -> LargeRuler:
        return LargeRuler(self._pen, self._room, self._runs[disks - 1])

    def double(self, disks: int, seconds: float = 0.8) -> Motion:
        """The ruler makes room and is copied, a taller bar comes between the two, and the sum is filed."""
        ruler, half, count = self.ruler(disks), *self.counts[disks - 2 : disks]
        parts = {"before": str(half), "middle": "1", "after": str(half)}
        copied = ruler.bars(number for number in range(1, count + 1) if number != ruler.middle)
        notes = ruler.notes(ruler.thirds, parts)
        return in_turn(
            morph(ruler=ruler.upto(half), notes=(), formula=()).lasting(0.7 * seconds),
            enter_from("ruler", ruler=copied).lasting(1.2 * seconds),
            together(morph(ruler=ruler.upto(count)), draw_on(notes=notes)).lasting(0.6 * seconds),
            self.formula.gather(plus(parts) | {"=": " = ", "total": str(count)}, parts).lasting(seconds),
            morph(table=self.table.holding(self.moves, self.counts[:disks], "×2 +1")).lasting(0.4 * seconds),
        )
