"""The folder of feedback pages. Each page ends in a checksum, so ours are known on any computer."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.files import check_writable, replacing

INDEX = "index.html"
_MOST_BYTES = 50_000_000


def is_our_page(path: Path) -> bool:
    """Whether we wrote it, under this name, and nobody has changed it."""
    with suppress(OSError):
        if path.is_file() and not path.is_symlink() and path.stat().st_size < _MOST_BYTES:
            data = path.read_bytes()
            return data == _stamped(path.name, data.rpartition(b"<!--")[0])
    return False


def check_folder(folder: Path, names: Iterable[str]) -> None:
    """Refuses a folder in which a page would replace somebody's file."""
    for path in (folder / name for name in (INDEX, *names)):
        if os.path.lexists(path) and not is_our_page(path):
            raise HanoiError(
                f"--report would replace {path}, which hanoi did not write or which was edited since: "
                "move it, or give --report another folder."
            )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = str(error.strerror).lower()
        raise HanoiError(f"Cannot make the folder {folder}: {cause}; give --report another name.") from error
    check_writable(folder / INDEX)


def write_pages(folder: Path, pages: Mapping[str, str]) -> None:
    """Also removes the pages of an earlier marking that no longer belong."""
    check_folder(folder, pages)
    old = [path for path in folder.glob("*.html") if is_our_page(path)]
    with replacing(remember=False) as draft:
        for name, page in pages.items():
            draft(folder / name).write_bytes(_stamped(name, page.encode(errors="replace")))
    written = {(folder / name).stat().st_ino for name in pages}  # A file system may ignore letter case.
    for path in old:
        if path.name not in pages and path.stat().st_ino not in written:
            path.unlink()
    log.info(f"Feedback: {folder / INDEX}")


def _stamped(name: str, page: bytes) -> bytes:
    checksum = hashlib.sha256(os.fsencode(name.casefold()) + page).hexdigest()
    return page + f"<!-- hanoi-render feedback, version 1: {checksum} -->\n".encode()
