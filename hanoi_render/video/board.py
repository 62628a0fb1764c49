"""The board as a mobject, and the animation of a move."""

from typing import Any, Self, cast

from hanoi_render.drawing.group import Node, flattened
from hanoi_render.drawing.paths import length, part
from hanoi_render.puzzle import State
from hanoi_render.support.errors import HanoiError
from hanoi_render.video.changes import FollowMove, animated
from hanoi_render.video.part import Part, Shared
from hanoi_render.video.view import LOOK, AnyMove, Show, Subject, ViewMobject, canvas, puzzle_of
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.look import Look


class BoardMobject(ViewMobject):
    """The pegs and disks of a puzzle."""

    def __init__(self, puzzle: Subject, *, width: float = 10, height: float = 5, look: Look = LOOK) -> None:
        puzzle, (pen, rect) = puzzle_of(puzzle), canvas(width, height, look)
        super().__init__(pen, rect, puzzle, (puzzle, look))
        self._board = Shared(Board(pen, rect, puzzle, triangle(puzzle) if look.layout == "triangle" else ()))
        self._jump(puzzle.start)

    @property
    def state(self) -> State:
        """Where the disks are. A move counts from the moment that it begins."""
        return cast(State, self._position)

    def disk(self, number: int) -> Part:
        """1 is the smallest."""
        return self._part(f"disk {number}", f"There is no disk {number!r}: choose from 1 to {self.state.n}.")

    def peg(self, name: int | str) -> Part:
        """By its label, or its index from 0."""
        return self._parts[f"peg {self._puzzle.value.peg(name)}"]

    def show_state(self, state: State) -> Self:
        self._jump(self._state(state))
        return self

    animated(show_state, ViewMobject._state)

    def _picture(self) -> Node:
        board = self._board.value
        return board.stand().children, board.disks(self.state).children

    def _follow(self, move: AnyMove) -> Show:
        board, before = self._board.value, self.state
        disk, source, target = made = self._legal(move, before)
        self._position = before.after(made)
        path = board.geometry.path(source, len(before.pegs[source]) - 1, target, len(before.pegs[target]))

        def show(t: float) -> None:
            centre = part(path, t * length(path), t * length(path))[0] if t < 1 else path[-1]
            self.disk(disk).draw(flattened(board.disk(disk, centre)))
            self.disk(disk).settle()

        return show


class MoveDisk(FollowMove):
    """Lifts, glides and drops one disk. An illegal move raises HanoiError when its turn comes."""

    def __init__(self, board: BoardMobject, move: AnyMove, **options: Any) -> None:
        if not isinstance(board, BoardMobject):
            raise HanoiError("MoveDisk takes a BoardMobject and then the move; other views take FollowMove.")
        super().__init__(board, move, **options)
