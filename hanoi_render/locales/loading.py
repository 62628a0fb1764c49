"""Loads what --lang names. A user's own file is checked against the bundled ones, and its faults named."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from hanoi_render.locales.language import (
    CJK_FONTS,
    LANGUAGES,
    SOURCE,
    VERSION,
    Language,
    Tables,
    areas,
    bundled,
    plural_rule,
)
from hanoi_render.locales.retired import without_retired
from hanoi_render.locales.templates import (
    PLURAL_FORMS,
    Template,
    fields_of,
    flatten,
    forms_of,
    renamed_listing,
)
from hanoi_render.support.errors import HanoiError, log, unknown
from hanoi_render.support.files import pop_version, protect, read_toml

_MOST_NAMED, _SHORTEST_SUBTITLE = 12, 10
_TAG = r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*"
_SHAPES = {
    "code": (_TAG, 'a code such as "it"'),
    "locale": (_TAG, 'a code such as "it-IT"'),
    "audio_code": ("[a-z]{3}", 'three letters, such as "ita"'),
    "cjk_font": ("|".join(CJK_FONTS), " or ".join(CJK_FONTS)),
    "thousands": (r"\D?", "one character or none"),
    "decimal": (r"\D", "one character"),
}


def load_language(lang: str | Path) -> Language:
    if isinstance(lang, str) and lang.lower() in LANGUAGES:
        return bundled(lang.lower())
    path = Path(lang)
    if path.is_file():
        protect(path)
        status = path.stat()
        return _own(path, path.absolute(), status.st_mtime_ns, status.st_size)
    if path.suffix:
        raise HanoiError(
            f"There is no language file {path}: check the name, or write one with `hanoi language`."
        )
    raise unknown("language", str(lang), LANGUAGES)


@lru_cache(maxsize=8)
def _own(path: Path, *_identity: object) -> Language:
    """Read again once the file has changed."""
    return Language(path, checked_tables(path))


def checked_tables(path: Path) -> Tables:
    """What the file lacks comes from the bundled language of its code, or from SOURCE.

    So a file still opens when a later release has more lines.
    """
    given = read_toml(path)
    try:
        pop_version(given, VERSION)
        if "language" not in given:
            raise HanoiError(
                "it has no [language] table: start from `hanoi language -o FILE`, or use --script."
            )
        for name, table in given.items():
            if name not in (known := ["language", *areas(), "speech"]) or not isinstance(table, dict):
                raise unknown("table", name, known)
        for key, tag in given["language"].items():
            if key in ("code", "locale", "audio_code") and isinstance(tag, str):  # As in PT_BR.
                first, *rest = re.split("[-_]", tag)
                given["language"][key] = "-".join([first.lower(), *rest])
        code = given["language"].get("code")
        base = bundled(code if code in LANGUAGES else SOURCE)
        tables = {name: _settings(name, given.get(name, {}), base) for name in ("language", "speech")}
        _check_language(tables["language"])
        _check_speech(tables["speech"])
        lines = without_retired(dict(flatten({area: given.get(area, {}) for area in areas()})), path)
        return tables | _lines(lines, base, tables["language"]["plural_forms"], path)
    except HanoiError as error:
        raise HanoiError(f"{path}: {error}") from error


def _settings(name: str, given: Mapping[str, Any], base: Language) -> dict[str, Any]:
    usual = base.table(name)
    for key, value in given.items():
        if key not in usual:
            raise unknown(f"[{name}] setting", key, usual)
        if type(usual[key]) in (int, float):
            if not isinstance(value, int | float) or not 1 <= value <= 1000:
                raise HanoiError(f"{name}.{key} must be a number from 1 to 1000.")
        elif type(value) is not type(usual[key]):
            kind = {str: "text in quotes", list: "a [list]", dict: "a { table }", bool: "true or false"}[
                type(usual[key])
            ]
            raise HanoiError(f"{name}.{key} must be {kind}.")
        elif isinstance(value, dict) and not all(isinstance(each, str) for each in value.values()):
            raise HanoiError(f"each value in {name}.{key} must be text in quotes.")
    return {**usual, **given}


def _check_language(table: Mapping[str, Any]) -> None:
    for key, (shape, wanted) in _SHAPES.items():
        if not re.fullmatch(shape, table[key]):
            raise HanoiError(f"language.{key} must be {wanted}.")
    for key in ("no_break_space", "never_break", "pause"):
        _check_pattern(f"language.{key}", table[key])
    if table["subtitle_length"] < _SHORTEST_SUBTITLE:
        raise HanoiError(f"language.subtitle_length must be at least {_SHORTEST_SUBTITLE}.")
    forms = table["plural_forms"]
    for form in forms:
        if form not in PLURAL_FORMS:
            raise unknown("plural form", str(form), PLURAL_FORMS)
    try:
        chosen = set(map(plural_rule(table["plural"]), range(1000)))
    except (ValueError, ArithmeticError) as error:
        raise HanoiError(f'language.plural is no gettext rule ({error}): write one like "n != 1".') from error
    if stray := chosen - set(range(len(forms))):
        raise HanoiError(
            f"language.plural chooses form {min(stray)}, counted from 0: add it to plural_forms."
        )


def _check_speech(table: Mapping[str, Any]) -> None:
    for rule in table["rules"]:
        if not isinstance(rule, list) or list(map(type, rule)) != [str, str]:
            raise HanoiError(f"speech.rules holds {rule!r}: each rule is ['pattern', 'replacement'].")
        _check_pattern("speech.rules", *rule)
    for pattern in table["cases"].values():
        _check_pattern("speech.cases", pattern)
    if not all(power.isdecimal() and 0 < int(power) < 100 for power in table["scales"]):
        raise HanoiError('speech.scales takes powers of ten, as in { 6 = " million " }.')
    if table["digits"] and (len(table["digits"]) != 10 or "1" not in table["scales"]):
        raise HanoiError("speech.digits takes ten characters, for 0 to 9, and needs speech.scales from 1 up.")


def _check_pattern(key: str, pattern: str, replacement: str = "") -> None:
    try:
        re.sub(pattern, replacement, "")
    except (re.error, IndexError) as error:
        raise HanoiError(
            f"{key} holds {pattern!r}, which is no regular expression ({error}): mend it."
        ) from error


def _lines(given: Mapping[str, Template], base: Language, forms: list[str], path: Path) -> dict[str, Any]:
    usual, *others = (
        dict(flatten({area: language.table(area) for area in areas()}))
        for language in (base, *map(bundled, LANGUAGES))
    )
    for key, line in given.items():
        if key not in usual:
            raise unknown("line", key, usual)
        models = [each[key] for each in others]
        if not all(isinstance(form, str) and (form.strip() or "" in models) for form in forms_of(line)):
            raise HanoiError(f"the line {key!r} must be some text in quotes.")
        if not isinstance(line, str) and "other" not in line and (lacking := set(forms) - set(line)):
            raise HanoiError(f"the line {key!r} lacks the plural form {min(lacking)!r}: add it.")
        if isinstance(listing := usual[key], str) and "\n" in listing:
            renamed_listing(line, listing, f"the listing {key!r}")
        _check_fields(key, line, [fields_of(model) for model in models], path)
    if missing := [key for key in usual if key not in given]:
        more = f" and {len(missing) - _MOST_NAMED} more" if missing[_MOST_NAMED:] else ""
        log.warning(f"{path} lacks {', '.join(missing[:_MOST_NAMED])}{more}: shown in {base.name} instead.")
    tables: dict[str, dict[str, Template]] = {area: {} for area in areas()}
    for key, line in {**usual, **given}.items():
        area, _, name = key.partition(".")
        tables[area][name] = line
    return tables


def _check_fields(key: str, line: Template, models: list[set[str]], path: Path) -> None:
    """`models` has the fields that each bundled language uses in this line."""
    allowed = set().union(*models)
    written = {name for form in forms_of(line) for name in re.findall(r"\{([^{},]*)\}", form)}
    if stray := sorted(written - allowed):
        offer = ", ".join(f"{{{each}}}" for each in sorted(allowed)) or "none"
        raise HanoiError(f"the line {key!r} has no field {{{stray[0]}}}; it offers {offer}.")
    if not any(fields <= written for fields in models):
        log.warning(f"{path}: the line {key!r} leaves out {{{min(models[0] - written)}}}.")
