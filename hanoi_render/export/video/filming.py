"""Gets a video's segments: from the cache, or from workers, which are fed their drawings."""

import os
import tempfile
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache as once
from functools import partial
from pathlib import Path
from typing import Any

from hanoi_render.drawing.shapes import Drawing, Shape
from hanoi_render.drawing.timeline import Clippable, Timeline, at_constant_rate, video_frames
from hanoi_render.export.fingerprint import Drawings
from hanoi_render.export.video.clock import segments
from hanoi_render.export.video.fingerprint import fingerprint
from hanoi_render.export.video.screen import Screen, SegmentJob
from hanoi_render.support import cache
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.progress import progress
from hanoi_render.support.workers import TaskFailure, cores, on_all_cores

MOST_WORKERS = 4
"""Each takes about 400 MB at 1080p."""
LONG_FILM = 120
"""Seconds. Past this, the wait for a film matters more than its bytes."""
_MOST_HELD = 2000
"""Frames. The drawings of a longer segment are made twice rather than kept in memory."""


def encoder_threads(jobs: int) -> int:
    """With few jobs, a spare thread uses a core that has run out of them. With many it only costs time."""
    workers = min(jobs, cores(), MOST_WORKERS)
    return min(8, cores() // workers + (1 if jobs < 8 * workers else 0))


def film_segments(timeline: Timeline, fps: Fraction, container: str, folder: Path) -> list[Path]:
    """Writes a silent file for each segment in a scratch folder. Those of a film are cached."""
    parts, screen = segments(timeline), Screen(timeline.canvas.size, fps, timeline.canvas.background)
    quick = container == "mp4" and timeline.seconds > LONG_FILM
    settings = container, screen, encoder_threads(len(parts)), quick
    jobs = [SegmentJob(*settings, video_frames(part, float(fps))) for part in parts]
    paths = [folder / f"{index}.{container}" for index in range(len(parts))]
    begun: list[tuple[int, str | None]] = []
    done = [0] * len(parts)

    def messages(index: int, drawings: Drawings) -> Iterator[object]:
        yield paths[index], jobs[index]
        places: dict[Shape, int] = {}
        for drawing, frames in drawings:
            yield [places.get(shape, shape) for shape in drawing], frames
            places = {shape: place for place, shape in enumerate(drawing)}
            done[index] += frames
            report(sum(done))

    def tasks() -> Iterator[Iterator[object]]:
        # The longest first, so that no worker is left with a long one at the end.
        for index in sorted(range(len(parts)), key=lambda index: -jobs[index].frames):
            part, job = parts[index], jobs[index]
            drawn = partial(at_constant_rate, part, float(fps))
            held: Callable[[], Drawings] = once(partial(list, drawn()))
            drawings = held if isinstance(part, Clippable) and job.frames <= _MOST_HELD else drawn
            try:
                key = fingerprint(part, job, drawings) if isinstance(part, Clippable) else None
            except Exception as error:
                raise _failed(part, str(error)) from error
            if key and (data := cache.load("video", key)):
                paths[index].write_bytes(data)
                done[index] = job.frames
            else:
                begun.append((index, key))
                yield messages(index, drawings())

    with (
        progress("Filming", sum(job.frames for job in jobs)) as report,
        on_all_cores(_in_worker, tasks(), MOST_WORKERS) as results,
    ):
        for number, result in results:
            index, key = begun[number]
            report(sum(done))
            if isinstance(result, TaskFailure):
                cure = f"check that there is free memory, and room in {folder.parent}."
                raise _failed(parts[index], f"{result.cause.rstrip('.')}; {cure}")
            if key:
                cache.store("video", key, paths[index].read_bytes())
    cache.trim("video")
    cache.trim("recipes")
    return paths


def _failed(segment: Timeline, cause: str) -> HanoiError:
    return HanoiError(f"The chapter {segment.about.name!r} failed, so nothing was written: {cause}")


def _in_worker(messages: Iterator[Any]) -> None:
    # Manim reads manim.cfg at import, from the working folder and from the home folder.
    os.chdir(home := tempfile.gettempdir())
    os.environ.update(HOME=home, USERPROFILE=home, OPENBLAS_NUM_THREADS="1")
    from hanoi_render.export.video.worker import film

    def drawings() -> Drawings:
        drawing: Drawing = ()
        for shapes, frames in messages:
            # Each shape comes either in full, or as its place in the drawing before.
            drawing = tuple(drawing[each] if isinstance(each, int) else each for each in shapes)
            yield drawing, frames

    path, job = next(messages)
    film(path, job, drawings())
