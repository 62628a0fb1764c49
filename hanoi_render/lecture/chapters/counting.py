"""T(n) = 2T(n − 1) + 1, why that is 2ⁿ − 1, and why there is no shorter way and no other as short."""

from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import (
    Motion,
    draw_on,
    enter_from,
    focus,
    in_turn,
    morph,
    morph_all,
    pause,
    together,
)
from hanoi_render.lecture.figures.formulas import CountRow, Formula, plus
from hanoi_render.lecture.figures.large_ruler import NOTES, LargeRuler
from hanoi_render.lecture.figures.three_steps import ThreeSteps
from hanoi_render.lecture.stage import GAP, Stage
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve

MOST = 5
"""Disks, in the table and on the longest ruler."""


def counting(stage: Stage) -> None:
    ours = solve(stage.puzzle)
    stage.use_disks(3, least=3, most=5)
    at = stage.layout.above(scene=1, formula=Fixed(110))
    at = at.above("scene", table=Fixed(CountRow.HEIGHT), bars=1, notes=Fixed(NOTES - GAP - 12))
    lesson = _Counting(stage, at)
    lesson.recurrence()
    lesson.doubling()
    lesson.powers(ours.puzzle.n, ours.count)
    lesson.lower_bound()
    lesson.only_one_way()


class _Counting:
    def __init__(self, stage: Stage, at: Layout) -> None:
        self.stage, self.at, self.formula = stage, at, Formula(stage.pen, at.formula)
        self.three, self.table = ThreeSteps(stage, at.scene), CountRow(stage, at.table, MOST)
        self.runs = [solve(stage.tower(n)) for n in range(1, MOST + 1)]
        self.counts = [run.count for run in self.runs]
        self.whole = LargeRuler(stage.pen, at.scene._replace(bottom=at.bars.bottom), self.three.run)

    def recurrence(self) -> None:
        stage, three, whole = self.stage, self.three, self.whole
        ruler, everything = three.ruler, {"whole": (1, three.run.count)}
        stage.say("counting.question")
        stage.open(ruler=whole.upto(three.run.count))
        stage.play(
            draw_on(notes=whole.notes(everything, {"whole": stage.label("moves", count=three.run.count)})),
            morph(formula=self.formula.of({"whole": "T(n)", "=": " = ", "?": "?"})),
        )
        stage.say("counting.parts")
        stage.play(
            morph(ruler=ruler.upto(three.run.count), notes=()),
            morph(stand=three.board.stand({}), disks=three.plan.resting(0)).lasting(0.3),
        )
        notes = {"before": "T(n − 1)", "middle": "1", "after": "T(n − 1)"}
        for step in range(3):
            named = ruler.notes(ruler.thirds, dict(list(notes.items())[: step + 1]))
            stage.play(together(three.step(step, 1), draw_on(notes=named).lasting(1.2)))
        stage.say("counting.formula")
        stage.play(morph(disks=three.plan.resting(3)).lasting(0.2), self.formula.add_up("T", "="))
        stage.stop()
        stage.play(self.formula.collect("T", "="))

    def doubling(self) -> None:
        stage, counts = self.stage, self.counts
        stage.say("counting.table", second=counts[1], third=counts[2], fourth=counts[3])
        stage.play(
            morph_all(ruler=self.ruler(1).upto(1)),
            enter_from("ruler", 0, table=self.table.holding(counts[:1])).lasting(0.6),
        )
        for disks in range(2, MOST):
            stage.play(self.double(disks, 0.65))
            if disks < MOST - 1:
                stage.stop()
        stage.ask("counting.ask", count=MOST)
        stage.say("counting.answer", disks=MOST, count=counts[-1])
        stage.play(self.double(MOST, 0.8))

    def powers(self, n: int, count: int) -> None:
        stage, table, counts = self.stage, self.table, self.counts
        ruler = self.ruler(MOST, spare=1)
        bars, spans = ruler.by_disk()
        sizes = {key: str(last - first + 1) for key, (first, last) in spans.items()}
        stage.say("counting.colours")
        stage.play(
            together(morph(notes=(), formula=()).lasting(0.4), morph(ruler=bars).lasting(2)),
            draw_on(notes=ruler.notes(spans, sizes)).lasting(0.6),
            self.formula.gather(plus(sizes) | {"=": " = ", "total": str(counts[-1])}, sizes),
        )

        stage.say("counting.powers")
        sizes["ghost"] = "1"
        total = {"=": " = ", "total": str(counts[-1] + 1)}
        stage.play(
            together(
                draw_on(ghost=ruler.ghost()), morph(table=table.holding([f"{each} + 1" for each in counts]))
            ),
            enter_from("ghost", 0, formula=self.formula.of(plus(sizes) | total, lit=["ghost"])).lasting(0.7),
        )
        for disks in range(1, MOST + 1):
            # The last two terms are equal, and make the next power of two.
            del sizes[f"disk {MOST + 1 - disks}"]
            sizes["ghost"] = str(counts[disks - 1] + 1)
            cells = [each + 1 for each in counts[:disks]] + [f"{each} + 1" for each in counts[disks:]]
            reach = {"ghost": (ruler.slots - counts[disks - 1], ruler.slots)}
            terms = plus(sizes) | total if disks < MOST else {"all": f"{counts[-1]} + 1"} | total
            line, notes = self.formula.of(terms, lit=["ghost"]), ruler.notes(reach, {"ghost": sizes["ghost"]})
            stage.play(morph(formula=line, table=table.holding(cells), notes=notes).lasting(0.5), pause(0.2))

        stage.say("counting.why")
        halves = {"before": (1, ruler.middle), "after": (ruler.middle + 1, ruler.slots)}
        left = {"whole": "T(n)", "ghost": " + 1", "=": " = ", "twice": "2 × "}
        half = {"before": "T(n − 1)", "+ middle": " + "}
        stage.play(
            morph(notes=(), formula=()).lasting(0.3),
            morph(ruler=ruler.upto(counts[-1]), formula=self.formula.recurrence("T", "=")).lasting(1.2),
            pause(0.3),
            morph(formula=self.formula.of(left | half | {"middle": "2"}, lit=["ghost", "middle"])),
            draw_on(notes=ruler.notes(halves, dict.fromkeys(halves, "T(n − 1) + 1"))),
            morph(
                formula=self.formula.of(left | {"(": "("} | half | {"middle": "1", ")": ")"}, lit=["twice"])
            ),
            draw_on(table=table.holding([each + 1 for each in counts], "×2")),
        )

        stage.say("counting.closed", count=count)
        powers = [f"2{raised(disks)}" for disks in range(1, MOST + 1)]
        closed = {"whole": "T(n)", "=": " = ", "power": "2ⁿ", "ghost": " − 1"}
        added = {"whole": "T(n)", "ghost": " + 1", "=": " = ", "power": "2ⁿ"}
        example = {"all": f"2{raised(n)} − 1 = {stage.pen.words.number(count)}"}
        stage.play(
            morph(table=table.holding(powers, "×2"), notes=(), formula=self.formula.of(added)),
            pause(0.5),
            morph(
                ghost=(),
                table=table.holding([f"{each} − 1" for each in powers]),
                formula=self.formula.of(closed, lit=closed),
            ).lasting(1.1),
        )
        stage.stop()
        if n > MOST:
            stage.play(morph(ruler=(), notes=Formula(stage.pen, self.at.bars).of(example)), pause(0.6))
        else:
            ruler = self.ruler(n)
            stage.play(
                morph(ruler=ruler.upto(count), notes=ruler.notes({"all": (1, count)}, example)), pause(0.6)
            )

    def lower_bound(self) -> None:
        stage, three = self.stage, self.three
        (n, source, spare, target), board, ruler = three.call, three.board, three.any_way
        thirds = ruler.thirds
        stage.say("counting.shorter")
        stage.play(
            morph_all(stand=board.stand(), any=ruler.mystery()),
            morph(disks=board.disks(three.with_smallest_on(source))).lasting(0.4),
            enter_from(f"disks/disk {n}", ruler=ruler.bar(ruler.middle)).lasting(1.2),
            together(
                morph(any=(), ruler=ruler.unknown(n - 1)),
                draw_on(notes=ruler.notes(thirds, {"middle": "≥ 1"})),
            ),
        )
        stage.say("counting.blocked")
        for peg, following in ((source, target), (target, spare)):
            stage.play(three.try_largest(peg))
            stage.stop()
            stage.play(
                three.take_back(peg), three.move_smallest(peg, following) if peg == source else pause(0)
            )
        stage.say("counting.must")
        stage.play(
            three.move_smallest(target, spare),
            morph(disks=three.plan.under_way(0, 1)).lasting(0.6),
            three.largest_past_the_box(1.6),
        )

        notes = {"before": "≥ M(n − 1)", "middle": "≥ 1"}
        one = {"middle": "≥ 1", "before": stage.label("counting_journey")}
        both = ruler.notes(thirds, one | {"after": one["before"]})
        stage.say("counting.bound")
        stage.play(draw_on(marks=three.first_journey(), notes=ruler.notes(thirds, one)).lasting(1.4))
        stage.stop()
        stage.play(
            pause(0.3),
            morph(marks=()).lasting(0.3),
            together(three.plan.flight(2, 0, 1, 1.4), draw_on(notes=both).lasting(1.4)),
        )
        stage.say("counting.fewest")
        stage.play(
            morph(
                formula=self.formula.of({"whole": "M(n)"}),
                notes=ruler.notes(thirds, notes | {"after": notes["before"]}),
            ),
            pause(0.4),
            self.formula.add_up("M", "≥"),
            self.formula.collect("M", "≥"),
        )

    def only_one_way(self) -> None:
        stage, counts, table = self.stage, self.counts, self.table
        n, run = self.three.call.n, self.three.run
        loose, tight = (LargeRuler(stage.pen, self.at.bars, run, run.count + spare) for spare in (1, 0))
        notes = {"before": "≥ M(n − 1)", "middle": "≥ 1", "after": "≥ M(n − 1)"}
        stage.say("counting.induction", second=counts[1], third=counts[2])
        stage.play(
            morph(stand=(), disks=()).lasting(0.3),
            morph(ruler=loose.unknown(n - 1), notes=loose.notes(loose.thirds, notes)),
        )
        least = [f"≥ {count}" for count in counts]
        stage.play(
            *(
                draw_on(table=table.holding(least[:known], "×2 +1")).lasting(0.7)
                for known in range(1, MOST + 1)
            )
        )

        stage.say("counting.meet")
        met = {"whole": "M(n)", "=": " = ", "ours": "T(n)", "= closed": " = ", "closed": "2ⁿ − 1"}
        stage.play(
            morph(formula=self.formula.of(met, only=["whole"])).lasting(0.5),
            morph(formula=self.formula.of(met | {"=": " ≥ "})).lasting(0.6),
            pause(0.6),
            morph(
                formula=self.formula.of(met, lit=["whole", "=", "ours"]),
                table=table.holding(counts, "×2 +1", lit=True),
            ),
        )
        stage.say("counting.unique")
        exact = {key: text.removeprefix("≥ ") for key, text in notes.items()}
        stage.play(
            focus("ruler/again", f"ruler/bar {tight.middle}", "notes/middle"),
            morph(marks=loose.no_second_move()).lasting(0.4),
            pause(0.6),
            together(
                focus(), morph(marks=(), ruler=tight.unknown(n - 1), notes=tight.notes(tight.thirds, exact))
            ).lasting(1.2),
        )
        stage.say("counting.forced")
        whole = self.whole
        stage.play(
            morph(table=()).lasting(0.3),
            morph(ruler=whole.unknown(n - 1), notes=whole.notes(whole.thirds, exact)),
        )
        for disks in reversed(range(n - 1)):
            stage.play(pause(0.4), morph(ruler=whole.unknown(disks)).lasting(2 / (n - 1)))
        stage.play(morph(notes=whole.notes({"all": (1, run.count)}, {"all": stage.label("counting_only")})))

    def ruler(self, disks: int, spare: int = 0) -> LargeRuler:
        run = self.runs[disks - 1]
        return LargeRuler(self.stage.pen, self.at.bars, run, run.count + spare)

    def double(self, disks: int, seconds: float) -> Motion:
        """The ruler makes room and is copied, a taller bar comes between the two, and the sum is filed."""
        ruler, half, count = self.ruler(disks), *self.counts[disks - 2 : disks]
        parts = {"before": str(half), "middle": "1", "after": str(half)}
        copied = ruler.bars(number for number in range(1, count + 1) if number != ruler.middle)
        notes = ruler.notes(ruler.thirds, parts)
        terms = plus(parts) | {"=": " = ", "total": str(count)}
        return in_turn(
            morph(ruler=ruler.upto(half), notes=(), formula=()).lasting(0.7 * seconds),
            enter_from("ruler", ruler=copied).lasting(1.2 * seconds),
            together(morph(ruler=ruler.upto(count)), draw_on(notes=notes)).lasting(0.6 * seconds),
            self.formula.gather(terms, parts).lasting(seconds),
            morph(table=self.table.holding(self.counts[:disks], "×2 +1")).lasting(0.4 * seconds),
        )
