"""One light, from the upper left: the shades that it gives a colour on round things, and their shadows."""

from functools import lru_cache
from typing import NamedTuple

from hanoi_render.drawing.shapes import Fill
from hanoi_render.drawing.theme import Colour, mix

Levels = tuple[float, ...]
"""From left to right: 0 is the colour itself, 1 is white and -1 black."""


class Finish(NamedTuple):
    side: Levels
    """In the middle it is 0, so that a number there has a plain ground of known contrast."""
    rim: Levels
    top: float


PAINT = Finish(
    side=(-0.08, 0.06, 0.2, 0.22, 0.1, 0, 0, 0, -0.04, -0.09, -0.15, -0.21, -0.26),
    rim=(0.4, 0.58, 0.58, 0.58, 0.45, 0.45, 0.24, 0.24, 0.05),
    top=0.24,
)
METAL = Finish(
    side=(-0.38, -0.12, 0.3, 0.72, 0.28, 0, 0, 0, -0.22, -0.42, -0.3, -0.1, -0.4),
    rim=(0.1, 0.55, 0.92, 0.7, 0.45, 0.25, 0.05, 0.35, 0),
    top=0.3,
)
POLE = -0.1, 0.22, 0.22, 0, -0.12, -0.24, -0.3
_FADING = 1, 1, 0.97, 0.9, 0.76, 0.54, 0.28, 0.08, 0
"""A shadow's strength, from its middle outwards."""


@lru_cache(4096)
def lit(colour: Colour, level: float) -> Colour:
    """Shade makes a colour deeper as well as darker: with black alone, yellow would turn to mud."""
    most = max(*colour, 1)
    if level >= 0:
        gain = min(255 / most, 1 + level * 0.55)
        red, green, blue = (round(each * gain) for each in colour)
        return mix((red, green, blue), (255, 253, 245), level * (0.35 + 0.6 * most / 255))
    red, green, blue = (round(each * (1 + level) * (each / most) ** (-level * 1.25)) for each in colour)
    return red, green, blue


@lru_cache(256)
def shades(colour: Colour, levels: Levels) -> Fill:
    return Fill(tuple(lit(colour, level) for level in levels), (1,) * len(levels))


def shadow(ground: Colour, strength: float, fading: Levels = _FADING) -> Fill:
    return Fill((lit(ground, -0.8),) * len(fading), tuple(strength * each for each in fading), "outwards")
