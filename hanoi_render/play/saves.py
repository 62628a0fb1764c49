"""Saved games. One is an ordinary JSON move list, so `check` and `render --moves` read it too."""

import re
from itertools import count
from pathlib import Path

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Run
from hanoi_render.sources.movelists.write import written
from hanoi_render.support.files import check_writable, replacing, unprotect

STEM = "hanoi-game"


def is_json(path: Path) -> bool:
    """Whether a recording under this name is a saved game, and not a picture."""
    return path.suffix.lower() == ".json"


def check_path(path: Path) -> None:
    """A game may be saved over the saved game that it was resumed from, but over no other input."""
    if path.is_file() and may_replace(path):
        unprotect(path)
    check_writable(path)


def write(run: Run, path: Path) -> Path:
    check_path(path)
    with replacing() as draft:
        draft(path).write_bytes(_encoded(run))
    return path


def holds(path: Path, run: Run) -> bool:
    """Whether the file is just what saving this run writes, so that saving over it loses nothing else."""
    saved = _encoded(run)
    return path.is_file() and path.stat().st_size == len(saved) and path.read_bytes() == saved


def may_replace(path: Path) -> bool:
    """Whether there is nothing there but, at most, an earlier saved game."""
    try:
        with path.open("rb") as file:
            return re.match(rb'\{"version": \d+, "n": ', file.read(40)) is not None
    except OSError:  # Writing will tell what is wrong with the place.
        return True


def free_name() -> Path:
    """A name in the working folder that no earlier game has taken."""
    paths = (Path(f"{STEM}-{number}.json" if number > 1 else f"{STEM}.json") for number in count(1))
    return next(path for path in paths if not path.exists())


def latest() -> Path | None:
    """The game that was last saved in the working folder under such a name."""
    found = filter(Path.is_file, Path().glob(f"{STEM}*.json"))
    return max(found, key=lambda path: path.stat().st_mtime_ns, default=None)


def _encoded(run: Run) -> bytes:
    return "".join(written(run, "json", Words())).encode(errors="replace")
