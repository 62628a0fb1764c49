"""The process that runs Manim: it reads jobs and their drawings on standard input, and writes video files.

Manim reads manim.cfg at import, keeps its settings in globals and takes over the root logger. In a process
of its own, in an empty folder, none of that reaches the user's program, and theirs does not reach it.
"""

import gc
import pickle
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from manim import CairoRenderer, Scene, tempconfig

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.export.video.encoder import Encoder
from hanoi_render.export.video.renderer import FastRenderer
from hanoi_render.export.video.worker_pool import DONE, Job
from hanoi_render.lecture.storyboard import Screen, Take
from hanoi_render.video.scenes import perform


def settings(screen: Screen) -> dict[str, Any]:
    width, height = screen.size
    frame = {"pixel_width": width, "pixel_height": height, "frame_rate": float(screen.fps)}
    return frame | {"dry_run": True, "disable_caching": True, "progress_bar": "none", "verbosity": "ERROR"}


class FilmScene(Scene):
    def __init__(self, renderer: CairoRenderer, screen: Screen, takes: Iterable[Take]) -> None:
        super().__init__(renderer)
        self._screen, self._takes = screen, takes

    def construct(self) -> None:
        perform(self, self._screen, self._takes)


def _receive() -> Any:
    return pickle.load(sys.stdin.buffer)


def _takes() -> Iterator[Take]:
    for frames, held in iter(_receive, None):
        yield Take(frames, _drawings(1 if held else frames), held)


def _drawings(count: int) -> Iterator[Drawing]:
    shapes: Drawing = ()
    for _ in range(count):
        # Each shape comes either in full, or as its place in the drawing before.
        shapes = tuple(shapes[each] if isinstance(each, int) else each for each in _receive())
        yield shapes


def _film(job: Job) -> None:
    with tempconfig(settings(job.screen)), Encoder(*job) as encoder:
        FilmScene(FastRenderer(encoder), job.screen, _takes()).render()


def main() -> None:
    job: Job
    for job in iter(_receive, None):
        _film(job)
        gc.collect()  # A scene refers to itself, and holds its encoder's frames: hundreds of megabytes.
        print(DONE, flush=True)


if __name__ == "__main__":
    main()
