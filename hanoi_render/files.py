"""Reading users' settings, and writing so that an existing file is replaced only by a complete one."""

import codecs
import os
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hanoi_render.errors import HanoiError

Draft = Callable[[Path], Path]
"""Given an output's final path, returns the temporary one to write."""


def check_writable(path: Path) -> None:
    """Refuses, before any work, an output that could not be written."""
    folder = path.parent
    try:
        if path.is_dir():
            raise HanoiError(f"Cannot write {path}: it is a folder; give -o a file name.")
        if not folder.is_dir():
            raise HanoiError(f"Cannot write {path}: there is no folder {folder}; create it or change -o.")
        if path.exists() and not path.is_file():
            raise HanoiError(f"Cannot write {path}: it is not an ordinary file; give -o another name.")
        _new_draft(path.resolve()).unlink()
    except OSError as error:
        raise _failed_write(path, error) from error


@contextmanager
def replacing() -> Iterator[Draft]:
    """Outputs are written as drafts beside their places, and all take their places if the block succeeds."""
    drafts: dict[Path, Path] = {}
    current = Path()

    def draft(path: Path) -> Path:
        nonlocal current
        current, real = path, path.resolve()  # A symbolic link stays one.
        if real not in drafts:
            drafts[real] = _new_draft(real)
        return drafts[real]

    try:
        yield draft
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
    cause = (error.strerror or str(error)).lower()
    return HanoiError(f"Cannot write {path}: {cause}; make room there or choose another place with -o.")


def read_toml(path: Path) -> dict[str, Any]:
    """Reads a TOML file as editors save it, with or without a byte-order mark."""
    try:
        data = path.read_bytes()
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return tomllib.loads(data.decode("utf-16" if wide else "utf-8-sig"))
    except OSError as error:
        raise HanoiError(f"Cannot read {path}: {str(error.strerror).lower()}; check the name.") from error
    except UnicodeDecodeError as error:
        raise HanoiError(f"Cannot read {path}: it is not UTF-8 text; save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise HanoiError(f'{path} is not valid TOML: {error}; lines look like key = "value".') from error
