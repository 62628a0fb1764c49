"""Saving runs and lectures: which timeline is made for the file that is asked for."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

from hanoi_render.api.output import OutFile
from hanoi_render.api.pages import lecture_extras
from hanoi_render.api.pictures import picture_timeline, save_picture
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.lecture.settings import Video
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import deriving, replacing
from hanoi_render.views.cycle import timeline_of
from hanoi_render.views.look import Look
from hanoi_render.views.timing import Timing

_LOOK, _TIMING, _VIDEO = Look(), Timing(), Video()


def save(
    run: Run,
    path: str | Path,
    *,
    look: Look = _LOOK,
    timing: Timing = _TIMING,
    video: Video = _VIDEO,
    max_bytes: int | None = None,
    explain: bool = False,
) -> list[Path]:
    """Draws a run in the format that the path's ending names, and returns the files written.

    A video, or a page with a voice, holds the explained film. With `explain` any other format does too.
    """
    if not isinstance(run, Run):
        raise TypeError(
            f"save takes a Run first, as in save(solve(Puzzle(4)), path), not {type(run).__name__}."
        )
    output = OutFile(path, max_bytes, mute=video.mute)
    explain = explain or output.format.video or (video.spoken and output.format.sound)
    subject = "plain" if video.plain else "explained" if explain else "picture"
    labelled = run.solver and run.puzzle.labels != Puzzle(pegs=run.puzzle.pegs).labels
    look, timing, video = output.applicable(subject, look, timing, video, ["--labels"] if labelled else [])
    if video.short and output.format.video and not look.size:
        width, height = video.size_and_rate()[0]
        look = replace(look, size=(height, width))  # Upright, for a phone.
    with replacing() as draft:
        if subject == "picture":
            return save_picture(run, output, look, timing, draft)
        film = partial(_run_film, run, video)
        return output.write(draft, film, *output.for_film(look, timing, video), subtitled=not video.captions)


def _run_film(run: Run, video: Video, look: Look, timing: Timing) -> Timeline:
    first, last = timing.span(run)
    if first == last and run.count:
        raise HanoiError("A video needs at least one move: give a --range of some, or draw a .png.")
    if video.plain:
        return timeline_of(run, look, replace(timing, smooth=True), "dark")
    from hanoi_render.lecture.films import explained_film

    whole = explained_film(run, look, timing, video)
    return replace(whole, about=whole.about._replace(loop=timing.loop))


def save_for_readme(
    run: Run, path: str | Path, *, look: Look = _LOOK, timing: Timing = _TIMING, max_bytes: int | None = None
) -> tuple[list[Path], str]:
    """Draws NAME-light and NAME-dark, and returns them with the HTML that shows the fitting one."""
    from hanoi_render.api import readme

    light, dark = versions = readme.versions(Path(path), look)
    # Even a bare picture has words here: they describe it in the HTML.
    _, timing, _ = OutFile(light, max_bytes).applicable("picture", _LOOK, timing, _VIDEO)
    with deriving(light, dark), replacing() as draft:
        for file, its_look in versions.items():
            save_picture(run, OutFile(file, max_bytes), its_look, timing, draft)
    description = picture_timeline(run, look, timing).about.description
    return [light, dark], readme.snippet(light, dark, " ".join(filter(None, [look.title, description])))


def save_lecture(
    puzzle: Puzzle,
    path: str | Path,
    *,
    chapters: Sequence[str | Path] = (),
    split: bool = False,
    look: Look = _LOOK,
    video: Video = _VIDEO,
    fps: float | None = None,
    vary_disks: bool = False,
) -> list[Path]:
    """Renders the lecture, or some chapters, in any format. Returns the file, any subtitles and any parts.

    With `vary_disks` each chapter takes the number of disks that suits it, and not the puzzle's.
    """
    output = OutFile(path, split=split, mute=video.mute)
    look, timing, video = output.applicable("lecture", look, Timing(fps=fps), video)
    film = partial(_lecture, puzzle, chapters, video, vary_disks)
    look, timing = output.for_film(look, timing, video)
    paged = lecture_extras(film, puzzle, look, timing, video) if output.format.least_fps else nullcontext()
    with replacing() as draft, paged as extras:
        return output.write(draft, film, look, timing, subtitled=True, extras=extras)


def _lecture(
    puzzle: Puzzle, chapters: Sequence[str | Path], video: Video, vary_disks: bool, look: Look, _: Timing
) -> Timeline:
    from hanoi_render.lecture.films import lecture_film

    return lecture_film(puzzle, chapters, look, video, vary_disks)
