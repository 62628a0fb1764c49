"""The board as a mobject, and the animation of a move."""

from typing import Any, Self, cast

from hanoi_render.drawing.group import Group, Node, flattened
from hanoi_render.drawing.paths import length, part
from hanoi_render.drawing.shapes import Point
from hanoi_render.puzzle import State
from hanoi_render.support.errors import HanoiError
from hanoi_render.video.changes import FollowMove, animated
from hanoi_render.video.part import Part, Shared
from hanoi_render.video.view import LOOK, AnyMove, Show, Subject, ViewMobject, canvas, puzzle_of
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.board.solid import SolidPieces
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
        board, at = self._board.value, self._board.value.geometry
        stacks = enumerate(self.state.pegs)
        places = {disk: at.place(peg, level) for peg, stack in stacks for level, disk in enumerate(stack)}
        disks = [self._things(disk, centre) for disk, centre in places.items()]
        return board.stand().children, disks, self._tip(1, places[1]) if at.tilt else ()

    def _things(self, disk: int, centre: Point) -> list[Group]:
        """A disk and, if it is solid, its shadow. Their forms stay, and so does what a user did to them."""
        board = self._board.value
        if not isinstance(pieces := board.pieces, SolidPieces):
            return [board.disk(disk, centre)]
        body, *number = board.loose(disk, centre).shapes
        threaded = body._replace(form=pieces.threaded(disk))
        return [
            Group(f"disk {disk}", (threaded, body, number)),
            Group(f"shadow {disk}", pieces.cast(disk, centre[0])),
        ]

    def _tip(self, disk: int, centre: Point) -> Group:
        pieces = self._board.value.pieces
        assert isinstance(pieces, SolidPieces)
        return Group("tip", pieces.tip(disk, centre), lift=1)

    def _follow(self, move: AnyMove) -> Show:
        board, before = self._board.value, self.state
        disk, source, target = made = self._legal(move, before)
        self._position = before.after(made)
        path = board.geometry.path(source, len(before.pegs[source]) - 1, target, len(before.pegs[target]))

        def show(t: float) -> None:
            centre = part(path, t * length(path), t * length(path))[0] if t < 1 else path[-1]
            things = self._things(disk, centre)
            if isinstance(board.pieces, SolidPieces):
                things.append(self._tip(disk, centre))
                self.disk(disk).show_look(0 if board.pieces.is_threaded(disk, centre) else 1)
            for thing in things:
                self._parts[thing.key].draw(flattened(thing))
                self._parts[thing.key].settle()

        return show


class MoveDisk(FollowMove):
    """Lifts, glides and drops one disk. An illegal move raises HanoiError when its turn comes."""

    def __init__(self, board: BoardMobject, move: AnyMove, **options: Any) -> None:
        if not isinstance(board, BoardMobject):
            raise HanoiError("MoveDisk takes a BoardMobject and then the move; other views take FollowMove.")
        super().__init__(board, move, **options)
