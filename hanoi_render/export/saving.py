"""From a run to picture files: one, one for each state, or one made to fit a number of bytes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from PIL import Image

from hanoi_render.errors import HanoiError, log
from hanoi_render.export.formats import FORMATS, SMOOTH_FPS, Format
from hanoi_render.files import Draft
from hanoi_render.puzzle import Run
from hanoi_render.views.frames import Frames
from hanoi_render.views.look import SIDES, Look
from hanoi_render.views.timing import FEWEST_STEPS, Timing

HEAVY = 5_000_000
"""Bytes. GitHub's image proxy is reported to refuse more."""
LEAST_WIDTH = 240

_MOVE = re.compile(r"\{move(?::0?(\d)d?)?\}")


def save_picture(
    run: Run, path: Path, look: Look, timing: Timing, max_bytes: int | None, draft: Draft
) -> list[Path]:
    kind = FORMATS[path.suffix.lower()]
    if max_bytes is not None and max_bytes < 1:
        raise HanoiError(f"Nothing fits in {max_bytes} bytes: raise --max-bytes.")
    if "{move" in _MOVE.sub("", path.name):
        raise HanoiError(
            f"{path.name} has a field that is not understood: write {{move}}, or {{move:03}} to pad."
        )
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
    run, look = frames.picture.run, frames.picture.look
    fps = first_fps = timing.fps or SMOOTH_FPS
    slowest = max(10, FEWEST_STEPS / frames.schedule.move_time) if timing.smooth and kind.animated else fps
    size = first_size = _size(file) if kind.raster else (0, 0)
    while (excess := file.stat().st_size / max_bytes) > 1:
        width, height = size
        too_large = HanoiError(
            f"The picture takes {file.stat().st_size:,} bytes at the least, over {max_bytes:,}: "
            "raise --max-bytes, or show fewer moves with --range or --duration."
        )
        if fps > slowest:
            fps = max(slowest, min(fps - 1, int(fps / excess)))
            timing = replace(timing, fps=fps)
        elif width > LEAST_WIDTH:
            scale = max(LEAST_WIDTH / width, 0.7, min(0.95, excess**-0.7))
            size = round(width * scale), max(SIDES[0], round(height * scale))
            look = replace(look, size=size)
        else:
            raise too_large
        try:
            kind.write(kind.frames(run, look, timing), file)
        except HanoiError:  # It cannot be read at this size.
            raise too_large from None
    changes = [f"the frame rate from {first_fps:g} to {fps:.3g}"] * (fps != first_fps)
    changes += ["the size from {}x{} to {}x{}".format(*first_size, *size)] * (size != first_size)
    if changes:
        log.warning(f"To fit in {max_bytes:,} bytes, lowered {' and '.join(changes)}.")


def _size(file: Path) -> tuple[int, int]:
    """As written: a sheet is larger than the picture of one state."""
    with Image.open(file) as image:
        return image.size
