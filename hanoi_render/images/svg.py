"""SVG animated by CSS alone. Each shape is written once, with keyframes for when it shows and where."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from itertools import groupby, pairwise
from pathlib import Path

from hanoi_render.board.frames import Frames
from hanoi_render.board.shapes import Point, Shape
from hanoi_render.images.svg_forms import Definitions, number, words
from hanoi_render.style.theme import hex_code


@dataclass
class _Track:
    """One shape through time: where it is in each frame that shows it."""

    shape: Shape
    places: dict[int, Point] = field(default_factory=dict)


def write(frames: Frames, path: Path) -> None:
    path.write_bytes(document(frames).encode())


def document(frames: Frames) -> str:
    picture = frames.picture
    tracks, clock = _tracked(frames)
    definitions = Definitions()
    width, height = picture.size
    ground = f'<rect width="{width}" height="{height}" fill="{hex_code(picture.theme.background)}"/>'
    body = [] if picture.look.transparent else [ground]
    for _, layer in groupby(
        sorted(tracks, key=lambda track: track.shape.layer), lambda track: track.shape.layer
    ):
        alike = defaultdict(list)
        for track in layer:
            x, y = number(track.shape.x), number(track.shape.y)
            alike[clock.attributes(track)].append(
                f'<use href="#{definitions.name(track.shape.form)}" x="{x}" y="{y}"'
            )
        for attributes, uses in alike.items():
            body.append(
                f"{uses[0]}{attributes}/>" if len(uses) == 1 else f"<g{attributes}>{'/>'.join(uses)}/></g>"
            )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'role="img" lang="{picture.look.lang}" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{escape(frames.title)}</title>\n<desc>{escape(frames.description)}</desc>\n"
        f"{clock.style(frames.loop)}<defs>{definitions}</defs>\n{''.join(body)}\n</svg>\n"
    )


def _tracked(frames: Frames) -> tuple[Iterable[_Track], "_Clock"]:
    tracks: dict[object, _Track] = {}
    times, flying = [0.0], set()
    for index, frame in enumerate(frames.each()):
        times.append(frame.end)
        if frame.moment.flight is not None:
            flying.add(index)
        for shape in (word for whole in frame.shapes for word in words(whole)):
            identity = (shape.form, shape.key) if shape.key else shape
            tracks.setdefault(identity, _Track(shape)).places[index] = shape.x, shape.y
    return tracks.values(), _Clock(times, flying)


class _Clock:
    """Turns tracks into CSS. Without animation (reduced motion, or a plain viewer) the first frame shows."""

    def __init__(self, times: list[float], flying: set[int]) -> None:
        self.times, self.flying = times, flying
        shortest = min(end - start for start, end in pairwise(times))
        self.digits = max(1, math.ceil(math.log10(times[-1] / shortest / 10)))
        self.keyframes: dict[str, str] = {}

    def attributes(self, track: _Track) -> str:
        hidden = "" if 0 in track.places else ' opacity="0"'
        stops: dict[str, list[float]] = defaultdict(list)
        if len(track.places) < len(self.times) - 1:
            for index in sorted({0, *track.places, *(index + 1 for index in track.places)}):
                shown = index in track.places
                if index == 0 or (shown != (index - 1 in track.places) and index < len(self.times) - 1):
                    stops[f"opacity:{shown:d}"].append(self._percent(index))
            stops[f"opacity:{len(self.times) - 2 in track.places:d}"].append(100)
        names = [self._named(stops)] if stops else []
        glides = any(
            a != b and {i, j} <= self.flying and j == i + 1
            for (i, a), (j, b) in pairwise(track.places.items())
        )
        if len(set(track.places.values())) > 1:
            names.insert(0, self._named(self._route(track, glides)))
        if not names:
            return hidden
        timing = ";animation-timing-function:linear,step-end" * glides
        return f'{hidden} style="animation-name:{",".join(names)}{timing}"'

    def _route(self, track: _Track, glides: bool) -> dict[str, list[float]]:
        def offset(place: Point) -> str:
            x, y = (round(value - origin) for value, origin in zip(place, track.shape[1:3], strict=True))
            return f"translate:{x}px {y}px"

        stops: dict[str, list[float]] = defaultdict(list)
        for (before, old), (index, new) in pairwise(track.places.items()):
            if glides and old != new and before not in self.flying:
                stops[offset(old)].append(self._percent(index) - 10**-self.digits)
            if old != new:
                stops[offset(new)].append(self._percent(index))
        stops[offset(new)].append(100)
        return stops

    def _percent(self, index: int) -> float:
        return round(100 * self.times[index] / self.times[-1], self.digits)

    def _named(self, stops: dict[str, list[float]]) -> str:
        rules = (
            f"{','.join(f'{number(at, self.digits)}%' for at in ats)}{{{rule}}}"
            for rule, ats in stops.items()
        )
        return self.keyframes.setdefault("".join(rules), f"k{len(self.keyframes)}")

    def style(self, loop: bool) -> str:
        if not self.keyframes:
            return ""
        rules = "".join(f"@keyframes {name}{{{rules}}}" for rules, name in self.keyframes.items())
        return (
            f"<style>[style]{{animation:{number(self.times[-1], 3)}s step-end {'infinite' if loop else 'forwards'}}}"
            f"@media(prefers-reduced-motion:reduce){{[style]{{animation:none!important}}}}{rules}</style>\n"
        )
