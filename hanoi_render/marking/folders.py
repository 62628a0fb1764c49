"""What the user's files, folders, patterns and zips hold, as a tree. No link inside them is followed."""

import glob
import os
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from hanoi_render.locales.phrase import Phrase
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import read_bytes

EMPTY = Phrase("unmarked.empty")
MAX_FOLDER_DEPTH, MAX_ZIP_DEPTH = 20, 3
CLASS_ROOM, STUDENT_ROOM = (50_000, 2000), (2000, 100)
"""The most files, and megabytes, that the user's own zip and a student's may unpack to."""
_NOT_WORK = re.compile(
    r"(?<![^/])(\.[^./]|(__pycache__|__MACOSX|site-packages|node_modules)(/|$))"
    r"|(?<=env/)(bin|Scripts|[Ll]ib(64)?|[Ii]nclude)(/|$)"
)
"""Where the part of a path begins that tools have made."""


@dataclass(eq=False)
class Item:
    """A file or a folder. A zip is a folder."""

    shown: str
    """Its path as the user knows it, which leads through any zip."""
    name: str
    path: Path
    parts: list["Item"] | None = None
    refusal: str | None = None
    """Why it cannot be opened."""

    def files(self, under: str = "") -> Iterator[tuple[str, "Item"]]:
        """Each with its path from here. A folder that holds nothing stands for itself."""
        if not self.parts:
            yield under + self.name, self
        for part in self.parts or ():
            yield from part.files(f"{under}{self.name}/")


class _TooLargeError(HanoiError):
    pass


@dataclass
class _Room:
    files: int
    megabytes: float
    limits: str = field(init=False)

    def __post_init__(self) -> None:
        self.limits = f"{self.files:,} files or {self.megabytes:,} MB"


def items(names: Sequence[str], scratch: Path | None = None) -> list[Item]:
    """Patterns are expanded, since Windows leaves that to us. With `scratch`, zips are unpacked there."""
    found = [
        each
        for name in names
        for each in ([name] if name == "-" or os.path.lexists(name) else sorted(glob.glob(name)) or [name])  # noqa: PTH207
    ]
    # Among several, a link to a file may be a student's: the shell lists it with the rest.
    return [
        Item(each, each, _standard_input(scratch) if scratch and each == "-" else Path(each))
        if each == "-" or not os.path.lexists(each)
        else _item(each, Path(each), scratch, None, named=len(found) == 1 or not _is_stored_link(Path(each)))
        for each in dict.fromkeys(found)
    ]


def _standard_input(scratch: Path) -> Path:
    """A worker cannot read it, so it is kept as a file."""
    (path := Path(mkdtemp(dir=scratch), "program.py")).write_bytes(read_bytes("-"))
    return path


def _is_stored_link(path: Path) -> bool:
    """Unlike /dev/fd/63, which stands for a pipe."""
    return path.is_symlink() and not path.is_fifo()


def _item(
    shown: str, path: Path, scratch: Path | None, room: _Room | None, named: bool = False, depth: int = 0
) -> Item:
    item = Item(shown, Path(os.path.abspath(path)).name, path)  # noqa: PTH100 (a link keeps its own name)
    try:
        if path.is_symlink() and not named:
            item.refusal = Phrase("unmarked.link", "ask for the file itself")
        elif scratch and path.suffix.lower() == ".zip" and path.is_file():
            # Zips in the user's own zip are students', and all those inside one of these share its room.
            own = _Room(*CLASS_ROOM) if named else room or _Room(*STUDENT_ROOM)
            path, room = _unpacked(item, scratch, own), None if named else own
        elif not (named or path.is_file() or path.is_dir()):
            item.refusal = "This is not an ordinary file: ask for the file itself."
        if path.is_dir() and not item.refusal:
            if depth > MAX_FOLDER_DEPTH:
                raise HanoiError(
                    f"This has folders over the limit of {MAX_FOLDER_DEPTH} deep, so flatten it."
                )
            under = "env/" if path.name.endswith("env") else ""
            inside = (each for each in sorted(path.iterdir()) if not _NOT_WORK.search(under + each.name))
            item.parts = [
                _item(os.path.join(shown, each.name), each, scratch, room, depth=depth + 1)  # noqa: PTH118
                for each in inside
            ]
            item.refusal = None if item.parts else EMPTY
    except HanoiError as error:
        if named and isinstance(error, _TooLargeError):
            raise HanoiError(f"{shown}: {error}") from error
        item.refusal = Phrase("unmarked.not_opened", str(error)[0].lower() + str(error)[1:])
    except OSError as error:
        item.refusal = f"Cannot open this: {str(error.strerror).lower()}; check its permissions."
    return item


def _unpacked(item: Item, scratch: Path, room: _Room) -> Path:
    """zipfile keeps each file inside the folder and to its stated size, and makes no links."""
    if item.shown.lower().count(f".zip{os.sep}") > MAX_ZIP_DEPTH:
        raise HanoiError(f"This zip is over the limit of {MAX_ZIP_DEPTH} zips deep, so unpack it by hand.")
    folder = Path(mkdtemp(dir=scratch))
    try:
        with zipfile.ZipFile(item.path) as archive:
            members = archive.infolist()
            for member in members:
                member.filename = member.filename.replace("\\", "/")
                # The folder above stays, as it may be all that a student has.
                if kept_out := _NOT_WORK.search(member.filename):
                    member.filename, member.file_size = f"./{member.filename[: kept_out.start()]}/", 0
            members = list({each.filename: each for each in members}.values())
            room.files -= len(members)
            room.megabytes -= sum(each.file_size for each in members) / 2**20
            if room.files < 0 or room.megabytes < 0:
                raise _TooLargeError(f"This zip is over the limit of {room.limits}, so unpack it by hand.")
            # Other methods can fill the memory before their size is known.
            if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
                raise NotImplementedError
            archive.extractall(folder, members)
    except HanoiError:
        raise
    except Exception as error:  # zipfile raises a dozen kinds.
        raise HanoiError("This zip is damaged, locked or unusual, so unpack it by hand.") from error
    return folder
