"""Which shape of one drawing is which of the next. Keys do not settle it, since shapes share them."""

import math
from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from itertools import count, repeat

from hanoi_render.drawing.shapes import Box, Point, Shape
from hanoi_render.export.page.forms import kind_of

Velocity = Callable[[int], Point]
"""Gives the last step of a shape before, by its index."""
_Features = tuple[float, ...]
_COLOUR_WEIGHT = 0.3
"""How many pixels of distance one level of a colour counts for."""


def sources(before: Sequence[Shape], after: Sequence[Shape], velocity: Velocity) -> list[int | None]:
    """For each shape after, the index of the one before that it comes from, if any."""
    # Most are the very same objects, which is much quicker to see than that they are equal.
    same = dict(zip(map(id, before), count()))
    found = [*map(same.pop, map(id, after), repeat(None))]
    return _matched(before, after, velocity, found, (_whole, _kind_and_layer, _kind))


def keep_their_order(before: Sequence[Shape], after: Sequence[Shape], velocity: Velocity) -> bool:
    """Whether each of these shapes, all of which have changed, comes from the one with its own index."""
    found = _matched(before, after, velocity, [None] * len(after), (_kind_and_layer,))
    return found == [*range(len(before))]


def _matched(
    before: Sequence[Shape],
    after: Sequence[Shape],
    velocity: Velocity,
    found: list[int | None],
    likenesses: Sequence[Callable[[Shape], Hashable]],
) -> list[int | None]:
    """Fills the gaps in `found`, by one likeness after another."""
    for likeness in likenesses:
        olds = sorted(set(range(len(before))).difference(found))
        if not (olds and None in found):
            break
        groups: dict[Hashable, tuple[list[int], list[int]]] = {}
        for index in olds:
            groups.setdefault(likeness(before[index]), ([], []))[0].append(index)
        for index, source in enumerate(found):
            if source is None and (group := groups.get(likeness(after[index]))):
                group[1].append(index)
        for ours, theirs in groups.values():
            if len(ours) == len(theirs) == 1:
                found[theirs[0]] = ours[0]
            elif likeness is _whole:
                for old, new in zip(ours, theirs, strict=False):
                    found[new] = old
            elif theirs:
                expected = [_features(before[index], velocity(index)) for index in ours]
                for old, new in _nearest_pairs(expected, [_features(after[index]) for index in theirs]):
                    found[theirs[new]] = ours[old]
    return found


def _whole(shape: Shape) -> Hashable:
    return shape


def _kind_and_layer(shape: Shape) -> Hashable:
    return shape.key, kind_of(shape.form), shape.layer


def _kind(shape: Shape) -> Hashable:
    return shape.key, kind_of(shape.form)


def _features(shape: Shape, shift: Point = (0, 0)) -> _Features:
    (left, top, right, bottom), (x, y), form = shape.bounds, shift, shape.form
    colour = (form.fill or form.border or (0, 0, 0)) if isinstance(form, Box) else form.colour
    (red, green, blue), weight = colour, _COLOUR_WEIGHT
    return left + x, top + y, right + x, bottom + y, red * weight, green * weight, blue * weight


def _nearest_pairs(ours: Sequence[_Features], theirs: Sequence[_Features]) -> list[tuple[int, int]]:
    """Indices of those that belong together. The order tells, unless one has come or gone at an end."""

    def nearest(one: _Features, others: Sequence[_Features]) -> int:
        distances = [math.dist(one, other) for other in others]
        return distances.index(min(distances))

    if len(ours) > len(theirs):
        return [(a, b) for b, a in _nearest_pairs(theirs, ours)]
    if len(ours) == len(theirs) and nearest(ours[0], theirs) == nearest(ours[-1], theirs[::-1]) == 0:
        return [(index, index) for index in range(len(ours))]
    free, indices, pairs = list(theirs), list(range(len(theirs))), []
    for index, one in enumerate(ours):
        del free[(found := nearest(one, free))]
        pairs.append((index, indices.pop(found)))
    return pairs


def longest_rising(numbers: list[int]) -> set[int]:
    """The most of these distinct numbers that are in rising order."""
    if numbers == sorted(numbers):
        return set(numbers)
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(ends, number)
        previous[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    found = [ends[-1]]
    while (before := previous[found[-1]]) is not None:
        found.append(before)
    return set(found)
