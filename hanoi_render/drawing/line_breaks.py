"""Breaks text into lines, whether its width is counted in pixels, terminal cells or characters."""

import math
import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise

from hanoi_render.locales.language import Breaks, is_wide

Width = Callable[[str], float]

_USUAL = Breaks()
_OPENING, _CLOSING = ("Ps", "Pi"), ("Pe", "Pf", "Po", "Lm")
"""Unicode's categories of what cannot end a line, and of what cannot begin one."""


def shortened(text: str, room: float, width: Width) -> str:
    if width(text) <= room:
        return text
    return text[: max(1, _fitting(text, room - width("…"), width))].rstrip() + "…"


def wrapped(text: str, room: float, width: Width, rules: Breaks = _USUAL) -> list[str]:
    """Each line as full as it can be. A word that is longer than a line is cut."""
    lines = [""]
    for word in _words(text, rules):
        if lines[-1] and width((lines[-1] + word).rstrip(" ")) > room:
            lines.append("")
        lines[-1] += word
        while len(lines[-1]) > 1 and width(lines[-1].rstrip(" ")) > room:
            cut = max(1, _fitting(lines[-1], room, width))
            lines[-1:] = lines[-1][:cut], lines[-1][cut:]
    return [line.rstrip(" ") for line in lines]


def balanced(text: str, room: float, width: Width, rules: Breaks = _USUAL) -> list[str]:
    """As few lines, but all about as long. Two break at a pause, if there is one near the middle."""
    lines = wrapped(text, room, width, rules)
    if len(lines) == 1:
        return lines
    if len(lines) == 2:
        halves = ([text[:cut].strip(), text[cut:]] for cut in pauses(text, rules))
        widest, pair = min(((max(map(width, pair)), pair) for pair in halves), default=(math.inf, []))
        if widest <= min(room, 0.75 * width(text)):
            return pair
    share = max(width(text) / len(lines) + width("000000"), widest_word(text, width, rules))
    even = wrapped(text, min(room, share), width, rules)
    return even if len(even) == len(lines) else lines


def widest_word(text: str, width: Width, rules: Breaks = _USUAL) -> float:
    """The room that is needed so that no word is cut."""
    return max(width(word.rstrip(" ")) for word in _words(text, rules))


def pauses(text: str, rules: Breaks = _USUAL) -> list[int]:
    """Where a new clause begins."""
    return [pause.end() for pause in re.finditer(rules.pause, text) if pause.end() < len(text)]


def _words(text: str, rules: Breaks) -> list[str]:
    """A line may break after spaces, or beside a wide character, unless the language's rules forbid it."""

    def may_break(before: str, after: str) -> bool:
        if " " in (before, after):
            return after != " "
        return (
            (is_wide(before) or is_wide(after))
            and unicodedata.category(before) not in _OPENING
            and unicodedata.category(after) not in _CLOSING
        )

    never = {match.start() for match in re.finditer(rules.never, text)} if rules.never else ()
    cuts = [cut for cut, pair in enumerate(pairwise(text), 1) if may_break(*pair) and cut not in never]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _fitting(text: str, room: float, width: Width) -> int:
    """How many of the first characters fit."""
    return next((n for n in range(len(text)) if width(text[: n + 1]) > room), len(text))
