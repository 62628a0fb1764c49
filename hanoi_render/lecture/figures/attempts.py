"""A disk that is tried on a peg, and the mark that it gets there."""

from typing import NamedTuple

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.motion import Motion, Parts, draw_on, follow, in_turn, pause
from hanoi_render.drawing.paths import along, ease
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Box, Layer, Point, Rect
from hanoi_render.drawing.timeline import Event
from hanoi_render.puzzle import Fault, Move, Reason, State
from hanoi_render.views.board import Board

MARK = 38
"""The radius of a tick's or a cross's disc."""
_BOUNCE = 0.8


def verdict(pen: Pen, key: str, centre: Point, allowed: bool = False, radius: float = MARK) -> Group:
    """A disc with a tick or a cross, over everything else."""
    (x, y), fill = centre, pen.theme.right if allowed else pen.theme.error
    disc = pen.box(Rect.around(x, y, 2 * radius, 2 * radius), Box(0, 0, radius, fill), Layer.SIGN)
    ink, reach = pen.theme.ink_on(fill), radius * 0.42
    strokes = [[(x - reach, y - way), (x + reach, y + way)] for way in (reach, -reach)]
    cross = pen.strokes(strokes, reach / 2 / pen.unit, ink, Layer.TEXT)
    return Group(key, (disc, pen.tick(x, y, reach * 1.2, ink) if allowed else cross), lift=1)


class TriedMove(NamedTuple):
    """Any move of a top disk, whether the size rule allows it or not."""

    board: Board
    state: State
    move: Move

    @property
    def piles(self) -> list[tuple[int, ...]]:
        """The pegs' disks once it is made."""
        piles = list(self.state.without_top(self.move.source).pegs)
        piles[self.move.target] += (self.move.disk,)
        return piles

    @property
    def allowed(self) -> bool:
        pile = self.state.pegs[self.move.target]
        return not pile or pile[-1] > self.move.disk

    def flight(self, start: float, end: float, seconds: float) -> Motion:
        """From one point of the disk's way to another: 0 is where it was, and 1 on the other pile."""
        flight = follow(
            seconds, lambda t: {"disks": self.board.moving(self.state, self.move, start + (end - start) * t)}
        )
        touch = Event("landing", self.move.disk) if self.allowed else Event("refusal")
        return flight.ending_in(touch) if start < end == 1 else flight

    def bounce(self) -> Motion:
        return self.flight(1, _BOUNCE, 0.45).eased(lambda t: 2 * ease((1 + t) / 2) - 1)

    def retreat(self, seconds: float) -> Motion:
        return self.flight(_BOUNCE, 0, seconds)

    def mark(self) -> Group:
        """A tick or a cross, beside the place where the disk touches down."""
        at, (disk, _, target) = self.board.geometry, self.move
        pile = self.state.pegs[target]
        slot, allowed = at.slot(disk, target, len(pile)), self.allowed
        radius = min(MARK, max(MARK / 2, at.thickness * 0.6))
        y = slot.top - radius * 1.4 if allowed else slot.bottom - radius
        return verdict(self.board.pen, f"mark {disk} {target}", (slot.x, y), allowed, radius)


def refused(board: Board, state: State, fault: Fault, seconds: float = 1.2) -> Motion:
    """The disk of an illegal move goes as far as it can, is crossed out in the part `marks`, and returns."""
    if fault.reason is Reason.LARGER_ON_SMALLER:
        assert fault.disk and fault.source is not None and fault.target is not None
        wrong = TriedMove(board, state, Move(fault.disk, fault.source, fault.target))
        outline = board.outline(fault.disk, fault.target, len(state.pegs[fault.target]), board.theme.error)
        there = in_turn(wrong.flight(0, 1, seconds), wrong.bounce())
        marks = Group("", (outline, wrong.mark()))
        back = wrong.retreat(seconds * 0.6)
    elif fault.reason is Reason.AGAINST_RULE:
        way = follow(seconds, lambda t: _towards_peg(board, state, fault, t))
        there = way.ending_in(Event("refusal"))
        marks = Group("", board.refusal(state, fault))
        back = way.eased(lambda t: 1 - t).lasting(seconds * 0.7)
    else:
        return draw_on(marks=board.refusal(state, fault)).lasting(seconds).ending_in(Event("refusal"))
    home = follow(0, lambda _: {"disks": board.disks(state)})
    return in_turn(there, draw_on(marks=marks).lasting(seconds / 3), pause(seconds / 2), back, home)


def _towards_peg(board: Board, state: State, fault: Fault, t: float) -> Parts:
    """A disk on its way to a peg that will not take it, as far as just over the peg."""
    assert fault.disk and fault.source is not None and fault.target is not None
    path = board.geometry.path(fault.source, len(state.pegs[fault.source]) - 1, fault.target, 0)[:-1]
    flying = board.disk(fault.disk, along(path, t), False, t > 0)
    return {"disks": board.disks(state.without_top(fault.source), flying=flying)}
