"""The board as shapes: stand, labels, disks, and the marks that tell a move."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import attrgetter

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.paths import along, length, part, rounded
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.shapes import Artwork, Drawing, Point, Rect
from hanoi_render.drawing.theme import Colour
from hanoi_render.puzzle import Fault, Move, Puzzle, Rule, State
from hanoi_render.solvers.call import Call
from hanoi_render.solvers.circle import clockwise
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.board.flat import FlatPieces
from hanoi_render.views.board.geometry import Geometry, Lettering
from hanoi_render.views.board.solid import SolidPieces, front_of
from hanoi_render.views.timing import Moment


def triangle(puzzle: Puzzle) -> tuple[int, ...]:
    """The pegs in clockwise order: the way disk 1 goes round in the odd/even method."""
    if puzzle.pegs != 3:
        raise HanoiError(f"{puzzle.pegs} pegs make no triangle: leave out --layout triangle.")
    return clockwise(*Call.of(puzzle)) if puzzle.is_classic else (0, 1, 2)


class Board:
    """Its keys: "base 0", "peg 0", "label 0", "note goal" by the note's words, "disk 1", "shadow 1"."""

    numbered = True

    def __init__(
        self,
        pen: Pen,
        rect: Rect,
        puzzle: Puzzle,
        ring: Sequence[int] = (),
        cargo: int = 1,
        sized_for: int = 0,
    ) -> None:
        """With `sized_for`, the disks have the sizes that they would have among that many."""
        self.pen, self.puzzle, self.theme = pen, puzzle, pen.theme
        self._label, self._note = pen.size(15 if ring else 17), pen.size(12)
        # In a triangle, and in the tiniest pictures, there is no room for a second line under a peg.
        self._has_notes = not ring and rect.height >= 8 * self._note
        self._note_row = self._note * 1.3 if self._has_notes else 0
        footer = self._label * 1.6 + self._note_row
        footer += pen.px(8) if puzzle.rule is Rule.CYCLIC and not ring else 0
        # Labels stand on a solid base's face, if they are small enough for it and no arrows run between them.
        plate = round(self._label * 1.35)
        longest = max(pen.width(name, TextStyle(self._label, "bold")) for name in puzzle.labels)
        fits = max(plate * 5, longest * 2.5) <= rect.width / puzzle.pegs
        engraved = fits and puzzle.rule is Rule.CLASSIC and not ring
        solid = self._lettering(plate if engraved else 0)
        self.geometry = Geometry(rect, max(puzzle.n, sized_for), puzzle.pegs, footer, ring, cargo, solid)
        # A run repeats the same few positions and marks, and pictures ask for them at every frame.
        self.disk = lru_cache(4096)(self._disk)
        self.marks = lru_cache(1024)(self._marks)
        self.flying = lru_cache(4096)(self._flying)
        self._stack = lru_cache(1024)(self._stacked)

    def _lettering(self, plate: int) -> Lettering | None:
        return Lettering(self.pen.least, plate) if self.theme.style == "solid" else None

    @cached_property
    def pieces(self) -> FlatPieces:
        return (SolidPieces if self.geometry.tilt else FlatPieces)(self.pen, self.geometry, self.numbered)

    def stand(self, notes: Mapping[int, str] | None = None, colour: Colour | None = None) -> Group:
        """Bases, pegs, labels and a note under some pegs: by default, "goal" under the goal."""
        pen, at = self.pen, self.geometry
        if notes is None:
            goal = self.puzzle.goal.tower_peg
            notes = self._goal_notes() if goal is None else {goal: pen.words("board.goal")}
        reach = at.spacing / 2 if at.tilt else at.widest / 2
        spans = [(x - reach, x + reach) for x in at.xs] if at.ring else [at.rect[::2]]
        shapes = [
            self.pieces.base(left, right, floor)._replace(key=f"base {index}")
            for index, ((left, right), floor) in enumerate(zip(spans, at.floors, strict=False))
        ]
        for peg in range(len(at.xs)):
            shapes.append(self.pieces.peg(peg)._replace(key=f"peg {peg}"))
            shapes += self._caption(peg, notes.get(peg), colour or self.theme.muted)
        return Group("stand", (shapes, self._directions()))

    def _goal_notes(self) -> dict[int, str]:
        stacks = (
            (peg, ", ".join(map(str, stack))) for peg, stack in enumerate(self.puzzle.goal.pegs) if stack
        )
        return {peg: self.pen.words("board.goal_disks", disks=disks) for peg, disks in stacks}

    def _label_y(self, peg: int) -> float:
        at = self.geometry
        if at.plate:
            return at.floors[peg] + at.apron + at.face * 0.54
        return at.floors[peg] + at.base + self._label * (0.7 if at.tilt else 0.95)

    def _caption(self, peg: int, note: str | None, colour: Colour) -> Drawing:
        pen, at, y = self.pen, self.geometry, self._label_y(peg)
        room = at.spacing * (0.86 if self.puzzle.rule is Rule.CLASSIC else 0.52)
        # All take the size at which the longest fits.
        longest = max(pen.width(name, TextStyle(1, "bold")) for name in self.puzzle.labels)
        size = max(pen.least, min(self._label, int(room / longest) if longest else 0))
        ground = front_of(self.theme.board_colour) if at.plate else None
        style = TextStyle(size, "bold", ground=ground)
        label = pen.text(self.puzzle.labels[peg], at.xs[peg], y, style, room, f"label {peg}")
        if note and self._has_notes:
            y += (self._label + self._note) * 0.62
            if at.plate:
                y = at.floors[peg] + at.base + self._note * 0.75
            style, room = TextStyle(self._note, colour=colour), max(at.widest, at.spacing * 0.96)
            return label, pen.text(note, at.xs[peg], y, style, room, f"note {note}")
        beside = label.bounds.right + self._note * 0.6
        style = TextStyle(self._note, colour=None if ground else colour, align=0, ground=ground)
        if note and beside + pen.width(note, style) <= at.xs[peg] + at.spacing / 2:
            return label, pen.text(note, beside, y, style, key=f"note {note}")
        return (label,)

    def _directions(self) -> Drawing:
        """Arrows between the labels, for a rule that allows only some moves."""
        pen, at, rule = self.pen, self.geometry, self.puzzle.rule
        if rule is Rule.CLASSIC or at.ring:
            return ()
        y, reach, lines = self._label_y(0), at.spacing * 0.18, []
        for left, right in pairwise(at.xs):
            x, lane = (left + right) / 2, pen.px(4) if rule is Rule.ADJACENT else 0
            lines.append([(x - reach, y - lane), (x + reach, y - lane)])
            if rule is Rule.ADJACENT:
                lines.append([(x + reach, y + lane), (x - reach, y + lane)])
        if rule is Rule.CYCLIC:
            low = y + self._label * 0.65 + self._note_row + pen.px(6)
            loop = Rect(at.rect.left + pen.px(2), y, at.rect.right - pen.px(2), low)
            corners = rounded(loop, min(pen.px(8), loop.height / 2))
            inner = at.spacing * 0.3
            lines.append([(at.xs[-1] + inner, y), *corners[21:28], *corners[:21], (at.xs[0] - inner, y)])
        return tuple(shape for line in lines for shape in pen.arrow(line, 1.5, self.theme.muted))

    def guides(self, move: Move | None = None) -> Group:
        """In a triangle, the arrows of the way round, but for the side that a move's own arrow takes."""
        at, rule = self.geometry, self.puzzle.rule
        sides = [side for side in pairwise(at.ring + at.ring[:1]) if not move or {*side} != {*move[1:]}]
        if rule is Rule.ADJACENT:
            sides = [way for side in sides if rule.allows(*side, 3) for way in (side, side[::-1])]
        elif rule is Rule.CLASSIC and not self.puzzle.is_classic:
            sides = []
        arrows = [
            Group(f"guide {a} {b}", self.pen.arrow(at.arrow(a, b), 2, self.theme.peg)) for a, b in sides
        ]
        return Group("guides", arrows)

    def _disk(self, disk: int, centre: Point, dim: bool = False, ringed: bool = False) -> Group:
        return Group(f"disk {disk}", self.pieces.disk(disk, centre, dim, ringed))

    def loose(self, disk: int, centre: Point) -> Group:
        """A disk through which no peg shows: for one that lies in front of something that hides the peg."""
        return Group(f"disk {disk}", self.pieces.loose(disk, centre))

    def _stacked(self, peg: int, stack: tuple[int, ...], dim: frozenset[int], ringed: int | None) -> Group:
        places = ((disk, self.geometry.place(peg, level)) for level, disk in enumerate(stack))
        return Group("", [self.disk(disk, place, disk in dim, disk == ringed) for disk, place in places])

    def disks(
        self, state: State, dim: Collection[int] = (), ringed: int | None = None, flying: Node = ()
    ) -> Group:
        stacks = [
            self._stack(peg, stack, frozenset(dim), ringed if ringed in stack else None)
            for peg, stack in enumerate(state.pegs)
        ]
        if not isinstance(pieces := self.pieces, SolidPieces):
            return Group("disks", (*stacks, flying))
        # What flies lies over every resting disk, even a smaller one. Its lowest disk casts the shadow.
        aloft = [shape._replace(layer=shape.layer + 0.5) for shape in Group("", flying).shapes]
        casting = [(stack[0], x) for x, stack in zip(self.geometry.xs, state.pegs, strict=True) if stack]
        carried = (each for each in aloft if isinstance(each.form, Artwork) and each.key.startswith("disk "))
        if lowest := max(carried, key=attrgetter("y"), default=None):
            casting.append((int(lowest.key.removeprefix("disk ")), round(lowest.x)))
        shadows = [shadow for each in casting if (shadow := pieces.cast(*each)).opacity]
        return Group("disks", (*stacks, aloft, shadows))

    def moving(self, before: State, move: Move, t: float, dim: Collection[int] = ()) -> Group:
        """The disks at time t of a move, from 0 to 1."""
        rest = before.without_top(move.source)
        levels = len(rest.pegs[move.source]), len(rest.pegs[move.target])
        return self.disks(rest, dim, flying=self.flying(move, *levels, t))

    def showing(self, moment: Moment, dim: Collection[int] = ()) -> Group:
        """The disks, with the one that moves or has just moved ringed if they are flat."""
        if moment.move and moment.flight is not None:
            return self.moving(moment.state, moment.move, moment.flight, dim)
        return self.disks(
            moment.state, dim, moment.move.disk if moment.move and not self.geometry.tilt else None
        )

    def _flying(self, move: Move, from_level: int, to_level: int, t: float) -> Group:
        x, y = along(self.geometry.path(move.source, from_level, move.target, to_level), t)
        return self.disk(move.disk, (x, y), False, True)

    def outline(self, disk: int, peg: int, level: int, colour: Colour) -> Drawing:
        """A dashed outline where a disk was, or would be."""
        return self.pieces.outline(disk, peg, level, colour)

    def arrow(self, source: int, target: int) -> Drawing:
        return self.pen.arrow(self.geometry.arrow(source, target), 2.5, self.theme.accent)

    def _marks(self, move: Move, from_level: int) -> Group:
        """What tells a move in a still frame: its arrow, and the outline where the disk was."""
        arrow = self.arrow(move.source, move.target)
        return Group("", (arrow, self.outline(move.disk, move.source, from_level, self.theme.muted)))

    def refusal(self, state: State, fault: Fault) -> Drawing:
        """A crossed-out arrow, and the outline where the disk would have gone."""
        pen, at, source, target = self.pen, self.geometry, fault.source, fault.target
        known = [peg for peg in (source, target) if peg is not None and 0 <= peg < self.puzzle.pegs]
        reach = min(pen.px(7), at.headroom / 3)
        if len(set(known)) < 2:
            peg = known[0] if known else at.peg_at(at.rect.x)
            return (pen.cross(at.xs[peg], at.top(peg) - at.headroom / 2, reach),)
        line = at.arrow(*known)
        half = length(line) / 2
        halves = part(line, 0, half - 2 * reach), part(line, half + 2 * reach, 2 * half)
        shapes = (*(pen.dashed(piece, 2.2, self.theme.error) for piece in halves),)
        shapes += (pen.cross(*part(line, half, half)[0], reach),)
        level = len(state.pegs[known[1]])
        if fault.disk and 1 <= fault.disk <= self.puzzle.n and level < self.puzzle.n:
            shapes += self.outline(fault.disk, known[1], level, self.theme.error)
        return shapes
