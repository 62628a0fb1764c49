"""MP4 and WebM: the segments are filmed once, and joined into the whole and into any file for a chapter."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.video.clock import exact_rate, segments
from hanoi_render.export.video.filming import film_segments
from hanoi_render.export.video.muxer import join
from hanoi_render.export.video.soundtrack import encode, soundtrack
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.workers import TaskFailure, on_all_cores


def _write(
    container: str, timeline: Timeline, path: Path, fps: float, parts: Sequence[Path], mute: bool = False
) -> None:
    rate, films = exact_rate(fps), [timeline, *timeline.chapters()[: len(parts)]]
    with TemporaryDirectory(prefix="hanoi-") as scratch:
        sounds = [
            None if mute else Path(scratch, f"sound-{index}.{container}") for index in range(len(films))
        ]
        tasks = [soundtrack(film, rate, sound) for film, sound in zip(films, sounds, strict=True) if sound]
        with on_all_cores(encode, tasks, most=2) as results:
            filmed = film_segments(timeline, rate, container, Path(scratch))
            for _, result in results:
                if isinstance(result, TaskFailure):
                    raise HanoiError(
                        f"The sound failed, so nothing was written: {result.cause.rstrip('.')}; "
                        f"check that there is free memory, and room in {Path(scratch).parent}."
                    )
        join(timeline, rate, filmed, sounds[0], container, path)
        rest = iter(filmed)
        for chapter, sound, part in zip(films[1:], sounds[1:], parts, strict=True):
            join(chapter, rate, [next(rest) for _ in segments(chapter)], sound, container, part)


mp4, webm = partial(_write, "mp4"), partial(_write, "webm")
