"""Mobjects and animations for scenes of your own. They draw just what the lecture draws."""

from typing import Any

from hanoi_render.drawing.group import flattened
from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.errors import HanoiError
from hanoi_render.export.video.figure import Figure, Redraw
from hanoi_render.lecture.stage import NORMAL, SHORT_SIDE, UNIT
from hanoi_render.puzzle import Move, Puzzle, State, find_fault
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board
from hanoi_render.views.calls import with_code
from hanoi_render.views.graph import Graph
from hanoi_render.views.look import Look, pen_for
from hanoi_render.views.panels import TreePanel

_PIXELS_A_UNIT = SHORT_SIDE / 8
"""Manim's frame is 8 units high."""
_LOOK = Look()
DEEPEST_GRAPH = 6


class _Part(Figure):
    def __init__(self, width: float, height: float, look: Look) -> None:
        self._rect = Rect(0, 0, width * _PIXELS_A_UNIT, height * _PIXELS_A_UNIT)
        self._pen = pen_for(look, "dark", UNIT)
        super().__init__((self._rect.width, self._rect.height), width)


class BoardMobject(_Part):
    """The pegs and disks of a puzzle. `state` is where the disks are now."""

    def __init__(self, puzzle: Puzzle, *, width: float = 10, height: float = 5, look: Look = _LOOK) -> None:
        super().__init__(width, height, look)
        self._board = Board(self._pen, self._rect, puzzle)
        self.show_state(puzzle.start)

    def show_state(self, state: State) -> None:
        self.state = state
        self.draw(flattened((self._board.stand(), self._board.disks(state))))


class MoveDisk(Redraw):
    """Lifts, glides and drops one disk. An illegal move raises HanoiError when its turn comes."""

    def __init__(self, board: BoardMobject, move: Move, **options: Any) -> None:
        super().__init__(board, self._at, **options)
        self._mobject, self._move, self._before = board, move, board.state

    def begin(self) -> None:
        (disk, source, target), board, self._before = self._move, self._mobject._board, self._mobject.state
        if fault := find_fault(self._before.pegs, board.puzzle.rule, source, target, disk):
            raise HanoiError(why_refused(fault, board.puzzle, board.pen.words))
        self._mobject.state = self._before.after(self._move)
        super().begin()

    def _at(self, t: float) -> Drawing:
        board = self._mobject._board
        disks = (
            board.moving(self._before, self._move, t)
            if t < 1
            else board.disks(self._before.after(self._move))
        )
        return flattened((board.stand(), disks))


class CallTree(_Part):
    """The recursive solver's calls, folded below the levels that fit."""

    def __init__(self, puzzle: Puzzle, *, width: float = 13, height: float = 2.6, look: Look = _LOOK) -> None:
        super().__init__(width, height, look)
        self._panel = TreePanel(
            self._pen, self._rect, with_code(solve(puzzle, "recursive"), look.code), NORMAL
        )
        self.show_move(0)

    def show_move(self, number: int) -> None:
        """Lights the calls that are open as this move is made. 0 is the start."""
        trace = self._panel.trace
        self._panel.run.state(number)  # Refuses a move that the run does not have.
        self.draw(flattened(self._panel.at_step(trace.index_of_move(number) or 1)))


class StateGraph(_Part):
    """All states of n disks on three pegs, joined by their moves."""

    def __init__(self, n: int, *, width: float = 6, look: Look = _LOOK) -> None:
        if not 1 <= n <= DEEPEST_GRAPH:
            raise HanoiError(f"The graph of {n} disks cannot be drawn: choose from 1 to {DEEPEST_GRAPH}.")
        super().__init__(width, width * 0.88, look)
        self._graph = Graph(self._pen, self._rect.inset(20, 20), n)
        self._map = self._graph.shapes()
        self.draw(flattened(self._map))

    def show_state(self, state: State) -> None:
        """Marks one state."""
        self.draw(flattened((self._map, self._graph.marker(self._graph.point(state)))))
