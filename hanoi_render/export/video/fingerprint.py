"""Tells whether a stretch of video would come out as it did before, without making it."""

import hashlib
from functools import cache
from importlib import metadata
from pathlib import Path

from hanoi_render.drawing.shapes import Text
from hanoi_render.drawing.timeline import Timeline

_LOOKS_A_SECOND = 5


def fingerprint(segment: Timeline, settings: object) -> str:
    """Of the program, the settings, and what is drawn: five times a second, and at every stop.

    Drawing every frame would take a tenth as long as filming it.
    """
    digest = hashlib.sha256(f"{_program()} {settings} {segment.seconds} {segment.count(1000)}".encode())
    drawings = [
        *(frame.drawing for frame in segment.frames(_LOOKS_A_SECOND)),
        *(stop.drawing for stop in segment.stops()),
    ]
    seen: dict[object, int] = {}
    for drawing in drawings:
        digest.update(str([seen.setdefault(shape, len(seen)) for shape in drawing]).encode())
    digest.update(repr(_in_floats(tuple(seen))).encode())
    fonts = {shape.form.face.own for drawing in drawings for shape in drawing if isinstance(shape.form, Text)}
    for font in sorted(filter(None, fonts)):
        digest.update(Path(font).read_bytes())
    return digest.hexdigest()


def _in_floats(value: object) -> object:
    """Equal values, written alike: views remember whichever of 46 and 46.0 a thread asked for first."""
    if isinstance(value, tuple):
        return type(value).__name__, *map(_in_floats, value)
    return value + 0.0 if isinstance(value, int | float) else value


@cache
def _program() -> str:
    """Its code and fonts themselves, since main changes without a new version number."""
    digest = hashlib.sha256(" ".join(map(metadata.version, ("manim", "pycairo", "av"))).encode())
    for path in sorted(Path(__file__).parents[2].rglob("*")):
        if path.suffix in (".py", ".otf", ".json"):
            digest.update(path.read_bytes())
    return digest.hexdigest()
