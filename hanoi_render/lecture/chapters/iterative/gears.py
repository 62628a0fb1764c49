"""A gear for each disk. Neighbours turn against each other, so the largest fixes all the rest."""

import cmath
import math

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.motion import Motion, follow
from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Layer, Point, Rect
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.solvers.call import Call

MOST_GEARS = 5
_TOOTH = (-0.3, -1), (-0.14, 1), (0.14, 1), (0.3, -1)
"""Along the rim, in teeth, and in or out."""


def _teeth(disk: int) -> int:
    """An odd number: where a gap faces one neighbour, a tooth faces the other."""
    return 7 + 2 * disk


class Gears:
    """In the part `gears`: from the smallest down, or in a wide room from the left."""

    def __init__(self, stage: Stage, room: Rect, n: int, room_for: int = 0) -> None:
        self.stage, self.n, self._room, self._across = stage, n, room, room.width > 1.5 * room.height
        most = max(n, room_for)
        length = room.width if self._across else room.height
        breadth = room.height - 2 * NORMAL if self._across else room.width * 0.45
        self._unit = min(
            length / (2 * sum(map(_teeth, range(1, most + 1))) + 2), breadth / (2 * _teeth(most) + 2)
        )
        self._reach = (_teeth(most) + 1) * self._unit

    def _centre(self, disk: int) -> Point:
        along, room = (1 + 2 * sum(map(_teeth, range(1, disk))) + _teeth(disk)) * self._unit, self._room
        if self._across:
            return room.left + along, room.top + self._reach
        return room.left + self._reach, room.top + along

    def _way(self, disk: int) -> int:
        """1 for clockwise, as the largest goes."""
        return -1 if (self.n - disk) % 2 else 1

    def wheels(self, marked: range, travel: float = 0) -> Group:
        """Turned on by so many teeth. The gears of the `marked` disks have an arrow."""
        return Group("", [self._wheel(disk, travel, disk in marked) for disk in range(1, self.n + 1)])

    def _wheel(self, disk: int, travel: float, marked: bool) -> Group:
        pen, fill, teeth, way = self.stage.pen, self.stage.theme.disk(disk), _teeth(disk), self._way(disk)
        (x, y), radius = self._centre(disk), teeth * self._unit
        start = 0 if self._across else math.tau / 4
        rim = (
            cmath.rect(
                radius + out * self._unit * 1.3, start + math.tau * (tooth + along + way * travel) / teeth
            )
            for tooth in range(teeth)
            for along, out in _TOOTH
        )
        shapes: list[Node] = [pen.polygon([(x + z.real, y + z.imag) for z in rim], fill, Layer.MARK)]
        style = TextStyle(max(pen.least, round(radius * 0.42)), "bold", ground=fill)
        hub = pen.slab(Rect.around(x, y, style.size * 0.9, style.size), fill, Layer.MARK)
        shapes += [hub, pen.text(str(disk), x, y, style)]
        if marked:
            ring = arc((x, y), (way * radius * 0.6, radius * 0.6), -0.13, 0.72)
            shapes.append(Group("way", pen.arrow(ring, radius / 48, pen.theme.ink_on(fill))))
        return Group(f"gear {disk}", shapes)

    def turn(self, marked: range, seconds: float) -> Motion:
        """By whole teeth, so that they end as they began."""
        return follow(seconds, lambda t: {"gears": self.wheels(marked, round(seconds * 1.5) * t % 1)})

    def ways(self, marked: range) -> Group:
        """Beside each of these gears, the pegs that its disk visits. The largest stops at the goal."""
        pen, names, (_, source, spare, target) = (
            self.stage.pen,
            peg_initials(self.stage.puzzle),
            Call.of(self.stage.puzzle),
        )
        texts = []
        for disk in marked:
            pegs = (source, target, spare) if self._way(disk) > 0 else (source, spare, target)
            text, (x, y) = "→".join(names[peg] for peg in pegs), self._centre(disk)
            if disk == self.n:
                text = f"{names[source]}→{names[target]} {pen.words('board.goal')}"
            style = TextStyle(NORMAL + 12, "bold", pen.theme.legible(pen.theme.disk(disk), None))
            if self._across:
                line = pen.text(text, x, y + self._reach + NORMAL, style, 1.9 * _teeth(disk) * self._unit)
            else:
                left = x + self._reach + NORMAL
                line = pen.text(text, left, y, style._replace(align=LEFT), self._room.right - left)
            texts.append(line._replace(key=f"way {disk}"))
        return Group("", texts)
