"""From the ruler to the formula, and from any solution to the same formula."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Motion, cut, draw_on, enter_from, morph, morph_all, pause, together
from hanoi_render.lecture.chapters.counting.doubling import MOST, Doubling
from hanoi_render.lecture.chapters.counting.formulas import CountRow, Formula
from hanoi_render.lecture.chapters.counting.lower_bound import LowerBound
from hanoi_render.lecture.chapters.counting.three_steps import ThreeSteps
from hanoi_render.lecture.figures.corner_notes import reminder
from hanoi_render.lecture.figures.large_ruler import NOTES, LargeRuler
from hanoi_render.lecture.stage import GAP, STOP, Hold, Shots, Stage
from hanoi_render.locales.words import raised
from hanoi_render.puzzle import Run

_OURS = {"before": "T(n − 1)", "middle": "1", "after": "T(n − 1)"}
_AT_LEAST = {"before": "≥ M(n − 1)", "middle": "≥ 1", "after": "≥ M(n − 1)"}


class CountingShots:
    def __init__(self, stage: Stage) -> None:
        at = stage.layout.above(scene=1, formula=Fixed(110))
        at = at.above("scene", table=Fixed(CountRow.HEIGHT), bars=1, notes=Fixed(NOTES - GAP - 12))
        self.three, self.towers = ThreeSteps(stage, at.scene), Doubling(stage, at)
        self.stage, self.label, self.formula, self._bars = stage, stage.label, self.towers.formula, at.bars
        self.whole = LargeRuler(stage.pen, at.scene._replace(bottom=at.bars.bottom), self.three.run)
        self.bound = LowerBound(stage, at, self.towers)

    def _define(self, name: str, label: str) -> Motion:
        terms = {"whole": name, "=": " = ", "meaning": self.label(label)}
        return morph(formula=self.formula.of(terms, lit=["meaning"]))

    def name_the_count(self) -> Shots:
        label, run = self.label, self.three.run
        total = {"disks": label("disks", count=run.puzzle.n), "moves": label("moves", count=run.count)}
        yield self.stage.opening(ruler=self.whole.upto(run.count))
        yield draw_on(notes=self.whole.note(label("walkthrough_total", **total)))
        yield self._define("T(n)", "counting_ours")

    def three_parts(self) -> Shots:
        three, ruler = self.three, self.three.ruler
        yield morph(ruler=ruler.upto(three.run.count), notes=())
        yield morph(stand=three.board.stand({}), disks=three.plan.resting(0)).lasting(0.3)
        for step in range(3):
            named = ruler.notes(ruler.thirds, dict(list(_OURS.items())[: step + 1]))
            yield together(three.step(step, 1), draw_on(notes=named).lasting(1.2))

    def recurrence(self) -> Shots:
        meaning = reminder(self.stage, f"T(n) = {self.label('counting_ours')}")
        yield morph(disks=self.three.plan.resting(3), aside=meaning).lasting(0.3)
        yield self.formula.add_up(), STOP, self.formula.collect()

    def table(self) -> Shots:
        towers = self.towers
        yield morph(stand=(), disks=(), notes=(), formula=(), ruler=towers.ruler(1).upto(1)).lasting(1)
        yield enter_from("ruler", 0, table=towers.table.holding(towers.moves, towers.counts[:1])).lasting(0.6)
        for disks in range(2, MOST):
            yield towers.double(disks, 0.65), STOP if disks < MOST - 1 else ()

    def closed_form(self, run: Run) -> Shots:
        """With this run as an example: on its ruler, or in the ruler's place if it is too long for one."""
        towers, formula, table, n = self.towers, self.formula, self.towers.table, run.puzzle.n
        powers = [f"2{raised(i + 1)}" for i in range(MOST)]
        added = formula.of({"whole": "T(n)", "ghost": " + 1", "=": " = ", "power": "2ⁿ"})
        closed = {"whole": "T(n)", "=": " = ", "power": "2ⁿ", "ghost": " − 1"}
        counts = table.holding(towers.moves, [f"{each} − 1" for each in powers])
        yield morph(table=table.holding(towers.one_more, powers, "×2"), notes=(), formula=added), pause(0.5)
        yield morph(ghost=(), table=counts, formula=formula.of(closed, lit=closed)).lasting(1.1), STOP
        example = f"2{raised(n)} − 1 = {self.stage.pen.words.number(run.count)}"
        if n > MOST:
            yield morph(ruler=(), notes=Formula(formula.pen, self._bars).of({"all": example})), pause(0.6)
        else:
            yield (
                morph(ruler=towers.ruler(n).upto(run.count), notes=towers.ruler(n).note(example)),
                pause(0.6),
            )

    def any_way(self) -> Shots:
        (n, source, _, _), board, ruler = self.three.call, self.three.board, self.three.any_way
        yield morph_all(formula=self._claim("aim", "counting_shorter")).lasting(0.7)
        yield morph(stand=board.stand(), disks=board.disks(self.three.with_smallest_on(source))).lasting(0.5)
        yield morph(any=ruler.mystery(), notes=ruler.note(self.label("counting_any"))).lasting(0.5)
        yield pause(0.8), enter_from(f"disks/disk {n}", ruler=ruler.bar(ruler.middle)).lasting(1.2)
        yield morph(any=(), ruler=ruler.unknown(n - 1), notes=ruler.notes(ruler.thirds, {"middle": "≥ 1"}))
        yield draw_on(extra=ruler.extra_moves()).lasting(0.5)

    def _claim(self, key: str, label: str) -> Group:
        return self.formula.of({key: self.label(label)}, lit=[key])

    def largest_is_blocked(self) -> Shots:
        three, (_, source, _, target) = self.three, self.three.call
        yield three.try_largest(source), STOP
        yield three.take_back(source), three.move_smallest(source, target), three.try_largest(target)

    def largest_gets_through(self) -> Shots:
        three, (_, _, spare, target) = self.three, self.three.call
        yield three.take_back(target), three.move_smallest(target, spare)
        yield morph(disks=three.plan.under_way(0, 1)).lasting(0.6), three.largest_past_the_box(1.6)

    def two_journeys(self) -> Shots:
        three, ruler = self.three, self.three.any_way
        one = {"middle": "≥ 1", "before": self.label("counting_journey")}
        both = ruler.notes(ruler.thirds, one | {"after": one["before"]})
        yield draw_on(marks=three.first_journey(), notes=ruler.notes(ruler.thirds, one)).lasting(1.4), STOP
        yield pause(0.3), morph(marks=()).lasting(0.3)
        yield together(three.plan.flight(2, 0, 1, 1.4), draw_on(notes=both).lasting(1.4))

    def name_the_fewest(self) -> Shots:
        yield self._define("M(n)", "counting_fewest"), Hold(0.8), STOP
        yield morph(notes=self.three.any_way.notes(self.three.any_way.thirds, _AT_LEAST)), pause(1.2)

    def bound_grows(self) -> Shots:
        meaning = reminder(self.stage, f"M(n) = {self.label('counting_fewest')}")
        yield morph_all(aside=meaning).lasting(0.4), self.bound.one_disk()
        yield (self.bound.one_more(disks, 0.7) for disks in (2, 3)), STOP
        yield (self.bound.one_more(disks, 0.45) for disks in range(4, MOST + 1))

    def bound_meets_count(self) -> Shots:
        met, verdict = {"whole": "M(n)", "=": " = ", "closed": "2ⁿ − 1"}, self.label("counting_none_shorter")
        yield morph(ruler=(), notes=(), formula=()).lasting(0.4), morph(**self.bound.our_counts())
        yield draw_on(marks=self.bound.ties()).lasting(1.2)
        yield morph(formula=self.formula.of(met, lit=met), aside=reminder(self.stage, verdict)), pause(1)

    def no_room_to_spare(self) -> Shots:
        bound, loose, tight, rest = self.bound, self.bound.loose, self.bound.tight, self.stage.puzzle.n - 1
        yield morph_all(names=bound.names("counting_any")).lasting(0.4)
        yield (
            morph(**bound.our_ruler(), ruler=loose.unknown(rest), notes=bound.parts(loose, "≥ ")),
            pause(0.8),
        )
        crossed = {"ruler": loose.unknown(rest, extra=""), "marks": loose.no_second_move()}
        yield morph(**crossed, names=bound.names("counting_tie")).lasting(0.4), pause(0.9), STOP
        yield morph(marks=(), ruler=tight.unknown(rest), notes=bound.parts(tight)).lasting(1.2)

    def every_move_forced(self) -> Shots:
        whole, rest, only = self.whole, self.stage.puzzle.n - 1, self._claim("only", "counting_only")
        for disks in reversed(range(rest)):
            yield pause(0.3), morph(ruler=self.bound.tight.unknown(disks)).lasting(1.6 / rest)
        yield STOP, morph(names=(), notes=(), our_notes=()).lasting(0.3)
        yield morph(ruler=whole.unknown(0), ours=whole.unknown(0)).lasting(1.1), cut(ours=())
        yield morph(notes=whole.note(self.label("moves", count=whole.run.count)), formula=only), Hold(1.2)
