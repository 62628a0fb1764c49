"""The recursive and the iterative method: side by side, ruler over ruler, and as one."""

from collections.abc import Collection, Iterable

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import CENTRE, LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect, Shape
from hanoi_render.lecture.figures.by_hand import clockwise_to_the_goal, two_steps
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.figures.step_card import CARD_GAP, CARD_HEIGHT, card
from hanoi_render.lecture.stage import GAP, HUGE, LARGE, NORMAL, SMALL, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.ruler import Ruler
from hanoi_render.views.timing import Moment

NAME_ROW = Fixed(56)


def method_name(stage: Stage, method: str, room: Rect, align: float = CENTRE) -> Group:
    style, x = TextStyle(LARGE, "bold", stage.theme.accent, align), room.left + room.width * align
    return Group(method, stage.pen.text(stage.label(method), x, room.y, style, room.width))


class TwoMethods:
    """The iterative method has the usual parts; the recursive one `twin`, `twin_stand` and `twin_ruler`."""

    def __init__(self, stage: Stage) -> None:
        pen, puzzle, layout = stage.pen, stage.puzzle, stage.layout
        self.stage = stage
        self.recursive = solve(puzzle, "recursive")
        self.iterative = solve(puzzle, "iterative")
        lanes = (Layout(lane.inset(GAP if layout.wide else 0, 0), GAP / 2, False) for lane in layout.grid(2))
        self._left, self._right = (lane.above(name=NAME_ROW, board=3.2, ruler=1) for lane in lanes)
        self._row = Board(pen, self._left.board, puzzle)
        self.triangle = Board(pen, self._right.board, puzzle, clockwise_to_the_goal(stage))
        close = Layout(stage.body, GAP / 4, layout.wide)
        pegs = Fixed(NORMAL + 9 if layout.wide else 2.4 * NORMAL)
        self._rows = close.above(
            upper_name=NAME_ROW,
            upper=1,
            upper_pegs=Fixed(pegs + GAP / 2),
            lower_name=NAME_ROW,
            lower=1,
            lower_pegs=pegs,
        )
        self._whole = close.above(
            names=Fixed(NAME_ROW * (2.4 if stage.tall else 1.4)),
            air=Fixed(GAP / 4),
            ruler=1,
            pegs=pegs,
            ticks=NAME_ROW,
            reason=Fixed(CARD_HEIGHT if layout.wide else (3 if stage.tall else 1.8) * HUGE),
        )
        self.upper, self.slid = (
            Ruler(pen, room, self.recursive) for room in (self._rows.upper, self._rows.lower)
        )
        self.lower = Ruler(pen, self._rows.lower, self.iterative)
        self.whole = LargeRuler(pen, self._whole.ruler, self.iterative)

    def racing(self) -> Player:
        """Each board plays its own solver's moves."""
        pen, run = self.stage.pen, self.recursive
        left, right = Ruler(pen, self._left.ruler, run), Ruler(pen, self._right.ruler, self.iterative)

        def both(moment: Moment) -> Parts:
            twin = Moment.after(run, moment.number)
            if moment.flight is not None:
                twin = twin._replace(state=run.state(moment.number - 1), flight=moment.flight)
            return {
                "ruler": right.growing(moment),
                "twin": self._row.showing(twin),
                "twin_ruler": left.growing(twin),
            }

        return Player(self.stage, self.iterative, self.triangle, both)

    @property
    def twin(self) -> Parts:
        return {"twin_stand": self._row.stand(), "twin": self._row.disks(self.stage.puzzle.start)}

    def written(self, ruler: Ruler) -> Group:
        """All its bars, each over the pegs of its move: "pegs 1". In a narrow slot they are stacked."""
        pen, names, texts = self.stage.pen, peg_initials(self.stage.puzzle), []
        style = TextStyle(max(SMALL, min(NORMAL, int(ruler.pitch / 3.2))), "bold")
        y, across = ruler.rect.bottom + style.size, self.stage.layout.wide
        for number, (_, source, target) in enumerate(ruler.run.moves(), start=1):
            x = ruler.place(number, 1).x
            lines = [f"{names[source]}→{names[target]}"] if across else [names[source], names[target]]
            if any(pen.width(line, style) > ruler.pitch - 4 for line in lines):
                return ruler.upto(ruler.run.count)
            shapes = [pen.text(line, x, y + row * NORMAL, style) for row, line in enumerate(lines)]
            texts.append(Group(f"pegs {number}", shapes))
        return Group("ruler", (ruler.upto(ruler.run.count).children, texts))

    def steps(self, lit: Collection[int]) -> Group:
        """The method without recursion, under the ruler that it was read from."""
        stage, room, names = self.stage, self._whole.reason, peg_initials(self.stage.puzzle)
        rooms = (room.columns if stage.layout.wide else room.rows)(1, 1, gap=CARD_GAP)
        circling, other = two_steps(stage, stage.puzzle.n)
        route = "\u00a0→\u00a0".join(names[peg] for peg in (triangle(stage.puzzle) * 2)[:4])
        texts = enumerate((f"{circling} ({route})", other))
        return Group("", [card(stage, rooms[i], i + 1, text, i in lit) for i, text in texts])

    def claim(self, text: str) -> Group:
        style = TextStyle(LARGE, "bold", self.stage.theme.accent)
        return Group("claim", self.stage.pen.paragraph(text, self._whole.names, style))

    def ticks(self, numbers: Iterable[int]) -> Shape:
        """Under these bars. They are one shape, so that they are drawn on one after another."""
        pen, reach, y = self.stage.pen, min(24, self.whole.pitch / 3), self._whole.ticks.y
        xs = (self.whole.place(number, 1).x for number in numbers)
        lines = [[(x - reach, y), (x - reach / 3, y + reach * 0.7), (x + reach, y - reach * 0.7)] for x in xs]
        return pen.strokes(lines, reach / 3 / pen.unit, pen.theme.right)

    def names_over_boards(self) -> list[Group]:
        return self._names(self._left.name, self._right.name)

    def names_by_rulers(self) -> list[Group]:
        return self._names(self._rows.upper_name, self._rows.lower_name)

    def _names(self, recursive: Rect, iterative: Rect) -> list[Group]:
        stage = self.stage
        return [method_name(stage, "recursive", recursive), method_name(stage, "iterative", iterative)]

    def names_equal(self) -> list[Group]:
        stage, at = self.stage, self._whole.across("names", left=1, sign=NAME_ROW, right=1)
        sign = Group("equal", stage.pen.text("=", *at.sign.centre, TextStyle(LARGE, "bold")))
        left = method_name(stage, "recursive", at.left, RIGHT)
        return [left, sign, method_name(stage, "iterative", at.right, LEFT)]
