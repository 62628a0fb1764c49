"""Saving runs and lectures. The command line is a thin layer over these functions.

Here it is decided that a video is an explained, dark film and a picture a plain, light one.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hanoi_render.api.pictures import picture_timeline, save_picture, timing_for
from hanoi_render.export.formats import FORMATS, MOST_FPS
from hanoi_render.export.video.extra import require_video_extra
from hanoi_render.lecture.settings import LECTURE_PICTURE, QUALITIES, VIDEO_ENDINGS, Video
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.files import check_writable, deriving, replacing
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
) -> list[Path]:
    """Draws a run in the format that the path's ending names, and returns the files written."""
    if not isinstance(run, Run):
        raise TypeError(
            f"save takes a Run first, as in save(solve(Puzzle(4)), path), not {type(run).__name__}."
        )
    path = check_output(path)
    look, video = replace(look, script=video.script or look.script), replace(video, script=None)
    if (kind := FORMATS.get(path.suffix.lower())) is None:
        if max_bytes:
            raise HanoiError("--max-bytes is for pictures: for a smaller video, use --quality draft.")
        return _save_video(run, path, look, timing, video)
    if video.spoken and kind.sound:
        if max_bytes:
            raise HanoiError("--max-bytes cannot shrink speech: leave it out, or the Narration options.")
        from hanoi_render.lecture.films import explained_film

        timing = timing_for(path, timing)
        film, fps = explained_film(run, look, timing, video), timing.fps or LECTURE_PICTURE[1]
        kind.check(film, fps)
        with replacing() as draft:
            kind.write(film, draft(path), fps)
        return [path]
    if video != _VIDEO:
        raise HanoiError(
            f"{path} is a picture: leave out the Video and Narration options, or write an .mp4 or .webm."
        )
    with replacing() as draft:
        return save_picture(run, path, look, timing, max_bytes, draft)


def _save_video(run: Run, path: Path, look: Look, timing: Timing, video: Video) -> list[Path]:
    from hanoi_render.export.video.saving import save_video
    from hanoi_render.lecture.films import explained_film

    first, last = timing.span(run)
    if first == last and run.count:
        raise HanoiError(
            "A video needs at least one move: give a --range of some, or write the one state as a .png."
        )
    look, fps = _video_format(look, video, timing.fps)
    if not video.plain:
        return save_video(explained_film(run, look, timing, video), path, fps, subtitled=not video.captions)
    timeline = timeline_of(run, look, replace(timing, smooth=True), "dark")
    if note := timeline.schedule(fps).note:
        log.warning(note)
    return save_video(timeline, path, fps, subtitled=False)


def save_for_readme(
    run: Run, path: str | Path, *, look: Look = _LOOK, timing: Timing = _TIMING, max_bytes: int | None = None
) -> tuple[list[Path], str]:
    """Draws NAME-light and NAME-dark, and returns them with the HTML that shows the fitting one."""
    from hanoi_render.api import readme

    path = Path(path)
    kind = FORMATS.get(path.suffix.lower())
    if not (kind and kind.inline) or "{move" in path.name:
        raise HanoiError(f"A README cannot show {path}: give -o one .gif, .svg, .webp, .apng or .png file.")
    versions, timing = readme.versions(path, look), timing_for(path, timing)
    light, dark = map(check_output, versions)
    with deriving(light, dark), replacing() as draft:
        for file, its_look in versions.items():
            save_picture(run, file, its_look, timing, max_bytes, draft)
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
    from hanoi_render.lecture.films import lecture_film

    path = check_output(path)
    if "{move" in path.name:
        raise HanoiError("{move} numbers the states of one run: for a lecture, write a .pdf or use --split.")
    Timing(fps=fps)  # Refuses a rate that is out of bounds.
    if kind := FORMATS.get(path.suffix.lower()):
        if video.spoken and not kind.sound:
            raise HanoiError(
                f"{path} has no sound: leave out the Narration options, or write an .mp4 or .webm."
            )
        fps = timing_for(path, Timing(fps=fps)).fps
        size, usual_fps = LECTURE_PICTURE if video.quality == _VIDEO.quality else QUALITIES[video.quality]
        look, fps = replace(look, size=look.size or size), fps or min(usual_fps, MOST_FPS)
    else:
        look, fps = _video_format(look, video, fps)
    film = lecture_film(puzzle, chapters, look, video, vary_disks)
    singles = {
        path.with_stem(f"{path.stem}-{number:02}-{chapter.about.name}"): chapter
        for number, chapter in enumerate(film.chapters() if split else (), 1)
    }
    if kind is None:
        from hanoi_render.export.video.saving import save_video

        return save_video(film, path, fps, subtitled=True, singles=list(singles))
    kind.check(film, fps)
    for single in singles:
        check_writable(single)
    with replacing() as draft:
        for file, timeline in {path: film, **singles}.items():
            kind.write(timeline, draft(file, derived=file != path), fps)
    return [path, *singles]


def _video_format(look: Look, video: Video, fps: float | None) -> tuple[Look, float]:
    if look.transparent:
        raise HanoiError("A video cannot be transparent: leave out --transparent, or write a .webp or .apng.")
    usual_size, usual_fps = QUALITIES[video.quality]
    width, height = look.size or usual_size
    if width % 2 or height % 2:
        width, height = width + width % 2, height + height % 2
        log.warning(f"A video's sides must be even: using {width}x{height}.")
    return replace(look, size=(width, height)), fps or usual_fps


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
