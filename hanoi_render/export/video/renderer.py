"""Manim's Cairo renderer, made to repaint only what changed and to feed one encoder.

The stock one redraws everything that may move, copies the whole frame, and starts an encoder for each
`play`. The pixels are the same. This one relies on a Figure replacing, never altering, its mobjects.
"""

import math
from collections.abc import Iterable
from typing import Any, Protocol

import numpy as np
from manim import CairoRenderer, Mobject, Scene, VMobject
from numpy.typing import NDArray

from hanoi_render.drawing.shapes import Area, Rect, changed, merged

_GRID = 32
"""Areas snap to this many pixels, so that there are few of them, in few sizes, on even rows and columns."""


class Sink(Protocol):
    def update(self, pixels: NDArray[Any], left: int, top: int) -> None:
        """This part of the frame has changed. The pixels are RGBA."""

    def emit(self, frames: int) -> None:
        """The frame as it stands lasts for so many frames."""


class FastRenderer(CairoRenderer):
    def __init__(self, sink: Sink) -> None:
        super().__init__()
        self._sink = sink
        self._painted: dict[Mobject, Area] = {}

    def save_static_frame_data(self, scene: Scene, static_mobjects: Iterable[Mobject]) -> None:
        """The last frame itself is all the cache that is needed."""

    def render(self, scene: Scene, time: float, moving_mobjects: Iterable[Mobject] | None = None) -> None:
        self.update_frame(scene)
        self.time += 1 / self.camera.frame_rate
        self._sink.emit(1)

    def update_frame(self, scene: Scene, *_: Any, **__: Any) -> None:
        camera, before = self.camera, self._painted
        drawn = (each for figure in scene.mobjects for each in figure.submobjects[1:] if len(each.points))
        now = self._painted = {each: before.get(each) or self._bounds(each) for each in drawn}
        rects = before | now
        areas = (
            merged(rects[each] for each in changed(list(before), list(now)))
            if before
            else [(0, 0, camera.pixel_width, camera.pixel_height)]
        )
        assert camera.background is not None
        for left, top, right, bottom in areas:
            area = Rect(left, top, right, bottom)
            # Cairo's edges come out a little differently under a clip, so mobjects are drawn whole. That
            # spoils the camera's pixels outside the area: only the sink holds the true frame.
            place = np.s_[top:bottom, left:right]
            camera.pixel_array[place] = camera.background[place]
            camera.capture_mobjects(
                [each for each, rect in now.items() if area.meets(rect)], include_submobjects=False
            )
            self._sink.update(camera.pixel_array[place], left, top)

    def _bounds(self, mobject: Mobject) -> Area:
        """The pixels that a mobject can touch, out to the grid."""
        assert isinstance(mobject, VMobject)
        camera = self.camera
        width, height, scale = (
            camera.pixel_width,
            camera.pixel_height,
            camera.pixel_width / camera.frame_width,
        )
        reach = mobject.get_stroke_width() * camera.cairo_line_width_multiple * scale / 2 + 1
        (left, low, _), (right, high, _) = (
            mobject.points.min(axis=0) * scale,
            mobject.points.max(axis=0) * scale,
        )
        return (
            max(0, math.floor((width / 2 + left - reach) / _GRID) * _GRID),
            max(0, math.floor((height / 2 - high - reach) / _GRID) * _GRID),
            min(width, math.ceil((width / 2 + right + reach) / _GRID) * _GRID),
            min(height, math.ceil((height / 2 - low + reach) / _GRID) * _GRID),
        )
