"""A timeline's frames and stops as one row of drawings, each at an instant."""

import heapq
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.drawing.timeline import Stop, Timeline

_HOLD = 1.5
"""A frame that lasts longer than this many frames of motion is a hold."""


class Sample(NamedTuple):
    time: float
    drawing: Drawing
    stop: Stop | None = None


def samples(timeline: Timeline, stops: Iterable[Stop], fps: float) -> Iterator[Sample]:
    """Each stop has a sample with its very drawing, even if the frames skip it."""
    stopped = (Sample(stop.time, stop.drawing, stop) for stop in stops)
    merged = heapq.merge(_frames(timeline, fps), stopped, key=attrgetter("time"))
    last = next(merged)
    for sample in merged:
        # Frames end on a grid, and stops lie up to half a frame off it. Both would make the motion stutter.
        is_near = sample.time - last.time < 0.501 / fps
        if is_near and (sample.stop is None) != (last.stop is None) and sample.drawing == last.drawing:
            last = sample._replace(time=last.time) if sample.stop else last._replace(time=sample.time)
        else:
            yield last
            last = sample
    yield last


def _frames(timeline: Timeline, fps: float) -> Iterator[Sample]:
    """A drawing is reached when its frame ends. A hold gives two samples, so that nothing drifts in it."""
    start = 0.0
    for drawing, end, _ in timeline.frames(fps):
        if end - start > _HOLD / fps:
            yield Sample(start + 1 / fps, drawing)
        yield Sample(end, drawing)
        start = end
