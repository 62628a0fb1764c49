"""SVG animated by CSS alone. Each shape is written once, with keyframes for when it shows and where."""

from collections import defaultdict
from html import escape
from pathlib import Path

from hanoi_render.drawing.shapes import Drawing, Layer, Text
from hanoi_render.drawing.theme import hex_code
from hanoi_render.export.vector.svg_forms import Definitions, grouped, words
from hanoi_render.export.vector.svg_keyframes import Clock, Track
from hanoi_render.views.frames import Frames


def write(frames: Frames, path: Path) -> None:
    path.write_bytes(document(frames).encode())


def document(frames: Frames) -> str:
    picture = frames.picture
    tracks, clock = _tracked(frames)
    definitions = Definitions((shape.form for track in tracks for shape in track.shapes), picture.theme.text)
    width, height = picture.size
    ground = f'<rect width="{width}" height="{height}" fill="{hex_code(picture.theme.background)}"/>'
    body = [] if picture.look.transparent else [ground]
    for layer in Layer:
        alike: dict[str, list[str]] = defaultdict(list)
        for track in tracks:
            if track.shapes[0].layer == layer:
                alike[clock.attributes(track)] += map(definitions.use, track.shapes)
        body += (grouped(elements, attributes) for attributes, elements in alike.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" lang="{picture.look.lang}" '
        f'fill="{hex_code(picture.theme.text)}" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{escape(frames.title)}</title>\n<desc>{escape(frames.description)}</desc>\n"
        f"{clock.style()}<defs>{definitions}</defs>\n{''.join(body)}\n</svg>\n"
    )


def _tracked(frames: Frames) -> tuple[list[Track], Clock]:
    tracks: dict[object, Track] = {}
    times, flying = [0.0], set()
    for index, frame in enumerate(frames.each()):
        times.append(frame.end)
        if frame.moment.flight is not None:
            flying.add(index)
        for unit in _units(frame.shapes):
            first = unit[0]
            identity = (first.key, *(shape.form for shape in unit)) if first.key else unit
            tracks.setdefault(identity, Track(unit, {})).places[index] = first.x, first.y
    return list(tracks.values()), Clock(times, flying, frames.loop)


def _units(shapes: Drawing) -> list[Drawing]:
    """What comes and goes as one: a disk with its number, or one word of a caption."""
    units: list[Drawing] = []
    for shape in shapes:
        on_a_ground = isinstance(shape.form, Text) and shape.form.ground
        if on_a_ground and units and units[-1][-1].layer == Layer.DISK:
            units[-1] += (shape,)
        else:
            units += ((word,) for word in words(shape))
    return units
