"""Manim's Cairo renderer, made to repaint only what changed and to feed one encoder.

The stock one redraws everything that may move, copies the whole frame, and starts an encoder for each
`play`. The pixels are the same. This one relies on a DrawingMobject replacing, never altering, its mobjects.
"""

import math
from collections.abc import Iterable
from typing import Any, Protocol, Self

import cairo
import numpy as np
from manim import CairoRenderer, Mobject, Scene, VMobject
from numpy.typing import NDArray

from hanoi_render.drawing.shapes import Area, Rect, changed, merged
from hanoi_render.export.video.figure import BitmapCamera, ShapeMobject

_GRID = 32
"""Areas snap to this many pixels, so that there are few of them, in few sizes, on even rows and columns."""


class Sink(Protocol):
    def update(self, pixels: NDArray[Any], left: int, top: int) -> None:
        """This part of the frame has changed. The pixels are RGBA."""

    def emit(self, frames: int) -> None:
        """The frame as it stands lasts for so many frames."""


class _Camera(BitmapCamera):
    """Traces the same paths as Manim's, from plain floats: indexing an array for each is most of its time."""

    def set_cairo_context_path(self, ctx: "cairo.Context[Any]", vmobject: VMobject) -> Self:
        ctx.new_path()
        first = last = None
        for x0, y0, x1, y1, x2, y2, x3, y3 in vmobject.points[:, :2].reshape(-1, 8).tolist():
            if (x0, y0) != last:
                if first and first == last:
                    ctx.close_path()
                ctx.move_to(*(first := (x0, y0)))
            ctx.curve_to(x1, y1, x2, y2, x3, y3)
            last = x3, y3
        if first and first == last:
            ctx.close_path()
        return self


class FastRenderer(CairoRenderer):
    def __init__(self, sink: Sink) -> None:
        super().__init__(camera_class=_Camera)
        self._sink = sink
        self._painted: dict[VMobject, Area] = {}
        self._members: list[Mobject] | None = None

    def save_static_frame_data(self, scene: Scene, static_mobjects: Iterable[Mobject]) -> None:
        """The last frame itself is all the cache that is needed."""

    def render(self, scene: Scene, time: float, moving_mobjects: Iterable[Mobject] | None = None) -> None:
        self.update_frame(scene)
        self.time += 1 / self.camera.frame_rate
        self._sink.emit(1)

    def update_frame(self, scene: Scene, *_: Any, **__: Any) -> None:
        camera, before = self.camera, self._painted
        members = [each for figure in scene.mobjects for each in figure.submobjects]
        if members == self._members:
            return
        self._members = members
        drawn = (each for each in members if isinstance(each, ShapeMobject) and len(each.points))
        now = self._painted = {each: before.get(each) or self._bounds(each) for each in drawn}
        rects = before | now
        areas = (
            merged(rects[each] for each in changed(list(before), list(now)))
            if before
            else [(0, 0, camera.pixel_width, camera.pixel_height)]
        )
        assert isinstance(camera, _Camera) and camera.background is not None
        context = camera.get_cairo_context(camera.pixel_array)
        for left, top, right, bottom in areas:
            area = camera.wanted = Rect(left, top, right, bottom)
            # Cairo's edges come out a little differently under a clip, so mobjects are drawn whole. That
            # spoils the camera's pixels outside the area: only the sink holds the true frame.
            place = np.s_[top:bottom, left:right]
            camera.pixel_array[place] = camera.background[place]
            for each in (each for each, rect in now.items() if area.meets(rect)):
                camera.display_vectorized(each, context)
            self._sink.update(camera.pixel_array[place], left, top)

    def _bounds(self, mobject: VMobject) -> Area:
        """The pixels that a mobject can touch, out to the grid."""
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
