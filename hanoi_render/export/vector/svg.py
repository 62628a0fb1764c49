"""SVG animated by CSS alone. Each shape is written once, with keyframes for when it shows and where."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from html import escape
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from hanoi_render.drawing.shapes import Artwork, Drawing, Rect
from hanoi_render.drawing.theme import hex_code
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.metadata import rdf
from hanoi_render.export.vector.svg_forms import Definitions, grouped, words
from hanoi_render.export.vector.svg_keyframes import Keyframes, MovingShapes
from hanoi_render.support.progress import tracked

Depth = tuple[float, int]
"""A layer, and how many shapes of it lie under one another beneath this one."""


def write(timeline: Timeline, path: Path, fps: float) -> None:
    path.write_bytes(document(timeline, fps).encode())


def document(timeline: Timeline, fps: float) -> str:
    canvas, about = timeline.canvas, timeline.about
    depths, keyframes = _tracked(timeline, fps)
    forms = (shape.form for tracks in depths.values() for track in tracks for shape in track.shapes)
    definitions, (width, height) = Definitions(forms, canvas.ink), canvas.size
    ground = f'<rect width="{width}" height="{height}" fill="{hex_code(canvas.background)}"/>'
    body = [] if canvas.transparent else [ground]
    for depth in sorted(depths):
        alike: dict[str, list[str]] = defaultdict(list)
        for track in depths[depth]:
            alike[keyframes.attributes(track)] += map(definitions.use, track.shapes)
        body += (grouped(elements, attributes) for attributes, elements in alike.items())
    metadata = f"<metadata>{rdf(about.author)}</metadata>" if about.author else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" lang="{about.language.code}" '
        f'fill="{hex_code(canvas.ink)}" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{escape(about.title)}</title>\n<desc>{escape(about.description)}</desc>\n"
        f"{metadata}{keyframes.style()}<defs>{definitions}</defs>\n{''.join(body)}\n</svg>\n"
    )


def _tracked(timeline: Timeline, fps: float) -> tuple[dict[Depth, list[MovingShapes]], Keyframes]:
    tracks: dict[object, MovingShapes] = {}
    depths: dict[Depth, list[MovingShapes]] = defaultdict(list)
    times, gliding = [0.0], set()
    latest: dict[str, MovingShapes] = {}
    for index, frame in enumerate(tracked("Drawing", timeline.frames(fps), timeline.count(fps))):
        times.append(frame.end)
        if frame.gliding:
            gliding.add(index)
        seen = Counter[object]()
        for depth, unit in _units(frame.drawing):
            x, y = unit[0].x, unit[0].y
            looks = tuple(
                (each.form, round(each.opacity, 1), round(each.x - x), round(each.y - y)) for each in unit
            )
            # Only a shape with a key can be followed from one frame to the next.
            identity = depth, unit[0].key or (x, y), looks
            seen[identity] += 1
            if (track := tracks.get((identity, seen[identity]))) is None:
                track = tracks[identity, seen[identity]] = MovingShapes(unit, {}, {})
                depths[depth].append(track)
            track.places[index] = x, y
            if unit[0].key and isinstance(unit[0].form, Artwork):  # It may change its looks on the way.
                before, latest[unit[0].key] = latest.get(unit[0].key, track), track
                if before is not track and index - 1 in before.places and {index - 1, index} <= gliding:
                    before.onward[index] = x, y
    return depths, Keyframes(times, gliding, timeline.about.loop)


def _units(drawing: Drawing) -> Iterator[tuple[Depth, Drawing]]:
    """What comes and goes as one: neighbours with the same key, or one word of a caption.

    A document has one order for all its frames, so each unit gets a depth that keeps it over what it covers.
    """
    for layer, shapes in groupby(drawing, attrgetter("layer")):
        under: list[tuple[Rect, int]] = []
        for key, group in groupby(shapes, attrgetter("key")):
            for unit in [tuple(group)] if key else ((shape,) for shape in group):
                room = Rect.holding(shape.bounds for shape in unit)
                depth = max((depth + 1 for other, depth in under if room.meets(other)), default=0)
                under.append((room, depth))
                pieces = [unit] if key else [(word,) for word in words(unit[0])]
                yield from (((layer, depth), piece) for piece in pieces)
