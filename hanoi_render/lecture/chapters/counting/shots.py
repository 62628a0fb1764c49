"""From the three steps to a recurrence, from that to a row of counts, and from those to the formula."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import draw_on, enter_from, morph, morph_all, together
from hanoi_render.lecture.chapters.counting.doubling import Doubling
from hanoi_render.lecture.chapters.counting.folding import Folding
from hanoi_render.lecture.figures.block_plan import BarePlan, three_steps
from hanoi_render.lecture.figures.corner_notes import reminder
from hanoi_render.lecture.figures.formulas import MOST, CountRow
from hanoi_render.lecture.figures.large_ruler import NOTES, LargeRuler
from hanoi_render.lecture.figures.story_props import monk
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS, Temple
from hanoi_render.lecture.stage import GAP, REST, STOP, Hold, Shots, Stage
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call

_OURS = {"before": "T(n − 1)", "middle": "1", "after": "T(n − 1)"}


class CountingShots:
    def __init__(self, stage: Stage) -> None:
        at = stage.layout.above(scene=1, formula=Fixed(110))
        at = at.above("scene", table=Fixed(CountRow.HEIGHT), bars=1, notes=Fixed(NOTES - GAP - 12))
        self.stage, self._run, self._scene, n = stage, solve(stage.puzzle), at.scene, stage.puzzle.n
        self.towers, self._folding = Doubling(stage, at), Folding(stage, at.scene)
        self.formula = self.towers.formula
        self._whole = LargeRuler(stage.pen, at.scene._replace(bottom=at.bars.bottom), self._run)

        both = Layout(at.scene, GAP, not stage.tall).beside(board=1.2 if stage.layout.wide else 1, side=1)
        steps = three_steps(Call.of(stage.puzzle))
        self._plan = BarePlan(stage, both.board, stage.puzzle.start, steps, n - 1, box_name="n − 1")
        room = both.above("side", sky=1, bars=6, notes=Fixed(NOTES - GAP)).bars
        self._beside = LargeRuler(stage.pen, room, self._run)

    def name_the_count(self) -> Shots:
        label, run = self.stage.label, self._run
        total = {"disks": label("disks", count=run.puzzle.n), "moves": label("moves", count=run.count)}
        terms = {"whole": "T(n)", "=": " = ", "meaning": label("counting_ours")}
        yield self.stage.opening(
            ruler=self._whole.upto(run.count), aside=reminder(self.stage, label("one_bar"))
        )
        yield draw_on(notes=self._whole.note(label("walkthrough_total", **total)))
        yield morph(formula=self.formula.of(terms, lit=["meaning"])), Hold(1)

    def three_parts(self) -> Shots:
        plan, ruler = self._plan, self._beside
        yield morph(ruler=ruler.upto(self._run.count), notes=())
        yield morph(stand=plan.board.stand({}), disks=plan.resting(0)).lasting(0.3)
        for step in range(3):
            named = ruler.notes(ruler.thirds, dict(list(_OURS.items())[: step + 1]))
            yield together(plan.step(step, 1), draw_on(notes=named).lasting(1.2))

    def recurrence(self) -> Shots:
        meaning = reminder(self.stage, f"T(n) = {self.stage.label('counting_ours')}")
        yield morph(disks=self._plan.resting(3), aside=meaning).lasting(0.3)
        yield self.formula.add_up(), Hold(1.4), STOP, self.formula.collect(), REST

    def table(self) -> Shots:
        towers = self.towers
        yield morph(stand=(), disks=(), notes=(), formula=(), ruler=towers.ruler(1).upto(1)).lasting(1)
        yield enter_from("ruler", 0, table=towers.table.holding(towers.moves, towers.counts[:1])).lasting(0.6)
        yield ((towers.double(disks, 0.55), Hold(1.2)) for disks in range(2, MOST))

    def one_more(self) -> Shots:
        yield self.towers.double(MOST), Hold(1.6)

    def add_a_ghost(self) -> Shots:
        count = 2**MOST - 1
        ruler = LargeRuler(
            self.stage.pen,
            self._scene.inset(0, GAP),
            solve(self.stage.tower(MOST)),
            count + 1,
            numbered=False,
        )
        plain = LargeRuler(self.stage.pen, self.towers.ruler(MOST).rect, ruler.run, numbered=False)
        terms = {"count": str(count), "ghost": " + 1", "=": " = ", "power": str(count + 1)}
        yield morph(table=(), notes=(), formula=(), aside=(), ruler=plain.upto(count)).lasting(0.4)
        yield morph(ruler=ruler.upto(count))
        yield draw_on(ghost=ruler.ghost(), formula=self.formula.of(terms, lit=["ghost"])), Hold(1.4)

    def fold(self) -> Shots:
        folding = self._folding
        top = {f"row {MOST}": folding.bars(MOST), f"ghost {MOST}": folding.ghost(MOST)}
        yield morph(formula=()).lasting(0.2), morph(ruler=(), ghost=(), **top)
        yield morph(**{f"sum {MOST}": folding.sum(MOST)}).lasting(0.3)
        yield ((self._folding.fold(disks, 0.3 + disks / 10), Hold(0.5)) for disks in range(MOST, 1, -1))
        yield morph(formula=self._power("n", "ⁿ", ghost=True)), REST

    def _power(self, disks: str, exponent: str, ghost: bool = False) -> Group:
        whole, power = {"whole": f"T({disks})"}, {"=": " = ", "power": f"2{exponent}"}
        terms = whole | {"ghost": " + 1"} | power if ghost else whole | power | {"ghost": " − 1"}
        return self.formula.of(terms, lit=["power"] if ghost else terms)

    def closed_form(self) -> Shots:
        yield together(self._folding.without_ghosts(), morph(formula=self._power("n", "ⁿ"))).lasting(1.4)
        yield Hold(2.4)

    def the_monks_count(self) -> Shots:
        stage, temple = self.stage, Temple(self.stage, self._scene)
        hall = {"arches": temple.arches(), "stand": temple.stand(), "monk": monk(stage, temple)}
        yield morph_all(**hall, disks=temple.disks(temple.puzzle.start), formula=self._power("n", "ⁿ"))
        yield morph(formula=self._power(str(TEMPLE_DISKS), raised(TEMPLE_DISKS))), REST
