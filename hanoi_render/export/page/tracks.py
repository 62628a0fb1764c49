"""Follows each shape from one drawing to the next, and keeps only how its numbers change.

The page blends between the rows of a track, so a few samples a second give smooth motion at any speed.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, count, pairwise
from operator import is_not, sub

from hanoi_render.drawing.shapes import Drawing, Point, Shape
from hanoi_render.export.page import matching
from hanoi_render.export.page.forms import GRID, Kind, Row, Rows, kind_of

_FAR = GRID / 25
"""A longer step that is unlike those around it is not blended: a straight line would be the wrong way."""


@dataclass(eq=False, slots=True)
class Track:
    """One shape, for as long as it keeps its kind and its place in the paint order."""

    kind: Kind
    first: int
    last: int = 0
    """The numbers of the first and last samples that show it."""
    changes: list[int] = field(default_factory=list)
    """The samples at which it has a new row."""
    rows: list[Row] = field(default_factory=list)
    above: Track | None = None
    """The next in one paint order that holds for all tracks."""

    def packed(self) -> list[int | list[int]]:
        """The first sample and the number of further ones, the gaps between changes, and each column.

        A gap is negative before a jump. A column is one number, or else differences of differences,
        which are small and recur in smooth motion.
        """
        changes, rows, jumps = self.changes, self.rows, self._jumps()
        if changes[:3] == [self.first, self.first + 1, self.first + 2] and not any(jumps[:2]):
            # It comes on screen in motion: without a row before its first, it would wait for a sample.
            start = tuple(3 * a - 3 * b + c for a, b, c in zip(*rows[:3], strict=True))
            if self.kind[0] in ("box", "text") or rows[0][-1] == rows[1][-1] == rows[2][-1]:
                changes, rows, jumps = [self.first - 1, *changes], [start, *rows], [False, *jumps]
        gaps = [a - b if jump else b - a for (a, b), jump in zip(pairwise(changes), jumps, strict=True)]
        columns = [
            column[0] if len(set(column)) == 1 else _differences(column) for column in zip(*rows, strict=True)
        ]
        return [self.first, self.last - self.first, [changes[0] - self.first, *gaps], *columns]

    def _jumps(self) -> list[bool]:
        """For each change, whether it happens at once: it stands alone, or goes far in a way of its own."""
        places = [complex(row[0], row[1]) for row in self.rows]
        steps = dict(zip(self.changes[1:], map(sub, places[1:], places), strict=True))
        return [
            (sample - 1 not in steps and sample + 1 not in steps)
            or (
                abs(step) > _FAR
                and all(abs(step - steps.get(sample + side, 0)) > 0.7 * abs(step) for side in (-1, 1))
            )
            for sample, step in steps.items()
        ]


def _differences(column: Sequence[int]) -> list[int]:
    steps = [0, *map(sub, column[1:], column)]
    return [column[0], *map(sub, steps[1:], steps)]


class Tracks:
    def __init__(self, rows: Rows) -> None:
        self._rows, self._bottom = rows, Track(("",), 0)
        self._sample = -1
        self._drawing: Drawing = ()
        self._shown: list[Track] = []

    def __iter__(self) -> Iterator[Track]:
        """In paint order."""
        for track in self._shown:
            track.last = self._sample
        track = self._bottom
        while track.above:
            yield (track := track.above)

    def add(self, drawing: Drawing) -> None:
        self._sample += 1
        was, shown = self._drawing, self._shown
        if len(was) == len(drawing) and (stirred := self._stirred_in_place(drawing)) is not None:
            for index in stirred:
                self._follow(shown[index], drawing[index], shown[index].rows[-1])
        else:
            self._rearrange(drawing)
        self._drawing = drawing

    def _stirred_in_place(self, drawing: Drawing) -> list[int] | None:
        """The shapes that have changed, if each has kept its place in the order, as in most frames."""
        was = self._drawing
        stirred = [at for at in compress(count(), map(is_not, was, drawing)) if was[at] != drawing[at]]
        before, after = ([each[at] for at in stirred] for each in (was, drawing))
        in_place = matching.keep_their_order(before, after, lambda index: self._velocity(stirred[index]))
        return stirred if in_place else None

    def _rearrange(self, drawing: Drawing) -> None:
        sample, sources = self._sample, matching.sources(self._drawing, drawing, self._velocity)
        in_order = matching.longest_rising([source for source in sources if source is not None])
        for track in self._shown:
            track.last = sample - 1
        below, shown = self._bottom, []
        for shape, source in zip(drawing, sources, strict=True):
            old = None if source is None else self._shown[source]
            if old and source in in_order:
                track = old
            else:
                track = below.above = Track(kind_of(shape.form), sample, above=below.above)
                if old:
                    track.changes, track.rows = [sample - 1], old.rows[-1:]
            if source is None or (shape is not (was := self._drawing[source]) and shape != was):
                self._follow(track, shape, old.rows[-1] if old else None)
            shown.append(below := track)
        self._shown = shown

    def _follow(self, track: Track, shape: Shape, before: Row | None) -> None:
        if (row := self._rows.row(shape, before)) != before:
            track.changes.append(self._sample)
            track.rows.append(row)

    def _velocity(self, index: int) -> Point:
        """In pixels: the step that brought a shape of the last drawing to its place."""
        track = self._shown[index]
        if len(track.rows) < 2 or track.changes[-1] < self._sample - 1:
            return 0, 0
        (before, last), scale = track.rows[-2:], self._rows.scale
        return (last[0] - before[0]) / scale, (last[1] - before[1]) / scale
