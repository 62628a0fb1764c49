"""Lines and labels that stored files may still name, though nothing shows them any more.

To retire one, delete it from each language and enter it here. A line that only moves to another chapter keeps
its name, and needs no entry.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from hanoi_render.locales.templates import Template
from hanoi_render.support.errors import log

RETIRED = {
    "script.label.above": "",
    "script.label.at_least": "",
    "script.label.list": "",
}
"""By full name. A cue is given the cue or chapter that now stands in its place, for --clip."""

_note = cache(log.warning)
"""Says each thing once, though a script is read for each picture that a job makes."""


def retired_among(names: Iterable[str], source: str | Path) -> dict[str, str]:
    """The retired ones, each with what stands in its place. One note names them all."""
    # Scripts, recordings and clips leave out "script.", and a cue that is said again ends in a number.
    full = {name: "script." + name.rstrip("0123456789").removesuffix(".") for name in sorted(names)}
    found = {name: RETIRED[key] for name in full for key in (name, full[name]) if key in RETIRED}
    if found:
        _note(f"{source} names lines that are no longer used: {', '.join(found)}.")
    return found


def without_retired(lines: Mapping[str, Template], source: Path) -> dict[str, Template]:
    retired = retired_among(lines, source)
    return {name: line for name, line in lines.items() if name not in retired}
