"""Text as a terminal sees it: in cells, where a Chinese character takes two."""

import re
import unicodedata

from rich.cells import cell_len, chop_cells, set_cell_size

_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_WORD = re.compile(r"(?:[\u3400-\u9fff]|[^ \u3400-\u9fff，。、；：]+|[^ ])[，。、；：）”]* *| +")


def printable(text: str) -> str:
    """The text with ? for control characters, which a terminal would act on instead of showing."""
    if text.isprintable():
        return text
    return "".join(
        "?" if unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_MARKS else c for c in text
    )


def shortened(text: str, room: int) -> str:
    return text if cell_len(text) <= room else set_cell_size(text, room - 1).rstrip() + "…"


def wrapped(text: str, room: int) -> list[str]:
    """Lines that break at a space or beside a Chinese character, but never before its punctuation."""
    lines = [""]
    for word in _WORD.findall(text):
        if lines[-1] and cell_len((lines[-1] + word).rstrip(" ")) > room:
            lines.append("")
        lines[-1] += word
        if cell_len(lines[-1].rstrip(" ")) > room:
            lines[-1:] = chop_cells(lines[-1], room)
    return [line.rstrip(" ") for line in lines]
