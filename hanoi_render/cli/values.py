"""Option values that are more than a plain number or word."""

import re

from hanoi_render.support.errors import HanoiError


def size(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text):
        return int(match[1]), int(match[2])
    raise HanoiError(f"{text!r} is not a size: write --size like 640x360.")


def span(text: str | None) -> tuple[int, int | None]:
    if match := re.fullmatch(r"\s*(\d{0,40})\s*:\s*(\d{0,40})\s*", ":" if text is None else text):
        return int(match[1] or 0), int(match[2]) if match[2] else None
    raise HanoiError(f"{text!r} is not a range: write --range like 4:12, from after move 4 to after move 12.")


def byte_count(text: str | None) -> int | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,12}(?:\.\d+)?)\s*([km]?)b?\s*", text.lower())
    if match and (count := int(float(match[1]) * {"": 1, "k": 1000, "m": 1_000_000}[match[2]])):
        return count
    raise HanoiError(f"{text!r} is not a number of bytes: write --max-bytes like 500k or 2M.")
