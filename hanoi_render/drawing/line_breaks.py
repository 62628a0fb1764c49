"""Breaks text into lines, whether its width is counted in pixels, terminal cells or characters."""

import math
import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise

from hanoi_render.drawing.typeface import is_right_to_left
from hanoi_render.locales.language import Breaks, is_wide

Width = Callable[[str], float]

_USUAL = Breaks()
_OPENING, _CLOSING = ("Ps", "Pi"), ("Pe", "Pf", "Po", "Lm")
"""Unicode's categories of what cannot end a line, and of what cannot begin one."""
_OTHER_PAUSES = "[،؛؟।॥] "
"""Of Arabic and Indic scripts, which a title may be in whatever the language."""
_VIRAMA = 9
"""The combining class of the marks that join two consonants."""
_WITH_NEXT, _WITH_LAST = "\u200dเแโใไເແໂໃໄ", "\u200c\u200dะาำๅๆະາຳໆ"
"""Joiners, and the Thai and Lao vowels that are written beside their consonant."""
_UNSEEN_SPACE = "\u200b"


def shortened(text: str, room: float, width: Width) -> str:
    if width(text) <= room:
        return text
    return text[: _fitting(text, room - width("…"), width)].rstrip() + "…"


def wrapped(text: str, room: float, width: Width, rules: Breaks = _USUAL) -> list[str]:
    """Each line as full as it can be. A word that is longer than a line is cut."""
    if width(whole := text.rstrip(" ")) <= room:  # Far quicker than to measure it word by word.
        return [whole]
    lines = [""]
    for word in _words(text, rules):
        if lines[-1] and width((lines[-1] + word).rstrip(" ")) > room:
            lines.append("")
        lines[-1] += word
        while width(line := lines[-1].rstrip(" ")) > room and (cut := _fitting(line, room, width)) < len(
            line
        ):
            lines[-1:] = lines[-1][:cut], lines[-1][cut:]
    return _directed([line.rstrip(" ") for line in lines], text)


def _directed(lines: list[str], paragraph: str) -> list[str]:
    """A line whose first letter runs the other way than its paragraph gets an unseen one in front."""
    backwards = is_right_to_left(paragraph)
    mark = "\u200f" if backwards else "\u200e"
    return [line if is_right_to_left(line) == backwards else mark + line for line in lines]


def balanced(text: str, room: float, width: Width, rules: Breaks = _USUAL) -> list[str]:
    """As few lines, but all about as long. Two break at a pause, if there is one near the middle."""
    lines = wrapped(text, room, width, rules)
    if len(lines) == 1:
        return lines
    if len(lines) == 2:
        halves = ([text[:cut].strip(), text[cut:]] for cut in pauses(text, rules))
        widest, pair = min(((max(map(width, pair)), pair) for pair in halves), default=(math.inf, []))
        if widest <= min(room, 0.75 * width(text)):
            return _directed(pair, text)
    share = max(width(text) / len(lines) + width("000000"), widest_word(text, width, rules))
    even = wrapped(text, min(room, share), width, rules)
    return even if len(even) == len(lines) else lines


def widest_word(text: str, width: Width, rules: Breaks = _USUAL) -> float:
    """The room that is needed so that no word is cut."""
    return max(width(word.rstrip(" ")) for word in _words(text, rules))


def pauses(text: str, rules: Breaks = _USUAL) -> list[int]:
    """Where a new clause begins."""
    patterns = [rules.pause] if text.isascii() else [rules.pause, _OTHER_PAUSES]
    return sorted({pause.end() for each in patterns for pause in re.finditer(each, text)} - {len(text)})


def _words(text: str, rules: Breaks) -> list[str]:
    """A line may break after spaces, or beside a wide character, unless the language's rules forbid it."""

    def may_break(before: str, after: str) -> bool:
        if " " in (before, after) or before == _UNSEEN_SPACE:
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
    """How many of the first characters fit, in whole letters with their marks: at least one letter."""
    ends = [*(end for end, pair in enumerate(pairwise(text), 1) if _may_part(*pair)), len(text)]
    return next((end for end, later in pairwise(ends) if width(text[:later]) > room), len(text))


def _may_part(before: str, after: str) -> bool:
    joined = before in _WITH_NEXT or unicodedata.combining(before) == _VIRAMA
    return not (joined or after in _WITH_LAST or unicodedata.category(after)[0] == "M")
