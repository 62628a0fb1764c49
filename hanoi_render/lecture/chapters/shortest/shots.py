"""The rival's moves are bracketed, the brackets become an inequality, and that meets our counts."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import draw_on, focus, morph, morph_all, together
from hanoi_render.lecture.chapters.shortest.rival import Rival
from hanoi_render.lecture.chapters.shortest.tie import Tie
from hanoi_render.lecture.figures.corner_notes import reminder
from hanoi_render.lecture.figures.formulas import MOST, CountRow, Formula, plus
from hanoi_render.lecture.figures.large_ruler import NOTES, LargeRuler
from hanoi_render.lecture.figures.start_and_goal import board_room
from hanoi_render.lecture.stage import GAP, REST, STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board

_BOUND = {"whole": "M(n)", "≥": " ≥ "}
_AT_LEAST = {"before": "≥ M(n − 1)", "middle": "≥ 1", "after": "≥ M(n − 1)"}


class ShortestShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.label, self.ours, notes = (
            stage,
            stage.label,
            solve(stage.puzzle),
            Fixed(NOTES - GAP - 8),
        )
        at = stage.layout.above(scene=1, formula=Fixed(96))
        self._tie = Tie(stage, at.above("scene", bars=1, notes=notes).bars, self.ours)
        at = at.above("scene", boards=(2.5, 3.2), air=Fixed(-GAP / 2), bars=1, notes=notes)
        self._formula, self.rival = Formula(stage.pen, at.formula), Rival(stage, at.boards, at.bars)
        self._board = Board(stage.pen, board_room(at.boards), stage.puzzle)
        self._ours = LargeRuler(stage.pen, at.bars, self.ours)
        row = Fixed(CountRow.HEIGHT * (2 if stage.tall else 1))
        rows = at.above("scene", over=0.7, fewest=row, ours=row, under=1)
        self._fewest, self._method = (CountRow(stage, each, MOST) for each in (rows.fewest, rows.ours))
        self._counts = [2**disks - 1 for disks in range(1, MOST + 1)]

    def _claim(self, label: str) -> Group:
        return self._formula.of({label: self.label(label, half=self.ours.count // 2)}, lit=[label])

    def _total(self, ruler: LargeRuler, name: str) -> Group:
        moves = self.label("moves", count=ruler.run.count)
        return ruler.note(self.label("walkthrough_total", disks=self.label(name), moves=moves))

    def our_way(self) -> Shots:
        board, ruler, bar = self._board, self._ours, reminder(self.stage, self.label("one_bar"))
        start = {"stand": board.stand({}), "disks": board.disks(self.stage.puzzle.start)}
        yield self.stage.opening(**start, ruler=ruler.upto(self.ours.count), aside=bar)
        yield (
            draw_on(notes=self._total(ruler, "counting_method")),
            morph(formula=self._claim("counting_shorter")),
        )

    def rivals_way(self) -> Shots:
        ruler, run = self.rival.ruler, self.rival.run
        player = Player(
            self.stage, run, self._board, lambda now: {"ruler": ruler.growing(now)}, counted=False
        )
        yield morph(ruler=(), notes=(), aside=()).lasting(0.4), player.within(6.2)
        yield draw_on(notes=self._total(ruler, "shortest_rival")), Hold(1)

    def _snapshots(self, boxed: bool) -> dict[str, Group]:
        rival = self.rival
        return {"first": rival.snapshot(rival.first, boxed), "last": rival.snapshot(rival.last, boxed)}

    def first_and_last(self) -> Shots:
        rival = self.rival
        yield together(
            morph(stand=(), disks=(), notes=()), focus(f"bar {rival.first}", f"bar {rival.last}", "formula")
        )
        yield morph(**self._snapshots(boxed=False)), draw_on(pointers=rival.pointers()), Hold(1)

    def others_out_of_the_way(self) -> Shots:
        yield morph(**self._snapshots(boxed=True)), morph(formula=self._claim("shortest_must")), REST

    def two_journeys(self) -> Shots:
        rival, journey = self.rival, self.label("counting_journey")
        lit = [
            f"bar {number}"
            for number in range(1, rival.run.count + 1)
            if not rival.first < number < rival.last
        ]
        yield focus(*lit, "first", "last", "pointers", "formula")
        for texts in ({"before": journey}, {"before": journey, "after": journey}):
            yield draw_on(notes=rival.ruler.notes(rival.thirds, texts)).lasting(1.2), Hold(0.8)

    def name_the_fewest(self) -> Shots:
        terms = {"whole": "M(n)", "=": " = ", "meaning": self.label("counting_fewest")}
        yield morph(formula=self._formula.of(terms, lit=["meaning"])), Hold(1.4)
        yield morph(notes=self.rival.ruler.notes(self.rival.thirds, _AT_LEAST)), Hold(1.4)

    def _inequality(self) -> Group:
        return self._formula.of(
            _BOUND | {"twice": "2 × "} | plus({"before": "M(n − 1)", "middle": "1"}), lit=["≥"]
        )

    def inequality(self) -> Shots:
        meaning = reminder(self.stage, f"M(n) = {self.label('counting_fewest')}")
        yield morph(aside=meaning, formula=self._inequality()).lasting(1.2), Hold(2.4)

    def bound_grows(self) -> Shots:
        name, least = self.label("counting_row_fewest"), [f"≥ {count}" for count in self._counts]
        meaning = reminder(self.stage, f"M(n) = {self.label('counting_fewest')}")
        yield morph_all(aside=meaning, formula=self._inequality()).lasting(0.5)
        for disks in range(1, MOST + 1):
            yield morph(table=self._fewest.holding(name, least[:disks], "×2 +1")).lasting(0.5), Hold(0.5)

    def bound_meets_count(self) -> Shots:
        pen, met = self.stage.pen, {"whole": "M(n)", "=": " = ", "closed": "2ⁿ − 1"}
        ties = [
            Group(f"tie {upper.x}", pen.tick(upper.x, (upper.bottom + lower.top) / 2, 26, pen.theme.right))
            for upper, lower in zip(self._fewest.cells, self._method.cells, strict=True)
        ]
        yield (
            morph(ours=self._method.holding(self.label("counting_method"), self._counts)),
            draw_on(marks=ties),
        )
        verdict = reminder(self.stage, self.label("counting_none_shorter"))
        yield morph(formula=self._formula.of(met, lit=met), aside=verdict), REST

    def largest_moves_once(self) -> Shots:
        tie, n = self._tie, self.stage.puzzle.n
        question = reminder(self.stage, self.label("shortest_other", count=self.ours.count))
        yield (
            morph_all(formula=self._inequality()).lasting(0.4),
            morph(ruler=tie.moves(n + 1), aside=question).lasting(0.5),
        )
        yield draw_on(notes=tie.parts(n, "≥ ")), Hold(1.2), STOP
        yield morph(notes=tie.parts(n), formula=self._claim("shortest_tie")).lasting(0.5)
        yield morph(ruler=tie.moves(n))

    def nothing_wasted(self) -> Shots:
        tie, n = self._tie, self.stage.puzzle.n
        yield morph(formula=self._claim("shortest_halves")).lasting(0.4)
        for disk in range(n - 1, 1, -1):
            yield together(morph(notes=tie.parts(disk)), morph(ruler=tie.moves(disk))), Hold(0.6)
        ours = self._total(tie.ruler, "counting_method")
        yield STOP, morph(ruler=tie.moves(1), notes=ours)
        yield morph(formula=self._claim("counting_only"), aside=()).lasting(0.5), REST
