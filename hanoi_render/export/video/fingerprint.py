"""Tells whether a stretch of video would come out as it did before, without making it."""

from collections.abc import Callable

import cairo

from hanoi_render.drawing.timeline import Clippable
from hanoi_render.export.fingerprint import Drawings, digest_of, program
from hanoi_render.support.cache import cached

_LIBRARIES = ("av", "fonttools", "manim", "numpy", "pillow", "pycairo", "pygments")


def fingerprint(segment: Clippable, settings: object, drawings: Callable[[], Drawings]) -> str:
    """Of the program, the settings and every frame.

    Drawing every frame takes a seventh as long as filming it, so the answer is kept under the segment's
    recipe, if it has one. Its stops are drawn even then, since a process keeps the fonts it has read.
    """
    common = f"{_program()} {settings}"
    if not segment.recipe:
        return f"{common} {digest_of(drawings())}"
    key = f"{common} {segment.recipe} {digest_of((stop.drawing, 1) for stop in segment.stops())}"
    return f"{common} {cached('recipes', key, lambda: digest_of(drawings()).encode()).decode()}"


def _program() -> str:
    return f"{program(*_LIBRARIES)} {cairo.cairo_version()}"
