"""Lines through points: making them, measuring them, and travelling along them."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from hanoi_render.drawing.shapes import Point, Rect


def ease(t: float) -> float:
    """Starts and ends slowly."""
    return t * t * (3 - 2 * t)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def to_hundredths(points: Iterable[Point], x: float = 0, y: float = 0) -> tuple[Point, ...]:
    """Measured from (x, y). `round(number, 2)` takes over twice as long."""
    return tuple([(round((px - x) * 100) / 100, round((py - y) * 100) / 100) for px, py in points])


def arc(centre: Point, radii: Point, start: float, end: float, steps: int = 24) -> list[Point]:
    """Points on an ellipse. Angles are in turns, clockwise from the right."""
    (x, y), (across, down) = centre, radii
    return [(x + across * cos, y + down * sin) for cos, sin in _unit_arc(start, end, steps)]


@lru_cache(64)
def _unit_arc(start: float, end: float, steps: int) -> list[Point]:
    angles = (math.tau * (start + (end - start) * step / steps) for step in range(steps + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def rounded(rect: Rect, radius: float) -> list[Point]:
    """The outline of a rounded rectangle, clockwise and closed."""
    left, top, right, bottom = rect.inset(radius, radius)
    corners = enumerate([(right, bottom), (left, bottom), (left, top), (right, top)])
    points = [p for turn, at in corners for p in arc(at, (radius, radius), turn / 4, (turn + 1) / 4, 6)]
    return [*points, points[0]]


def length(line: Sequence[Point]) -> float:
    return sum(map(math.dist, line, line[1:]))


def part(line: Sequence[Point], start: float, end: float) -> list[Point]:
    """The stretch of a line between two distances from its beginning."""
    points: list[Point] = []
    gone = 0.0
    for a, b in pairwise(line):
        step = math.dist(a, b)
        if step and gone + step >= start:
            for distance in (end,) if points else (start, end):
                share = min(1, (distance - gone) / step)
                points.append(between(a, b, share))
            if gone + step >= end:
                break
        gone += step
    return points or [line[-1], line[-1]]


def along(path: Sequence[Point], t: float) -> Point:
    """The point on a path at eased time t, from 0 to 1."""
    distance = ease(t) * length(path)
    return part(path, distance, distance)[0]


def resampled(one: Sequence[Point], other: Sequence[Point]) -> tuple[Sequence[Point], Sequence[Point]]:
    """Both lines with the same number of points. Each keeps its corners, and gains the other's."""
    if len(one) == len(other):
        return one, other
    shares = sorted({share for line in (one, other) for share in _shares(line)})

    def sampled(line: Sequence[Point]) -> list[Point]:
        total = length(line)
        return [part(line, share * total, share * total)[0] for share in shares]

    return sampled(one), sampled(other)


def _shares(line: Sequence[Point]) -> list[float]:
    """How far along the line each of its points lies, from 0 to 1."""
    distances = list(accumulate((math.dist(a, b) for a, b in pairwise(line)), initial=0.0))
    return [distance / (distances[-1] or 1) for distance in distances]


def dashes(line: Sequence[Point], period: float) -> list[list[Point]]:
    total = length(line)
    count = max(1, round(total / period))
    return [part(line, total * (dash + 0.25) / count, total * (dash + 0.7) / count) for dash in range(count)]


def dashed_outline(rect: Rect, radius: int, thickness: int) -> list[list[Point]]:
    """A dash round each corner, and along the sides dashes of whole pixels, which stay crisp."""
    period, dash = 8 * thickness, 4 * thickness

    def starts(begin: float, end: float) -> list[float]:
        count = int((end - begin - period + dash + thickness) // period)
        first = begin + (end - begin - count * period + period - dash) // 2
        return [first + index * period for index in range(count)]

    corners, inner = rounded(rect, radius), rect.inset(radius, radius)
    pieces = [corners[start + 1 : start + 6] for start in range(0, 28, 7)]
    pieces += [[(x, y), (x + dash, y)] for y in rect[1::2] for x in starts(inner.left, inner.right)]
    return pieces + [[(x, y), (x, y + dash)] for x in rect[::2] for y in starts(inner.top, inner.bottom)]
