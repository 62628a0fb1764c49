"""A film's contents as text."""

from collections.abc import Iterator

from hanoi_render.drawing.timeline import Timeline


def chapters(film: Timeline) -> Iterator[str]:
    for each in [*film.chapters(), film]:
        minutes, seconds = divmod(round(each.seconds), 60)
        yield f"{each.about.name or 'total':<12}{minutes:>3}:{seconds:02}  {each.about.title}"


def cues(film: Timeline) -> Iterator[str]:
    return (f"{cue.name:<21} {cue.text}" for cue in film.cues())
