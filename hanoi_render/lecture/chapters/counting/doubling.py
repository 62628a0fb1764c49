"""The rulers of ever taller towers, under a row of their counts and over a formula."""

from hanoi_render.drawing.layout import Layout
from hanoi_render.drawing.motion import Motion, draw_on, enter_from, in_turn, morph, pause, together
from hanoi_render.lecture.chapters.counting.formulas import CountRow, Formula, plus
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.solvers import solve

MOST = 5
"""Disks, in the table and on the longest ruler."""


class Doubling:
    """Its parts are `table`, `ruler`, `notes` and `formula`, and `ghost` for the bar that is added."""

    def __init__(self, stage: Stage, at: Layout) -> None:
        self.formula, self.table = Formula(stage.pen, at.formula), CountRow(stage, at.table, MOST)
        self._pen, self._room = stage.pen, at.bars
        self._runs = [solve(stage.tower(n)) for n in range(1, MOST + 1)]
        self.counts = [run.count for run in self._runs]
        self.moves = stage.label("counting_row")
        self.one_more = f"{self.moves} + 1"
        self.longest = LargeRuler(stage.pen, at.bars.inset(1.5 * LARGE, 0), self._runs[-1], 2**MOST)
        """With a slot, and room for a name, for the bar that is added."""
        self._sorted, self._spans = self.longest.by_disk()
        self._sizes = {key: str(last - first + 1) for key, (first, last) in self._spans.items()}

    def ruler(self, disks: int, spare: int = 0) -> LargeRuler:
        run = self._runs[disks - 1]
        return LargeRuler(self._pen, self._room, run, run.count + spare)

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

    def sort_by_disk(self) -> Motion:
        terms = plus(self._sizes) | {"=": " = ", "total": str(self.counts[-1])}
        return in_turn(
            together(morph(notes=(), formula=()).lasting(0.4), morph(ruler=self._sorted).lasting(2)),
            draw_on(notes=self.longest.notes(self._spans, self._sizes)).lasting(0.6),
            self.formula.gather(terms, self._sizes),
        )

    def add_one(self) -> Motion:
        """One more bar joins the sorted ones. Each time, the last two terms are equal and become one."""
        ruler, counts, sizes = self.longest, self.counts, self._sizes | {"ghost": "1"}
        total, sums = {"=": " = ", "total": str(counts[-1] + 1)}, [f"{each} + 1" for each in counts]
        steps = [
            together(draw_on(ghost=ruler.ghost()), morph(table=self.table.holding(self.one_more, sums))),
            enter_from("ghost", 0, formula=self.formula.of(plus(sizes) | total, lit=["ghost"])).lasting(0.7),
        ]
        for disks, count in enumerate(counts, start=1):
            del sizes[f"disk {MOST + 1 - disks}"]
            sizes["ghost"] = str(count + 1)
            terms = (plus(sizes) if disks < MOST else {"all": sums[-1]}) | total
            table = self.table.holding(self.one_more, [*(each + 1 for each in counts[:disks]), *sums[disks:]])
            notes = ruler.notes({"ghost": (ruler.slots - count, ruler.slots)}, {"ghost": sizes["ghost"]})
            merging = morph(formula=self.formula.of(terms, lit=["ghost"]), table=table, notes=notes)
            steps += [merging.lasting(0.5), pause(0.2)]
        return in_turn(*steps)

    def equal_halves(self) -> Motion:
        """With the added bar, the ruler is the same thing twice."""
        ruler, formula = self.longest, self.formula
        halves = {"before": (1, ruler.middle), "after": (ruler.middle + 1, ruler.slots)}
        left = {"whole": "T(n)", "ghost": " + 1", "=": " = ", "twice": "2 × "}
        half = {"before": "T(n − 1)", "+ middle": " + "}
        return in_turn(
            morph(notes=(), formula=()).lasting(0.3),
            morph(ruler=ruler.upto(self.counts[-1]), formula=formula.recurrence()).lasting(1.2),
            pause(0.3),
            morph(formula=formula.of(left | half | {"middle": "2"}, lit=["ghost", "middle"])),
            draw_on(notes=ruler.notes(halves, dict.fromkeys(halves, "T(n − 1) + 1"))),
            morph(formula=formula.of(left | {"(": "("} | half | {"middle": "1", ")": ")"}, lit=["twice"])),
            draw_on(table=self.table.holding(self.one_more, [each + 1 for each in self.counts], "×2")),
        )
