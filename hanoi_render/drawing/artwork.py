"""What can be done with artwork: outlining its patches, recolouring it, and blending one into another."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from hanoi_render.drawing.paths import between, to_hundredths
from hanoi_render.drawing.shapes import Artwork, Box, Fill, Patch, Patches, Point, extent
from hanoi_render.drawing.theme import Colour, mix

_RINGS = 10


def curve(centre: Point, radii: Point, *turns: float) -> list[Point]:
    """Cubic curves along an ellipse, from each angle to the next, which is at most a quarter turn on.

    Angles are in turns, clockwise from the right.
    """
    points = [_on_circle(turns[0])]
    for start, end in pairwise(turns):
        handle, there = 4j / 3 * math.tan((end - start) * math.tau / 4), _on_circle(end)
        points += points[-1] * (1 + handle), there * (1 - handle), there
    return [(centre[0] + z.real * radii[0], centre[1] + z.imag * radii[1]) for z in points]


def _on_circle(turn: float) -> complex:
    return complex(math.cos(turn * math.tau), math.sin(turn * math.tau))


def patch(fill: Fill | Colour, *pieces: Sequence[Point]) -> Patch:
    """Outlined by curves and single points, with a straight line from each to the next."""
    points = list(pieces[0])
    for piece in pieces[1:]:
        points += points[-1], piece[0], *piece
    return Patch(to_hundredths(points), fill if isinstance(fill, Fill) else Fill((fill,)))


def plain_rings(soft: Patch) -> Iterator[Patch]:
    """For a format with no elliptical gradient: ever smaller copies, which add up to one that fades out."""
    (x, y), opacities, covered = soft.bounds.centre, soft.fill.opacities, 0.0
    for ring in range(_RINGS, 0, -1):
        index, share = divmod((ring - 0.5) / _RINGS * (len(opacities) - 1), 1)
        inner, outer = opacities[int(index) : int(index) + 2]
        wanted = inner + (outer - inner) * share
        added, covered = max(0, (wanted - covered) / (1 - covered)), max(wanted, covered)
        outline = tuple(between((x, y), point, ring / _RINGS) for point in soft.outline)
        yield Patch(outline, Fill(soft.fill.colours[:1], (added,)))


def without_radial(patches: Patches) -> Iterator[Patch]:
    """The visible patches, with rings in the place of each radial gradient."""
    for each in patches.visible:
        yield from plain_rings(each) if each.fill.way == "outwards" else [each]


def recoloured(artwork: Artwork, change: Callable[[Colour], Colour]) -> Artwork:
    patches = (
        Patch(outline, fill._replace(colours=tuple(map(change, fill.colours))))
        for outline, fill in artwork.patches
    )
    return Artwork(Patches(patches), change(artwork.colour), artwork.factor)


def blended(a: Artwork, b: Artwork, t: float) -> Artwork:
    """Part of the way between two whose patches have the same `plan`."""
    if t in (0, 1):
        return b if t else a
    patches = a.patches if a.patches == b.patches else _blended_patches(a.patches, b.patches, t)
    return Artwork(patches, mix(a.colour, b.colour, t), a.factor + (b.factor - a.factor) * t)


def _blended_patches(a: Patches, b: Patches, t: float) -> Patches:
    def outline(one: tuple[Point, ...], other: tuple[Point, ...]) -> tuple[Point, ...]:
        if one == other:
            return one
        return tuple([(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in zip(one, other, strict=True)])

    def fill(one: Fill, other: Fill) -> Fill:
        if one == other:
            return one
        colours = (mix(*pair, t) for pair in zip(one.colours, other.colours, strict=True))
        opacities = (p + (q - p) * t for p, q in zip(one.opacities, other.opacities, strict=True))
        return Fill(tuple(colours), tuple(opacities), one.way)

    patches = Patches(
        Patch(outline(one.outline, other.outline), fill(one.fill, other.fill))
        for one, other in zip(a, b, strict=True)
    )
    patches.blend_of = a, b, t
    return patches


@lru_cache(256)
def pressed_into(artwork: Artwork, box: Box) -> Artwork:
    """With the size, origin and colour of a filled box, and no shadows: as near to it as blending can get."""
    assert box.fill
    room, colour, factor = extent(artwork), box.fill, artwork.factor
    across, down = box.width / room.width, box.height / room.height

    def pressed(point: Point) -> Point:
        """It keeps its factor, so that what is turned doesn't turn back on the way."""
        z = complex(*point) * factor - complex(room.left, room.top)
        z = complex(z.real * across, z.imag * down) / factor
        return z.real, z.imag

    patches = (
        Patch(
            tuple(map(pressed, outline)),
            Fill((colour,) * len(colours), tuple(float(each == 1) for each in opacities), way),
        )
        for outline, (colours, opacities, way) in artwork.patches
    )
    return Artwork(Patches(patches), colour, factor)
