"""Speech, video and pages kept on disk between renders. It only saves time, so no failure is an error."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import replacing
from hanoi_render.support.folders import cache_folder

MOST_BYTES = {"speech": 1_000_000_000, "video": 1_000_000_000, "pages": 200_000_000, "recipes": 500_000}


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returned for this key before, if that is still whole."""
    if (data := load(kind, key)) is None:
        store(kind, key, data := make())
    return data


def load(kind: str, key: str) -> bytes | None:
    with suppress(OSError, RuntimeError):
        stored = (path := _place(kind, key)).read_bytes()
        if stored[:4] == _checksum(data := stored[4:]):
            with suppress(OSError):
                os.utime(path)  # Marks it as used.
            return data
    return None


def store(kind: str, key: str, data: bytes) -> None:
    with suppress(OSError, RuntimeError, HanoiError), replacing(remember=False) as draft:
        (path := _place(kind, key)).parent.mkdir(parents=True, exist_ok=True)
        draft(path).write_bytes(_checksum(data) + data)


def _place(kind: str, key: str) -> Path:
    return cache_folder() / kind / hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()


def trim(kind: str) -> None:
    """Deletes what was used longest ago, down to the limit: in time, a killed render's drafts too."""
    with suppress(OSError, RuntimeError):
        entries = [(path, path.stat()) for path in (cache_folder() / kind).iterdir()]
        room = MOST_BYTES[kind]
        for path, status in sorted(entries, key=lambda entry: -entry[1].st_mtime_ns):
            room -= status.st_size
            if room < 0:
                path.unlink(missing_ok=True)


def clear() -> None:
    for kind in MOST_BYTES:
        with suppress(FileNotFoundError):
            shutil.rmtree(cache_folder() / kind)


def _checksum(data: bytes) -> bytes:
    # Starting from 0 would let a file of four zeros pass as an empty entry.
    return zlib.crc32(data, 1).to_bytes(4)
