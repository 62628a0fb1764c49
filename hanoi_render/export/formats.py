"""The picture formats, their limits, and the frames that each is written from."""

import importlib
from pathlib import Path
from typing import NamedTuple

from hanoi_render.errors import HanoiError
from hanoi_render.puzzle import Run
from hanoi_render.views.frames import Frames
from hanoi_render.views.look import Look
from hanoi_render.views.picture import Picture
from hanoi_render.views.timing import Moment, Schedule, Still, Timing

SMOOTH_FPS, MOST_FPS = 25, 50
"""Browsers slow down any frame of under 20 ms."""


class Format(NamedTuple):
    writer: str
    """A module of this package and its function, loaded only when needed."""
    animated: bool = True
    raster: bool = True
    most_frames: int = 100_000
    most_pixels: int | None = None
    """Over all frames, for a writer that holds them. It keeps the process under 1 GB."""
    most_shapes: int | None = None
    """Likewise."""

    def write(self, frames: Frames, path: Path) -> None:
        module, function = self.writer.split(":")
        getattr(importlib.import_module(f"hanoi_render.export.{module}"), function)(frames, path)

    def frames(self, run: Run, look: Look, timing: Timing) -> Frames:
        """Lays the picture out, and refuses it if it is past a limit."""
        if timing.fps and timing.fps > MOST_FPS:
            raise HanoiError(f"Browsers play pictures at up to {MOST_FPS} frames a second: lower --fps.")
        if not self.animated:
            timing = Timing(range=timing.range)
        if timing.range[0] == timing.range[1]:
            schedule: Schedule = Still(run, _moment_at(run, timing))
        else:
            schedule = Schedule(run, timing, timing.fps or (SMOOTH_FPS if timing.smooth else MOST_FPS))
        picture = Picture(run, look, (schedule.first, schedule.last))
        most, cure = self.most_frames, "show a part with --range A:B"
        if self.animated:
            cure += ", or fit the run to a short --duration"
        if self.most_pixels and (held := self.most_pixels // (picture.size[0] * picture.size[1])) < most:
            most, cure = held, f"write a GIF, lower --size, {cure}"
        if self.most_shapes:
            most = min(most, self.most_shapes // len(picture.shapes(Moment.after(run, schedule.last))))
        if schedule.count > most:
            raise HanoiError(
                f"That would be {schedule.count:,} frames, and the limit here is {most:,}: {cure}."
            )
        return Frames(picture, schedule, timing.loop)


def _moment_at(run: Run, timing: Timing) -> Moment:
    """The state after one move; or, for the illegal move that ends a run, its refusal."""
    if run.fault and run.taken_over is None and timing.range[0] == run.count + 1:
        return Moment.after(run, run.count)._replace(refused=True)
    return Moment.after(run, timing.span(run)[0])


FORMATS = {
    ".gif": Format("raster.gif:write"),
    ".webp": Format("raster.animated:write_webp", most_pixels=4_000_000_000),
    ".apng": Format("raster.animated:write_apng", most_pixels=130_000_000),
    ".svg": Format("vector.svg:write", raster=False, most_frames=10_000, most_shapes=2_000_000),
    ".pdf": Format("vector.pdf:write", animated=False, raster=False, most_frames=10_000, most_shapes=800_000),
    ".png": Format("raster.sheet:write", animated=False, most_frames=10_000),
}
