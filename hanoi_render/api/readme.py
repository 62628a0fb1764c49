"""A light and a dark picture, and the HTML that shows whichever suits the reader's page."""

import os
from dataclasses import replace
from html import escape
from pathlib import Path
from urllib.parse import quote

from hanoi_render.drawing.theme import load_theme, shade
from hanoi_render.export.formats import FORMATS
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.look import Look


def versions(path: Path, look: Look) -> dict[Path, Look]:
    """The light file, then the dark one. The user's own theme serves for the side that it belongs to."""
    kind = FORMATS.get(path.suffix.lower())
    if not (kind and kind.inline) or "{move" in path.name:
        raise HanoiError(f"A README cannot show {path}: give -o one .gif, .svg, .webp, .apng or .png file.")
    own = shade(load_theme(look.theme, "light").background)
    return {
        path.with_stem(f"{path.stem}-{side}"): replace(look, theme=look.theme if side == own else side)
        for side in ("light", "dark")
    }


def snippet(light: Path, dark: Path, alt: str) -> str:
    # The light one is the <img>, since PyPI drops <source>.
    return (
        "<picture>\n"
        f'  <source media="(prefers-color-scheme: dark)" srcset="{quote(os.fsencode(dark.as_posix()))}">\n'
        f'  <img alt="{escape(alt)}" src="{quote(os.fsencode(light.as_posix()))}">\n'
        "</picture>"
    )
