"""Breaks text into lines, whether its width is counted in pixels, terminal cells or characters."""

import math
import re
from collections.abc import Callable

Width = Callable[[str], float]

# A line may break at a space or beside a Chinese character, but never before closing punctuation.
# Not compiled here: such wide ranges take milliseconds, and most pictures wrap nothing.
_WORD = r"[（“《]*(?:[\u3400-\u9fff]|[^ \u3400-\u9fff，。、；：！？（“《]+|[^ ])[，。、；：！？）”》]* *| +"
_PAUSE = r"[.,:;!?] |[。，：；！？]"


def shortened(text: str, room: float, width: Width) -> str:
    if width(text) <= room:
        return text
    return text[: max(1, _fitting(text, room - width("…"), width))].rstrip() + "…"


def wrapped(text: str, room: float, width: Width) -> list[str]:
    """Each line as full as it can be. A word that is longer than a line is cut."""
    lines = [""]
    for word in re.findall(_WORD, text):
        if lines[-1] and width((lines[-1] + word).rstrip(" ")) > room:
            lines.append("")
        lines[-1] += word
        while len(lines[-1]) > 1 and width(lines[-1].rstrip(" ")) > room:
            cut = max(1, _fitting(lines[-1], room, width))
            lines[-1:] = lines[-1][:cut], lines[-1][cut:]
    return [line.rstrip(" ") for line in lines]


def balanced(text: str, room: float, width: Width) -> list[str]:
    """As few lines, but all about as long. Two break at a pause, if there is one near the middle."""
    lines = wrapped(text, room, width)
    if len(lines) == 1:
        return lines
    if len(lines) == 2:
        halves = ([text[:cut].strip(), text[cut:]] for cut in pauses(text))
        widest, pair = min(((max(map(width, pair)), pair) for pair in halves), default=(math.inf, []))
        if widest <= min(room, 0.75 * width(text)):
            return pair
    even = wrapped(text, min(room, width(text) / len(lines) + width("000000")), width)
    return even if len(even) == len(lines) else lines


def pauses(text: str) -> list[int]:
    """Where a new clause begins."""
    return [pause.end() for pause in re.finditer(_PAUSE, text) if pause.end() < len(text)]


def _fitting(text: str, room: float, width: Width) -> int:
    """How many of the first characters fit."""
    return next((n for n in range(len(text)) if width(text[: n + 1]) > room), len(text))
