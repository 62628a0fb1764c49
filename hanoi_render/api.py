"""Saving runs and lectures. The command line is a thin layer over these functions."""

from collections.abc import Sequence
from pathlib import Path

from hanoi_render.errors import HanoiError
from hanoi_render.export.formats import FORMATS
from hanoi_render.export.saving import save_picture
from hanoi_render.export.video.extra import require_video_extra
from hanoi_render.files import check_writable, replacing
from hanoi_render.lecture.settings import VIDEO_ENDINGS, Video
from hanoi_render.puzzle import Puzzle, Run, State
from hanoi_render.views.frames import Frames
from hanoi_render.views.look import Look
from hanoi_render.views.picture import StatePicture
from hanoi_render.views.timing import Moment, Still, Timing

_LOOK, _TIMING, _VIDEO = Look(), Timing(), Video()
_NOTEBOOK_MOVES = 255


def save(
    run: Run,
    path: str | Path,
    *,
    look: Look = _LOOK,
    timing: Timing = _TIMING,
    video: Video = _VIDEO,
    max_bytes: int | None = None,
) -> list[Path]:
    """Draws a run in the format that the path's ending names, and returns the files written."""
    if not isinstance(run, Run):
        raise TypeError(
            f"save takes a Run first, as in save(solve(Puzzle(4)), path), not {type(run).__name__}."
        )
    path = check_output(path)
    if path.suffix.lower() in VIDEO_ENDINGS:
        from hanoi_render.export.video.saving import save_film
        from hanoi_render.lecture.films import film_of_run

        if max_bytes:
            raise HanoiError("--max-bytes is for pictures: for a smaller video, use --quality draft.")
        return save_film(film_of_run(run, look, timing, video), path, subtitled=not video.captions)
    if video != _VIDEO:
        raise HanoiError(
            f"{path} is a picture: leave out the Video and Narration options, or write an .mp4 or .webm."
        )
    with replacing() as draft:
        return save_picture(run, path, look, timing, max_bytes, draft)


def save_for_readme(
    run: Run, path: str | Path, *, look: Look = _LOOK, timing: Timing = _TIMING, max_bytes: int | None = None
) -> tuple[list[Path], str]:
    """Draws NAME-light and NAME-dark, and returns them with the HTML that shows the fitting one."""
    from hanoi_render.export import readme

    path = Path(path)
    if path.suffix.lower() not in FORMATS.keys() - {".pdf"} or "{move" in path.name:
        raise HanoiError(f"A README cannot show {path}: give -o one .gif, .svg, .webp, .apng or .png file.")
    versions = readme.versions(path, look)
    light, dark = map(check_output, versions)
    with replacing() as draft:
        for file, its_look in versions.items():
            save_picture(run, file, its_look, timing, max_bytes, draft)
    return [light, dark], readme.snippet(light, dark, FORMATS[path.suffix.lower()].frames(run, look, timing))


def save_lecture(
    puzzle: Puzzle,
    path: str | Path,
    *,
    chapters: Sequence[str] = (),
    split: bool = False,
    look: Look = _LOOK,
    video: Video = _VIDEO,
    fps: float | None = None,
) -> list[Path]:
    """Renders the lecture, or some of its chapters, and returns the video, its subtitles and any parts."""
    if Path(path).suffix.lower() not in VIDEO_ENDINGS:
        raise HanoiError(f"A lecture is a video: end {path} in {' or '.join(VIDEO_ENDINGS)}.")
    path = check_output(path)

    from hanoi_render.export.video.saving import save_film
    from hanoi_render.lecture.films import film_of_lecture

    return save_film(film_of_lecture(puzzle, chapters, look, video, fps), path, subtitled=True, split=split)


def check_output(path: str | Path) -> Path:
    """Refuses an unknown ending, a format whose extra is missing, or a place that cannot be written."""
    path = Path(path)
    if path.suffix.lower() not in (endings := [*FORMATS, *VIDEO_ENDINGS]) and not path.is_dir():
        raise HanoiError(f"The ending of {path} names no format: end it in one of {', '.join(endings)}.")
    if "{move" in str(path.parent):
        raise HanoiError("{move} can stand only in the file's own name, as in steps/step-{move}.png.")
    if path.suffix.lower() in VIDEO_ENDINGS:
        if "{move" in path.name:
            raise HanoiError("{move} gives a still for each state: end the name in .png, .svg or .pdf.")
        require_video_extra()
    check_writable(path)
    return path


def notebook_html(subject: object) -> str:
    """A state as a still, or a run as an animation (of its first moves, if it is long)."""
    import base64
    from html import escape

    from hanoi_render.export.vector.svg import document

    if isinstance(subject, State):
        picture = StatePicture(subject)
        frames = Frames(picture, Still(picture.run, Moment(0, subject)), loop=False)
    else:
        assert isinstance(subject, Run)
        timing = Timing(smooth=subject.count < 64, range=(0, min(subject.count, _NOTEBOOK_MOVES)))
        frames = FORMATS[".svg"].frames(subject, _LOOK, timing)
    # Inside an <img>, the ids and styles of one picture cannot reach another on the same page.
    data = base64.b64encode(document(frames).encode()).decode()
    return f'<img alt="{escape(frames.description)}" src="data:image/svg+xml;base64,{data}">'
