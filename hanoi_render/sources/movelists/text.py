"""A list's text, and the way from a place in it to a line that can be shown."""

import re
from pathlib import Path
from typing import NamedTuple

from hanoi_render.support.text import Quote, Unreadable, decode, printable, read_bytes

MAX_DEPTH = 40
SAMPLE = 2**15
"""The characters at the top of a file from which its notation is learnt."""

_NESTED = re.compile(rf"[\[({{](?:[^\[\](){{}}\n]{{0,20}}+\s{{0,200}}+[\[({{]){{{MAX_DEPTH}}}")
_WIDTH = 100
"""The characters of a line that a message shows."""


class ListText(NamedTuple):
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


def load(source: Path | str | bytes) -> ListText:
    """The text of a path, of standard input ("-") or of a file's bytes."""
    text = ListText(
        *decode(source) if isinstance(source, bytes) else decode(read_bytes(source), Path(source).suffix)
    )
    if deep := _NESTED.search(text.content, 0, SAMPLE):
        reason = f"Brackets are nested more than {MAX_DEPTH} deep: write the moves as one flat list."
        raise text.error(reason, deep.start())
    return text
