"""Every colour as one of the theme's, or as a change to one, so that a new theme recolours the whole deck."""

import colorsys
import math
from functools import lru_cache

from hanoi_render.drawing.theme import Colour
from hanoi_render.drawing.timeline import Canvas

WHOLE = 100_000
"""100 %."""
_TURN = 21_600_000
_SAME_HUE = 0.04
_SLOTS = ("bg1", "tx1", "tx2", "bg2", *(f"accent{number}" for number in range(1, 7)))
_IN_THEME = {"bg1": "lt1", "tx1": "dk1", "tx2": "dk2", "bg2": "lt2"}
_LIGHT = {(0, 0, 0): "black", (255, 255, 255): "white"}
"""Shadows and highlights, which stay what they are under any theme."""

Scheme = tuple[Colour, ...]
"""A colour for each slot, as far as it goes."""


def scheme_of(canvas: Canvas) -> Scheme:
    return (canvas.background, canvas.ink, *canvas.scheme)


def theme_colours(scheme: Scheme) -> dict[str, Colour]:
    """By the names of a theme's elements. Links take the first accent, and visited ones the quiet ink."""
    slots = {_IN_THEME.get(slot, slot): colour for slot, colour in zip(_SLOTS, scheme, strict=False)}
    return slots | {"hlink": slots.get("accent1", slots["dk1"]), "folHlink": slots.get("dk2", slots["dk1"])}


@lru_cache(maxsize=4096)
def colour_xml(colour: Colour, opacity: float, scheme: Scheme, of: Colour | None = None) -> str:
    """`of` is the colour of the thing that it shades. All shades of that hue follow the same slot."""
    alpha = f'<a:alpha val="{round(opacity * WHOLE)}"/>' if opacity < 1 else ""
    if colour in _LIGHT and (alpha or colour not in scheme):
        return f'<a:prstClr val="{_LIGHT[colour]}">{alpha}</a:prstClr>'
    model = of if of and abs(_turn(of, colour)) < _SAME_HUE else colour
    slot, base = min(zip(_SLOTS, scheme, strict=False), key=lambda each: _unlikeness(model, each[1]))
    return f'<a:schemeClr val="{slot}">{_changes(base, colour)}{alpha}</a:schemeClr>'


def _hls(colour: Colour) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*(channel / 255 for channel in colour))


def _turn(start: Colour, end: Colour) -> float:
    """From one hue to another, the short way round."""
    return (_hls(end)[0] - _hls(start)[0] + 0.5) % 1 - 0.5


def _unlikeness(colour: Colour, base: Colour) -> float:
    """Hue counts most, as far as the colour has any."""
    chroma, base_chroma = ((max(each) - min(each)) / 255 for each in (colour, base))
    hue = abs(_turn(base, colour)) if base_chroma > 0.02 else 0.25
    return 30 * hue * chroma + math.dist(colour, base) / 255 + abs(chroma - base_chroma)


def _changes(base: Colour, colour: Colour) -> str:
    """Lightness comes first, since white and black can take no hue."""
    (_, was, had), (_, light, saturation) = _hls(base), _hls(colour)
    kept = 1 if light == was else light / was if light < was else (1 - light) / (1 - was)
    steps = (
        ("lumMod", round(kept * WHOLE), WHOLE),
        ("lumOff", round((1 - kept) * WHOLE) if light > was else 0, 0),
        ("satOff", round((saturation - had) * WHOLE), 0),
        ("hueOff", round(_turn(base, colour) * _TURN) if saturation else 0, 0),
    )
    return "".join(f'<a:{name} val="{value}"/>' for name, value, usual in steps if value != usual)
