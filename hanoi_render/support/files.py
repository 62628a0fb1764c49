"""Reading users' settings, and writing so that an existing file is replaced only by a complete one."""

import codecs
import errno
import os
import re
import stat
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from hanoi_render.support.errors import HanoiError

Draft = Callable[[Path], Path]
"""Given an output's final path, returns the temporary one to write."""

MAX_TOML_BYTES = 250_000
MAX_TOML_DOTS = 100
"""On one line. tomllib's time and memory grow with the square of the parts of a dotted key."""

_inputs: dict[tuple[int, ...], str] = {}
"""The names of the files that this process has been given to read, by their `_identity`."""


def _identity(status: os.stat_result) -> tuple[int, ...]:
    """The same under any link or spelling. The time and size tell a new file that reuses an inode."""
    return status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size


def protect(source: Path | str) -> None:
    """Marks a file as an input, which no output may then replace. "-" is the file behind standard input."""
    with suppress(OSError, ValueError):  # Reading it will tell what is wrong.
        status = os.fstat(sys.stdin.fileno()) if source == "-" and sys.stdin else Path(source).stat()
        _inputs[_identity(status)] = str(source)


def unprotect(path: Path) -> None:
    """For an input that is meant to be updated, such as a saved game."""
    with suppress(OSError, ValueError):
        _inputs.pop(_identity(path.stat()), None)


def check_writable(path: Path) -> None:
    """Refuses, before any work, an output that could not be written."""
    folder = path.parent
    try:
        if path.is_dir():
            raise HanoiError(f"Cannot write {path}: it is a folder; give -o a file name.")
        if not folder.is_dir():
            raise HanoiError(f"Cannot write {path}: there is no folder {folder}; create it or change -o.")
        _check_replaceable(path)
        _new_draft(path.resolve()).unlink()
    except OSError as error:
        raise _failed_write(path, error) from error


def _check_replaceable(path: Path) -> None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return
    if not stat.S_ISREG(status.st_mode):
        raise HanoiError(f"Cannot write {path}: it is not an ordinary file; give -o another name.")
    if source := _inputs.get(_identity(status)):
        raise HanoiError(f"Cannot write {path}: that would replace the input {source}; give -o another name.")
    # Renaming over a file ignores its permissions, and os.access alone allows root everything.
    if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise HanoiError(f"Cannot write {path}: it is read-only; make it writable or give -o another name.")


@contextmanager
def replacing() -> Iterator[Draft]:
    """Outputs are written as drafts beside their places, and all take their places if the block succeeds."""
    drafts: dict[Path, Path] = {}
    current = Path()

    def draft(path: Path) -> Path:
        nonlocal current
        current = path
        _check_replaceable(path)
        real = path.resolve()  # A symbolic link stays one.
        if real not in drafts:
            drafts[real] = _new_draft(real)
        return drafts[real]

    try:
        yield draft
        for current in drafts:  # An input may have been read since its draft was asked for.
            _check_replaceable(current)
        for current, temporary in drafts.items():
            if current.exists():
                temporary.chmod(current.stat().st_mode)
            temporary.replace(current)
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
    return HanoiError(f"Cannot write {path}: {cause}; {cure} or choose another place with -o.")


def read_toml(path: Path) -> dict[str, Any]:
    """Reads a TOML file as editors save it, with or without a byte-order mark."""
    protect(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TOML_BYTES + 1)
    except OSError as error:
        raise HanoiError(f"Cannot read {path}: {str(error.strerror).lower()}; check the name.") from error
    if len(data) > MAX_TOML_BYTES:
        raise HanoiError(f"{path} is over the limit of {MAX_TOML_BYTES:,} bytes: keep only what you change.")
    try:
        text = data.decode(
            "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
        )
    except UnicodeDecodeError as error:
        raise HanoiError(f"Cannot read {path}: it is not UTF-8 text; save it as UTF-8.") from error
    for number, line in enumerate(text.split("\n"), 1):
        if len(re.findall(r"\.+", line)) > MAX_TOML_DOTS:
            raise HanoiError(f"{path}: line {number} is over the limit of {MAX_TOML_DOTS} dots: shorten it.")
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise HanoiError(f'{path} is not valid TOML: {error}; lines look like key = "value".') from error
    except ValueError as error:  # Python refuses to read an integer of thousands of digits.
        raise HanoiError(f'{path} holds a number that is too long: lines look like key = "value".') from error
