"""The cues as SubRip and WebVTT files."""

from collections.abc import Iterator
from html import escape

from hanoi_render.lecture.storyboard import Film

# SubRip has no escapes, and players take <tags> and {\codes} in it as styling. A word joiner disarms them.
_INERT = str.maketrans({"<": "<\u2060", "{": "{\u2060"})


def srt(film: Film) -> str:
    return "".join(
        f"{number}\n{times.replace('.', ',')}\n{text.translate(_INERT).replace('-->', '→')}\n\n"
        for number, (times, text) in enumerate(_entries(film), 1)
    )


def vtt(film: Film) -> str:
    return "WEBVTT\n\n" + "".join(
        f"{times}\n{escape(text, quote=False)}\n\n" for times, text in _entries(film)
    )


def _entries(film: Film) -> Iterator[tuple[str, str]]:
    def clock(frame: int) -> str:
        seconds, milliseconds = divmod(round(frame * 1000 / film.screen.fps), 1000)
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{milliseconds:03}"

    return ((f"{clock(start)} --> {clock(end)}", cue.text) for cue, start, end in film.cues())
