"""A real solution that is too long: it wastes a move at the start, and moves the largest disk twice."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Rect
from hanoi_render.lecture.figures.block_plan import BarePlan, BlockMove
from hanoi_render.lecture.figures.large_ruler import LargeRuler, Spans
from hanoi_render.lecture.stage import GAP, NORMAL, Stage
from hanoi_render.puzzle import Run
from hanoi_render.solvers.shortest import detour, straight
from hanoi_render.solvers.transfer import transfer_course


class Rival:
    def __init__(self, stage: Stage, boards: Rect, bars: Rect) -> None:
        self.stage, puzzle = stage, stage.puzzle
        (_, source, target), *rest = Run(puzzle, transfer_course(puzzle, straight, first=detour)).moves()
        other = 3 - source - target
        self.run = Run.from_moves(puzzle, [(source, other), (other, target), *(move[1:] for move in rest)])
        self.first, self.last = (k for k, move in enumerate(self.run.moves(), 1) if move.disk == puzzle.n)
        self.ruler = LargeRuler(stage.pen, bars, self.run)
        rooms = boards.rows(1, 1, gap=GAP) if stage.tall else boards.columns(1, 1, gap=GAP)
        self._rooms = dict(zip((self.first, self.last), rooms, strict=True))

    @property
    def thirds(self) -> Spans:
        first, last = self.first, self.last
        return {"before": (1, first - 1), "middle": (first, last), "after": (last + 1, self.run.count)}

    def _plan(self, number: int) -> BarePlan:
        """Its one step would lift the smaller disks, so it can draw the box round them."""
        n, (_, source, target) = self.stage.puzzle.n, self.run.move(number)
        room = (
            Layout(self._rooms[number].inset(self._rooms[number].width * 0.06, 4), 0, False)
            .above(name=Fixed(NORMAL + 6), board=1)
            .board
        )
        others = BlockMove(n - 1, 3 - source - target, target)
        return BarePlan(self.stage, room, self.run.state(number - 1), [others], 1, box_name="")

    def snapshot(self, number: int, boxed: bool = False) -> Group:
        """The board just before the largest disk's first or last move, in a frame of that disk's colour."""
        stage, pen, plan, room = self.stage, self.stage.pen, self._plan(number), self._rooms[number]
        colour, (n, source, target) = stage.theme.disk(stage.puzzle.n), self.run.move(number)
        name = stage.label("shortest_first" if number == self.first else "shortest_last", disk=n)
        style = TextStyle(NORMAL, "bold", stage.theme.legible(colour, None))
        shapes: list[Node] = [
            pen.box(room, Box(0, 0, 18, None, colour, 3)),
            pen.text(name, room.x, room.top + NORMAL * 0.8, style, room.width - GAP, "name"),
            plan.board.stand({}),
            plan.under_way(0, 0) if boxed else plan.resting(0),
            Group("way", plan.board.arrow(source, target)),
            Group("free", plan.board.outline(n, target, 0, colour)),
        ]
        return Group(f"before move {number}", shapes)

    def pointers(self) -> Group:
        """From each snapshot to its bar, or in a tall frame a mark over that bar."""
        pen, arrows = self.stage.pen, []
        for number, room in self._rooms.items():
            bar = self.ruler.place(number, self.stage.puzzle.n)
            start = (
                (bar.x if self.stage.tall else room.x + (bar.x - room.x) * 0.6),
                self._rooms[self.last].bottom + 4,
            )
            line = pen.arrow([start, (bar.x, bar.top - 4)], 2, pen.theme.disk(self.stage.puzzle.n))
            arrows.append(Group(f"pointer {number}", line))
        return Group("", arrows)
