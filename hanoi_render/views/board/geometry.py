"""Where pegs and disks stand in a given rectangle, and the path that a disk flies."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.shapes import Point, Rect
from hanoi_render.support.errors import HanoiError

_TILT = 0.25
"""The most that a solid disk's top is deep, for a width of 1."""
_THINNEST, _NARROWEST = 5, 40
"""Pixels, of a solid board's largest disk. With less, its shades run together."""


class Lettering(NamedTuple):
    """What a solid board makes room for."""

    number: float
    """The least size of a disk's number."""
    plate: int = 0
    """The height of the base's face, if labels stand on it. It is taken out of the footer."""


class Geometry:
    """Pegs in a row, or in a triangle if `ring` gives them in clockwise order from the top.

    `footer` is the room under each base for its labels, and `cargo` the most disks that fly together.
    Sizes are whole pixels, which keeps edges sharp.

    Places are on the pegs' axes. A solid board is seen from a little above, so a level circle reaches
    `tilt` times its radius up and down from there. Its `base` is made up of the `apron` in front of the
    pegs, the `face` under that, and the `drop` of its shadow. A flat board's tilt is 0.
    """

    def __init__(
        self,
        rect: Rect,
        n: int,
        pegs: int,
        footer: float,
        ring: Sequence[int] = (),
        cargo: int = 1,
        solid: Lettering | None = None,
    ) -> None:
        """A solid board that could not be read is flat."""
        self.rect, self.n, self.ring = rect, n, tuple(ring)
        self.spacing = rect.width / pegs
        height = rect.height / 2 if ring else rect.height
        if not (solid and self._fit_solid(height, footer - solid.plate, cargo, solid)):
            self._fit_flat(height, footer, cargo)
        room = height - footer + self.plate - self.base
        tallest = max(self.pitch * (n + 1) + self.depth * 0.4, min(self.pitch * 3.6, room))
        self.peg_height = int(min(room - self.headroom, max(tallest, self.widest * 0.82, room * 0.4)))
        slack = (room - self.headroom - self.peg_height) / 2
        floor = round(rect.bottom - footer + self.plate - self.base - slack)
        columns = [ring[2], ring[0], ring[1]] if ring else list(range(pegs))
        self.xs = [round(rect.left + self.spacing * (columns.index(peg) + 0.5)) for peg in range(pegs)]
        rise = round(height - slack)
        self.floors = [floor - rise if ring and peg == ring[0] else floor for peg in range(pegs)]

    def _fit_flat(self, height: float, footer: float, cargo: int) -> None:
        n, self.widest = self.n, self.spacing * 0.92
        self.tilt, self.plate = 0.0, 0
        self.base = max(2, round(min(height * 0.03, self.spacing * 0.05)))
        room = height - footer - self.base
        # Above the tower stand the tip of the peg and the headroom: the cargo, and more for an arc.
        sky = 0 if self.ring else room * 0.08
        self.pitch = int(min((room - sky) / (n + cargo + 0.75), room * 0.85 / n, self._stoutest(room)))
        if self.pitch < 1 or self.widest < 8:
            pegs = round(self.rect.width / self.spacing)
            raise HanoiError(f"{n} disks on {pegs} pegs do not fit in a picture this small: raise --size.")
        self.gap = round(self.pitch / 20 + 0.3) if self.pitch > 9 else 0
        self.thickness = self.pitch - self.gap
        self.clearance = max(2, round(self.pitch * 0.15), round(room * 0.02))
        self._load = self.pitch * cargo
        self.headroom = self._load + self.clearance + min(sky, self.spacing * 0.15)
        self.peg_width = 2 * max(1, round(min(self.base * 0.55, self.width(1) * 0.15)))

    def _fit_solid(self, height: float, footer: float, cargo: int, lettering: Lettering) -> bool:
        self.widest, self.plate = self.spacing * 0.84, lettering.plate
        if self.widest < _NARROWEST:
            return False
        face = self.plate or max(3, round(min(height * 0.045, self.spacing * 0.075)))
        self.gap, self.clearance = 0, max(2, round(height * 0.012))
        # The height goes to so many disks' sides, and to four times the depth: in front of the pegs, at
        # their tips, and over and under a disk in the air. Where it is short, the eye is lower.
        sides, free = self.n + cargo + 0.6, height - footer - face * 1.22 - self.clearance - 3
        usual, legible = free / (4 + sides / 0.85), (free - sides * math.ceil(lettering.number * 1.1)) / 4
        depth = max(usual * 0.4, min(usual, legible)) if legible > 0 else min(usual, free / 20)
        self.tilt = min(_TILT, 2 * max(1, depth) / self.widest)
        self.stand_on(face)
        room = height - footer - self.base
        spare = room - self.clearance - 2.5 * self.depth
        self.pitch = self.thickness = int(min(spare / sides, self._stoutest(room)))
        self._load = self.pitch * cargo
        sky = min(self.spacing * 0.1, max(0, spare - self.pitch * (self.n + cargo + 1.5)))
        self.headroom = self._load + self.clearance + 2 * self.depth + sky
        self.peg_width = 2 * max(1, round(min(self.widest * 0.036, self.width(1) * 0.12, height * 0.03)))
        return self.pitch >= _THINNEST

    def stand_on(self, face: int) -> None:
        """Gives a solid board a base this thick, and deep enough for its tilt."""
        self.apron, self.face, self.drop = round(self.depth * 1.38) + 1, face, max(2, round(face * 0.22))
        self.base = self.apron + self.face + self.drop

    def _stoutest(self, room: float) -> float:
        return max(
            self.widest * (0.17 if self.n > 3 else 0.2),
            min(room / 8, self.widest * 0.27),
            min(room / 15, self.widest * 0.42),
        )

    @property
    def depth(self) -> float:
        """How far the widest disk reaches up and down beyond its slot."""
        return self.tilt * self.widest / 2

    def width(self, disk: int) -> int:
        # Where disks are thick, the smallest is widened so that it is still wider than high.
        narrowest = max(0.16, 0.62 - 0.075 * self.n, min(0.36, 1.3 * self.pitch / self.widest))
        share = 1 - (1 - narrowest) * (self.n - disk) / max(1, self.n - 1)
        return 2 * round(self.widest * share / 2)

    def top(self, peg: int) -> float:
        return self.floors[peg] - self.peg_height

    def place(self, peg: int, level: int) -> Point:
        """The centre of a disk with `level` others under it."""
        return self.xs[peg], self.floors[peg] - self.pitch * (level + 1) + self.thickness / 2

    def rests(self, peg: int, y: float) -> bool:
        """Whether a disk with its centre at this height is in one of a peg's places."""
        level = (self.place(peg, 0)[1] - y) / self.pitch
        return abs(level - round(level)) < 1e-6 and level < self.n

    def slot(self, disk: int, peg: int, level: int) -> Rect:
        return Rect.around(*self.place(peg, level), self.width(disk), self.thickness)

    def hover(self, peg: int) -> Point:
        """The centre of a disk that has just cleared a peg."""
        return self.xs[peg], self.top(peg) - self.clearance - self.depth - self.thickness / 2

    def peg_at(self, x: float) -> int:
        """The peg whose column holds x."""
        distances = [abs(each - x) for each in self.xs]
        return distances.index(min(distances))

    @cached_property
    def _arch(self) -> float:
        return max(0, self.headroom - self.clearance - self._load + self.gap - self.depth)

    def path(self, source: int, from_level: int, target: int, to_level: int) -> list[Point]:
        """Straight up until the disk is clear of both pegs, over, and straight down."""
        # A solid disk is free once its hole is. By the top of the arc, its front edge is over the pegs too.
        y = min(self.hover(source)[1], self.hover(target)[1]) + self.depth
        over = self._bow(source, target, y, self._arch)
        return [self.place(source, from_level), *over, self.place(target, to_level)]

    def arrow(self, source: int, target: int) -> list[Point]:
        """The line of the arrow that stands for a move."""
        if not self.ring:
            lift = self.headroom - self.clearance
            return self._bow(source, target, self.top(source) - self.clearance, (lift - self.depth) * 0.78)
        apex, right, left = self.ring
        edge = self.widest / 2 + self.clearance
        if apex not in (source, target):
            sag = self.peg_height * 0.3
            line = arc((self.xs[apex], self.top(left) - sag / 4), (self.spacing * 0.94, sag), 0.07, 0.43)
            return line if source == right else line[::-1]
        low = source + target - apex
        side = 1 if low == right else -1
        corner = self.xs[apex] + side * edge, self.top(low) - 2 * self.clearance
        radii = side * (self.spacing - edge), corner[1] - self.floors[apex] + self.peg_height * 0.55
        line = arc(corner, radii, -0.25, 0)
        return line if source == apex else line[::-1]

    def _bow(self, source: int, target: int, y: float, rise: float) -> list[Point]:
        start, end = self.xs[source], self.xs[target]
        return arc(((start + end) / 2, y), ((end - start) / 2, rise), 0.5, 1, steps=28)
