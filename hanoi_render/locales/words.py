"""The English, French and Chinese texts: templates with {fields}, plurals, and numbers spelled locally."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from hanoi_render.errors import HanoiError, log, unknown
from hanoi_render.files import read_toml

LANGUAGES = ("en", "fr", "zh")
SHOWN_AREAS = ("board", "worksheet", "player")
"""A script file names their lines under these headings, and the lecture's own lines under none."""

Template = str | Mapping[str, str]
"""A line, or its forms for `one` and `other`, chosen by the field `count`."""

_FOLDER = Path(__file__).parent
_FIELD = re.compile(r"\{(\w+)\}")
_FORMATTED_FIELD = re.compile(r"\{ *(\w+) *([:!][^{}]*)?\}")
"""As Python's format strings would have it: {count:d}, { count }."""
_THOUSANDS = {"en": ",", "fr": "\u202f", "zh": ","}
_FRENCH_GAP = re.compile(r" (?=[:;!?»%])|(?<=«) ")


@dataclass(frozen=True)
class Words:
    """`words("board.move", disk=1, source="A", target="C")` fills `move` of LANG/board.toml."""

    lang: str = "en"
    reworded: Mapping[str, Template] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        if self.lang not in LANGUAGES:
            raise unknown("language", self.lang, LANGUAGES)

    def __call__(self, key: str, /, **fields: object) -> str:
        def fill(match: re.Match[str]) -> str:
            value = fields[match[1]]
            return self.number(value) if isinstance(value, int) else str(value)

        return _FIELD.sub(fill, self.template(key, fields.get("count")))

    def template(self, key: str, count: object = None) -> str:
        """The line with its fields still in braces."""
        area, _, name = key.partition(".")
        line = self.reworded[key] if key in self.reworded else lines(self.lang, area)[name]
        if not isinstance(line, str):
            line = line["one" if count == 1 or (count == 0 and self.lang == "fr") else "other"]
        return _FRENCH_GAP.sub("\u00a0", line) if self.lang == "fr" else line

    def number(self, value: int) -> str:
        """Digits, in groups of three from 10,000 on."""
        return str(value) if value < 10_000 else f"{value:,}".replace(",", _THOUSANDS[self.lang])

    def with_script(self, path: Path) -> Words:
        """These words, with the lines that a user's TOML file rewords."""
        known = {name: ("script", name) for name in lines(self.lang, "script")}
        known |= {f"{area}.{name}": (area, name) for area in SHOWN_AREAS for name in lines(self.lang, area)}
        reworded = dict(self.reworded)
        for name, line in _flatten(read_toml(path)):
            if name not in known:
                raise HanoiError(f"{path}: {unknown('line', name, known)}")
            if not all(isinstance(form, str) and form.strip() for form in _forms(line)):
                raise HanoiError(f"{path}: the line {name!r} must be some text in quotes.")
            area, key = known[name]
            if isinstance(usual := lines(self.lang, area)[key], str) and "\n" in usual:
                reworded[name] = _renamed_listing(line, usual, f"{path}: the listing {name!r}")
                continue
            allowed = set().union(*(fields_of(lines(lang, area)[key]) for lang in LANGUAGES))
            line = _cleaned(line, allowed, f"{path}: in the line {name!r}")
            if stray := sorted(fields_of(line) - allowed):
                offer = ", ".join(f"{{{each}}}" for each in sorted(allowed)) or "none"
                raise HanoiError(f"{path}: the line {name!r} has no field {{{stray[0]}}}; it offers {offer}.")
            reworded[f"{area}.{key}"] = line
        return Words(self.lang, reworded)


@cache
def lines(lang: str, area: str) -> dict[str, Template]:
    """Every line of one area, by its dotted name."""
    files = sorted((_FOLDER / lang).glob(f"{area}*.toml"), key=lambda path: len(path.name))
    return {name: line for path in files for name, line in _flatten(read_toml(path))}


def fields_of(line: Template) -> set[str]:
    return {name for form in _forms(line) for name in _FIELD.findall(form)}


def _cleaned(line: Template, fields: set[str], where: str) -> Template:
    """On one line, and with its fields written plainly. Other braces may be meant, as in {1, 2, 3}."""
    if not isinstance(line, str):
        return {form: str(_cleaned(text, fields, where)) for form, text in line.items()}

    def plain(match: re.Match[str]) -> str:
        written, name, spec = match[0], match[1], match[2]
        if spec and name in fields:
            log.warning(f"{where}, {written} is read as {{{name}}}: fields take no format.")
        elif spec:
            log.warning(f"{where}, {written} is shown as it stands: there is no field {{{name}}}.")
        return f"{{{name}}}" if name in fields else written

    return _FORMATTED_FIELD.sub(plain, re.sub(r"[ \t\r\n]+", " ", line).strip())


def _renamed_listing(code: Template, usual: str, where: str) -> str:
    """Which line is lit is worked out from the usual listing's logic, so only its names may change."""

    def logic(text: str) -> str:
        names: dict[str, int] = {}
        dump = ast.dump(ast.parse(text))
        return re.sub(r"'\w+'", lambda name: str(names.setdefault(name[0], len(names))), dump)

    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        if isinstance(code, str) and logic(code) == logic(usual):
            return code.strip()
    raise HanoiError(f"{where} must stay this Python, with other names or comments:\n{usual}")


def _forms(line: Template) -> list[str]:
    return list(line.values()) if isinstance(line, Mapping) else [line]


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Template]]:
    for name, value in table.items():
        if isinstance(value, dict) and set(value) != {"one", "other"}:
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def raised(number: int) -> str:
    """The number as an exponent."""
    return str(number).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
