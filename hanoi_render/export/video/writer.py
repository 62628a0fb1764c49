"""MP4 and WebM: the segments are filmed once, and joined into the whole and into any file for a chapter."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.video.clock import exact_rate, segments
from hanoi_render.export.video.filming import film_segments
from hanoi_render.export.video.muxer import join


def _write(
    container: str, timeline: Timeline, path: Path, fps: float, parts: Sequence[Path], mute: bool = False
) -> None:
    rate = exact_rate(fps)
    with TemporaryDirectory(prefix="hanoi-") as scratch:
        filmed = film_segments(timeline, rate, container, Path(scratch))
        join(timeline, rate, filmed, container, path, mute)
        rest = iter(filmed)
        for part, chapter in zip(parts, timeline.chapters(), strict=False):
            join(chapter, rate, [next(rest) for _ in segments(chapter)], container, part, mute)


mp4, webm = partial(_write, "mp4"), partial(_write, "webm")
