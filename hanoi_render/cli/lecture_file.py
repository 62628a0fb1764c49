"""A TOML file that holds the options of `hanoi lecture`, under their own names."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import typer

from hanoi_render.cli.typed import flag_of, source_of
from hanoi_render.cli.watch import FLAG
from hanoi_render.support.consent import require_consent
from hanoi_render.support.errors import HanoiError, unknown
from hanoi_render.support.files import check_writable, pop_version, read_toml, replacing, unprotect

VERSION = 1
_ACTIONS = {"file", "save-file", "list", "list-cues", "clear-cache", "trust", "watch", "help"}
"""Options that say what to do now, and not what the lecture is."""
_NAMES_OR_FILES = {"theme", "voice", "lang", "code"}


def _options(context: typer.Context) -> dict[str, Any]:
    named = {flag_of(option).removeprefix("--"): option for option in context.command.params}
    return {name: option for name, option in named.items() if name not in _ACTIONS}


def _is_code(chapter: str) -> bool:
    return chapter.strip().lower().endswith(".py")


def _with_paths(name: str, option: Any, value: str, folder: Path, written: Callable[[Path], str]) -> str:
    """The value, with each path in it taken from a folder and written anew."""

    def one(text: str) -> str:
        file = folder / os.path.expanduser(text.strip() if name == "chapters" else text)  # noqa: PTH111 (never raises)
        if name == "chapters":
            return written(file) if _is_code(text) else text
        is_path = option.type.name == "path" or (name in _NAMES_OR_FILES and file.is_file())
        return written(file) if is_path else text

    return ",".join(map(one, value.split(","))) if name == "chapters" else one(value)


def _read(path: Path) -> dict[str, Any]:
    return {key.lower().replace("_", "-"): value for key, value in read_toml(path).items()}


def load(context: typer.Context, path: Path | None) -> Path | None:
    """Makes the file's values the defaults. Its paths start from its own folder."""
    if path is None or FLAG in sys.argv:  # A watch leaves the file, and its mistakes, to each run.
        return path
    table = _read(path)
    try:
        pop_version(table, VERSION)
    except HanoiError as error:
        raise HanoiError(f"{path}: {error}") from error
    options, context.default_map = _options(context), {}
    for name, value in table.items():
        if name not in options:
            raise HanoiError(f"{path}: {unknown('option', name, options)}")
        option = options[name]
        if isinstance(value, list):
            value = ",".join(map(str, value))
        if isinstance(value, dict) or isinstance(value, bool) != option.is_flag:
            like = "true" if option.is_flag else '"what follows it on the command line"'
            raise HanoiError(f"{path}: {name} has the wrong kind of value: write {name} = {like}.")
        if not option.is_flag:
            value = _with_paths(name, option, str(value), path.parent, str)
        context.default_map[option.name] = value
    return path


def vet(context: typer.Context, writes: bool, trust: bool) -> bool:
    """Gets consent if the file, which may be anybody's, would run code or write outside its own folder.

    Returns whether the user has named the output, or agreed to it.
    """
    path, given = context.params["file"], context.params
    source = {name: source_of(context, name) for name in ("chapters", "output")}
    risks, named = [], source["output"] == "COMMANDLINE"
    if source["chapters"] == "DEFAULT_MAP" and (code := list(filter(_is_code, given["chapters"].split(",")))):
        risks.append(f"run the code in {', '.join(code)}, which can do all that you can")
    if source["output"] == "DEFAULT_MAP" and writes:
        # The files that go with the output are put beside its name, which may itself be a link.
        output, folder = Path(given["output"]), os.path.realpath(Path(path).parent)
        places = os.path.realpath(output), Path(os.path.realpath(output.parent), output.name)
        if outside := [each for each in places if not Path(each).is_relative_to(folder)]:
            risks.append(f"write {outside[0]}, which is outside its own folder")
        named = trust or bool(outside)
    if risks:
        require_consent(f"The lecture file {path} would {', and '.join(risks)}.", trust)
    return named


def _holds_only_options(context: typer.Context, path: Path) -> bool:
    try:
        table = _read(path)
    except HanoiError:
        return False
    known = table.keys() <= {"version", *_options(context)}
    return known and not any(isinstance(value, dict) for value in table.values())


def save(context: typer.Context, path: Path) -> None:
    """Writes the options that were given, here or in a file. It replaces nothing but a lecture file."""

    def relative(file: Path) -> str:
        return Path(os.path.relpath(file, path.absolute().parent)).as_posix()

    lines = [f"version = {VERSION}"]
    for name, option in _options(context).items():
        if source_of(context, option.name) != "DEFAULT":
            value = context.params[option.name]
            if isinstance(value, str | Path):
                value = _with_paths(name, option, str(value), Path(), relative)
            lines.append(f"{name} = {json.dumps(value, ensure_ascii=False)}")  # TOML reads JSON's values.
    if context.params["file"]:
        unprotect(Path(context.params["file"]))
    check_writable(path)
    if path.exists() and not _holds_only_options(context, path):
        raise HanoiError(f"Cannot write {path}: it is not a lecture file; give --save-file another name.")
    unprotect(path)
    with replacing() as draft:
        draft(path).write_text("\n".join(lines) + "\n", "utf-8")
