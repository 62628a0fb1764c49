"""Runs a program in any language by the user's command, and keeps what it prints."""

import os
import posixpath
import re
import shlex
import shutil
from itertools import groupby
from pathlib import Path

from hanoi_render.sources.programs.limits import Failure, exit_in_words
from hanoi_render.sources.programs.recorder import Recording
from hanoi_render.sources.programs.source import Files
from hanoi_render.sources.programs.workspace import Workspace
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable, decode

_OVERFLOW = re.compile(
    r"stack ?overflow|overflowed its stack|call stack size|stack level|RecursionError", re.I
)
_ERROR = re.compile(r"(?im)^.*(error|exception|panic|fault)\b.*$")


def split(command: str) -> list[list[str]]:
    """The words of each of the commands that && joins. No shell sees them."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise HanoiError(
            f'--with cannot be read ({str(error).lower()}): write it as in "java {{file}}".'
        ) from error
    commands = [list(group) for joins, group in groupby(words, "&&".__eq__) if not joins]
    if not commands or ("{file}" not in command and "{name}" not in command):
        raise HanoiError('--with needs {file} where the file\'s name goes, as in "java {file}".')
    if "{" not in (tool := commands[0][0]):
        if not (found := shutil.which(tool)):
            raise HanoiError(f"--with names {tool}, which is not found: install it, or give its whole path.")
        commands[0][0] = str(Path(found).absolute())
    return commands


def safely_named(files: Files) -> Files:
    """Students choose their files' names, and the command may be a shell's. It runs beside the program."""
    folder, name = posixpath.split(files.main)
    beside = (each for each in files.paths if each.startswith(f"{folder}/") or not folder)
    main = re.sub(r"[^\w.]", "_", name)
    paths = {each.removeprefix(f"{folder}/"): files.paths[each] for each in beside if each != files.main}
    return Files(main, paths | {main: files.paths[files.main]})


def run_command(name: str, command: str, n: int, space: Workspace, seconds: float) -> Recording:
    space.refresh()
    values = {"file": name, "name": Path(name).stem, "folder": str(space.folder), "n": str(n)}
    typed = f"{n}\n" + "\n" * (2**n + 9)  # Enter, for a program that waits after each move.
    for words in split(command):
        words = [re.sub(r"\{(file|name|folder|n)\}", lambda key: values[key[1]], each) for each in words]
        code = space.run({"command": words}, typed, seconds)
        data, complaint = space.read("output"), space.text("errors", 2**16)
        failure = code if isinstance(code, Failure) else None
        # C's `void main` ends with any code, so a small one counts only with a complaint or with no output.
        if isinstance(code, int) and code and (not 0 < code < 128 or complaint or not data):
            failure = _explained(Failure("crashed", exit_in_words(code), "exit"), complaint, name)
        if failure:
            break
    if failure and failure.verdict == "endless":
        data = data[: 20_000 + 200 * 2**n].rpartition(b"\n")[0]
    try:
        return Recording(printed=decode(data)[0], failure=failure)
    except Unreadable:
        if failure:
            return Recording(failure=failure)
        raise


def _explained(failure: Failure, complaint: str, name: str) -> Failure:
    """The failure with the message and the line that the compiler or the runtime gave."""
    places = re.findall(rf"{re.escape(name)}(?:[:(]|\"?,? line )(\d+)", complaint)
    line = int(places[-1 if "most recent call last" in complaint else 0]) if places else None
    said = [each[0].strip() for each in _ERROR.finditer(complaint)] or complaint.strip().splitlines()
    reason = next((each for each in said if ":" in each), said[0] if said else failure.reason)[:300]
    if _OVERFLOW.search(complaint):
        return Failure("endless", f"The recursion does not end: {reason}", "recursion", line)
    return Failure("crashed", reason, "exception" if said else "exit", line)
