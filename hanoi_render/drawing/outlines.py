"""The curves of glyphs, for the renderers that draw vectors. With them no font has to be installed."""

import logging
import re
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from hanoi_render.support.errors import HanoiError

Point = tuple[float, float]
Contour = list[tuple[Point, ...]]
"""A closed outline: its first point, then lines (one point each) and cubic curves (three)."""

PRIVATE_USE = 0xE000
_LEAST_BOLD = 600
_SUBSET_EM = 2048
_ASCENT, _DESCENT = 0.9, -0.22
"""The same for every subset, so that a selection is of one height along a line that mixes fonts."""


class ShapedGlyph(NamedTuple):
    """A glyph that shaping chose. No character need lead to it, so it goes by its index in the font."""

    number: int
    rise: float
    """Above the baseline, at size 1. Its outline is raised by this, so it is placed like any other."""
    text: str
    """The characters that it stands for, if any."""


class Subset(NamedTuple):
    """A TrueType font. Its measures are at size 1, with y upwards."""

    name: str
    data: bytes
    characters: str
    """What to type for each glyph: its own character, or for a shaped one a character for private use."""
    bounds: tuple[float, ...]
    ascent: float = _ASCENT
    descent: float = _DESCENT


@cache
def outline(font: str, character: str | ShapedGlyph) -> list[Contour]:
    """A glyph at size 1, from its origin on the baseline, with y downwards. Fill it by non-zero winding."""
    _, glyphs, scale = _open(font)
    _draw(font, character, pen := _Collector(glyphs, scale))
    return pen.contours


def _draw(font: str, character: str | ShapedGlyph, pen: Any) -> None:
    _, glyphs, scale = _open(font)
    if isinstance(character, ShapedGlyph):
        from fontTools.pens.transformPen import TransformPen

        pen = TransformPen(pen, (1, 0, 0, 1, 0, character.rise / scale))
    glyphs[_name(font, character)].draw(pen)


def _name(font: str, character: str | ShapedGlyph) -> str | None:
    if isinstance(character, ShapedGlyph):
        return str(_file(font).getGlyphName(character.number))
    return _open(font)[0].get(ord(character))


def advances(font: str) -> dict[str, float]:
    """The width of each character in a user's font, at size 1."""
    try:
        names, glyphs, scale = _open(font)
        return {chr(code): glyphs[name].width * scale for code, name in names.items()}
    except Exception as error:  # fontTools has no one exception for a damaged file.
        cause = str(error.strerror).lower() if isinstance(error, OSError) else "it is not an outline font"
        raise HanoiError(f"Cannot use the font {font}: {cause}; give --font a .ttf or .otf file.") from error


@cache
def advance(font: str, character: str | ShapedGlyph) -> float:
    """The width of a character at size 1; 0 if the font lacks it."""
    (_, glyphs, scale), name = _open(font), _name(font, character)
    return float(glyphs[name].width * scale) if name else 0


def is_bold(font: str) -> bool:
    table = _file(font).get("OS/2")
    return bool(table and table.usWeightClass >= _LEAST_BOLD)


def sfnt(font: str) -> bytes:
    """The font's file; if that is a web font, unpacked."""
    if not _file(font).flavor:
        return Path(font).read_bytes()
    with TTFont(font) as unpacked:
        unpacked.flavor = None
        unpacked.save(file := BytesIO())
    return file.getvalue()


def family(font: str) -> str:
    """The name by which programs know the font once it is installed; empty if it has none."""
    table = _file(font).get("name")
    return str((table and table.getDebugName(1)) or "")


def subset(font: str, characters: Sequence[str | ShapedGlyph]) -> Subset:
    """A font whose glyph 1 is the first character, and so on.

    It is built anew from the curves: so any kind of font gives the one kind that every viewer and printer
    reads, and a large Chinese font is never read whole.
    """
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    _, source, scale = _open(font)
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
    factor = scale * _SUBSET_EM
    for character in characters:
        curves, pen, key = DecomposingRecordingPen(source), TTGlyphPen(None), f"glyph{len(glyphs)}"
        if isinstance(character, ShapedGlyph) or not character.isspace():
            _draw(font, character, curves)
        # TrueType outlines go round the other way than PostScript ones.
        quadratic = Cu2QuPen(pen, max_err=1, reverse_direction="glyf" not in _file(font))
        curves.replay(TransformPen(quadratic, (factor, 0, 0, factor, 0, 0)))
        glyphs[key] = pen.glyph()
        glyphs[key].recalcBounds(None)
        metrics[key] = round(advance(font, character) * _SUBSET_EM), glyphs[key].xMin
    name = re.sub(r"[^A-Za-z0-9-]", "", family(font)) or "Font"
    builder, file = FontBuilder(_SUBSET_EM), BytesIO()
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    typed = "".join(
        each if isinstance(each, str) else chr(PRIVATE_USE + index) for index, each in enumerate(characters)
    )
    builder.setupCharacterMap(dict(zip(map(ord, typed), list(glyphs)[1:], strict=True)))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=round(_ASCENT * _SUBSET_EM), descent=round(_DESCENT * _SUBSET_EM))
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0)  # Browsers refuse a font without this table.
    builder.setupPost(keepGlyphNames=False)
    builder.save(file)
    head = builder.font["head"]
    bounds = tuple(edge / _SUBSET_EM for edge in (head.xMin, head.yMin, head.xMax, head.yMax))
    return Subset(name, file.getvalue(), typed, bounds)


@cache
def _file(font: str) -> Any:
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # It warns of oddities that a user cannot mend.
    return TTFont(font, fontNumber=0)


@cache
def _open(font: str) -> tuple[dict[int, str], Any, float]:
    opened = _file(font)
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
