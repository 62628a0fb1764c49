"""From a timeline to its files: the video, its subtitles, and perhaps a video for each chapter."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.video import subtitles
from hanoi_render.export.video.clock import cues_on_frames, segments
from hanoi_render.export.video.muxer import join
from hanoi_render.export.video.worker_pool import film_segments
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import check_writable, replacing

LONGEST = 2 * 60 * 60
"""Seconds."""


def save_video(
    timeline: Timeline, path: Path, fps: float, subtitled: bool, singles: Sequence[Path] = ()
) -> list[Path]:
    """`singles` has a path for each chapter, or none."""
    if timeline.seconds > LONGEST:
        raise HanoiError(
            "The video would last over two hours: show a part with --range A:B, or set --duration."
        )
    container, rate = path.suffix.lower().removeprefix("."), Fraction(fps).limit_denominator(1001)
    cues = list(cues_on_frames(timeline, rate))
    language = timeline.about.language
    texts = (
        {".srt": subtitles.srt(cues, language), ".vtt": subtitles.vtt(cues, language)} if subtitled else {}
    )
    paths = [path, *map(path.with_suffix, texts), *singles]
    for each in paths:
        check_writable(each)
    with replacing() as draft, TemporaryDirectory(prefix="hanoi-") as scratch:
        draft(path)
        parts = film_segments(timeline, rate, container, Path(scratch))
        join(timeline, rate, parts, container, draft(path))
        for ending, text in texts.items():
            draft(path.with_suffix(ending)).write_bytes(text.encode())
        rest = iter(parts)
        for single, chapter in zip(singles, timeline.chapters(), strict=False):
            join(chapter, rate, [next(rest) for _ in segments(chapter)], container, draft(single))
    return paths
