"""Text as a terminal sees it: in cells, where a wide character takes two."""

import unicodedata

from rich.cells import cell_len

from hanoi_render.drawing import line_breaks

_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """The text with ? for control characters, which a terminal would act on instead of showing."""
    if text.isprintable():
        return text
    return "".join(
        "?" if unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_MARKS else c for c in text
    )


def shortened(text: str, room: int) -> str:
    return line_breaks.shortened(text, room, cell_len)


def wrapped(text: str, room: int) -> list[str]:
    return line_breaks.wrapped(text, room, cell_len)
