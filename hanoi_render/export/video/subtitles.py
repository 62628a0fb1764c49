"""The cues as SubRip and WebVTT files."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import accumulate, pairwise

from hanoi_render.drawing.line_breaks import balanced, pauses, wrapped
from hanoi_render.drawing.timeline import SAMPLE_RATE, TimedCue, Timeline
from hanoi_render.export.video.clock import cues_on_frames, exact_rate
from hanoi_render.locales.language import Breaks, Language

MOST_LINES = 2
"""As subtitle style guides ask."""
_SHORTEST = 9
"""Characters. A shorter subtitle would flash by: it is avoided, or gets the time of this many."""

# SubRip has no escapes, and players take <tags> and {\codes} in it as styling. A word joiner disarms them.
_INERT = str.maketrans({"<": "<\u2060", "{": "{\u2060"})


def files(timeline: Timeline, fps: float) -> dict[str, bytes]:
    """By their endings."""
    cues, language = list(cues_on_frames(timeline, exact_rate(fps))), timeline.about.language
    return {".srt": srt(cues, language).encode(), ".vtt": vtt(cues, language).encode()}


def srt(cues: Iterable[TimedCue], language: Language) -> str:
    return "".join(
        f"{number}\n{times.replace('.', ',')}\n{text.translate(_INERT).replace('-->', '→')}\n\n"
        for number, (times, text) in enumerate(_entries(cues, language), 1)
    )


def vtt(cues: Iterable[TimedCue], language: Language) -> str:
    return "WEBVTT\n\n" + "".join(
        f"{times}\n{escape(text, quote=False)}\n\n" for times, text in _entries(cues, language)
    )


def _entries(cues: Iterable[TimedCue], language: Language) -> Iterator[tuple[str, str]]:
    """A long cue becomes several. They share its speech by their lengths, and the last stays to its end."""
    room, rules = language.subtitle_length, language.breaks
    for cue in cues:
        pieces = _pieces(cue.text, room, rules)
        seconds = min(cue.end - cue.start, len(cue.sound) / 2 / SAMPLE_RATE or cue.end - cue.start)
        *before, total = accumulate((max(_SHORTEST, len(piece)) for piece in pieces), initial=0)
        times = [*(cue.start + seconds * characters / total for characters in before), cue.end]
        for piece, (start, end) in zip(pieces, pairwise(times), strict=True):
            yield f"{_clock(start)} --> {_clock(end)}", "\n".join(balanced(piece, room, len, rules))


def _pieces(text: str, room: int, rules: Breaks) -> list[str]:
    """Stretches that fit a subtitle: cut at the clause nearest the middle, or failing that between words."""
    lines = wrapped(text, room, len, rules)
    if len(lines) <= MOST_LINES:
        return [text]
    fair = [cut for cut in pauses(text, rules) if _SHORTEST <= cut <= len(text) - _SHORTEST]
    if fair:
        cut = min(fair, key=lambda cut: abs(cut - len(text) / 2))
    else:
        cut = len(balanced(text, len(text) * 0.6, len, rules)[0])
    return _pieces(text[:cut].strip(), room, rules) + _pieces(text[cut:].strip(), room, rules)


def _clock(time: float) -> str:
    seconds, milliseconds = divmod(round(time * 1000), 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{milliseconds:03}"
