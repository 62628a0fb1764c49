"""The splits are compared, and the best one is carried out."""

from collections.abc import Mapping

from hanoi_render.drawing.group import Group, Node, bounds
from hanoi_render.drawing.motion import draw_on, morph
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.figures.block_plan import BlockMove, BlockPlan
from hanoi_render.lecture.figures.corner_notes import corner_note
from hanoi_render.lecture.stage import GAP, NORMAL, Hold, Shots, Stage
from hanoi_render.solvers import solve
from hanoi_render.solvers.frame_stewart import best_split, fewest


class SplitShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, puzzle, pegs = stage, stage.puzzle, stage.puzzle.pegs
        self.target, self.best = puzzle.goal.places[0], best_split(puzzle.n, pegs)
        self.spare = solve(puzzle, "frame-stewart").state(fewest(self.best, pegs)).places[0]
        self.plan = self._parking(self.best)

    def _parking(self, parked: int) -> BlockPlan:
        start, n, pegs = self.stage.puzzle.start, self.stage.puzzle.n, self.stage.puzzle.pegs
        steps = (
            BlockMove(parked, start.places[0], self.spare, moves=fewest(parked, pegs)),
            BlockMove(n - parked, start.places[0], self.target, moves=fewest(n - parked, pegs - 1)),
            BlockMove(parked, self.spare, self.target, moves=fewest(parked, pegs)),
        )
        return BlockPlan(self.stage, self.stage.body, start, steps, max(self.best, n - self.best))

    def every_split(self) -> Shots:
        stage, best, room = self.stage, self.best, bounds(self.plan.cards())
        plans = {each: self._parking(each) for each in range(max(1, best - 2), min(stage.puzzle.n, best + 3))}
        costs = {parked: sum(step.moves or 0 for step in each.steps) for parked, each in plans.items()}
        yield stage.opening(stand=self.plan.board.stand(), disks=self.plan.resting(0))
        for shown, parked in enumerate((*plans, best), min(plans)):
            chart = _split_costs(stage, room, costs, shown, lit=parked)
            yield morph(disks=plans[parked].under_way(0, 0), costs=chart).lasting(0.6), Hold(0.4)

    def park(self) -> Shots:
        yield morph(costs=(), steps=self.plan.cards(0), aside=self._cost(0, 0)), self.plan.carry_out(0, 2)

    def one_peg_fewer(self) -> Shots:
        stage, pen, at, signs = self.stage, self.stage.pen, self.plan.board.geometry, []
        for peg, x in enumerate(at.xs):
            place = x, at.top(peg) - GAP, GAP / 2
            sign = pen.cross(*place) if peg == self.spare else pen.tick(*place, pen.theme.right)
            signs.append(Group(f"sign {peg}", sign))
            yield draw_on(marks=tuple(signs)).lasting(1.6 / len(at.xs))
        taken = self.plan.board.stand({self.spare: stage.label("idea_taken")}, pen.theme.error)
        yield morph(stand=taken, aside=self._cost(1, 1)).lasting(0.4)
        yield Hold(0.6), morph(marks=()).lasting(0.3), self.plan.carry_out(1, 1.8)

    def unpark(self) -> Shots:
        yield (
            morph(stand=self.plan.board.stand(), aside=self._cost(2, 0)).lasting(0.3),
            self.plan.carry_out(2, 2),
        )

    def _cost(self, step: int, taken: int) -> Group:
        """The pegs that a step may use, and its moves."""
        label = self.stage.label
        pegs, moves = self.stage.puzzle.pegs - taken, self.plan.steps[step].moves
        text = label("idea_step", number=step + 1, pegs=pegs, moves=label("moves", count=moves))
        return corner_note(self.stage, text)


def _split_costs(stage: Stage, room: Rect, costs: Mapping[int, int], shown: int, lit: int) -> Group:
    """For numbers of disks set aside up to `shown`, a bar as long as the solution would be."""
    pen, theme = stage.pen, stage.theme
    heading, *rows = room.rows(1.3, *[1] * max(4, len(costs)), gap=14)
    shapes: list[Node] = [
        Group(
            "heading",
            pen.paragraph(stage.label("idea_splits"), heading, TextStyle(NORMAL, "bold", align=LEFT)),
        )
    ]
    for (parked, cost), row in zip(costs.items(), rows, strict=False):
        if parked <= shown:
            name, track, figure = row.columns(*((1.3, 1.5) if room.width > 480 else (2, 1)), 0.9, gap=12)
            style = TextStyle(NORMAL, "sans", theme.text if parked == lit else theme.muted, LEFT)
            bar = track._replace(right=track.left + track.width * cost / max(costs.values())).inset(
                0, row.height / 6
            )
            parts = (
                pen.text(stage.label("disks", count=parked), name.left, name.y, style, name.width),
                pen.slab(bar, theme.accent if parked == lit else theme.peg),
                pen.text(pen.words.number(cost), bar.right + 14, bar.y, style, figure.width),
            )
            shapes.append(Group(f"split {parked}", parts))
    return Group("", shapes)
