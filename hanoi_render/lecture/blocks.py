"""Plans in which several disks travel as one box."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from hanoi_render.drawing.group import Group, Node, bounds
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import Motion, follow, in_turn, morph
from hanoi_render.drawing.paths import along
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.lecture.props import CARD_GAP, CARD_HEIGHT, card, rewinding
from hanoi_render.lecture.stage import GAP, NORMAL, Stage
from hanoi_render.puzzle import State
from hanoi_render.views.board import Board

_HEADING = 50
_PADDING, _TAG = 12, 50
"""Round the disks in a box, and above them for its name."""


class Step(NamedTuple):
    """The top disks of a peg go to another."""

    size: int
    source: int
    target: int
    boxed: bool = True
    """Whether it is a puzzle of its own, and no single move."""
    moves: int | None = None
    """How many it really takes, if that is to be shown."""

    def lifted(self, state: State) -> State:
        """What stays on the board while it is under way."""
        pegs = list(state.pegs)
        pegs[self.source] = pegs[self.source][: -self.size]
        return State(tuple(pegs))

    def after(self, state: State) -> State:
        pegs = list(self.lifted(state).pegs)
        pegs[self.target] += state.pegs[self.source][-self.size :]
        return State(tuple(pegs))


@dataclass(frozen=True)
class Plan:
    """A board, in the part `disks`, and a card for each step, in the part `steps`."""

    stage: Stage
    room: Rect
    start: State
    steps: Sequence[Step]
    cargo: int
    """The most disks that the board must have headroom for."""
    dim: Collection[int] = ()
    box_name: str = "{disks}"

    @cached_property
    def _places(self) -> Layout:
        at = Layout(self.room, GAP, self.stage.layout.wide)
        needed = max(3, len(self.steps)) * (CARD_HEIGHT + CARD_GAP) + _HEADING + GAP
        if at.wide:
            at = at.across(board=1.1 + self.stage.puzzle.pegs / 3, side=1)
            at = at.above("side", over=1, list=Fixed(min(needed, self.room.height * 0.88)), under=1)
        elif len(self.steps) > 3 and self.room.width > self.room.height:
            at = at.across(board=1.2, list=1)
        else:
            at = at.above(board=1, list=Fixed(min(needed, self.room.height * 0.42)))
        return at.above("list", task=Fixed(_HEADING), cards=1)

    @property
    def board_room(self) -> Rect:
        return self._places.board

    @cached_property
    def board(self) -> Board:
        room = self.board_room._replace(top=self.board_room.top + _TAG).inset(_PADDING, 0)
        return Board(self.stage.pen, room, self.stage.puzzle, cargo=self.cargo)

    @cached_property
    def states(self) -> list[State]:
        """Before each step, and after the last."""
        return list(accumulate(self.steps, lambda state, step: step.after(state), initial=self.start))

    def cards(self, lit: int | None = None, done: int = 0, shown: int | None = None) -> Group:
        """Those of the first `shown` steps, of which `done` are ticked off."""
        stage, at = self.stage, self._places
        rooms = at.cards.rows(*[1] * max(3, len(self.steps)), gap=CARD_GAP)[
            : len(self.steps) if shown is None else shown
        ]
        ends = {"source": stage.peg(self.steps[0].source), "target": stage.peg(self.steps[-1].target)}
        task = stage.label("task", count=stage.puzzle.n - len(self.dim), **ends)
        heading = Group("task", stage.pen.paragraph(task, at.task, TextStyle(NORMAL + 3, "bold", align=LEFT)))
        return Group(
            "",
            [
                heading,
                *(
                    card(stage, room, i + 1, self._text(i), i == lit, i < done)
                    for i, room in enumerate(rooms)
                ),
            ],
        )

    def _text(self, index: int) -> str:
        stage, step = self.stage, self.steps[index]
        ends = {"source": stage.peg(step.source), "target": stage.peg(step.target)}
        disk = self.states[index].pegs[step.source][-1]
        text = stage.label("block" if step.boxed else "single", disk=disk, count=step.size, **ends)
        return text if step.moves is None else f"{text}  ({stage.label('moves', count=step.moves)})"

    def resting(self, done: int) -> Group:
        """The disks after so many steps, with no box."""
        return self.board.disks(self.states[done], self.dim)

    def left_behind(self, index: int, flying: Node = ()) -> Group:
        return self.board.disks(self.steps[index].lifted(self.states[index]), self.dim, flying=flying)

    def under_way(self, index: int, t: float) -> Group:
        """The disks at time t of a step."""
        return self.left_behind(index, self.travelling(index, t))

    def travelling(self, index: int, t: float) -> Node:
        """The disks that a step takes; if they are boxed, with the keys "box" and "box name"."""
        pen, theme, at = self.stage.pen, self.stage.theme, self.board.geometry
        (size, source, target, boxed, _), state = self.steps[index], self.states[index]
        x, y = along(at.path(source, len(state.pegs[source]) - size, target, len(state.pegs[target])), t)
        disks = [
            self.board.disk(disk, (x, y - level * at.pitch))
            for level, disk in enumerate(state.pegs[source][-size:])
        ]
        if not boxed:
            return disks
        held, style = (
            bounds(disks),
            TextStyle(NORMAL, "bold", theme.legible(theme.accent, theme.highlight), ground=theme.highlight),
        )
        name = self.box_name.format(disks=self.stage.label("disks", count=size))
        label = pen.text(name, x, held.top - _TAG / 2 - 2, style, at.spacing - 2 * _PADDING, "box name")
        box = (
            Rect.holding([held, label.bounds])
            .inset(-_PADDING, 0)
            ._replace(top=held.top - _TAG - 4, bottom=held.bottom + at.gap)
        )
        return (
            pen.box(box, Box(0, 0, min(16, at.pitch), theme.highlight, theme.accent, 3), Layer.SIGN, "box"),
            label,
            disks,
        )

    def flight(self, index: int, start: float, end: float, seconds: float) -> Motion:
        return follow(seconds, lambda t: {"disks": self.under_way(index, start + (end - start) * t)})

    def begin(self, index: int, seconds: float = 0.5) -> Motion:
        """Lights a step, and closes the box round its disks."""
        return morph(steps=self.cards(index, index), disks=self.under_way(index, 0)).lasting(seconds)

    def tick_off(self, index: int, seconds: float = 0.4) -> Motion:
        return morph(steps=self.cards(None, index + 1), disks=self.resting(index + 1)).lasting(seconds)

    def carry_out(self, index: int, seconds: float = 1.6) -> Motion:
        return in_turn(
            self.begin(index, seconds / 4),
            self.flight(index, 0, 1, seconds),
            self.tick_off(index, seconds / 5),
        )

    def rewind(self) -> Motion:
        """Takes all the steps back."""
        backwards = (self.flight(index, 1, 0, 0.45) for index in reversed(range(len(self.steps))))
        return rewinding(
            self.stage, in_turn(*backwards, morph(steps=self.cards(), disks=self.resting(0)).lasting(0.3))
        )
