"""Paints shaded pictures for a GIF: in true colour, and then in the nearest colours of one palette.

Shadows and round edges lie on things of any colour, so they cannot be drawn in indices as flat forms are.
The palette is chosen beforehand and never changes: a pixel that keeps its colour keeps its index.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import cast

from PIL import Image, ImageChops

from hanoi_render.drawing.shapes import Area, Drawing
from hanoi_render.drawing.theme import Colour, mix
from hanoi_render.drawing.timeline import Canvas
from hanoi_render.export.raster.coverage import Coverage
from hanoi_render.export.raster.painter import ColourPainter, PiecePainter, Placed, Sprite, opaque
from hanoi_render.export.raster.palette import CLEAR, STEPS
from hanoi_render.export.raster.shading import stepped

_ENTRIES, _MOST_EXACT, _FOR_EDGES = 255, 64, 24
_SHADE_STEP, _EDGE_STEP = 6.5, 28.0
"""The least distance between two entries. Nearer ones would cost bytes, and could not be told apart."""
_DARK = 100
"""Under this level, the eye sees smaller steps."""
_FEWEST, _MOST_BLENDS = 8, 400
"""A shade on fewer pixels than this, or a blend that is not among so many commonest, gets no entry."""
_BROAD = 1 / 400
"""A colour that covers this share of the samples is kept exactly."""
_CELL = 4
"""Pillow looks up one entry for each cube of colours this wide, by the cube's lowest corner."""

_WHITE, _NEVER_NEAREST = (255, 255, 255), b"\xff\xff\xff"
"""CLEAR is looked up as this. White's own entry, at its cube's corner, is nearer to every corner."""


class QuantizingPainter(PiecePainter, ColourPainter):
    coarse = True

    def __init__(self, canvas: Canvas, samples: Sequence[Drawing]) -> None:
        super().__init__(canvas)
        inner, edges = Counter[Colour](), Counter[Colour]()
        for drawing in samples:
            _count(super().paint_area(self.stamps(drawing), (0, 0, *self.size)), inner, edges)
        entries = _chosen(canvas, inner, edges)
        self._colours = [canvas.background, *entries.values()]
        self._lookup = Image.new("P", (1, 1))
        self._lookup.putpalette(b"".join([_NEVER_NEAREST, *entries]))
        self._lookup.load()

    @property
    def colours(self) -> Sequence[Colour]:
        return self._colours

    def _coloured(self, covered: Coverage, is_text: bool) -> Sprite:
        """With as few steps in its edges as a flat picture has."""
        coats = [coat._replace(mask=stepped(coat.mask, STEPS)) for coat in covered.coats]
        return super()._coloured(covered._replace(coats=coats), is_text)

    def paint_area(self, stamps: Iterable[Placed], area: Area) -> Image.Image:
        image = super().paint_area(stamps, area)
        # `Image.quantize` does the same, but copies the palette each time.
        indexed = Image.new("L", image.size, None)
        indexed.im.paste(image.im.convert("P", Image.Dither.NONE, self._lookup.im), (0, 0, *image.size))
        if self.transparent:
            # A GIF's pixel is either clear or not, and a blend with any guessed page colour is a halo.
            indexed.paste(CLEAR, mask=image.getchannel("A").point([255] * 128 + [0] * 128))
        return indexed


def _count(image: Image.Image, inner: Counter[Colour], edges: Counter[Colour]) -> None:
    """A pixel that is like the one above it lies within a shade. The others are blends along edges."""
    grey = image.convert("L")
    image.putalpha(opaque(ImageChops.difference(grey, ImageChops.offset(grey, 0, 1))))
    # The time goes with the limit, so a low one is tried first.
    found = image.getcolors(2**13) or image.getcolors(image.width * image.height)
    for count, (red, green, blue, on_edge) in cast(list[tuple[int, tuple[int, ...]]], found):
        (edges if on_edge else inner)[red, green, blue] += count


def _chosen(canvas: Canvas, inner: Counter[Colour], edges: Counter[Colour]) -> dict[bytes, Colour]:
    """The theme's colours and those of broad areas, then the steps of gradients, then a few for edges.

    Each is under the colour by which Pillow is to find it.
    """
    least = inner.total() * _BROAD
    broad = [colour for colour, count in inner.most_common(_MOST_EXACT) if count >= least]
    entries: dict[bytes, Colour] = {}
    for colour in [*dict.fromkeys([canvas.background, _WHITE, canvas.ink, *canvas.colours, *broad])][
        :_MOST_EXACT
    ]:
        entries.setdefault(bytes(level - level % _CELL for level in colour), colour)
    # Text in any of the theme's colours may come later than the samples.
    blends = [
        mix(canvas.background, each, step / STEPS) for each in canvas.colours for step in range(1, STEPS)
    ]
    blends += (colour for colour, count in edges.most_common(_MOST_BLENDS))
    shades = [colour for colour, count in inner.most_common() if count >= _FEWEST]
    shades = _spread([*entries.values()], shades, _SHADE_STEP, _ENTRIES - _FOR_EDGES)
    for colour in _spread(shades, blends, _EDGE_STEP, _ENTRIES)[len(entries) :]:
        entries.setdefault(bytes(max(0, level - 1) for level in colour), colour)
    return entries


def _spread(kept: list[Colour], wanted: list[Colour], step: float, most: int) -> list[Colour]:
    """Adds each wanted colour that is a step from all before it. The step grows until they fit."""
    while True:
        chosen = list(kept)
        for colour in wanted:
            own = step * 0.55 if max(colour) < _DARK else step
            if all(map(own.__lt__, map(math.dist, repeat(colour), reversed(chosen)))):
                chosen.append(colour)
                if len(chosen) > most:
                    break
        else:
            return chosen
        step *= 1.15
