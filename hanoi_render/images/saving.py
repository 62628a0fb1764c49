"""From a run to picture files: one, one for each state, or one made to fit a number of bytes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from hanoi_render.board.frames import Frames
from hanoi_render.board.timing import FEWEST_STEPS, Timing
from hanoi_render.errors import HanoiError, log
from hanoi_render.files import Draft
from hanoi_render.images.formats import FORMATS, SMOOTH_FPS, Format
from hanoi_render.puzzle import Run
from hanoi_render.style.look import Look

HEAVY = 5_000_000
"""Bytes. GitHub's image proxy is reported to refuse more."""
LEAST_WIDTH = 240

_MOVE = re.compile(r"\{move(?::0?(\d)d?)?\}")


def save_picture(
    run: Run, path: Path, look: Look, timing: Timing, max_bytes: int | None, draft: Draft
) -> list[Path]:
    kind = FORMATS[path.suffix.lower()]
    if _MOVE.search(path.name):
        if max_bytes:
            raise HanoiError("--max-bytes fits one file, and {move} makes many: lower --size instead.")
        return list(_each_state(kind._replace(animated=False).frames(run, look, timing), kind, path, draft))
    frames = kind.frames(run, look, timing)
    if frames.schedule.note:
        log.warning(frames.schedule.note)
    kind.write(frames, draft(path))
    if max_bytes:
        _fit(kind, frames, timing, draft(path), max_bytes)
    if (size := draft(path).stat().st_size) > HEAVY and path.suffix.lower() != ".pdf":
        log.warning(f"{path} is {size / 1e6:.1f} MB, and GitHub may not show over 5 MB: try --max-bytes 5M.")
    return [path]


def _each_state(frames: Frames, kind: Format, pattern: Path, draft: Draft) -> Iterator[Path]:
    for frame in frames.each():
        number, refused = frame.moment.number + frame.moment.refused, "-refused" * frame.moment.refused
        name = _MOVE.sub(lambda field: f"{number:0{field[1] or 1}}{refused}", pattern.name)  # noqa: B023
        path = pattern.with_name(name)
        kind.write(frames.still(frame.moment), draft(path))
        yield path


def _fit(kind: Format, frames: Frames, timing: Timing, file: Path, max_bytes: int) -> None:
    """Rewrites the file until it is small enough: with fewer frames a second, then with fewer pixels."""
    run, look, first = frames.picture.run, frames.picture.look, frames
    fps = first_fps = timing.fps or SMOOTH_FPS
    slowest = max(10, FEWEST_STEPS / frames.schedule.move_time) if timing.smooth and kind.animated else fps
    while (excess := file.stat().st_size / max_bytes) > 1:
        width, height = frames.picture.size
        if fps > slowest:
            fps = max(slowest, min(fps - 1, int(fps / excess)))
            timing = replace(timing, fps=fps)
        elif kind.raster and width > LEAST_WIDTH:
            scale = max(LEAST_WIDTH / width, min(0.95, excess**-0.7))
            look = replace(look, size=(round(width * scale), max(64, round(height * scale))))
        else:
            raise HanoiError(
                f"The picture takes {file.stat().st_size:,} bytes at the least, over {max_bytes:,}: "
                "raise --max-bytes, or show fewer moves with --range or --duration."
            )
        frames = kind.frames(run, look, timing)
        kind.write(frames, file)
    changes = [f"the frame rate from {first_fps:g} to {fps:.3g}"] * (fps != first_fps)
    if frames.picture.size != first.picture.size:
        changes.append("the size from {}x{} to {}x{}".format(*first.picture.size, *frames.picture.size))
    if changes:
        log.warning(f"To fit in {max_bytes:,} bytes, lowered {' and '.join(changes)}.")
