"""The formats, their writers and their limits. Any timeline can be written in any of them."""

import importlib
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export import page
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
    """Whether it has any. Its writer also takes `mute`."""
    sized: bool = True
    """Whether the canvas's size, and not only its shape, is that of the file."""
    video: bool = False
    """Whether it needs the video extra and even sides, and has subtitles. Its writer also takes `parts`."""
    least_fps: float = 0
    """Of a player, which glides between its frames, and has every stop as well. Its writer takes `extras`."""
    most_fps: float = MOST_FPS
    most_frames: int = 100_000
    most_pixels: int | None = None
    """Over all frames, for a writer that holds them. It keeps the process under 1 GB."""
    most_shapes: int | None = None
    """Likewise."""

    def check(self, timeline: Timeline, fps: float) -> None:
        """Refuses a job that is past a limit, and says what would fit."""
        if fps > self.most_fps:
            raise HanoiError(f"Browsers play pictures at up to {self.most_fps} frames a second: lower --fps.")
        if self.video and timeline.seconds > 2 * 60 * 60:
            raise HanoiError("The video would last over two hours: show a --range A:B, or set --duration.")
        fps = max(fps, self.least_fps)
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
        if self.least_fps:
            self._replace(animated=False, least_fps=0).check(timeline, fps)

    def write(
        self,
        timeline: Timeline,
        path: Path,
        fps: float,
        parts: Sequence[Path] = (),
        mute: bool = False,
        extras: page.PageExtras = page.NO_EXTRAS,
    ) -> None:
        """`parts` has a path for each chapter, or none."""
        module, function = self.writer.split(":")
        write = getattr(importlib.import_module(f"hanoi_render.export.{module}"), function)
        if self.sound:
            write = partial(write, mute=mute)
        if self.video:
            write(timeline, path, fps, parts)
            return
        chapters = ((each, extras.of_chapter(number)) for number, each in enumerate(timeline.chapters()))
        for (each, its_extras), file in zip([(timeline, extras), *chapters], [path, *parts], strict=False):
            write(each, file, fps, **({"extras": its_extras} if self.least_fps else {}))


_DOCUMENT = partial(Format, raster=False, inline=False)
_VIDEO = partial(Format, inline=False, sound=True, video=True, most_fps=120, most_frames=1_000_000)

FORMATS = {
    ".gif": Format("raster.gif:write"),
    ".webp": Format("raster.webp:write", most_pixels=4_000_000_000),
    ".apng": Format("raster.apng:write"),
    ".svg": Format("vector.svg:write", raster=False, most_frames=10_000, most_shapes=2_000_000),
    ".pdf": _DOCUMENT("vector.pdf:write", animated=False, most_frames=10_000, most_shapes=800_000),
    ".html": _DOCUMENT("page.writer:write", sound=True, least_fps=page.LEAST_FPS, most_frames=40_000),
    ".pptx": _DOCUMENT(
        "slides.deck:write", animated=False, sized=False, most_frames=1000, most_shapes=500_000
    ),
    ".png": Format("raster.png:write", animated=False, most_frames=256),
    ".mp4": _VIDEO("video.writer:mp4"),
    ".webm": _VIDEO("video.writer:webm"),
}
