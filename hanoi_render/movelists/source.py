"""From a file's bytes to plain text, and from a place in that text to a line that can be shown."""

import codecs
import re
import sys
from pathlib import Path
from typing import NamedTuple

from hanoi_render.errors import HanoiError

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 40

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_COLOUR = re.compile(r"\x1b(?:\[[0-?]{0,64}[ -/]?[@-~]|\][^\x07\x1b\n]{0,256}(?:\x07|\x1b\\)|\([A-Z])")
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_INVISIBLE = re.compile(r"[\ufeff\u200b-\u200f\u2060\ufe0f\xad\x07\x1a]")
_NESTED = re.compile(rf"[\[({{](?:[^\[\](){{}}\n]{{0,20}}+\s{{0,200}}+[\[({{]){{{MAX_DEPTH}}}")
_WIDTH = 100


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
    data = source if isinstance(source, bytes) else _read(source)
    if len(data) > MAX_BYTES:
        raise Unreadable(f"The list is over the limit of {MAX_BYTES >> 20} MiB: try fewer disks.")
    content, encoding = _decode(data)
    del data
    if content.startswith("%PDF-"):  # Some are all ASCII.
        raise Unreadable("This is a PDF, not text: save the moves as plain text or CSV.")
    if "\0" in content[:4096] or len(_CONTROL.findall(content, 0, 4096)) > 8:
        raise Unreadable("This is a binary file, not text: save the moves as plain text or CSV.")
    content = _INVISIBLE.sub("", _COLOUR.sub("", content))
    for ending in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        content = content.replace(ending, "\n")
    text = Text(content, encoding)
    if deep := _NESTED.search(content):
        reason = f"Brackets are nested more than {MAX_DEPTH} deep: write the moves as one flat list."
        raise text.error(reason, deep.start())
    return text


def _read(path: Path | str) -> bytes:
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error).lower()
        raise Unreadable(f"Cannot read {printable(str(path))}: {cause}; check the name.") from error


def _decode(data: bytes) -> tuple[str, str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace"), encoding
    even, odd = data[:4096:2], data[1:4096:2]
    for high, low, encoding in ((odd, even, "UTF-16-LE"), (even, odd, "UTF-16-BE")):
        if high.count(0) > len(high) / 5 and low.count(0) < high.count(0) / 4:
            return data.decode(encoding, "replace"), "UTF-16"
    try:
        return data.decode("utf-8"), "UTF-8"
    except UnicodeDecodeError:
        encoding = _likely_encoding(data[: 2**16])
        return data.decode(encoding, "replace"), encoding


def _likely_encoding(head: bytes) -> str:
    lenient = head.decode("utf-8", "replace")
    broken = lenient.count("\ufffd")
    if sum(not each.isascii() for each in lenient) > 4 * broken:
        return "UTF-8"
    # Chinese takes two high bytes a character, where an accent is a lone one among ASCII letters.
    paired = 2 * len(re.findall(rb"[\xa1-\xf7][\xa1-\xfe]", head))
    high = sum(byte > 127 for byte in head)
    chinese = paired > 0.8 * high and head.decode("gbk", "replace").count("\ufffd") <= 1 + high // 100
    return "GBK" if chinese else "Windows-1252"
