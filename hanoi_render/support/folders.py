"""Where the user's system keeps what programs store for themselves."""

import os
import sys
from pathlib import Path


def cache_folder() -> Path:
    return _folder("XDG_CACHE_HOME", linux=".cache", mac="Library/Caches")


def state_folder() -> Path:
    return _folder("XDG_STATE_HOME", linux=".local/state", mac="Library/Application Support")


def _folder(variable: str, linux: str, mac: str) -> Path:
    """Raises RuntimeError for a user without a home."""
    chosen = Path(os.environ.get(variable, ""))
    usual = {"darwin": mac, "win32": "AppData/Local"}.get(sys.platform, linux)
    return (chosen if chosen.is_absolute() else Path.home() / usual) / "hanoi-render"
