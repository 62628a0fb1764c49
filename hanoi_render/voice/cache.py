"""Speech kept on disk between renders. It only saves time, so none of its failures is an error."""

import hashlib
import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hanoi_render.errors import HanoiError
from hanoi_render.files import replacing


def cache_folder() -> Path:
    chosen = Path(os.environ.get("XDG_CACHE_HOME", ""))
    usual = {"darwin": "Library/Caches", "win32": "AppData/Local"}.get(sys.platform, ".cache")
    return (chosen if chosen.is_absolute() else Path.home() / usual) / "hanoi-render"


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returned for this key before, if that is still whole."""
    path = cache_folder() / "speech" / hashlib.sha256(key.encode()).hexdigest()
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:4] == _checksum(data := stored[4:]):
            return data
    data = make()
    with suppress(OSError, HanoiError), replacing() as draft:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft(path).write_bytes(_checksum(data) + data)
    return data


def _checksum(data: bytes) -> bytes:
    # It does not start from 0, which would let a file of four zeros pass as empty speech.
    return zlib.crc32(data, 1).to_bytes(4)
