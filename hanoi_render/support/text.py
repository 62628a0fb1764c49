"""From a file's bytes to plain text, and from a place in that text to a line that can be shown."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hanoi_render.support.errors import HanoiError

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 40
SAMPLE = 2**15
"""The characters at the top of a file from which its notation is learnt."""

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
_NESTED = re.compile(rf"[\[({{](?:[^\[\](){{}}\n]{{0,20}}+\s{{0,200}}+[\[({{]){{{MAX_DEPTH}}}")
_WIDTH = 100
"""The characters of a line that a message shows."""


class Quote(NamedTuple):
    """A line of the file, or the part of a long one that matters, safe to print."""

    line: int
    text: str
    column: int
    """The index in `text` that the caret goes under."""


class Unreadable(HanoiError):
    """A move list that cannot be read, or that can be read in two ways."""

    def __init__(self, reason: str, quote: Quote | None = None) -> None:
        self.reason, self.quote = reason, quote
        self.line = quote.line if quote else None
        super().__init__(f"Line {quote.line} ({quote.text.strip()}): {reason}" if quote else reason)


class Text(NamedTuple):
    """A file's characters, with plain line ends and no colour codes."""

    content: str
    encoding: str

    def quote(self, offset: int) -> Quote:
        start = self.content.rfind("\n", 0, offset) + 1
        end = self.content.find("\n", offset)
        end = len(self.content) if end < 0 else end
        first = start if end - start <= _WIDTH else max(start, offset - _WIDTH // 2)
        last = min(end, first + _WIDTH)
        before, after = "…" * (first > start), "…" * (last < end)
        shown = printable(before + self.content[first:last] + after).rstrip()
        return Quote(self.content.count("\n", 0, start) + 1, shown, len(before) + offset - first)

    def error(self, reason: str, offset: int) -> Unreadable:
        return Unreadable(reason, self.quote(offset))


def printable(text: str) -> str:
    """The same length of text, with nothing in it that a terminal would obey."""
    return "".join(each if each.isprintable() else " " if each.isspace() else "\ufffd" for each in text)


def load(source: Path | str | bytes) -> Text:
    """The text of a path, of standard input ("-") or of a file's bytes."""
    data = source if isinstance(source, bytes) else read_bytes(source)
    if len(data) > MAX_BYTES:
        raise Unreadable(f"The list is over the limit of {MAX_BYTES >> 20} MiB: try fewer disks.")
    if kind := next((kind for mark, kind in _DOCUMENTS.items() if data.startswith(mark)), None):
        kind = kind if isinstance(source, bytes) else _SUFFIXES.get(Path(source).suffix.lower(), kind)
        raise Unreadable(f"This is {kind}, not text: use Save As, and choose plain text (.txt) or CSV.")
    content, encoding = _decode(data)
    del data
    content = _INVISIBLE.sub("", _COLOUR.sub("", content))
    for ending in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        content = content.replace(ending, "\n")
    text = Text(content, encoding)
    if deep := _NESTED.search(content, 0, SAMPLE):
        reason = f"Brackets are nested more than {MAX_DEPTH} deep: write the moves as one flat list."
        raise text.error(reason, deep.start())
    return text


def read_bytes(path: Path | str) -> bytes:
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error).lower()
        raise Unreadable(f"Cannot read {printable(str(path))}: {cause}; check the name.") from error


def _decode(data: bytes) -> tuple[str, str]:
    # Importing chardet takes longer than checking a list, so UTF-8 does without. UTF-16 has zero bytes.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8"), "UTF-8"
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, prefer_superset=True)["encoding"]
    if encoding is None:
        raise Unreadable("This is a binary file, not text: save the moves as plain text or CSV.")
    return data.decode(encoding, "replace"), encoding.upper().replace("WINDOWS", "Windows").replace(
        "GB18030", "GBK"
    )
