"""Runs a program in any language by the user's command, and keeps what it prints."""

import os
import re
import shlex
import shutil
from itertools import groupby
from pathlib import Path

from hanoi_render.locales.phrase import Phrase
from hanoi_render.sources.programs.java import compiled, files_to_compile
from hanoi_render.sources.programs.limits import Failure, Limits, exited
from hanoi_render.sources.programs.recorder import Recording
from hanoi_render.sources.programs.source import Program
from hanoi_render.sources.programs.workspace import Workspace
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable, decode

_OVERFLOW = re.compile(
    r"stack ?overflow|overflowed its stack|call stack size|stack level|RecursionError", re.I
)
_ERROR = re.compile(r"(?im)^.*(error|exception|panic|fault)\b.*$")
_WANTS_ARGUMENTS = re.compile(r"\b(argv|args)\s*(\[\d|\.\w)|ARGV|os\.Args|env::args", re.I)
_SIGNS = {
    "python2": r"missing parentheses in call to|'(raw_input|xrange)' is not defined",
    "package": r"no module named|cannot find (module|package)|package \S+ does not exist|undefined reference"
    r"|\.h\w*: no such file|could not find or load main class|should be declared in a file named|headless"
    r"|(prompt|document|window|require) is not defined|cannot use import statement"
    r"|symbol: +(class|variable (?-i:[A-Z][a-z]))",
    "system": r"permission denied|not permitted|no such file|not implemented|(?<!main method )not found"
    r"|ENOENT|EACCES",
    "input": r"NoSuchElement|InputMismatch|NumberFormat|NullPointer|EOF|ValueError|invalid|usage"
    r"|can't find main|main method (not found|is not static)|unmappable character",
}
"""What a tool says when it may be we who lack something, or gave the wrong thing: `Failure.about`."""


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


def run_command(program: Program, command: str, n: int, space: Workspace, limits: Limits) -> Recording:
    steps, files = split(command), set[str]()
    failure, complaint = _run_steps(program, steps, n, space, limits)
    while failure and (missed := files_to_compile(program, steps, complaint) - files):
        files |= missed
        failure, complaint = _run_steps(program, compiled(program, steps[0], files), n, space, limits)
    data = space.read("output")
    if failure and failure.verdict == "endless":
        data = data[: 20_000 + 200 * 2**n].rpartition(b"\n")[0]
    if failure and not failure.about and "{n}" not in command and _WANTS_ARGUMENTS.search(program.text):
        failure = failure._replace(about="input")
    try:
        return Recording(printed=decode(data)[0], questions=[0], answers=[0], failure=failure)
    except Unreadable:
        if failure:
            return Recording(failure=failure)
        raise


def _run_steps(
    program: Program, steps: list[list[str]], n: int, space: Workspace, limits: Limits
) -> tuple[Failure | None, str]:
    """The first failure, and what the last step that ran wrote to standard error."""
    space.refresh()
    name = program.files.main
    values = {"file": name, "name": Path(name).stem, "folder": str(space.folder), "n": str(n)}
    typed = f"{n}\n" + "\n" * (2**n + 9)  # Enter, for a program that waits after each move.
    for step in steps:
        words = [re.sub(r"\{(file|name|folder|n)\}", lambda key: values[key[1]], each) for each in step]
        code = space.run({"command": words}, typed, limits.seconds)
        complaint = space.text("errors", 2**16).replace(f"{space.folder}{os.sep}", "")
        # C's `void main` ends with whatever code it finds.
        is_void = step is steps[-1] and name.endswith(".c") and re.search(r"void\s+main", program.text)
        is_clean = isinstance(code, int) and (code == 0 or (is_void and code > 0 and not complaint))
        failure = (
            code if isinstance(code, Failure) else None if is_clean else _explained(code, complaint, name)
        )
        if failure:
            break
    return failure, complaint


def _explained(code: int, complaint: str, name: str) -> Failure:
    """The failure with the message and the line that the compiler or the runtime gave."""
    places = re.findall(rf"{re.escape(name)}(?:[:(]|\"?,? line )(\d+)", complaint)
    line = int(places[-1 if "most recent call last" in complaint else 0]) if places else None
    if _OVERFLOW.search(complaint):
        return Failure("endless", Phrase("endless.recursion"), "recursion", line)
    said = [each[0].strip() for each in _ERROR.finditer(complaint)] or complaint.strip().splitlines()
    about = next((key for key, signs in _SIGNS.items() if re.search(signs, complaint, re.I)), None)
    if not said:
        return exited(code)._replace(about="input" if code > 0 else None)
    reason = next((each for each in said if ":" in each), said[0])
    reason = re.sub(rf"^{re.escape(name)}:{line}(:\d+)?: ", "", reason)  # The line is told apart.
    return Failure("crashed", reason[:300], "exception", line, about)
