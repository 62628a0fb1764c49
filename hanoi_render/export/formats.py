"""The picture formats, their writers and their limits."""

import importlib
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.support.errors import HanoiError

MOST_FPS = 50
"""Browsers slow down any frame of under 20 ms."""
_SAMPLE = 100
"""How many stops are looked at, to see how many shapes a drawing may have."""


class Format(NamedTuple):
    writer: str
    """A module of this package and its function `(timeline, path, fps)`, loaded only when needed."""
    animated: bool = True
    """Whether it is written from the frames, or else from the stops."""
    raster: bool = True
    inline: bool = True
    """Whether a README can show it."""
    sound: bool = False
    most_frames: int = 100_000
    most_pixels: int | None = None
    """Over all frames, for a writer that holds them. It keeps the process under 1 GB."""
    most_shapes: int | None = None
    """Likewise."""

    def check(self, timeline: Timeline, fps: float) -> None:
        """Refuses a job that is past a limit, and says what would fit."""
        if fps > MOST_FPS:
            raise HanoiError(f"Browsers play pictures at up to {MOST_FPS} frames a second: lower --fps.")
        count = timeline.count(fps) if self.animated else timeline.stop_count
        (width, height), most, cure = timeline.canvas.size, self.most_frames, ""
        if self.most_pixels and (held := self.most_pixels // (width * height)) < most:
            most, cure = held, "write a GIF, lower --size, or "
        if self.most_shapes:
            shapes = max(len(stop.drawing) for stop in islice(timeline.stops(), _SAMPLE))
            most = min(most, self.most_shapes // max(1, shapes))
        if count > most:
            cure += timeline.shorter(most / count, fps if self.animated else None)
            unit = "frames" if self.animated else "pages or slides"
            raise HanoiError(f"That would be {count:,} {unit}, and the limit here is {most:,}: {cure}.")

    def write(self, timeline: Timeline, path: Path, fps: float) -> None:
        module, function = self.writer.split(":")
        getattr(importlib.import_module(f"hanoi_render.export.{module}"), function)(timeline, path, fps)


FORMATS = {
    ".gif": Format("raster.gif:write"),
    ".webp": Format("raster.webp:write", most_pixels=4_000_000_000),
    ".apng": Format("raster.apng:write"),
    ".svg": Format("vector.svg:write", raster=False, most_frames=10_000, most_shapes=2_000_000),
    ".pdf": Format(
        "vector.pdf:write",
        animated=False,
        raster=False,
        inline=False,
        most_frames=10_000,
        most_shapes=800_000,
    ),
    ".html": Format("page.writer:write", raster=False, inline=False, sound=True, most_frames=40_000),
    ".pptx": Format(
        "slides.deck:write",
        animated=False,
        raster=False,
        inline=False,
        most_frames=1000,
        most_shapes=500_000,
    ),
    ".png": Format("raster.png:write", animated=False, most_frames=256),
}
