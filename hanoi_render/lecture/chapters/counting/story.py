"""T(n) = 2T(n − 1) + 1, why that is 2ⁿ − 1, and why there is no shorter way and no other as short."""

from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import cut, draw_on, enter_from, morph, morph_all, pause, together
from hanoi_render.lecture.chapters.counting.doubling import MOST, Doubling
from hanoi_render.lecture.chapters.counting.formulas import CountRow, Formula
from hanoi_render.lecture.chapters.counting.lower_bound import LowerBound
from hanoi_render.lecture.chapters.counting.three_steps import ThreeSteps
from hanoi_render.lecture.figures.corner_notes import reminder
from hanoi_render.lecture.figures.large_ruler import NOTES, LargeRuler
from hanoi_render.lecture.stage import GAP, Stage
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve

_OURS = {"before": "T(n − 1)", "middle": "1", "after": "T(n − 1)"}
_AT_LEAST = {"before": "≥ M(n − 1)", "middle": "≥ 1", "after": "≥ M(n − 1)"}


def counting(stage: Stage) -> None:
    ours = solve(stage.puzzle)
    stage.use_disks(3, least=3, most=MOST)
    at = stage.layout.above(scene=1, formula=Fixed(110))
    at = at.above("scene", table=Fixed(CountRow.HEIGHT), bars=1, notes=Fixed(NOTES - GAP - 12))
    three, towers = ThreeSteps(stage, at.scene), Doubling(stage, at)
    whole = LargeRuler(stage.pen, at.scene._replace(bottom=at.bars.bottom), three.run)

    _recurrence(stage, three, whole, towers.formula)
    _powers_of_two(stage, towers)
    _closed_form(stage, towers, ours.puzzle.n, ours.count, Formula(stage.pen, at.bars))
    _lower_bound(stage, three, towers.formula)
    bound = LowerBound(stage, at, towers)
    _nothing_shorter(stage, bound, towers.formula)
    _only_one_way(stage, bound, whole, towers.formula)


def _recurrence(stage: Stage, three: ThreeSteps, whole: LargeRuler, formula: Formula) -> None:
    ruler, count, meaning = three.ruler, three.run.count, stage.label("counting_ours")
    total = {"disks": stage.label("disks", count=three.call.n), "moves": stage.label("moves", count=count)}
    stage.say("counting.question")
    stage.open(ruler=whole.upto(count))
    stage.play(
        draw_on(notes=whole.note(stage.label("walkthrough_total", **total))),
        morph(formula=formula.of({"whole": "T(n)", "=": " = ", "meaning": meaning}, lit=["meaning"])),
    )
    stage.say("counting.parts")
    stage.play(
        morph(ruler=ruler.upto(count), notes=()),
        morph(stand=three.board.stand({}), disks=three.plan.resting(0)).lasting(0.3),
    )
    for step in range(3):
        named = ruler.notes(ruler.thirds, dict(list(_OURS.items())[: step + 1]))
        stage.play(together(three.step(step, 1), draw_on(notes=named).lasting(1.2)))
    stage.say("counting.formula")
    kept = morph(disks=three.plan.resting(3), aside=reminder(stage, f"T(n) = {meaning}"))
    stage.play(kept.lasting(0.3), formula.add_up())
    stage.stop()
    stage.play(formula.collect())


def _powers_of_two(stage: Stage, towers: Doubling) -> None:
    counts = towers.counts
    stage.say("counting.table", second=counts[1], third=counts[2], fourth=counts[3])
    stage.play(
        morph(stand=(), disks=(), notes=(), formula=(), ruler=towers.ruler(1).upto(1)).lasting(1),
        enter_from("ruler", 0, table=towers.table.holding(towers.moves, counts[:1])).lasting(0.6),
    )
    for disks in range(2, MOST):
        stage.play(towers.double(disks, 0.65))
        if disks < MOST - 1:
            stage.stop()
    stage.ask("counting.ask", count=MOST)
    stage.say("counting.answer", disks=MOST, count=counts[-1])
    stage.play(towers.double(MOST, 0.8))
    stage.say("counting.colours")
    stage.play(towers.sort_by_disk())
    stage.say("counting.powers")
    stage.play(towers.add_one())
    stage.say("counting.why")
    stage.play(towers.equal_halves())


def _closed_form(stage: Stage, towers: Doubling, n: int, count: int, in_place_of_bars: Formula) -> None:
    formula, table, powers = towers.formula, towers.table, [f"2{raised(i + 1)}" for i in range(MOST)]
    added = formula.of({"whole": "T(n)", "ghost": " + 1", "=": " = ", "power": "2ⁿ"})
    closed = {"whole": "T(n)", "=": " = ", "power": "2ⁿ", "ghost": " − 1"}
    counts = table.holding(towers.moves, [f"{each} − 1" for each in powers])
    stage.say("counting.closed", count=count)
    stage.play(
        morph(table=table.holding(towers.one_more, powers, "×2"), notes=(), formula=added),
        pause(0.5),
        morph(ghost=(), table=counts, formula=formula.of(closed, lit=closed)).lasting(1.1),
    )
    stage.stop()
    example = f"2{raised(n)} − 1 = {stage.pen.words.number(count)}"
    if n > MOST:
        stage.play(morph(ruler=(), notes=in_place_of_bars.of({"all": example})), pause(0.6))
    else:
        stage.play(morph(ruler=towers.ruler(n).upto(count), notes=towers.ruler(n).note(example)), pause(0.6))


def _lower_bound(stage: Stage, three: ThreeSteps, formula: Formula) -> None:
    (n, source, spare, target), board, ruler = three.call, three.board, three.any_way
    stage.say("counting.shorter")
    stage.play(
        morph_all(formula=formula.of({"aim": stage.label("counting_shorter")}, lit=["aim"])).lasting(0.7),
        morph(stand=board.stand(), disks=board.disks(three.with_smallest_on(source))).lasting(0.5),
        morph(any=ruler.mystery(), notes=ruler.note(stage.label("counting_any"))).lasting(0.5),
        pause(0.8),
        enter_from(f"disks/disk {n}", ruler=ruler.bar(ruler.middle)).lasting(1.2),
        morph(any=(), ruler=ruler.unknown(n - 1), notes=ruler.notes(ruler.thirds, {"middle": "≥ 1"})),
        draw_on(extra=ruler.extra_moves()).lasting(0.5),
    )
    stage.say("counting.blocked")
    stage.play(three.try_largest(source))
    stage.stop()
    stage.play(three.take_back(source), three.move_smallest(source, target), three.try_largest(target))
    stage.say("counting.must")
    stage.play(
        three.take_back(target),
        three.move_smallest(target, spare),
        morph(disks=three.plan.under_way(0, 1)).lasting(0.6),
        three.largest_past_the_box(1.6),
    )

    one = {"middle": "≥ 1", "before": stage.label("counting_journey")}
    both = ruler.notes(ruler.thirds, one | {"after": one["before"]})
    stage.say("counting.bound")
    stage.play(draw_on(marks=three.first_journey(), notes=ruler.notes(ruler.thirds, one)).lasting(1.4))
    stage.stop()
    stage.play(
        pause(0.3),
        morph(marks=()).lasting(0.3),
        together(three.plan.flight(2, 0, 1, 1.4), draw_on(notes=both).lasting(1.4)),
    )
    meaning = stage.label("counting_fewest")
    stage.say("counting.fewest")
    stage.play(morph(formula=formula.of({"whole": "M(n)", "=": " = ", "meaning": meaning}, lit=["meaning"])))
    stage.wait(0.8)
    stage.stop()
    stage.play(morph(notes=ruler.notes(ruler.thirds, _AT_LEAST)), pause(1.2))


def _nothing_shorter(stage: Stage, bound: LowerBound, formula: Formula) -> None:
    meaning = reminder(stage, f"M(n) = {stage.label('counting_fewest')}")
    stage.say("counting.induction", second=bound.counts[1], third=bound.counts[2])
    stage.play(morph_all(aside=meaning).lasting(0.4), bound.one_disk())
    for disks in range(2, MOST + 1):
        stage.play(bound.one_more(disks, 0.7 if disks <= 3 else 0.45))
        if disks == 3:
            stage.stop()
    met = {"whole": "M(n)", "=": " = ", "closed": "2ⁿ − 1"}
    stage.say("counting.meet")
    stage.play(
        morph(ruler=(), notes=(), formula=()).lasting(0.4),
        morph(**bound.our_counts()),
        draw_on(marks=bound.ties()).lasting(1.2),
        morph(formula=formula.of(met, lit=met), aside=reminder(stage, stage.label("counting_none_shorter"))),
        pause(1),
    )


def _only_one_way(stage: Stage, bound: LowerBound, whole: LargeRuler, formula: Formula) -> None:
    n, loose, tight = stage.puzzle.n, bound.loose, bound.tight
    stage.say("counting.unique")
    stage.play(
        morph_all(names=bound.names("counting_any")).lasting(0.4),
        morph(**bound.our_ruler(), ruler=loose.unknown(n - 1), notes=bound.parts(loose, "≥ ")),
        pause(0.8),
        morph(
            ruler=loose.unknown(n - 1, extra=""),
            marks=loose.no_second_move(),
            names=bound.names("counting_tie"),
        ).lasting(0.4),
        pause(0.9),
    )
    stage.stop()
    stage.play(morph(marks=(), ruler=tight.unknown(n - 1), notes=bound.parts(tight)).lasting(1.2))
    stage.say("counting.forced")
    for disks in reversed(range(n - 1)):
        stage.play(pause(0.3), morph(ruler=tight.unknown(disks)).lasting(1.6 / (n - 1)))
    stage.stop()
    only = formula.of({"only": stage.label("counting_only")}, lit=["only"])
    stage.play(
        morph(names=(), notes=(), our_notes=()).lasting(0.3),
        morph(ruler=whole.unknown(0), ours=whole.unknown(0)).lasting(1.1),
        cut(ours=()),
        morph(notes=whole.note(stage.label("moves", count=whole.run.count)), formula=only),
    )
    stage.wait(1.2)
