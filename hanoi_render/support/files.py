"""Reading users' settings, and writing so that nothing is lost.

A file is replaced only by a complete one, and never if it is an input. Under a *derived* name, which is one
that the user did not type, only a file that we wrote and nobody changed is replaced.
"""

import errno
import filecmp
import io
import json
import os
import re
import stat
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

from hanoi_render.support import ledger
from hanoi_render.support.errors import HanoiError

MAX_TOML_BYTES = 250_000
MAX_TOML_DOTS = 100
"""On one line. tomllib's time and memory grow with the square of the parts of a dotted key."""

_inputs: dict[tuple[int, ...], str] = {}
"""The names of the files that this process has been given to read, by their `_identity`."""
Stamp = str | None
input_stamps: dict[str, Stamp] = {}
"""The same files by name, the missing ones too, as they were when first met."""
_derived: list[Path] = []


class Draft(Protocol):
    def __call__(self, path: Path, derived: bool = False) -> Path:
        """Given an output's final path, returns the temporary one to write."""


def _identity(status: os.stat_result) -> tuple[int, ...]:
    """The same under any link or spelling. The time and size tell a new file that reuses an inode."""
    return status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size


def stamp(path: Path | str) -> Stamp:
    """Changes whenever the file is saved."""
    with suppress(OSError, ValueError):
        return str(_identity(Path(path).stat()))
    return None


def protect(source: Path | str) -> None:
    """Marks a file as an input, which no output may then replace. "-" is the file behind standard input."""
    if stamp(source) or Path(source).suffix:  # A theme or a language may also go by a name.
        input_stamps.setdefault(str(source), stamp(source))
    with suppress(OSError, ValueError):  # Reading it will tell what is wrong.
        status = os.fstat(sys.stdin.fileno()) if source == "-" and sys.stdin else Path(source).stat()
        _inputs[_identity(status)] = str(source)


def unprotect(path: Path) -> None:
    """For an input that is meant to be updated, such as a saved game."""
    with suppress(OSError, ValueError):
        _inputs.pop(_identity(path.stat()), None)


@contextmanager
def deriving(*paths: Path) -> Iterator[None]:
    """Within this, these names count as derived, also for code that is handed them as its output."""
    _derived.extend(paths)
    try:
        yield
    finally:
        for path in paths:
            _derived.remove(path)


def is_foreign(path: Path, new: Path | bytes | None = None) -> bool:
    """Whether the user would lose something of theirs if this were replaced by the new file or bytes."""
    if path.is_symlink() or not path.is_file():
        return os.path.lexists(path)
    if ledger.is_ours(path):
        return False
    if isinstance(new, Path):  # It may be a whole film, so neither is read at once.
        return not filecmp.cmp(path, new, shallow=False)
    return new is None or path.read_bytes() != new


def check_not_foreign(path: Path, derived: bool = False, new: Path | None = None) -> None:
    """`replacing` does this at its end. Slow work does it first too."""
    if (derived or path in _derived) and is_foreign(path, new):
        raise HanoiError(
            f"Cannot write {path}: it was edited, or not written by hanoi-render on this computer, and "
            "you did not name it; move or delete it, or name the output with -o."
        )


def check_writable(path: Path) -> None:
    """Refuses, before any work, an output that could not be written."""
    try:
        _check_replaceable(path)
        _new_draft(path.resolve()).unlink()
    except OSError as error:
        raise _failed_write(path, error) from error


def _check_replaceable(path: Path) -> None:
    if not (folder := path.parent).is_dir():
        raise HanoiError(f"Cannot write {path}: there is no folder {folder}; create it or choose another.")
    try:
        status = path.stat()
    except FileNotFoundError:
        return
    if not stat.S_ISREG(status.st_mode):
        kind = "a folder" if path.is_dir() else "not an ordinary file"
        raise HanoiError(f"Cannot write {path}: it is {kind}; choose another name.")
    if source := _inputs.get(_identity(status)):
        raise HanoiError(f"Cannot write {path}: that would replace the input {source}; choose another name.")
    # Renaming over a file ignores its permissions, and os.access alone allows root everything.
    if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise HanoiError(f"Cannot write {path}: it is read-only; make it writable or choose another name.")


@contextmanager
def replacing(remember: bool = True) -> Iterator[Draft]:
    """Outputs are written as drafts beside their places, and all take their places if the block succeeds."""
    drafts: dict[Path, Path] = {}
    asked: dict[Path, bool] = {}
    current = Path()

    def draft(path: Path, derived: bool = False) -> Path:
        nonlocal current
        current = path
        _check_replaceable(path)
        asked[path] = derived or asked.get(path, False)
        real = path.resolve()  # A symbolic link stays one.
        if real not in drafts:
            drafts[real] = _new_draft(real)
        return drafts[real]

    try:
        yield draft
        for current in drafts:  # An input may have been read since its draft was asked for.
            _check_replaceable(current)
        for current, derived in asked.items():
            check_not_foreign(current, derived, drafts[current.resolve()])
        for current, temporary in drafts.items():
            if current.exists():
                temporary.chmod(current.stat().st_mode)
            temporary.replace(current)
            if remember:
                ledger.remember(current)
    except OSError as error:
        raise _failed_write(current, error) from error
    finally:
        for temporary in drafts.values():
            temporary.unlink(missing_ok=True)


def _new_draft(path: Path) -> Path:
    temporary = path.with_name(f".hanoi-{os.urandom(6).hex()}.part")
    temporary.touch(exist_ok=False)
    return temporary


def _failed_write(path: Path, error: OSError) -> HanoiError:
    cause, cure = (error.strerror or str(error)).lower(), "make room there"
    if error.errno == errno.ELOOP:
        cause, cure = "it is a link that leads back to itself", "delete it"
    elif isinstance(error, PermissionError):
        # Windows says "access is denied" when a viewer holds the file open.
        cure = "close any program that has it open, check its permissions,"
    return HanoiError(f"Cannot write {path}: {cause}; {cure} or choose another place.")


def pop_version(table: dict[str, Any], known: int) -> None:
    """Takes the version out of a stored file's table. It may be typed as 1, 1.0 or "1"."""
    version = str(table.pop("version", known)).strip().removesuffix(".0")
    if version != str(known):
        is_later = version.isdecimal() and int(version) > known
        cure = "upgrade hanoi-render" if is_later else f"write version = {known}"
        raise HanoiError(f"The file has version {version!r}, but this release reads version {known}: {cure}.")


def read_toml(path: Path) -> dict[str, Any]:
    """Reads a TOML file as editors save it: in any of Unicode's encodings, and with any line ends."""
    protect(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TOML_BYTES + 1)
    except OSError as error:
        raise HanoiError(f"Cannot read {path}: {str(error.strerror).lower()}; check the name.") from error
    if len(data) > MAX_TOML_BYTES:
        raise HanoiError(f"{path} is over the limit of {MAX_TOML_BYTES:,} bytes: keep only what you change.")
    try:
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        raise HanoiError(f"Cannot read {path}: it is not UTF-8 text; save it as UTF-8.") from error
    for number, line in enumerate(lines := text.split("\n"), 1):
        if len(re.findall(r"\.+", line)) > MAX_TOML_DOTS:
            raise HanoiError(f"{path}: line {number} is over the limit of {MAX_TOML_DOTS} dots: shorten it.")
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        # Quoted, the line shows what an editor hides, such as a no-break space from a web page.
        place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        cause = f"{error} in {lines[int(place[1]) - 1][:80]!r}" if place else error
        raise HanoiError(f'{path} is not valid TOML: {cause}; lines look like key = "value".') from error
    except ValueError as error:  # Python refuses to read an integer of thousands of digits.
        raise HanoiError(f'{path} holds a number that is too long: lines look like key = "value".') from error
