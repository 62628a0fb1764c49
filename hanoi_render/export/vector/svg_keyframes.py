"""CSS keyframes for when each part of an SVG shows, and where.

Without animation (under reduced motion, or in a plain viewer) the picture is its first frame.
"""

import math
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from hanoi_render.drawing.shapes import Drawing, Point
from hanoi_render.export.vector.svg_forms import number, short_name

_SLACK = 4
"""Pixels. A place this near to where the browser would glide anyway needs no keyframe.
On the way straight up or down, twice as far will do: that shifts the time, not the path."""

_Stops = dict[str, list[float]]
"""For each declaration, the percentages at which it holds."""


class MovingShapes(NamedTuple):
    """Shapes as they first appear, and where the first of them is in each frame that shows them."""

    shapes: Drawing
    places: dict[int, Point]
    onward: dict[int, Point]
    """Where they are gliding to, in a frame in which others with their key have taken over."""


class Keyframes:
    def __init__(self, times: list[float], gliding: set[int], loop: bool) -> None:
        """`times` has the start of each frame, then the end. Keyed shapes move in the `gliding` frames."""
        self.times, self.gliding, self.loop, self.count = times, gliding, loop, len(times) - 1
        shortest = min(end - start for start, end in pairwise(times))
        self._digits = max(1, math.ceil(math.log10(times[-1] / shortest / 5)))
        self._names: dict[str, str] = {}

    def attributes(self, track: MovingShapes) -> str:
        shown, names = track.places, []
        places = dict(sorted((shown | track.onward).items()))
        glides = any(
            {index, index + 1} <= self.gliding and places.get(index + 1, place) != place
            for index, place in places.items()
        )
        if len(set(places.values())) > 1:
            names.append(self._named(self._route(track._replace(places=places), glides)))
        if len(shown) < self.count:
            names.append(self._named(self._showings(shown)))
        timing = ";--t:linear,step-end" if glides else ""
        style = f' style="--k:{",".join(names)}{timing}"' if names else ""
        return style if 0 in shown else f' opacity="0"{style}'

    def _showings(self, places: dict[int, Point]) -> _Stops:
        stops: _Stops = defaultdict(list)
        for index in sorted({*places, *(index + 1 for index in places)} - {0, self.count}):
            if (shown := index in places) != (index - 1 in places):
                stops[f"opacity:{shown:d}"].append(self._percent(index))
        if not self.loop:  # It rests on the 100% keyframe, which by default looks like the first frame.
            stops[f"opacity:{self.count - 1 in places:d}"].append(100)
        return stops

    def _route(self, track: MovingShapes, glides: bool) -> _Stops:
        def offset(place: Point) -> str:
            x, y = round(place[0] - track.shapes[0].x), round(place[1] - track.shapes[0].y)
            return f"translate:{x}px {y}px".removesuffix(" 0px").replace(":0px", ":0")

        stops: _Stops = defaultdict(list)
        before, old = next(iter(track.places.items()))
        for index, new in track.places.items():
            if before == index - 1 and {before, index, index + 1} <= self.gliding:
                (x0, y0), (x1, y1) = old, track.places.get(index + 1, old)
                if math.dist(new, ((x0 + x1) / 2, (y0 + y1) / 2)) < _SLACK * (2 if x0 == x1 else 1):
                    continue
            if glides and old != new and before not in self.gliding:
                stops[offset(old)].append(self._percent(index) - 10**-self._digits)
            if old != new or (glides and index in self.gliding):
                stops[offset(new)].append(self._percent(index))
            before, old = index, new
        stops[offset(old)].append(100)
        return stops

    def _percent(self, index: int) -> float:
        return round(100 * self.times[index] / self.times[-1], self._digits)

    def _named(self, stops: _Stops) -> str:
        rules = "".join(
            ",".join(f"{number(at, self._digits)}%" for at in percents) + f"{{{declaration}}}"
            for declaration, percents in stops.items()
        )
        return self._names.setdefault(rules, short_name(len(self._names)))

    def style(self) -> str:
        if not self._names:
            return ""
        play = f"{number(self.times[-1], 3)}s {'infinite' if self.loop else 'forwards'}"
        keyframes = "".join(f"@keyframes {name}{{{rules}}}" for rules, name in self._names.items())
        return (
            "<style>@media(prefers-reduced-motion:no-preference)"
            f"{{[style]{{animation:{play};animation-name:var(--k);animation-timing-function:var(--t,step-end)}}}}{keyframes}</style>\n"
        )
