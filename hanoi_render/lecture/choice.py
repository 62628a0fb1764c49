"""Reads --chapters: names, ranges of them, and files of the teacher's own."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.chapters.own import OwnChapter
from hanoi_render.lecture.stage import Story
from hanoi_render.locales.retired import MOVED
from hanoi_render.support.errors import HanoiError, unknown


def chosen_chapters(names: Sequence[str | Path] | str, usual: Iterable[str] = CHAPTERS) -> dict[str, Story]:
    """By their names, in order. Choosing none is choosing the usual ones."""
    written = (str(name).strip() for name in (names.split(",") if isinstance(names, str) else names))
    chosen: dict[str, Story] = {}
    for entry in dict.fromkeys(filter(None, written)):
        if entry.lower().endswith(".py"):
            own = OwnChapter(Path(entry))
            if own.name in CHAPTERS or own.name in chosen:
                raise HanoiError(f"{entry}: there is a chapter named {own.name!r} already; rename the file.")
            chosen[own.name] = own
        else:
            chosen |= {name: CHAPTERS[name] for name in _range(entry)}
    return chosen or {name: CHAPTERS[name] for name in usual}


def with_moved_lines(chosen: dict[str, Story], clip: str) -> dict[str, Story]:
    """If the clip names a line that has left a chosen chapter, the one that has it now follows that one."""
    whole: dict[str, Story] = {}
    for name, story in chosen.items():
        whole[name] = story
        for cue, home in MOVED.items():
            if cue.startswith(f"{name}.") and cue in clip.lower() and home not in chosen:
                whole[home] = CHAPTERS[home]
    return whole


def _range(entry: str) -> list[str]:
    names = list(CHAPTERS)
    first, colon, last = map(str.strip, entry.partition(":"))
    ends = (first or names[0], last or names[-1]) if colon else (first, first)
    for end in ends:
        if end not in names:
            raise unknown("chapter", end, names)
    start, stop = map(names.index, ends)
    if start > stop:
        raise HanoiError(f"The chapter {last} comes before {first}: write {last}:{first}.")
    return names[start : stop + 1]
