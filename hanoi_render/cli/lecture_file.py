"""A TOML file that holds the options of `hanoi lecture`, under their own names."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import typer

from hanoi_render.support.errors import HanoiError, unknown
from hanoi_render.support.files import check_writable, read_toml, replacing, unprotect

VERSION = 1
_ACTIONS = {"file", "save-file", "list", "list-cues", "clear-cache", "help"}
"""Options that say what to do now, and not what the lecture is."""
_NAMES_OR_FILES = {"theme", "voice", "lang", "code"}


def _options(context: typer.Context) -> dict[str, Any]:
    named = {max(option.opts, key=len).removeprefix("--"): option for option in context.command.params}
    return {name: option for name, option in named.items() if name not in _ACTIONS}


def _with_paths(name: str, option: Any, value: str, folder: Path, written: Callable[[Path], str]) -> str:
    """The value, with each path in it taken from a folder and written anew."""

    def one(text: str) -> str:
        file = folder / Path(text.strip() if name == "chapters" else text).expanduser()
        if name == "chapters":
            return written(file) if file.suffix.lower() == ".py" else text
        is_path = option.type.name == "path" or (name in _NAMES_OR_FILES and file.is_file())
        return written(file) if is_path else text

    return ",".join(map(one, value.split(","))) if name == "chapters" else one(value)


def load(context: typer.Context, path: Path | None) -> Path | None:
    """Makes the file's values the defaults. Its paths start from its own folder."""
    if path is None:
        return None
    table = {key.lower().replace("_", "-"): value for key, value in read_toml(path).items()}
    if str(table.pop("version", VERSION)) not in (str(VERSION), f"{VERSION}.0"):
        raise HanoiError(
            f"{path}: only lecture files of version {VERSION} are known here: upgrade hanoi-render."
        )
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


def save(context: typer.Context, path: Path) -> None:
    """Writes the options that were given, here or in a file."""

    def relative(file: Path) -> str:
        return Path(os.path.relpath(file, path.absolute().parent)).as_posix()

    lines = [f"version = {VERSION}"]
    for name, option in _options(context).items():
        source, value = context.get_parameter_source(option.name), context.params[option.name]
        if source and source.name != "DEFAULT":
            if isinstance(value, str | Path):
                value = _with_paths(name, option, str(value), Path(), relative)
            lines.append(f"{name} = {json.dumps(value, ensure_ascii=False)}")  # TOML reads JSON's values.
    if context.params["file"]:
        unprotect(Path(context.params["file"]))
    check_writable(path)
    with replacing() as draft:
        draft(path).write_text("\n".join(lines) + "\n", "utf-8")
