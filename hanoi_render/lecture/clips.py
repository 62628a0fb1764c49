"""Reads --clip FROM:TO, where each end is a cue, a chapter or a time."""

import re

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.lecture.listing import clock
from hanoi_render.lecture.timelines import usual_name
from hanoi_render.locales.retired import retired_among
from hanoi_render.support.errors import HanoiError, unknown

SHORTEST = 0.1
"""Seconds."""

_SECONDS = r"\d{1,6}(?:\.\d+)?"
_CLOCK = rf"(?:\d{{1,3}}:){{0,2}}{_SECONDS}"
_UNITS = rf"(?:(\d{{1,3}})h)?(?:(\d{{1,3}})m)?(?:({_SECONDS})s?)?"


def clip_times(text: str, film: Timeline) -> tuple[float, float]:
    """From the start of FROM to the end of TO. One name alone stands for both."""
    named = {name: (cue.start, cue.end) for cue in film.cues() for name in (usual_name(cue.name), cue.name)}
    time = 0.0
    for chapter in film.chapters():
        named[chapter.about.name] = time, (time := time + chapter.seconds)
    named[""] = 0, film.seconds
    ends = _ends("".join(text.lower().split()))
    stand_ins = retired_among(ends, "--clip")
    first, last = (stand_ins.get(end) or end for end in ends)
    start, end = _span(first, named)[0], min(film.seconds, _span(last, named)[1])
    if end - start < SHORTEST:
        raise HanoiError(
            f"--clip {text} would run from {clock(start)} to {clock(end)}, "
            f"in a film of {clock(film.seconds)}: give the earlier end first."
        )
    return start, end


def _ends(text: str) -> tuple[str, str]:
    if "-" in text:
        first, _, last = text.partition("-")
        return first, last
    fields = text.split(":")
    if len(fields) % 2 == 0:
        return ":".join(fields[: len(fields) // 2]), ":".join(fields[len(fields) // 2 :])
    if len(fields) == 1 and text[:1].isalpha():
        return text, text
    raise HanoiError(
        f"--clip {text} has no clear ends: write it like rules.goal:rules.two, 90:120 or 1:30-2:00."
    )


def _span(text: str, named: dict[str, tuple[float, float]]) -> tuple[float, float]:
    if text in named:
        return named[text]
    if re.fullmatch(_CLOCK, text):
        fields = text.split(":")
    elif units := re.fullmatch(_UNITS, text):
        fields = list(units.groups("0"))
    else:
        raise unknown("cue or chapter", text, filter(None, named))
    seconds = sum(float(field) * 60**place for place, field in enumerate(reversed(fields)))
    return seconds, seconds
