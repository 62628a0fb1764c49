"""An illegal move, tried and taken back."""

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.motion import Motion, draw_on, follow, in_turn, pause
from hanoi_render.lecture.props import attempt
from hanoi_render.puzzle import Fault, Move, Reason, State
from hanoi_render.views.board import Board


def refused(board: Board, state: State, fault: Fault, seconds: float = 1.2) -> Motion:
    """The disk goes as far as it can, is crossed out in the part `marks`, and returns."""
    if fault.reason is Reason.LARGER_ON_SMALLER:
        assert fault.disk and fault.source is not None and fault.target is not None
        move = Move(fault.disk, fault.source, fault.target)
        there = follow(seconds, lambda t: {"disks": board.moving(state, move, t)})
        marks = _crossed_landing(board, state, move)
    elif fault.reason is Reason.AGAINST_RULE:
        there, marks = follow(seconds, lambda t: attempt(board, state, fault, t)), board.refusal(state, fault)
    else:
        return draw_on(marks=board.refusal(state, fault)).lasting(seconds)
    back = there.eased(lambda t: 1 - t).lasting(seconds * 0.7)
    home = follow(0, lambda _: {"disks": board.disks(state)})
    return in_turn(there, draw_on(marks=marks).lasting(seconds / 3), pause(seconds / 2), back, home)


def _crossed_landing(board: Board, state: State, move: Move) -> Node:
    at, level = board.geometry, len(state.pegs[move.target])
    reach = board.pen.px(10)
    cross = board.pen.cross(
        at.xs[move.target], at.slot(move.disk, move.target, level).top - 1.6 * reach, reach
    )
    return cross, board.outline(move.disk, move.target, level, board.theme.error)
