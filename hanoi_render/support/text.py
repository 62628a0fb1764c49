"""From a file's bytes to plain text, and from text to what a terminal can show."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hanoi_render.support.errors import HanoiError

MAX_BYTES = 64 * 2**20

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250", "cp1251", "cp1252"),
    *("cp1254", "cp850", "cp866", "gb18030", "big5", "cp932", "euc-jp", "cp949"),
)
"""What consoles and editors write. Short lists are recognised better when these are the only candidates."""
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a word processor's file (RTF)",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"PK\x03\x04": "a word processor's file, a spreadsheet or an archive",
}
_SUFFIXES = {".docx": "a Word file", ".doc": "a Word file", ".odt": "a Writer file", ".pages": "a Pages file"}
_COLOUR = re.compile(r"\x1b(?:\[[0-?]{0,64}[ -/]?[@-~]|\][^\x07\x1b\n]{0,256}(?:\x07|\x1b\\)|\([A-Z])")
_INVISIBLE = re.compile(r"[\ufeff\u200b-\u200f\u2060\ufe0f\xad\x07\x1a]")
JOINERS = "\u200c\u200d\ufe0f"
"""Unseen, but part of a Persian word or an emoji. `decode` takes them out even so."""


class Quote(NamedTuple):
    """A line of the file, or the part of a long one that matters, safe to print."""

    line: int
    text: str
    column: int
    """The index in `text` that the caret goes under."""


class Unreadable(HanoiError):
    """A file that cannot be read, or that can be read in two ways."""

    def __init__(self, reason: str, quote: Quote | None = None) -> None:
        self.reason, self.quote = reason, quote
        self.line = quote.line if quote else None
        super().__init__(f"Line {quote.line} ({quote.text.strip()}): {reason}" if quote else reason)


def printable(text: str) -> str:
    """The same length of text, with nothing in it that a terminal would obey."""
    return "".join(
        each if each.isprintable() or each in JOINERS else " " if each.isspace() else "\ufffd"
        for each in text
    )


def decode(data: bytes, suffix: str = "") -> tuple[str, str]:
    """The text, with plain line ends and no colour codes, and the name of its encoding."""
    if len(data) > MAX_BYTES:
        raise Unreadable(f"The file is over the limit of {MAX_BYTES >> 20} MiB: try fewer disks.")
    if kind := next((kind for mark, kind in _DOCUMENTS.items() if data.startswith(mark)), None):
        if suffix.lower() == ".zip":
            raise Unreadable("This is a zip, not text: unpack it, or for programs use `hanoi check --run`.")
        kind = _SUFFIXES.get(suffix.lower(), kind)
        raise Unreadable(f"This is {kind}, not text: use Save As, and choose plain text (.txt) or CSV.")
    content, encoding = _characters(data)
    del data
    content = _INVISIBLE.sub("", _COLOUR.sub("", content))
    for ending in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        content = content.replace(ending, "\n")
    return content, encoding


def read_bytes(path: Path | str) -> bytes:
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error).lower()
        raise Unreadable(f"Cannot read {printable(str(path))}: {cause}; check the name.") from error


def _characters(data: bytes) -> tuple[str, str]:
    # chardet takes ASCII with colour codes for a binary file, and 0.2 s to start. UTF-16 has zero bytes.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8"), "UTF-8"
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, prefer_superset=True)["encoding"]
    if encoding is None:
        raise Unreadable("This is a binary file, not text: save the moves as plain text or CSV.")
    name = encoding.upper().replace("WINDOWS", "Windows").replace("GB18030", "GBK")
    return data.decode(encoding, "replace"), name
