"""Plans in which several disks travel as one box."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from hanoi_render.drawing.group import Group, Node, bounds, members
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import Motion, enter_from, follow, in_turn, morph
from hanoi_render.drawing.paths import along
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.drawing.timeline import Event
from hanoi_render.lecture.figures.step_card import CARD_GAP, CARD_HEIGHT, card
from hanoi_render.lecture.stage import GAP, NORMAL, Stage
from hanoi_render.lecture.stage.playback import rewinding
from hanoi_render.puzzle import Move, State
from hanoi_render.puzzle.names import peg_names
from hanoi_render.solvers.call import Call
from hanoi_render.solvers.recursive import steps
from hanoi_render.views.board import Board

_HEADING = 54
_PADDING, _TAG = 12, 50
"""Round the disks in a box, and above them for its name."""


class BlockMove(NamedTuple):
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


def three_steps(call: Call) -> list[BlockMove]:
    """The recursive plan; for one disk, its move."""
    return [
        BlockMove(1, each.source, each.target, boxed=False)
        if isinstance(each, Move)
        else BlockMove(each.n, each.source, each.target)
        for each in steps(call)
    ]


@dataclass(frozen=True)
class BlockPlan:
    """A board, in the part `disks`, and a card for each step, in the part `steps`."""

    stage: Stage
    room: Rect
    start: State
    steps: Sequence[BlockMove]
    cargo: int
    """The most disks that the board must have headroom for."""
    dim: Collection[int] = ()
    box_name: str = "{disks}"
    """May be empty, for a box without a name."""
    part: str = "disks"

    @cached_property
    def _places(self) -> Layout:
        at = Layout(self.room, CARD_GAP, self.stage.layout.wide)
        side_by_side = at.wide or self.room.width > self.room.height
        heading = 2 * _HEADING if side_by_side else _HEADING
        needed = max(3, len(self.steps)) * (CARD_HEIGHT + CARD_GAP) + heading + GAP
        if side_by_side:
            at = at.across(board=(1.1 + self.stage.puzzle.pegs / 3, 1.35), side=1)
            at = at.above("side", over=1, list=Fixed(min(needed, self.room.height - 2 * GAP - 2)), under=1)
        else:
            at = at.above(board=1, list=Fixed(min(needed, self.room.height * 0.42)))
        return at.above("list", task=Fixed(heading), cards=1)

    @cached_property
    def board(self) -> Board:
        room = self._places.board._replace(top=self._places.board.top + _TAG).inset(_PADDING, 0)
        return Board(self.stage.pen, room, self.stage.puzzle, cargo=self.cargo)

    @cached_property
    def states(self) -> list[State]:
        """Before each step, and after the last."""
        return list(accumulate(self.steps, lambda state, step: step.after(state), initial=self.start))

    def cards(self, lit: int | None = None, done: int = 0, known: int | None = None) -> Group:
        """The first `done` are ticked off, and those after the first `known` are question marks."""
        stage, at = self.stage, self._places
        rooms = at.cards.rows(*[1] * max(3, len(self.steps)), gap=CARD_GAP)
        texts = [self.text(i) if known is None or i < known else "?" for i in range(len(self.steps))]
        ends = {"source": stage.peg(self.steps[0].source), "target": stage.peg(self.steps[-1].target)}
        task = stage.label("task", count=stage.puzzle.n - len(self.dim), **ends)
        style = TextStyle(NORMAL + 3, "bold", align=LEFT)
        heading = Group("task", stage.pen.paragraph(task, at.task, style))
        cards = [card(stage, rooms[i], i + 1, text, i == lit, i < done) for i, text in enumerate(texts)]
        return Group("", (heading, cards))

    def tell(self, index: int, source: str) -> Motion:
        """A step's card flies out of the thing that has just made it, and takes the question mark's place."""
        cards = members(self.cards(None, index, index).children)
        others = Group("", [each for each in cards if each.key != f"card {index + 1}"])
        card_comes = enter_from(source, steps=self.cards(index, index, index + 1))
        return in_turn(morph(steps=others).lasting(0.2), card_comes)

    def text(self, index: int, names: Sequence[str] = ()) -> str:
        """What a step does. By default the pegs have their full names."""
        stage, step = self.stage, self.steps[index]
        names = names or peg_names(stage.puzzle)
        ends = {"source": names[step.source], "target": names[step.target]}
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
        drawn = self.board.loose if boxed else self.board.disk  # The box hides the peg.
        disks = [
            drawn(disk, (x, y - level * at.pitch)) for level, disk in enumerate(state.pegs[source][-size:])
        ]
        if not boxed:
            return disks
        held, edge = bounds(disks), Box(0, 0, min(16, at.pitch / 2), theme.highlight, theme.accent, 3)
        if not self.box_name:
            return pen.box(held.inset(-_PADDING / 2, -3), edge, Layer.SIGN, "box"), disks
        style = TextStyle(
            NORMAL, "bold", theme.legible(theme.accent, theme.highlight), ground=theme.highlight
        )
        name = self.box_name.format(disks=self.stage.label("disks", count=size))
        room = at.spacing - 3 * _PADDING
        if pen.width(name, style._replace(size=pen.least)) > room:
            name = self.box_name.partition(" = ")[0].format(disks=size)
        label = pen.text(name, x, held.top - _TAG / 2 - 2, style, room, "box name")
        box = Rect.holding([held, label.bounds.inset(-_PADDING / 2, 0)]).inset(-_PADDING, 0)
        box = box._replace(top=held.top - _TAG - 4, bottom=held.bottom + at.gap)
        return pen.box(box, edge, Layer.SIGN, "box"), label, disks

    def flight(self, index: int, start: float, end: float, seconds: float) -> Motion:
        flight = follow(seconds, lambda t: {self.part: self.under_way(index, start + (end - start) * t)})
        step = self.steps[index]
        lowest = self.states[index].pegs[step.source][-step.size]
        return flight.ending_in(Event("landing", lowest)) if start < end == 1 else flight

    def begin(self, index: int, seconds: float = 0.5) -> Motion:
        """Lights a step, and closes the box round its disks."""
        return morph(steps=self.cards(index, index), disks=self.under_way(index, 0)).lasting(seconds)

    def tick_off(self, index: int, seconds: float = 0.4) -> Motion:
        return morph(steps=self.cards(None, index + 1), disks=self.resting(index + 1)).lasting(seconds)

    def carry_out(self, index: int, seconds: float = 1.6) -> Motion:
        flight = self.flight(index, 0, 1, seconds)
        return in_turn(self.begin(index, seconds / 4), flight, self.tick_off(index, seconds / 5))

    def rewind(self) -> Motion:
        """Takes all the steps back."""
        backwards = (self.flight(index, 1, 0, 0.45) for index in reversed(range(len(self.steps))))
        return rewinding(
            self.stage, in_turn(*backwards, morph(steps=self.cards(), disks=self.resting(0)).lasting(0.3))
        )


@dataclass(frozen=True)
class BarePlan(BlockPlan):
    """A plan without its cards, on a board of any size."""

    given: Board | None = None
    """In place of one that fills the room."""

    @cached_property
    def board(self) -> Board:
        if self.given:
            return self.given
        pen = replace(self.stage.pen, unit=min(self.stage.pen.unit, self.room.width / 220))
        room = self.room._replace(top=self.room.top + (_TAG if self.box_name else 0)).inset(_PADDING, 0)
        return Board(pen, room, self.stage.puzzle, cargo=self.cargo)

    def step(self, index: int, seconds: float) -> Motion:
        boxing = morph(**{self.part: self.under_way(index, 0)}).lasting(seconds / 4)
        return in_turn(boxing, self.flight(index, 0, 1, seconds))
