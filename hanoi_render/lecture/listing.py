"""A film's contents as text."""

from collections.abc import Iterator
from itertools import accumulate

from hanoi_render.drawing.timeline import Timeline


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def chapters(film: Timeline) -> Iterator[str]:
    for each in [*film.chapters(), film]:
        yield f"{each.about.name or 'total':<12}{clock(each.seconds):>6}  {each.about.title}"


def starts(film: Timeline) -> Iterator[str]:
    """As a video site's description lists them."""
    parts = film.chapters()
    for chapter, start in zip(parts, accumulate((each.seconds for each in parts), initial=0.0), strict=False):
        yield f"{clock(start)} {chapter.about.title}"


def cues(film: Timeline) -> Iterator[str]:
    return (f"{cue.name:<21} {cue.text}" for cue in film.cues())
