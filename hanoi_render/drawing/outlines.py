"""The curves of glyphs, for the renderers that draw vectors. With them no font has to be installed."""

from functools import cache
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from hanoi_render.errors import HanoiError

Point = tuple[float, float]
Contour = list[tuple[Point, ...]]
"""A closed outline: its first point, then lines (one point each) and cubic curves (three)."""


@cache
def outline(font: str, character: str) -> list[Contour]:
    """A glyph at size 1, from its origin on the baseline, with y downwards. Fill it by non-zero winding."""
    names, glyphs, scale = _open(font)
    pen = _Collector(glyphs, scale)
    glyphs[names[ord(character)]].draw(pen)
    return pen.contours


def advances(font: str) -> dict[str, float]:
    """The width of each character in a user's font, at size 1."""
    try:
        names, glyphs, scale = _open(font)
        return {chr(code): glyphs[name].width * scale for code, name in names.items()}
    except Exception as error:  # fontTools has no one exception for a damaged file.
        cause = str(error.strerror).lower() if isinstance(error, OSError) else "it is not an outline font"
        raise HanoiError(f"Cannot use the font {font}: {cause}; give --font a .ttf or .otf file.") from error


@cache
def _open(font: str) -> tuple[dict[int, str], Any, float]:
    opened = TTFont(font, fontNumber=0)
    if "CBDT" in opened or "sbix" in opened:
        raise ValueError("The glyphs are bitmaps.")
    return opened.getBestCmap(), opened.getGlyphSet(), 1 / opened["head"].unitsPerEm


class _Collector(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any, scale: float) -> None:
        super().__init__(glyphs)
        self.scale = scale
        self.contours: list[Contour] = []

    def _add(self, *points: Point) -> None:
        self.contours[-1].append(tuple((x * self.scale, -y * self.scale) for x, y in points))

    def _moveTo(self, point: Point) -> None:
        self.contours.append([])
        self._add(point)

    _lineTo = _curveToOne = _add
