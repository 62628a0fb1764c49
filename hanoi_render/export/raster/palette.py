"""One palette for a whole GIF: the theme's colours exactly, and a few steps between them for edges."""

from collections.abc import Iterable

from hanoi_render.drawing.theme import Colour, mix

CLEAR = 0
"""The index of "no colour"."""

_MOST_RESERVED = 200
STEPS = 4
"""From a ground to a colour. Fewer show as jagged text; more cost bytes and cannot be seen."""
_STEP_OF = bytes(round(level * STEPS / 255) for level in range(256))
_ALIKE = 7
"""A step may reuse a colour this near in every channel. Few colours make for short codes."""
_ROOMY = 96
"""Entries. A picture of a run seldom needs more; a lecture would use any number."""


class Palette:
    """Colours get their index when first used, so the table is complete only after the last frame."""

    def __init__(self, background: Colour, reserved: Iterable[Colour]) -> None:
        """The reserved colours are sure of an entry, however many steps are asked for before them."""
        self.colours = [background, background]
        self._indices = {background: 1}
        self._waiting = set(list(dict.fromkeys(reserved))[:_MOST_RESERVED]) - {background}
        self._ramps: dict[tuple[Colour, Colour], bytes] = {}

    def near(self, colour: Colour) -> int:
        """For an edge or a fade. The fuller the palette, the further off a colour that will do."""
        return self.index(colour, _ALIKE * max(1, (len(self.colours) + len(self._waiting)) // _ROOMY))

    def index(self, colour: Colour, tolerance: int = 0) -> int:
        if (known := self._indices.get(colour)) is not None:
            return known
        red, green, blue = colour
        gap, nearest = min(
            (max(abs(r - red), abs(g - green), abs(b - blue)), index)
            for (r, g, b), index in self._indices.items()
        )
        if colour in self._waiting:
            self._waiting.remove(colour)
        elif gap <= tolerance or len(self.colours) + len(self._waiting) >= 256:
            return nearest
        self._indices[colour] = len(self.colours)
        self.colours.append(colour)
        return self._indices[colour]

    def ramp(self, ground: Colour, colour: Colour) -> bytes:
        """For each coverage from 0 to 255, the index that shows it; CLEAR where the ground is untouched."""
        if (ground, colour) not in self._ramps:
            # Once the palette fills up, a colour that is not reserved is a passing one: a near one will do.
            full = self.index(colour) if len(self.colours) < _ROOMY else self.near(colour)
            between = [self.near(mix(ground, colour, step / STEPS)) for step in range(1, STEPS)]
            steps = [CLEAR, *between, full]
            self._ramps[ground, colour] = _STEP_OF.translate(bytes(steps).ljust(256))
        return self._ramps[ground, colour]
