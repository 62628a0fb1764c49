"""Shaped text on the picture: its glyphs go into fonts of their own, under characters for private use.

So each stands where `typeset` put it, and no browser orders or joins them again.
"""

from __future__ import annotations

import base64
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hanoi_render.drawing.outlines import ShapedGlyph

_FIRST_NUMBER = 100
"""Past those of the page's other fonts."""


class ShapedFonts:
    def __init__(self) -> None:
        self._used: dict[str, dict[ShapedGlyph, int]] = {}

    def typed(self, font: str, glyph: ShapedGlyph) -> tuple[int, str]:
        """The number of its font, and its character there."""
        from hanoi_render.drawing.outlines import PRIVATE_USE  # Most pages never load this module.

        glyphs = self._used.setdefault(font, {})
        index = glyphs.setdefault(glyph._replace(text=""), len(glyphs))
        return _FIRST_NUMBER + list(self._used).index(font), chr(PRIVATE_USE + index)

    def css(self) -> str:
        if not self._used:
            return ""
        from hanoi_render.drawing.outlines import subset

        files = (base64.b64encode(subset(font, list(glyphs)).data) for font, glyphs in self._used.items())
        return "".join(
            f"@font-face{{font-family:f{number};src:url(data:font/ttf;base64,{file.decode()})}}"
            for number, file in enumerate(files, _FIRST_NUMBER)
        )
