"""What any solution needs, worked out in numbers, and then held against our method."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import Motion, Parts, enter_from, in_turn, morph
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.counting.doubling import MOST, Doubling
from hanoi_render.lecture.chapters.counting.formulas import CountRow, Terms, plus
from hanoi_render.lecture.figures.large_ruler import NOTES, LargeRuler
from hanoi_render.lecture.stage import GAP, LARGE, NORMAL, Stage
from hanoi_render.solvers import solve


class LowerBound:
    """Any solution has the parts of `Doubling`. Our method has `ours` and `our_notes`."""

    def __init__(self, stage: Stage, at: Layout, towers: Doubling) -> None:
        self.stage, self._towers, self.counts = stage, towers, towers.counts
        top = at.table.bottom + GAP
        self._second_row = CountRow(stage, at.table._replace(top=top, bottom=top + at.table.height), MOST)
        self._under_rows = at.scene._replace(top=top + at.table.height + GAP)

        run, notes = solve(stage.puzzle), Fixed(NOTES - GAP)
        both = Layout(at.whole, GAP, at.wide).above(any=1, under_any=notes, ours=1, under_ours=notes)
        both = both.across("any", any_name=1, any=4.5).across("ours", our_name=1, ours=4.5)
        self._lanes = both
        self.loose = LargeRuler(stage.pen, both.any, run, run.count + 1)
        """With a slot for further moves of the largest disk, by which it is longer than the other two."""

        def flush(room: Rect) -> LargeRuler:
            left = self.loose.rect.left
            return LargeRuler(
                stage.pen, room._replace(left=left, right=left + self.loose.pitch * run.count), run
            )

        self.tight, self._ours = flush(both.any), flush(both.ours)

    def _table(self, disks: int) -> Group:
        least = [f"≥ {count}" for count in self.counts[:disks]]
        return self._towers.table.holding(self.stage.label("counting_row_fewest"), least, "×2 +1")

    def _line(self, disks: int, terms: Terms) -> Terms:
        return {"whole": f"M({disks})", "≥": " ≥ ", **terms}

    def one_disk(self) -> Motion:
        line = self._towers.formula.of(self._line(1, {"total": "1"}))
        return in_turn(
            morph(ruler=self._towers.ruler(1).upto(1), formula=line).lasting(0.5),
            enter_from("formula/total", 0, table=self._table(1)).lasting(0.6),
        )

    def one_more(self, disks: int, seconds: float) -> Motion:
        """The last count in the table goes under both journeys, and their sum is the next count."""
        ruler, half, count = self._towers.ruler(disks, spare=1), *self.counts[disks - 2 : disks]
        parts = {"before": str(half), "middle": "1", "after": str(half)}
        terms = self._line(disks, plus(parts) | {"=": " = ", "total": str(count)})
        # Under keys of their own: these boxes are other journeys than those of the tower before.
        boxes = [shape._replace(key=f"{shape.key} of {disks}") for shape in ruler.unknown(disks - 1).shapes]
        middle = ruler.notes(ruler.thirds, {"middle": "≥ 1"})
        return in_turn(
            morph(ruler=boxes, notes=middle, formula=()).lasting(seconds),
            enter_from(f"table/count {disks - 1}", 0, notes=self.parts(ruler, "≥ ")).lasting(1.2 * seconds),
            self._towers.formula.gather(terms, parts, ["whole", "≥"]).lasting(1.2 * seconds),
            morph(table=self._table(disks)).lasting(0.6 * seconds),
        )

    def our_counts(self) -> Parts:
        """A second row for the table, over the ruler of its last count."""
        stage, run = self.stage, self._towers.longest.run
        return {
            "ours": self._second_row.holding(stage.label("counting_method"), self.counts),
            "ruler": LargeRuler(stage.pen, self._under_rows, run).upto(run.count),
        }

    def ties(self) -> list[Group]:
        """A tick between each count that any solution needs and the one that ours takes."""
        pen, cells = self.stage.pen, zip(self._towers.table.cells, self._second_row.cells, strict=True)
        return [
            Group(f"tie {disks}", pen.tick(upper.x, (upper.bottom + lower.top) / 2, 26, pen.theme.right))
            for disks, (upper, lower) in enumerate(cells, start=1)
        ]

    def parts(self, ruler: LargeRuler, sign: str = "") -> Group:
        """How many moves each of a ruler's three parts takes."""
        half = ruler.middle - 1
        return ruler.notes(
            ruler.thirds, {"before": f"{sign}{half}", "middle": f"{sign}1", "after": f"{sign}{half}"}
        )

    def our_ruler(self) -> Parts:
        return {"ours": self._ours.unknown(0), "our_notes": self.parts(self._ours)}

    def names(self, other: str) -> list[Group]:
        """Left of the two rulers. `other` is the label of the upper one."""
        stage, rooms = self.stage, {other: self._lanes.any_name, "counting_method": self._lanes.our_name}
        style = TextStyle(LARGE - 6 if stage.layout.wide else NORMAL - 6, "bold")
        return [
            Group(name, stage.pen.paragraph(stage.label(name), room, style)) for name, room in rooms.items()
        ]
