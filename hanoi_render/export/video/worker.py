"""The process that runs Manim: it reads jobs and their drawings on standard input, and writes video files.

Manim reads manim.cfg at import, keeps its settings in globals and takes over the root logger. In a process
of its own, in an empty folder, none of that reaches the user's program, and theirs does not reach it.
"""

import gc
import pickle
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from manim import CairoRenderer, Scene, tempconfig

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.export.video.encoder import Encoder
from hanoi_render.export.video.playing import play_drawings
from hanoi_render.export.video.renderer import FastRenderer
from hanoi_render.export.video.screen import Screen
from hanoi_render.export.video.worker_pool import DONE, Job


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


def _receive() -> Any:
    return pickle.load(sys.stdin.buffer)


def _drawings() -> Iterator[tuple[Drawing, int]]:
    drawing: Drawing = ()
    while True:
        shapes, count = _receive()
        # Each shape comes either in full, or as its place in the drawing before.
        drawing = tuple(drawing[each] if isinstance(each, int) else each for each in shapes)
        yield drawing, count


def _film(path: Path, job: Job) -> None:
    with (
        tempconfig(settings(job.screen)),
        Encoder(path, job.container, job.screen, job.threads, job.quick) as encoder,
    ):
        FilmScene(FastRenderer(encoder), job.screen, _drawings(), job.frames).render()


def main() -> None:
    gc.freeze()  # Manim's modules need not be searched for garbage after each job.
    for path, job in iter(_receive, None):
        _film(path, job)
        gc.collect()  # A scene refers to itself, and holds its encoder's frames: hundreds of megabytes.
        print(DONE, flush=True)


if __name__ == "__main__":
    main()
