"""Runs a program in any language by the user's command, and keeps what it prints."""

import os
import re
import shlex
import shutil
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_render.sources.programs.process import Failure, Limits, Process, exit_in_words
from hanoi_render.sources.programs.recorder import Recording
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


def run_command(path: Path, command: str, n: int, limits: Limits) -> Recording:
    # Students choose their files' names, and the command may well be a shell's.
    name = re.sub(r"[^\w.]", "_", path.name)
    with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as temporary:
        typed, printed, errors, folder = (Path(temporary, each) for each in ("in", "out", "errors", "work"))
        folder.mkdir()
        try:
            shutil.copy(path, folder / name)
        except OSError as error:
            raise Unreadable(f"Cannot read {path}: {str(error.strerror).lower()}; check the name.") from error
        values = {"file": name, "name": Path(name).stem, "folder": str(folder), "n": str(n)}
        for words in split(command):
            words = [re.sub(r"\{(file|name|folder|n)\}", lambda key: values[key[1]], each) for each in words]
            typed.write_text(f"{n}\n" + "\n" * (2**n + 9))  # Enter, for a program that waits after each move.
            failure = _run(words, folder, limits, typed, printed, errors)
            if failure:
                break
        endless = failure and failure.verdict == "endless"
        with printed.open("rb") as file:
            data = file.read(20_000 + 200 * 2**n).rpartition(b"\n")[0] if endless else file.read()
        if failure and failure.kind == "exit":
            with errors.open("rb") as file:
                failure = _explained(failure, file.read(2**16).decode(errors="replace"), name)
    try:
        return Recording(printed=decode(data)[0], failure=failure)
    except Unreadable:
        if failure:
            return Recording(failure=failure)
        raise


def _run(
    words: list[str], folder: Path, limits: Limits, typed: Path, printed: Path, errors: Path
) -> Failure | None:
    with typed.open("rb") as stdin, printed.open("wb") as stdout, errors.open("wb") as stderr:
        made = folder / words[0]
        try:
            words[0] = str(made) if words[0].startswith(("./", ".\\")) else words[0]
            process = Process(words, folder, limits, stdin=stdin, stdout=stdout, stderr=stderr)
        except OSError as error:
            return Failure(
                "crashed", f"{Path(words[0]).name} could not be started: {error.strerror}.", "start"
            )
    try:
        failure = process.wait(process.has_ended, limits.seconds, (printed, errors))
    finally:
        process.stop()
    code = process.popen.returncode
    # C's `void main` ends with any code, so a small one counts only with a complaint or with no output.
    failed = code != 0 and (not 0 < code < 128 or errors.stat().st_size or not printed.stat().st_size)
    return failure or (Failure("crashed", exit_in_words(code), "exit") if failed else None)


def _explained(failure: Failure, complaint: str, name: str) -> Failure:
    """The failure with the message and the line that the compiler or the runtime gave."""
    places = re.findall(rf"{re.escape(name)}(?:[:(]|\"?,? line )(\d+)", complaint)
    line = int(places[-1 if "most recent call last" in complaint else 0]) if places else None
    said = [each[0].strip() for each in _ERROR.finditer(complaint)] or complaint.strip().splitlines()
    reason = next((each for each in said if ":" in each), said[0] if said else failure.reason)[:300]
    if _OVERFLOW.search(complaint):
        return Failure("endless", f"The recursion does not end: {reason}", "recursion", line)
    return Failure("crashed", reason, "exception" if said else "exit", line)
