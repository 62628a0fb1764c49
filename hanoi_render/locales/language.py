"""A language is one TOML file: a bundled one beside this module, or a user's own."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_render.locales.templates import Template, flatten

VERSION = 1
SOURCE = "en"
"""The language that the others are translated from."""
CJK_FONTS = ("cjk-sc", "cjk-jp")
"""The bundled fonts of ideographs, of which a language chooses one."""

_FOLDER = Path(__file__).parent
LANGUAGES = (SOURCE, *sorted(path.stem for path in _FOLDER.glob("*.toml") if path.stem != SOURCE))

Tables = Mapping[str, Mapping[str, Any]]


class Breaks(NamedTuple):
    """Where lines break, as regular expressions."""

    pause: str = r"[.,:;!?] |[。，：；！？]"
    """What ends a clause, and so makes a good place."""
    never: str = ""
    """Matches at the places where a line must go on."""


class Language:
    """The [language] table, as attributes, and the way to the others. SOURCE's file explains each key."""

    code: str
    name: str
    locale: str
    audio_code: str
    made_by: str
    plural: str
    plural_forms: list[str]
    thousands: str
    decimal: str
    between_sentences: str
    no_break_space: str
    never_break: str
    pause: str
    letters_a_second: float
    wide_letters_a_second: float
    subtitle_length: int
    cjk_font: str
    slide_cjk_font: str

    def __init__(self, path: Path, tables: Tables | None = None) -> None:
        self.path, self._tables = path, dict(tables or {})
        self._lines: dict[str, dict[str, Template]] = {}
        vars(self).update(self.table("language"))
        self.breaks = Breaks(self.pause, self.never_break)

    def table(self, name: str) -> Mapping[str, Any]:
        """Of a bundled file only this table is parsed: all of them would delay a small picture."""
        if name not in self._tables:
            self._tables[name] = tomllib.loads(_sections(self.path)[name])[name]
        return self._tables[name]

    def lines(self, area: str) -> Mapping[str, Template]:
        """Every line of one area, such as "board", by its dotted name."""
        if area not in self._lines:
            self._lines[area] = dict(flatten(self.table(area)))
        return self._lines[area]

    def plural_form(self, count: int) -> str:
        return self.plural_forms[plural_rule(self.plural)(count)]

    def reading_time(self, text: str) -> float:
        wide = sum(character.isalpha() and is_wide(character) for character in text)
        return wide / self.wide_letters_a_second + (len(text) - wide) / self.letters_a_second


def areas() -> list[str]:
    """The tables that hold lines."""
    return [name for name in _sections(bundled(SOURCE).path) if name not in ("language", "speech")]


def is_wide(character: str) -> bool:
    """Whether it fills a square, as in the scripts that are written without spaces."""
    return unicodedata.east_asian_width(character) in ("W", "F")


@cache
def plural_rule(expression: str) -> Callable[[int], int]:
    return c2py(expression)


@cache
def bundled(code: str) -> Language:
    return Language(_FOLDER / f"{code}.toml")


@cache
def _sections(path: Path) -> dict[str, str]:
    """The text of each top-level table. In a bundled file each has a heading, and its subtables follow it."""
    sections = re.split(r"\n(?=\[\w+\]\n)", path.read_text(encoding="utf-8"))[1:]
    return {section[1 : section.index("]")]: section for section in sections}
