"""Things that several chapters put on the stage."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Rect, Shape
from hanoi_render.lecture.stage import NORMAL, SMALL, Stage
from hanoi_render.puzzle import Fault, State
from hanoi_render.views.board import Board
from hanoi_render.views.geometry import along

CARD_HEIGHT, CARD_GAP = 112, 20


def cards(stage: Stage, rect: Rect, texts: Sequence[str], lit: int | None = None) -> Drawing:
    """Numbered steps, one under another from the top of a rectangle, with the one at work lit."""
    height = min(CARD_HEIGHT, (rect.height + CARD_GAP) / len(texts) - CARD_GAP)
    shapes: Drawing = ()
    for index, text in enumerate(texts):
        top = rect.top + index * (height + CARD_GAP)
        shapes += card(
            stage, Rect(rect.left, top, rect.right, top + height), str(index + 1), text, index == lit
        )
    return shapes


def card(stage: Stage, rect: Rect, tag: str, text: str, lit: bool) -> Drawing:
    pen, theme = stage.pen, stage.theme
    ground, ink = theme.card(lit)
    badge = Rect.around(rect.left + 50, rect.y, 52, 52)
    fill = theme.accent if lit else theme.peg
    disc = pen.box(badge, Box(0, 0, 26, fill), Layer.STAND, f"badge {tag}")
    number = pen.text(tag, badge.x, badge.y, TextStyle(30, "bold", ground=fill), key=f"tag {tag}")
    room = Rect(rect.left + 100, rect.top + 4, rect.right - 20, rect.bottom - 4)
    lines = pen.paragraph(text, room, TextStyle(NORMAL, "sans", ink, LEFT, ground))
    keyed = (line._replace(key=f"card {tag} line {row}") for row, line in enumerate(lines))
    return pen.slab(rect, ground, key=f"card {tag}"), disc, number, *keyed


def frame(stage: Stage, rect: Rect) -> Drawing:
    """An outline in the accent colour around what the caption talks about."""
    return (
        stage.pen.box(rect.inset(-18, -9), Box(0, 0, 22, None, stage.theme.accent, 4), Layer.SIGN, "frame"),
    )


def around(drawing: Drawing) -> Rect:
    return Rect.holding(shape.bounds for shape in drawing)


def outlines(board: Board, peg: int) -> Drawing:
    """Where the tower is to end: each disk's outline, or one for them all if they are thin."""
    n, at, colour = board.puzzle.n, board.geometry, board.theme.muted
    if n <= 6:
        return tuple(shape for level in range(n) for shape in board.outline(n - level, peg, level, colour))
    top, bottom = at.slot(1, peg, n - 1), at.slot(n, peg, 0)
    corners = [top[:2], (top.right, top.top), bottom[2:], (bottom.left, bottom.bottom), top[:2]]
    return (board.pen.dashed(corners, 1.2, colour),)


def attempt(board: Board, state: State, fault: Fault, t: float) -> dict[str, Drawing]:
    """A disk on its way to a peg that will not take it, as far as just over the peg."""
    assert fault.disk and fault.source is not None and fault.target is not None
    path = board.geometry.path(fault.source, len(state.pegs[fault.source]) - 1, fault.target, 0)[:-1]
    flying = board.disk(fault.disk, along(path, t), False, t > 0)
    return {"disks": board.disks(state.without_top(fault.source)) + flying}


class Haul(NamedTuple):
    """The top disks of a peg, taken to another as if they were one."""

    size: int
    source: int
    target: int
    moves: int | None = None
    """How many that really takes, if it is to be shown."""

    def after(self, state: State) -> State:
        pegs = list(state.pegs)
        pegs[self.target] += pegs[self.source][-self.size :]
        pegs[self.source] = pegs[self.source][: -self.size]
        return State(tuple(pegs))

    def told(self, stage: Stage, state: State) -> str:
        ends = {"source": stage.peg(self.source), "target": stage.peg(self.target)}
        text = stage.label(
            "single" if self.size == 1 else "block", disk=state.pegs[self.source][-1], count=self.size, **ends
        )
        return text if self.moves is None else f"{text}  ({stage.label('moves', count=self.moves)})"

    def drawn(self, stage: Stage, board: Board, state: State, t: float, dim: Collection[int] = ()) -> Drawing:
        """The disks at time t of the journey, the travelling ones in a frame."""
        at, stack = board.geometry, state.pegs[self.source]
        rest = state
        for _ in range(self.size):
            rest = rest.without_top(self.source)
        x, y = along(
            at.path(self.source, len(stack) - self.size, self.target, len(state.pegs[self.target])), t
        )
        block = tuple(
            shape
            for level, disk in enumerate(stack[-self.size :])
            for shape in board.disk(disk, (x, y - level * at.pitch))
        )
        edge = Box(0, 0, min(16, at.pitch), None, stage.theme.accent, 4)
        held = around(block).inset(-10, -2)
        wrap = stage.pen.box(held._replace(top=held.top - 8), edge, Layer.SIGN, "block")
        return board.disks(rest, dim) + block + (wrap,) * (self.size > 1)


class Plan:
    """A board, and beside it the steps of a plan in which blocks of disks travel as one."""

    def __init__(self, stage: Stage, largest_block: int) -> None:
        self.stage = stage
        left, self._side = stage.body.columns(2 + stage.puzzle.pegs / 5, 1.45, gap=60)
        self.board = Board(stage.pen, left, stage.puzzle, cargo=largest_block)
        self.state = stage.puzzle.start
        self.dim: Collection[int] = ()
        self.parents: list[str] = []
        """The headings of the plans that this one is a step of."""
        self.heading, self._known = "", 0
        self._steps: Sequence[Haul] = ()
        self._texts: list[str] = []

    def write(self, source: int, target: int, steps: Sequence[Haul], known: int = 0) -> None:
        """Sets out the steps that take the undimmed disks from one peg to another.

        Those after the first `known` are question marks until they are carried out.
        """
        stage, count = self.stage, self.stage.puzzle.n - len(self.dim)
        self.heading = stage.label("task", count=count, source=stage.peg(source), target=stage.peg(target))
        self._steps, self._texts, self._known = steps, [], known
        state = self.state
        for step in steps:
            self._texts.append(step.told(self.stage, state))
            state = step.after(state)

    def listed(self, lit: int | None = None) -> Drawing:
        texts = [text if index < self._known else "?" for index, text in enumerate(self._texts)]
        pen, side, shapes = self.stage.pen, self._side, list[Shape]()
        parents = self.parents[-4:]
        side = side._replace(
            top=max(side.top, side.y - (len(parents) * 50 + 4 * (CARD_HEIGHT + CARD_GAP)) / 2)
        )
        for index, parent in enumerate(parents):
            left, y = side.left, side.top + 25
            style = TextStyle(SMALL + 3, colour=pen.theme.muted, align=LEFT)
            elbow = [(left + 10, y + 22), (left + 10, y + 50 + 30 * (index == len(parents) - 1))]
            shapes += (
                pen.text(parent, left, y, style, side.width),
                pen.strokes([[*elbow, (left + 22, elbow[1][1])]], 1, pen.theme.accent),
            )
            side = side._replace(left=left + 32, top=side.top + 50)
        head = side._replace(bottom=side.top + CARD_HEIGHT)
        heading = pen.paragraph(self.heading, head, TextStyle(NORMAL, "bold", align=LEFT))
        return (*shapes, *heading, *cards(self.stage, side._replace(top=head.bottom + 8), texts, lit))

    def gripped(self, step: int) -> Drawing:
        """The disks, with those of a step framed."""
        return self._steps[step].drawn(self.stage, self.board, self.state, 0, self.dim)

    def carry_out(self, step: int, seconds: float = 1.7) -> None:
        haul, state, dim = self._steps[step], self.state, self.dim
        self._known = max(self._known, step + 1)
        self.stage.dissolve(plan=self.listed(step), disks=self.gripped(step))
        self.stage.animate(seconds, lambda t: {"disks": haul.drawn(self.stage, self.board, state, t, dim)})
        self.state = haul.after(state)
