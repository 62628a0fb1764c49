"""The start and the goal of a puzzle, each in a frame of its own."""

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Drawing, Rect
from hanoi_render.lecture.stage import GAP, Stage
from hanoi_render.views.board import Board

WITHOUT_GOAL: Parts = {"names": (), "other": ()}
"""Takes away what `opening_board` adds."""


def framed_board(stage: Stage, rect: Rect, name: str) -> tuple[Board, Node]:
    """A board, and the frame round it with a name."""
    pen, style = stage.pen, TextStyle(45, "bold", stage.theme.accent)
    label = pen.text(name, rect.x, rect.top + 1.5 * GAP, style, rect.width)
    board = Board(pen, rect.inset(GAP, GAP / 2).rows(1, 7)[1], stage.puzzle)
    return board, (label, pen.box(rect, Box(0, 0, 24, None, stage.theme.peg, 2)))


def opening_board(stage: Stage) -> tuple[Board, Parts]:
    """A board that fills the frame; or, since none can fill a tall one, the upper half, over the goal."""
    if stage.body.width > stage.body.height:
        return Board(stage.pen, stage.body, stage.puzzle), {}
    at = stage.layout.above(start=1, goal=1)
    start, upper = framed_board(stage, at.start, stage.label("start"))
    goal, lower = framed_board(stage, at.goal, stage.pen.words("board.goal"))
    return start, {"names": (upper, lower), "other": (goal.stand({}), goal.disks(stage.puzzle.goal))}


def outlines(board: Board, peg: int) -> Drawing:
    """Where the tower is to end: each disk's outline, or one for them all if they are thin."""
    n, at, colour = board.puzzle.n, board.geometry, board.theme.muted
    if n <= 6:
        return tuple(shape for level in range(n) for shape in board.outline(n - level, peg, level, colour))
    top, bottom = at.slot(1, peg, n - 1), at.slot(n, peg, 0)
    corners = [top[:2], (top.right, top.top), bottom[2:], (bottom.left, bottom.bottom), top[:2]]
    return (board.pen.dashed(corners, 1.2, colour),)


def board_room(room: Rect) -> Rect:
    """The middle of a room that is so wide that a board across all of it would be flattened."""
    return Rect.around(*room.centre, min(room.width, room.height * 2.7), room.height)
