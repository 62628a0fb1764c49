"""Text whose letters join, combine or run from right to left: ordered by Unicode's rules, shaped by HarfBuzz.

`typeface` loads this only when it meets such text.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import Any, NamedTuple

import uharfbuzz as harfbuzz
from bidi import get_display
from fontTools.unicodedata import script

from hanoi_render.drawing.outlines import ShapedGlyph, sfnt

_OF_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


class ShapedLine(NamedTuple):
    """Measures are at size 1."""

    glyphs: list[tuple[str, ShapedGlyph, float]]
    """From left to right, each with its font and its x."""
    width: float
    ascent: float
    descent: float
    """How far the ink reaches above the baseline, and below it."""


class _Stretch(NamedTuple):
    """Characters of one direction, font and script."""

    level: int
    font: str
    start: int
    end: int


def shaped(text: str, font_at: Callable[[int, str], str | None], is_code: bool) -> ShapedLine:
    """`font_at` is given an index and a character. With None, that takes the font of its neighbour."""
    levels = _levels(text, is_code)
    # Unicode mirrors brackets but not arrows, and ours always point from what comes first to what follows.
    text = "".join(
        "←" if each == "→" and level % 2 else each for each, level in zip(text, levels, strict=True)
    )
    fonts = _filled([font_at(*each) for each in enumerate(text)])
    scripts = _filled([None if each in _OF_NO_SCRIPT else each for each in map(script, text)])
    stretches = []
    for (level, font, _), group in groupby(range(len(text)), lambda at: (levels[at], fonts[at], scripts[at])):
        indices = list(group)
        if font:
            stretches.append(_Stretch(level, font, indices[0], indices[-1] + 1))
    glyphs, x, ascent, descent = [], 0.0, 0.0, 0.0
    for stretch in _left_to_right(stretches):
        loaded = _font(stretch.font)
        em = loaded.face.upem
        for index, place, characters in _shaped(text, stretch):
            glyph = ShapedGlyph(index, place.y_offset / em, characters)
            glyphs.append((stretch.font, glyph, x + place.x_offset / em))
            x += place.x_advance / em
            if ink := loaded.get_glyph_extents(index):
                top = glyph.rise + ink.y_bearing / em
                ascent, descent = max(ascent, top), max(descent, -top - ink.height / em)
    return ShapedLine(glyphs, x, ascent, descent)


def _levels(text: str, is_code: bool) -> list[int]:
    """Odd where the text runs from right to left. In code only words do, so arguments keep their order."""
    if is_code:
        text = _PUNCTUATION.sub("a", text)
    # python-bidi tells the levels only in this report, which has one for each byte of UTF-8.
    report = str(get_display(text, base_dir="L" if is_code else None, debug=True)).rpartition("levels:")[2]
    levels = re.findall(r"Level\(\s*(\d+)", report)
    return [int(levels[end - 1]) for end in accumulate(len(each.encode(errors="replace")) for each in text)]


def _filled(values: Sequence[str | None]) -> Sequence[str | None]:
    """Each gap takes the value before it; at the start, the one after it."""
    first = next(filter(None, values), "")
    return list(accumulate(values, lambda last, value: value or last, initial=first))[1:]


def _left_to_right(stretches: list[_Stretch]) -> list[_Stretch]:
    """Rule L2 of Unicode's annex 9: from the highest level down, turn round all that is at it or above."""
    for level in range(max((each.level for each in stretches), default=0), 0, -1):
        groups = groupby(stretches, lambda each: each.level >= level)  # noqa: B023 (it is used up at once)
        stretches = [each for turned, group in groups for each in list(group)[:: -1 if turned else 1]]
    return stretches


def _shaped(text: str, stretch: _Stretch) -> Iterator[tuple[int, Any, str]]:
    """Each glyph's index, its position, and the characters that it stands for."""
    buffer = harfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)), stretch.start, stretch.end - stretch.start)
    buffer.direction = "rtl" if stretch.level % 2 else "ltr"
    buffer.language = "und"  # Or else it would be this computer's.
    buffer.flags = harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    harfbuzz.shape(_font(stretch.font), buffer)
    starts = sorted({each.cluster for each in buffer.glyph_infos})
    clusters = {
        start: text[start:end] for start, end in zip(starts, [*starts[1:], stretch.end], strict=False)
    }
    glyphs = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
    for cluster, group in groupby(glyphs, lambda each: each[0].cluster):
        members = list(group)
        widest = max(members, key=lambda each: each[1].x_advance)  # It speaks for the whole cluster.
        yield from (
            (each[0].codepoint, each[1], clusters[cluster] if each is widest else "") for each in members
        )


@cache
def _font(file: str) -> Any:
    return harfbuzz.Font(harfbuzz.Face(sfnt(file)))
