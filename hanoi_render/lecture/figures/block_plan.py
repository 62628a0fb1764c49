"""Plans in which several disks travel as one box."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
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
from hanoi_render.puzzle import State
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
    roles: Mapping[int, str] | None = None
    """With these names for the pegs, the cards speak of any n disks."""
    count_name: str = "n"
    heading: str | None = None
    """In the place of the task."""

    @cached_property
    def _places(self) -> Layout:
        at = Layout(self.room, CARD_GAP, self.stage.layout.wide)
        # Cards that speak of any n are about to become code, which needs a square frame's whole width.
        side_by_side = at.wide or (self.room.width > self.room.height and not self.roles)
        heading = 2 * _HEADING if side_by_side else _HEADING
        needed = max(3, len(self.steps)) * (CARD_HEIGHT + CARD_GAP) + heading + GAP
        if side_by_side:
            at = at.across(board=(1.1 + self.stage.puzzle.pegs / 3, 1.35), side=1)
            at = at.above("side", over=1, list=Fixed(min(needed, self.room.height - 2 * GAP - 2)), under=1)
        else:
            at = at.above(board=1, list=Fixed(min(needed, self.room.height * 0.42)))
        return at.above("list", task=Fixed(heading), cards=1)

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

    def cards(self, lit: int | None = None, done: int = 0, known: int | None = None) -> Group:
        """The first `done` are ticked off, and those after the first `known` are question marks."""
        stage, at = self.stage, self._places
        rooms = at.cards.rows(*[1] * max(3, len(self.steps)), gap=CARD_GAP)
        texts = [self._text(i) if known is None or i < known else "?" for i in range(len(self.steps))]
        ends = {"source": self._peg(self.steps[0].source), "target": self._peg(self.steps[-1].target)}
        task = stage.label("task", count="n" if self.roles else stage.puzzle.n - len(self.dim), **ends)
        style = TextStyle(NORMAL + 3, "bold", align=LEFT)
        heading = Group("task", stage.pen.paragraph(self.heading or task, at.task, style))
        cards = [card(stage, rooms[i], i + 1, text, i == lit, i < done) for i, text in enumerate(texts)]
        return Group("", (heading, cards))

    def tell(self, index: int, source: str) -> Motion:
        """A step's card flies out of the thing that has just made it, and takes the question mark's place."""
        cards = members(self.cards(None, index, index).children)
        others = Group("", [each for each in cards if each.key != f"card {index + 1}"])
        card_comes = enter_from(source, steps=self.cards(index, index, index + 1))
        return in_turn(morph(steps=others).lasting(0.2), card_comes)

    def _peg(self, peg: int) -> str:
        return (self.roles or {}).get(peg) or self.stage.peg(peg)

    def _text(self, index: int) -> str:
        stage, step, n = self.stage, self.steps[index], self.count_name
        ends = {"source": self._peg(step.source), "target": self._peg(step.target)}
        disk, count = (n, f"{n} − 1") if self.roles else (self.states[index].pegs[step.source][-1], step.size)
        if len(n) > 1:  # "disks − 1 disks" would read badly.
            return f"{count if step.boxed else disk}: {ends['source']} → {ends['target']}"
        text = stage.label("block" if step.boxed else "single", disk=disk, count=count, **ends)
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
        held = bounds(disks)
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
        edge = Box(0, 0, min(16, at.pitch), theme.highlight, theme.accent, 3)
        return pen.box(box, edge, Layer.SIGN, "box"), label, disks

    def flight(self, index: int, start: float, end: float, seconds: float) -> Motion:
        flight = follow(seconds, lambda t: {"disks": self.under_way(index, start + (end - start) * t)})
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
