"""The map of all states as a mobject."""

from typing import Self, cast

from hanoi_render.drawing.group import Node
from hanoi_render.puzzle import Puzzle, Run, State
from hanoi_render.support.errors import HanoiError
from hanoi_render.video.changes import animated
from hanoi_render.video.part import Part, Shared
from hanoi_render.video.view import LOOK, AnyMove, Show, ViewMobject, canvas, puzzle_of
from hanoi_render.views.graph import Graph, key_of
from hanoi_render.views.look import Look

DEEPEST = 6


class StateGraph(ViewMobject):
    """All states of n disks on three pegs, joined by their moves. Given a puzzle, it marks the start."""

    def __init__(self, n: int | Puzzle | Run, *, width: float = 6, look: Look = LOOK) -> None:
        disks = n if isinstance(n, int) else puzzle_of(n).n
        if not 1 <= disks <= DEEPEST:
            raise HanoiError(f"The graph of {disks} disks cannot be drawn: choose from 1 to {DEEPEST}.")
        puzzle, (pen, rect) = puzzle_of(n), canvas(width, width * 0.88, look)
        if puzzle.pegs != 3:
            raise HanoiError(f"The graph of {puzzle.pegs} pegs cannot be drawn: choose three.")
        super().__init__(pen, rect, puzzle, (puzzle, look))
        graph = Graph(pen, rect.inset(20, 20), disks)
        self._graph, self._pieces = Shared(graph), Shared(graph.pieces(puzzle.rule))
        self._jump(None if isinstance(n, int) else puzzle.start)

    @property
    def state(self) -> State | None:
        """The one that is marked."""
        return cast(State | None, self._position)

    def node(self, state: State) -> Part:
        return self._parts[key_of(self._state(state))]

    def edge(self, one: State, other: State) -> Part:
        return self._part(key_of(self._state(one), self._state(other)), f"No move joins {one} and {other}.")

    def marker(self) -> Part:
        return self._part("marker", "No state is marked yet: call show_state first.")

    def show_state(self, state: State) -> Self:
        self._jump(self._state(state))
        return self

    animated(show_state, ViewMobject._state)

    def _picture(self) -> Node:
        graph = self._graph.value
        return self._pieces.value, graph.marker(graph.point(self.state)) if self.state else ()

    def _follow(self, move: AnyMove) -> Show:
        state = self.state or self._puzzle.value.start
        if self.state is None:
            self._jump(state)
        return self._go(state.after(self._legal(move, state)))
