"""A disk that is tried on a peg, and the mark that it gets there."""

from typing import NamedTuple

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.motion import Motion, follow
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.puzzle import Move, State
from hanoi_render.views.board import Board

_BOUNCE, _MARK = 0.8, 38


class Attempt(NamedTuple):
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

    def flight(self, start: float, end: float, seconds: float) -> Motion:
        """From one point of the disk's way to another: 0 is where it was, and 1 on the other pile."""
        return follow(
            seconds, lambda t: {"disks": self.board.moving(self.state, self.move, start + (end - start) * t)}
        )

    def bounce(self) -> Motion:
        return self.flight(1, _BOUNCE, 0.45).eased(lambda t: 2 * ease((1 + t) / 2) - 1)

    def retreat(self, seconds: float) -> Motion:
        return self.flight(_BOUNCE, 0, seconds)

    def mark(self) -> Group:
        """A tick or a cross, beside the place where the disk touches down."""
        pen, at, (disk, _, target) = self.board.pen, self.board.geometry, self.move
        pile, theme = self.state.pegs[target], pen.theme
        slot, allowed = at.slot(disk, target, len(pile)), not pile or pile[-1] > disk
        radius = min(_MARK, max(_MARK / 2, at.thickness * 0.6))
        x, y = slot.x, slot.top - radius * 1.4 if allowed else slot.bottom - radius
        fill = theme.accent if allowed else theme.error
        disc = pen.box(Rect.around(x, y, 2 * radius, 2 * radius), Box(0, 0, radius, fill), Layer.SIGN)
        ink, reach = theme.ink_on(fill), radius * 0.42
        strokes = [[(x - reach, y - way), (x + reach, y + way)] for way in (reach, -reach)]
        sign = (
            pen.tick(x, y, reach * 1.2, ink)
            if allowed
            else pen.strokes(strokes, reach / 2 / pen.unit, ink, Layer.TEXT)
        )
        return Group(f"mark {disk} {target}", (disc, sign), lift=1)
