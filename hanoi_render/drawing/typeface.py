"""Sets a line of text: which font draws each character, and where. Every renderer follows this."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from hanoi_render.locales.language import CJK_FONTS
from hanoi_render.support.errors import HanoiError

if TYPE_CHECKING:
    from hanoi_render.drawing.outlines import ShapedGlyph

Weight = Literal["sans", "bold", "mono"]
TextRole = Literal["", "heading", "counter"]
"""A hint. A heading is the title of a slide. A counter's first word is new in nearly every frame."""

CAP_HEIGHT = 0.73
"""Of capitals and digits, as a share of the size. The bundled fonts agree on it."""

_ASCENT, _DESCENT = 0.84, 0.2
_RIGHT_TO_LEFT = ("R", "AL")
_LONE_LETTER = re.compile(r"\b\w\b")
_IN_A_WORD = "A-Za-zÀ-ÖØ-öø-ɏ\u1e00-\u1eff_'’"
_VARIABLE = re.compile(rf"ⁿ|(?<![{_IN_A_WORD}])(?:[nk](?![{_IN_A_WORD}])|[TM](?=\())")
"""As in 2ⁿ, n − 1 and T(n). They are set in italics, but not in code or in the user's own font."""
_FOLDER = Path(__file__).with_name("fonts")


class Face(NamedTuple):
    weight: Weight = "sans"
    own: str | None = None
    """The user's font file. It comes first, except in code, and in bold text if it is not bold itself."""
    cjk: str = ""
    """Which of CJK_FONTS comes first. They draw the same ideograph in the forms of different countries."""
    tabular: str = ""
    """Letters that, like digits, share one width where they stand alone: that of the first of them."""


class Glyph(NamedTuple):
    font: str
    character: str | ShapedGlyph
    x: float
    """From the start of the line, in units of the text's size."""


class Setting(NamedTuple):
    glyphs: tuple[Glyph, ...]
    """From left to right."""
    width: float
    shaped: bool = False
    """If so, its glyphs include spaces and do not follow its characters: it cannot be set in parts."""
    ascent: float = _ASCENT
    descent: float = _DESCENT


class _Metrics(NamedTuple):
    file: str
    advances: dict[str, float]
    kerning: dict[str, int]
    is_bold: bool = False


def italics(text: str, face: Face) -> set[int]:
    """The indices of its variables."""
    upright = face.own or face.weight == "mono"
    return set() if upright else {each.start() for each in _VARIABLE.finditer(text)}


@lru_cache(maxsize=2048)
def typeset(text: str, face: Face) -> Setting:
    glyphs, x, previous = [], 0.0, ""
    text = unicodedata.normalize("NFC", text)
    alone = (
        () if face.own else {each.start() for each in _LONE_LETTER.finditer(text) if each[0] in face.tabular}
    )
    variables = italics(text, face)

    def font_at(index: int, character: str) -> _Metrics | None:
        if index in variables and index not in alone:
            return _bundled("italic-bold" if face.weight == "bold" else "italic")
        return _font_for(character, face)

    if needs_shaping(text):
        return _shaped(text, face, font_at)
    for index, character in enumerate(text):
        if (font := font_at(index, character)) is None:
            continue
        x += font.kerning.get(previous + character, 0) / 1000
        advance = font.advances[character]
        room = font.advances[face.tabular[0]] if index in alone else advance
        if not character.isspace():
            glyphs.append(Glyph(font.file, character, x + (room - advance) / 2))
        x += room
        previous = character
    return Setting(tuple(glyphs), x)


def _shaped(text: str, face: Face, font_at: Callable[[int, str], _Metrics | None]) -> Setting:
    from hanoi_render.drawing.shaping import shaped

    def file_at(index: int, character: str) -> str | None:
        font = font_at(index, character)
        if font and index and _is_mark(character):  # Only its letter's own font knows where a mark goes.
            before = _font_for(text[index - 1], face)
            if before and character in before.advances:
                return None
        return font.file if font else None

    glyphs, width, ascent, descent = shaped(text, file_at, is_code=face.weight == "mono")
    return Setting(tuple(map(Glyph._make, glyphs)), width, True, max(ascent, _ASCENT), max(descent, _DESCENT))


def needs_shaping(text: str) -> bool:
    return not text.isascii() and any(map(_needs_shaping, text))


@cache
def _needs_shaping(character: str) -> bool:
    """Whether it is a mark on a letter, may run from right to left, or is Mongolian, whose letters join."""
    kind = unicodedata.bidirectional(character)
    return (
        kind in (*_RIGHT_TO_LEFT, "AN", "RLE", "RLO", "RLI")
        or _is_mark(character)
        or "\u1800" <= character < "\u18b0"
    )


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" and not _is_unseen(character)


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def is_right_to_left(text: str) -> bool:
    """A paragraph runs the way of its first letter."""
    if text.isascii():
        return False
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", *_RIGHT_TO_LEFT)), "L") != "L"


@lru_cache(maxsize=256)
def drawable(text: str, face: Face) -> str:
    return "".join(character if has_glyph(character, face) else "?" for character in text)


def font_file(character: str, face: Face) -> str | None:
    """Of the font that sets this character within a word, if any does."""
    font = _font_for(character, face) if has_glyph(character, face) else None
    return font.file if font else None


def has_glyph(character: str, face: Face) -> bool:
    try:
        _font_for(character, face)
    except HanoiError:
        return False
    return True


@cache
def _font_for(character: str, face: Face) -> _Metrics | None:
    """None for a character that is not meant to be seen, such as a variation selector."""
    if _is_unseen(character):
        return None
    order: list[str] = [face.weight, "sans"]
    for name in sorted(CJK_FONTS, key=lambda name: name != face.cjk):
        order += [f"{name}-bold", name] if face.weight == "bold" else [name]
    if face.own and face.weight == "bold" and not _measured(face.own).is_bold:
        order = sorted(["own", *order], key=lambda name: not name.endswith("bold"))
    elif face.own:
        order.insert(1 if face.weight == "mono" else 0, "own")
    for name in order:
        font = _measured(face.own) if name == "own" else _bundled(name)
        if character in font.advances:
            return font
    if unicodedata.category(character) in ("Cc", "Cs"):
        raise HanoiError(f"The text holds the control character or stray byte {character!a}: take it out.")
    raise HanoiError(
        f"No font here has the character {character} (U+{ord(character):04X}): "
        "leave it out, or give --font a font file that has it."
    )


@cache
def _bundled(name: str) -> _Metrics:
    table = json.loads((_FOLDER / f"{name}.json").read_bytes())
    advances = {c: int(advance) / 1000 for advance, group in table["advances"].items() for c in group}
    return _Metrics(str(_FOLDER / f"{name}.otf"), advances, table["kerning"])


@cache
def _measured(file: str) -> _Metrics:
    from hanoi_render.drawing.outlines import advances, is_bold

    return _Metrics(file, advances(file), {}, is_bold(file))
