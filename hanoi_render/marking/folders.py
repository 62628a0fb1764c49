"""The files that the user's folders and patterns stand for."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path

from hanoi_render.marking.verdict import Verdict, refused


def expanded(name: str) -> Iterator[str | Verdict]:
    """A folder's files, or those of a pattern that the shell left as it was, as Windows does."""
    exists = name == "-" or os.path.lexists(name)
    for each in [name] if exists else sorted(glob.glob(name)) or [name]:  # noqa: PTH207 (it may be absolute)
        yield from _inside(Path(each), ()) if each != "-" and os.path.isdir(each) else [each]  # noqa: PTH112


def _inside(path: Path, above: tuple[Path, ...]) -> Iterator[str | Verdict]:
    """The files at or under a path. Whatever gives no file gets a verdict, so that nobody is left out."""
    try:
        if path.is_file():
            yield str(path)
        elif not path.is_dir():
            cause = "This is not an ordinary file" if path.exists() else "This link leads nowhere"
            yield refused(str(path), f"{cause}: ask for the file itself.")
        elif path.resolve() in above:
            yield refused(str(path), "This link leads back to a folder that it is in: remove it.")
        elif shown := sorted(each for each in path.iterdir() if not each.name.startswith(".")):
            for each in shown:
                yield from _inside(each, (*above, path.resolve()))
        else:
            yield refused(str(path), "This folder is empty: nothing was handed in.")
    except OSError as error:
        yield refused(str(path), f"Cannot open this: {str(error.strerror).lower()}; check its permissions.")
