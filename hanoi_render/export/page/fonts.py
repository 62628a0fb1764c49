"""The page's text: where each character stands, and fonts cut down to the characters that are used."""

import base64
import hashlib
import io
import logging
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi_render.drawing.typeface import Face, font_file, typeset
from hanoi_render.export.fingerprint import program
from hanoi_render.export.page import LIBRARIES
from hanoi_render.export.page.shaped import ShapedFonts
from hanoi_render.support.cache import cached

if TYPE_CHECKING:
    from hanoi_render.drawing.outlines import ShapedGlyph

EM = 1000
"""The size at which the page sets all text, before it scales it."""
_NUMBERS = "0123456789:;/×.,"

Span = tuple[int, str, list[int]]
"""A font's number, some characters, and the x of each."""
_OPTIONAL_FEATURES = ("liga", "clig", "calt", "kern", "locl", "frac", "numr", "dnom", "vert", "vrt2")
"""The others stay, since a browser needs them to join and combine the letters of some scripts."""


class PageFonts:
    def __init__(self) -> None:
        self._shaped = ShapedFonts()
        self._used: dict[str, set[str]] = defaultdict(set)
        self._families = ""
        self.own: str | None = None
        """The user's font, if any text is drawn in it."""

    def _number(self, font: str, character: "str | ShapedGlyph") -> int:
        self._used[font].update(character if isinstance(character, str) else character.text)
        return list(self._used).index(font)

    def spans(self, text: str, face: Face) -> list[Span]:
        """One line. It keeps its spaces, though they draw nothing, so that it can be searched and copied."""
        self.own = self.own or face.own
        glyphs = list(reversed(typeset(text, face).glyphs))
        spans: list[Span] = []
        spaces = ""
        while glyphs and not isinstance(shaped := glyphs[-1].character, str):
            font, _, x = glyphs.pop()
            spans.append((*self._shaped.typed(font, shaped), [round(x * EM)]))
        for character in unicodedata.normalize("NFC", text):
            if character.isspace():
                spaces += " "
            elif glyphs and glyphs[-1].character == character:
                font, _, x = glyphs.pop()
                number, written = self._number(font, character), spaces + character
                places = [round(x * EM)] * len(written)
                # Browsers disagree on whether a character past U+FFFF takes one place in the list or two.
                if spans and spans[-1][0] == number and spans[-1][1][-1] <= "\uffff":
                    spans[-1] = number, spans[-1][1] + written, spans[-1][2] + places
                else:
                    spans.append((number, written, places))
                spaces = ""
        return spans

    def set_by_browser(self, texts: Iterable[str], face: Face) -> None:
        """Makes --fonts the list of the fonts for these texts, and for numbers."""
        files = {each: font_file(each, face) for each in sorted(set(_NUMBERS).union(*texts))}
        numbers = dict.fromkeys(self._number(file, each) for each, file in files.items() if file)
        self._families = ",".join(f"f{number}" for number in numbers)

    def css(self) -> str:
        files = (_cut(font, frozenset(characters)) for font, characters in self._used.items())
        return f":root{{--fonts:{self._families}}}{self._shaped.css()}" + "".join(
            f"@font-face{{font-family:f{number};src:url(data:font/woff;base64,{file})}}"
            for number, file in enumerate(files)
        )


@lru_cache(maxsize=32)
def _cut(file: str, characters: frozenset[str]) -> str:
    """Remembered, since the pages of a class mostly need the same characters."""
    text = "".join(sorted(characters)) + " \u00a0\u202f"
    key = f"{program(*LIBRARIES)} {hashlib.sha256(Path(file).read_bytes()).hexdigest()} {text}"
    return base64.b64encode(cached("pages", key, lambda: _subset(file, text))).decode()


def _subset(file: str, text: str) -> bytes:
    from fontTools import subset  # It is slow to load, and the cache often has the answer.
    from fontTools.ttLib import TTFont

    # It warns of each table that it drops, which a user can do nothing about.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    # No ligatures or kerning: each character has its place already. Names 13 and 14 hold the licence.
    options = subset.Options(hinting=False, name_IDs=[*range(7), 13, 14])
    options.layout_features = [each for each in options.layout_features if each not in _OPTIONAL_FEATURES]
    subsetter, written = subset.Subsetter(options), io.BytesIO()
    subsetter.populate(text=text)
    with TTFont(file, fontNumber=0, recalcTimestamp=False, recalcBBoxes=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(written)
    return written.getvalue()
