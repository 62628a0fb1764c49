"""From a timeline to its files: the video, its subtitles, and perhaps a video for each chapter."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.video import subtitles
from hanoi_render.export.video.clock import cues_on_frames, segments
from hanoi_render.export.video.filming import film_segments
from hanoi_render.export.video.muxer import join
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.files import check_not_foreign, check_writable, is_foreign, replacing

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
    for each in (path, *singles):
        check_writable(each)
        check_not_foreign(each, derived=each != path)
    for ending in texts:
        if not is_foreign(path.with_suffix(ending)):
            check_writable(path.with_suffix(ending))
    beside = []
    with replacing() as draft, TemporaryDirectory(prefix="hanoi-") as scratch:
        draft(path)
        parts = film_segments(timeline, rate, container, Path(scratch))
        join(timeline, rate, parts, container, draft(path))
        for ending, text in texts.items():
            beside.append(_place_for(path.with_suffix(ending), text.encode()))
            draft(beside[-1], derived=True).write_bytes(text.encode())
        rest = iter(parts)
        for single, chapter in zip(singles, timeline.chapters(), strict=False):
            join(
                chapter, rate, [next(rest) for _ in segments(chapter)], container, draft(single, derived=True)
            )
    return [path, *beside, *singles]


def _place_for(usual: Path, text: bytes) -> Path:
    """Subtitles that the teacher has edited stay, and the new ones go beside them."""
    others = (usual.with_stem(f"{usual.stem}.new{number if number > 1 else ''}") for number in count(1))
    path = next(each for each in chain([usual], others) if not is_foreign(each, text))
    if path != usual:
        log.warning(
            f"{usual} was edited, or written elsewhere, so it stays: the new subtitles are in {path}."
        )
    return path
