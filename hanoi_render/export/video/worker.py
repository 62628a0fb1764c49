"""What a worker process does: it has Manim play a segment's drawings into a video file.

Manim reads manim.cfg at import, keeps its settings in globals and takes over the root logger. In a process
of its own, in an empty folder, none of that reaches the user's program, and theirs does not reach it.
"""

import gc
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from manim import CairoRenderer, Scene, tempconfig

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.export.video.encoder import Encoder, QuickEncoder
from hanoi_render.export.video.playing import play_drawings
from hanoi_render.export.video.renderer import FastRenderer
from hanoi_render.export.video.screen import Screen, SegmentJob


def settings(screen: Screen) -> dict[str, Any]:
    width, height = screen.size
    frame = {"pixel_width": width, "pixel_height": height, "frame_rate": float(screen.fps)}
    return frame | {"dry_run": True, "disable_caching": True, "progress_bar": "none", "verbosity": "ERROR"}


class FilmScene(Scene):
    def __init__(
        self, renderer: CairoRenderer, screen: Screen, drawings: Iterable[tuple[Drawing, int]], frames: int
    ) -> None:
        super().__init__(renderer)
        self._film = screen, drawings, frames

    def construct(self) -> None:
        play_drawings(self, *self._film)


def film(path: Path, job: SegmentJob, drawings: Iterable[tuple[Drawing, int]]) -> None:
    gc.collect()  # The last scene refers to itself, and holds its encoder's frames: hundreds of megabytes.
    gc.freeze()  # What is left, above all Manim's modules, need not be searched again.
    encoder = (
        QuickEncoder(path, job.screen, job.threads)
        if job.quick
        else Encoder(path, job.container, job.screen, job.threads)
    )
    with tempconfig(settings(job.screen)), encoder:
        FilmScene(FastRenderer(encoder), job.screen, drawings, job.frames).render()
