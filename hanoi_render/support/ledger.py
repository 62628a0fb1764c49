"""Remembers the files that we wrote, by name and content, so as to tell them from edited or foreign ones.

It is kept apart from the cache, which users may empty. Forgetting is safe: a file then counts as foreign.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from hanoi_render.support.folders import state_folder

_MOST_LINES = 1000
"""In each of 256 pages. A full one forgets its older half."""


def remember(path: Path) -> None:
    with suppress(OSError, RuntimeError):
        page, line = _entry(path)
        page.parent.mkdir(parents=True, exist_ok=True)
        with page.open("a+b") as file:
            file.seek(0)
            if len(lines := file.readlines()) >= _MOST_LINES:
                file.truncate(0)
                file.writelines(lines := lines[_MOST_LINES // 2 :])
            if line not in lines:
                file.write(line)


def is_ours(path: Path) -> bool:
    try:
        page, line = _entry(path)
        return line in page.read_bytes()
    except (OSError, RuntimeError):
        return False


def _entry(path: Path) -> tuple[Path, bytes]:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, lambda: hashlib.sha256(os.fsencode(path.name) + b"/")).hexdigest()
    return state_folder() / "written-1" / digest[:2], f"{digest}\n".encode()
