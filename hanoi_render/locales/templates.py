"""A line as it stands in a language file or a script: text with {fields}, in one form or several."""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from hanoi_render.support.errors import HanoiError

Template = str | Mapping[str, str]
"""A line, or its plural forms by name."""

FIELD = re.compile(r"\{(\w+)\}")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


def forms_of(line: Template) -> list[str]:
    return list(line.values()) if isinstance(line, Mapping) else [line]


def fields_of(line: Template) -> set[str]:
    return {name for form in forms_of(line) for name in FIELD.findall(form)}


def flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Template]]:
    """Each line of nested tables, by its dotted name."""
    for name, value in table.items():
        if isinstance(value, dict) and not _is_plural(value):
            yield from flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def renamed_listing(code: Template, usual: str, where: str) -> str:
    """Which line is lit is worked out from the usual listing's logic, so only its names may change."""

    def logic(text: str) -> str:
        names: dict[str, int] = {}
        dump = ast.dump(ast.parse(text))
        return re.sub(r"'\w+'", lambda name: str(names.setdefault(name[0], len(names))), dump)

    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        if isinstance(code, str) and logic(code) == logic(usual):
            return code.strip()
    raise HanoiError(f"{where} must stay this Python, with other names or comments:\n{usual}")


def _is_plural(table: Mapping[str, Any]) -> bool:
    """It takes `other` or `many` to tell, since there are lines called `one` and `two`."""
    return set(table) <= set(PLURAL_FORMS) and ("other" in table or "many" in table)
