"""Things that several chapters put on the stage."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from hanoi_render.board.board import Board
from hanoi_render.board.geometry import along
from hanoi_render.board.pen import LEFT, Type
from hanoi_render.board.shapes import Box, Drawing, Layer, Rect
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.puzzle import State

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
    ground, ink = (theme.highlight, theme.text) if lit else (theme.panel, theme.muted)
    badge = Rect.around(rect.left + 50, rect.y, 52, 52)
    fill = theme.accent if lit else theme.peg
    disc = pen.box(badge, Box(0, 0, 26, fill), Layer.STAND, f"badge {tag}")
    number = pen.text(tag, badge.x, badge.y, Type(30, "bold", ground=fill), key=f"tag {tag}")
    room = Rect(rect.left + 100, rect.top + 4, rect.right - 20, rect.bottom - 4)
    lines = pen.paragraph(text, room, Type(NORMAL, "sans", ink, LEFT, ground))
    keyed = (line._replace(key=f"card {tag} line {row}") for row, line in enumerate(lines))
    return pen.slab(rect, ground, key=f"card {tag}"), disc, number, *keyed


def frame(stage: Stage, rect: Rect, key: str = "frame") -> Drawing:
    """An outline in the accent colour around what the caption talks about."""
    return (stage.pen.box(rect.inset(-9, -9), Box(0, 0, 22, None, stage.theme.accent, 4), Layer.SIGN, key),)


def around(drawing: Drawing) -> Rect:
    return Rect.holding(shape.bounds for shape in drawing)


def outlines(board: Board, goal: State) -> Drawing:
    """Where the disks are to end."""
    return tuple(
        shape
        for peg, stack in enumerate(goal.pegs)
        for level, disk in enumerate(stack)
        for shape in board.outline(disk, peg, level, board.theme.muted)
    )


class Haul(NamedTuple):
    """The top disks of a peg, taken to another as if they were one."""

    size: int
    source: int
    target: int

    def after(self, state: State) -> State:
        pegs = list(state.pegs)
        pegs[self.target] += pegs[self.source][-self.size :]
        pegs[self.source] = pegs[self.source][: -self.size]
        return State(tuple(pegs))

    def told(self, stage: Stage, state: State) -> str:
        ends = {"source": stage.peg(self.source), "target": stage.peg(self.target)}
        if self.size == 1:
            return stage.label("single", disk=state.pegs[self.source][-1], **ends)
        return stage.label("block", count=self.size, **ends)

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
        wrap = stage.pen.box(around(block).inset(-8, -2), edge, Layer.SIGN, "block")
        return board.disks(rest, dim) + block + (wrap,) * (self.size > 1)


class Plan:
    """A board, and beside it the steps of a plan in which blocks of disks travel as one."""

    def __init__(self, stage: Stage, largest_block: int) -> None:
        self.stage = stage
        left, self._side = stage.body.columns(2 + stage.puzzle.pegs / 5, 1.3, gap=60)
        self.board = Board(stage.pen, left, stage.puzzle, cargo=largest_block)
        self.state = stage.puzzle.start
        self.dim: Collection[int] = ()
        self._heading, self._known = "", 0
        self._steps: Sequence[Haul] = ()
        self._texts: list[str] = []

    def write(self, source: int, target: int, steps: Sequence[Haul], known: int = 0) -> None:
        """Sets out the steps that take the undimmed disks from one peg to another.

        Those after the first `known` are question marks until they are carried out.
        """
        stage, count = self.stage, self.stage.puzzle.n - len(self.dim)
        self._heading = stage.label("task", count=count, source=stage.peg(source), target=stage.peg(target))
        self._steps, self._texts, self._known = steps, [], known
        state = self.state
        for step in steps:
            self._texts.append(step.told(self.stage, state))
            state = step.after(state)

    def listed(self, lit: int | None = None) -> Drawing:
        texts = [text if index < self._known else "?" for index, text in enumerate(self._texts)]
        side = self._side
        top = max(side.top, side.y - (len(self._steps) + 1) * (CARD_HEIGHT + CARD_GAP) / 2)
        head = side._replace(top=top, bottom=top + CARD_HEIGHT)
        heading = self.stage.pen.paragraph(self._heading, head, Type(NORMAL, "bold", align=LEFT))
        return heading + cards(self.stage, side._replace(top=head.bottom), texts, lit)

    def gripped(self, step: int) -> Drawing:
        """The disks, with those of a step framed."""
        return self._steps[step].drawn(self.stage, self.board, self.state, 0, self.dim)

    def carry_out(self, step: int, seconds: float = 1.7) -> None:
        haul, state, dim = self._steps[step], self.state, self.dim
        self._known = max(self._known, step + 1)
        self.stage.dissolve(plan=self.listed(step), disks=self.gripped(step))
        self.stage.animate(seconds, lambda t: {"disks": haul.drawn(self.stage, self.board, state, t, dim)})
        self.state = haul.after(state)
