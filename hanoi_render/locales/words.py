"""A language's lines, filled in: templates with {fields}, plurals, and numbers written locally."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from hanoi_render.locales.language import LANGUAGES, SOURCE, Language
from hanoi_render.locales.loading import load_language
from hanoi_render.locales.retired import without_retired
from hanoi_render.locales.templates import FIELD, Template, fields_of, flatten, forms_of, renamed_listing
from hanoi_render.support.errors import HanoiError, log, unknown
from hanoi_render.support.files import read_toml

SHOWN_AREAS = ("board", "worksheet", "slides", "player")
"""A script file names their lines under these headings, and the lecture's under [script] or none."""

_FORMATTED_FIELD = re.compile(r"\{ *(\w+) *([:!][^{}]*)?\}")
"""As Python's format strings would have it: {count:d}, { count }."""


class InColumn(int):
    """A number that stands under or over longer ones, and so has its digits grouped as they have."""


@dataclass(frozen=True)
class Words:
    """`words("board.move", disk=1, source="A", target="C")` fills `move` under [board]."""

    lang: str = SOURCE
    reworded: Mapping[str, Template] = field(default_factory=dict, hash=False)
    language: Language = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "language", load_language(self.lang))

    def __call__(self, key: str, /, **fields: object) -> str:
        def fill(match: re.Match[str]) -> str:
            value = fields[match[1]]
            return self.number(value) if isinstance(value, int) else str(value)

        return FIELD.sub(fill, self.template(key, fields))

    def template(self, key: str, fields: Mapping[str, object] = {}) -> str:
        """The line with its fields still in braces. Its plural follows `count`, or else its first number."""
        area, _, name = key.partition(".")
        language = self.language
        line = self.reworded[key] if key in self.reworded else language.lines(area)[name]
        if not isinstance(line, str):
            values = map(fields.get, ["count", *FIELD.findall(" ".join(line.values()))])
            form = language.plural_form(next((each for each in values if isinstance(each, int)), 2))
            line = line.get(form) or line.get("other") or line["many"]
        return re.sub(language.no_break_space, "\u00a0", line) if language.no_break_space else line

    def number(self, value: int) -> str:
        """Digits, in groups of three from 10,000 on."""
        is_plain = value < 10_000 and not isinstance(value, InColumn)
        return str(value) if is_plain else f"{value:,}".replace(",", self.language.thousands)

    def with_script(self, path: Path) -> Words:
        """These words, with the lines that a user's TOML file rewords."""
        known = {name: ("script", name) for name in lines(self.lang, "script")}
        known |= {f"{area}.{name}": (area, name) for area in SHOWN_AREAS for name in lines(self.lang, area)}
        reworded = dict(self.reworded)
        given = {name.removeprefix("script."): line for name, line in flatten(read_toml(path))}
        for name, line in without_retired(given, path).items():
            if name not in known:
                raise HanoiError(f"{path}: {unknown('line', name, known)}")
            area, key = known[name]
            if area == "script" and is_cue(key) and isinstance(line, str) and not line.strip():
                reworded[f"{area}.{key}"] = ""  # The stage leaves it out.
                continue
            if not all(isinstance(form, str) and form.strip() for form in forms_of(line)):
                raise HanoiError(f"{path}: the line {name!r} must be some text in quotes.")
            if isinstance(usual := lines(self.lang, area)[key], str) and "\n" in usual:
                reworded[name] = renamed_listing(line, usual, f"{path}: the listing {name!r}")
                continue
            allowed = fields_of(usual)
            if not {name for form in forms_of(line) for name, _ in _FORMATTED_FIELD.findall(form)} <= allowed:
                # Another language may use more fields. They are slow to read, so only now.
                allowed = allowed.union(*(fields_of(lines(lang, area)[key]) for lang in LANGUAGES))
            line = _cleaned(line, allowed, f"{path}: in the line {name!r}")
            if stray := sorted(fields_of(line) - allowed):
                offer = ", ".join(f"{{{each}}}" for each in sorted(allowed)) or "none"
                raise HanoiError(f"{path}: the line {name!r} has no field {{{stray[0]}}}; it offers {offer}.")
            reworded[f"{area}.{key}"] = line
        return Words(self.lang, reworded)


def is_cue(name: str) -> bool:
    """Whether this line of the script is said. The others are only shown."""
    return not name.startswith(("title.", "label.", "stop.", "reply."))


def lines(lang: str, area: str) -> Mapping[str, Template]:
    """Every line of one area, by its dotted name."""
    return load_language(lang).lines(area)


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


def raised(number: int) -> str:
    """The number as an exponent."""
    return str(number).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
