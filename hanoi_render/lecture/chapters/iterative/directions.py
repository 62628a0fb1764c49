"""Why each disk keeps to one way round the triangle, the opposite of the next larger one's."""

from collections.abc import Sequence

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.iterative.triangle import Triangle
from hanoi_render.lecture.stage import GAP, LARGE, NORMAL
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.views.timing import Moment

_DISKS = 3


class Directions:
    """Plays the moves of the three smallest disks. Its parts are `trail`, `notes` and `words`."""

    def __init__(self, figure: Triangle) -> None:
        self._figure, self._stage, self._run = figure, figure.stage, figure.run
        at = Layout(figure.places.side, GAP, False).above(rows=2, words=1)
        self._rows, self._words = at.rows.rows(*[1] * _DISKS), at.words

    def player(self, disk: int, made: int) -> Player:
        """Draws the first move of this disk, and the two by which the next smaller one makes way for it."""

        def beside(moment: Moment) -> Parts:
            parts = {**self._figure.following(moment), "ruler": ()}
            landed = moment.number - (moment.flight is not None)
            return parts | {"trail": self._arrows(disk, moment), "notes": self._routes(landed)}

        return Player(self._stage, self._run, self._figure.board, beside, made)

    def _arrows(self, disk: int, moment: Moment) -> Group:
        quarter, arrows = 2 ** (disk - 2), []
        for number in range(quarter, min(moment.number, 3 * quarter) + 1, quarter):
            flight = moment.flight if number == moment.number and moment.flight is not None else 1
            arrows.append(Group(f"step {number}", self._figure.arrow(self._run.move(number), number, flight)))
        return Group("trail", arrows)

    def _routes(self, made: int) -> Group:
        """A row for each disk that has moved: the pegs that it has stood on, and which way round that is."""
        moves, rows = [self._run.move(number) for number in range(1, made + 1)], []
        for disk, room in enumerate(self._rows, start=1):
            if own := [move for move in moves if move.disk == disk]:
                pegs = [own[0].source, *(move.target for move in own)]
                rows.append(Group(f"route {disk}", self._route(disk, pegs, room)))
        return Group("", rows)

    def _route(self, disk: int, pegs: Sequence[int], room: Rect) -> Node:
        pen, ring, names = self._stage.pen, self._figure.board.geometry.ring, peg_initials(self._stage.puzzle)
        size = min(LARGE + 12, round(room.width / 9))
        at = Layout(room, size / 4, False).across(disk=Fixed(size * 1.2), way=Fixed(size * 1.2), pegs=1)
        colour = pen.theme.legible(pen.theme.disk(disk), None)
        style = TextStyle(max(pen.least, round(size * 0.7)), "bold", colour, LEFT)
        circle = arc(at.way.centre, (size / 2, size / 2), -0.17, 0.7)
        clockwise = pegs[1] == ring[(ring.index(pegs[0]) + 1) % 3]
        chip = Rect.around(*at.disk.centre, size * 1.2, size * 1.2)
        return (
            pen.chip(str(disk), chip, size * 0.8, pen.theme.disk(disk)),
            pen.arrow(circle if clockwise else [(2 * at.way.x - x, y) for x, y in circle], size / 36, colour),
            pen.text("→".join(names[peg] for peg in pegs), at.pegs.left, room.y, style, at.pegs.width),
        )

    def rule(self) -> Group:
        style = TextStyle(NORMAL + 9, "bold", self._stage.theme.accent)
        return Group(
            "rule", self._stage.pen.paragraph(self._stage.label("iterative_detour"), self._words, style)
        )
