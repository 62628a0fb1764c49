"""What every page is made of: a template, styles and scripts, with its data and fonts inside it."""

import base64
import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template

from hanoi_render.drawing.theme import Colour, hex_code, mix
from hanoi_render.drawing.timeline import About, Canvas
from hanoi_render.export.page.fonts import PageFonts

FOLDER = Path(__file__).parent
_SCRIPTS, _STYLES = ("page.js", "stage.js", "notes.js"), ("page.css",)
"""Those that all pages begin with."""


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def json_array(items: Iterable[str]) -> str:
    """Of items that are JSON already: most of a page's data comes so from the cache, and is never parsed."""
    return f"[{','.join(items)}]"


def json_object(**fields: str) -> str:
    """Likewise."""
    return "{" + ",".join(f'"{name}":{value}' for name, value in fields.items()) + "}"


def assembled(
    sources: Sequence[Path],
    about: About,
    canvas: Canvas,
    data: str,
    fonts: PageFonts,
    fields: Mapping[str, str],
    colours: Mapping[str, Colour] = {},
) -> str:
    """`sources` are the body's HTML, in which `fields` are filled in, and its own styles and scripts.

    `data` is JSON, which the script gets from `pageData`. `colours` become CSS variables.
    """

    def joined(ending: str, shared: Iterable[str] = ()) -> str:
        paths = [*(FOLDER / name for name in shared), *(each for each in sources if each.suffix == ending)]
        return "\n".join(path.read_text("utf-8") for path in paths)

    paper, ink = canvas.background, canvas.ink
    usual = {"paper": paper, "ink": ink, "panel": mix(paper, ink, 0.05), "line": mix(paper, ink, 0.2)}
    variables = "".join(f"--{name}:{hex_code(colour)};" for name, colour in {**usual, **colours}.items())
    texts = {"title": about.title, "description": about.description, **fields}
    escaped = {name: escape(text) for name, text in texts.items()}
    return Template((FOLDER / "page.html").read_text("utf-8")).substitute(
        escaped,
        lang=about.language.code,
        author=f'<meta name="author" content="{escape(about.author)}">\n' if about.author else "",
        classes=("dark" if sum(paper) < sum(ink) else "light")
        + (" transparent" if canvas.transparent else ""),
        style=f"{joined('.css', _STYLES)}\n:root{{{variables}}}\n{fonts.css()}",
        body=Template(joined(".html")).substitute(escaped),
        # In base64, no text of the user's can end the element that holds it.
        data=base64.b64encode(zlib.compress(data.encode())).decode(),
        script=joined(".js", _SCRIPTS),
    )
