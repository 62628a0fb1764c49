"""A film's contents as text."""

from collections.abc import Iterator

from hanoi_render.lecture.storyboard import Film


def chapters(film: Film) -> Iterator[str]:
    def row(name: str, frames: int, title: str) -> str:
        minutes, seconds = divmod(round(frames / film.screen.fps), 60)
        return f"{name:<12}{minutes:>3}:{seconds:02}  {title}"

    yield from (row(chapter.name, chapter.frames, chapter.title) for chapter in film.chapters)
    yield row("total", film.frames, film.title)


def cues(film: Film) -> Iterator[str]:
    return (f"{cue.name:<22}{cue.text}" for cue, _, _ in film.cues())
