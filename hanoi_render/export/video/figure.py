"""A drawing as a Manim mobject, and the animation that redraws it."""

import math
from collections.abc import Callable, Iterable
from typing import Any, Self

import cairo
import numpy as np
from manim import Animation, Camera, CapStyleType, LineJointType, Mobject, Scene, VGroup, VMobject, linear

from hanoi_render.drawing.shapes import Artwork, Bitmap, Box, Drawing, Rect, Shape, Strokes, pixels_of
from hanoi_render.drawing.theme import Colour
from hanoi_render.export.video.curves import curves
from hanoi_render.export.video.shading import painted

_STROKE_UNIT = 0.01
"""Manim gives stroke widths in hundredths of a scene unit."""
_BLANK = VMobject(joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND)


_Sprite = tuple[cairo.ImageSurface, int, int]
"""Pixels, and their place in the frame."""


class ShapeMobject(VMobject):
    """One shape, on the plane that `axes` spans: its origin, then its steps for a pixel right and down."""

    def __init__(self, shape: Shape, axes: np.ndarray) -> None:
        form = shape.form
        if isinstance(form, Box):
            fill, stroke, width = form.fill, form.border, form.thickness if form.border else 0
        elif isinstance(form, Strokes):
            fill, stroke, width = None, form.colour, form.thickness
        else:
            fill, stroke, width = form.colour, None, 0
        # Manim's constructor takes longer than drawing the shape, and a zoom needs new ones at each frame.
        vars(self).update(vars(_BLANK), submobjects=[], updaters=[])
        self.fill_rgbas, self.stroke_rgbas = _rgba(fill, shape.opacity), _rgba(stroke, shape.opacity)
        self.background_stroke_rgbas, self.sheen_direction = _rgba(None, 0), np.array(_BLANK.sheen_direction)
        self.stroke_width = width * math.hypot(*axes[1]) / _STROKE_UNIT
        self.shape, self.axes = shape, axes
        self.sprite: _Sprite | None = None
        self.points = axes[0] + (curves(form) + np.array([shape.x, shape.y])) @ axes[1:]


def _rgba(colour: Colour | None, opacity: float) -> np.ndarray:
    return np.array([[*(channel / 255 for channel in colour), opacity] if colour else [0.0] * 4])


class BitmapCamera(Camera):
    """Also paints artwork, and bitmaps pixel for pixel. Manim 0.22's ImageMobject fails with Pillow 13."""

    wanted: Rect | None = None
    """The only pixels that will be read, if that is known."""

    def display_vectorized(self, vmobject: VMobject, ctx: "cairo.Context[Any]") -> Self:
        if not (isinstance(vmobject, ShapeMobject) and isinstance(vmobject.shape.form, Artwork | Bitmap)):
            return super().display_vectorized(vmobject, ctx)
        # A mobject is replaced, never altered, so what rests is shaded only once.
        vmobject.sprite = vmobject.sprite or self._sprite(vmobject, vmobject.shape.form, ctx)
        ctx.save()
        ctx.identity_matrix()
        if self.wanted:
            ctx.new_path()
            ctx.rectangle(*self.wanted[:2], self.wanted.width, self.wanted.height)
            ctx.clip()
        ctx.set_source_surface(*vmobject.sprite)
        ctx.paint_with_alpha(vmobject.shape.opacity if isinstance(vmobject.shape.form, Artwork) else 1)
        ctx.restore()
        return self

    def _sprite(self, mobject: ShapeMobject, form: Artwork | Bitmap, ctx: "cairo.Context[Any]") -> _Sprite:
        xs, ys = zip(*(ctx.user_to_device(x, y) for x, y in mobject.points[::4, :2].tolist()), strict=True)
        if isinstance(form, Bitmap):
            pixels = memoryview(bytearray(form.image().convert("RGBa").tobytes()))
            surface = cairo.ImageSurface.create_for_data(pixels, cairo.FORMAT_ARGB32, *form.image().size)
            return surface, round(xs[0]), round(ys[0])
        (origin, right, down), (cos, sin) = mobject.axes[:, :2].tolist(), (form.factor.real, form.factor.imag)
        to_canvas = cairo.Matrix(cos, sin, -sin, cos, mobject.shape.x, mobject.shape.y)
        to_pixels = to_canvas * cairo.Matrix(*right, *down, *origin) * ctx.get_matrix()
        area = pixels_of(
            Rect(min(xs), min(ys), max(xs), max(ys)), (0, 0, self.pixel_width, self.pixel_height)
        )
        return painted(form.patches, to_pixels, area), *area[:2]


class Unseen(VMobject):
    """Points that are moved and scaled with the rest, but that no style makes visible."""

    def get_fill_rgbas(self) -> np.ndarray:
        return _rgba(None, 0)

    def get_stroke_width(self, background: bool = False) -> float:
        return 0


class Corners(Unseen):
    """Tells where a rectangle of pixels has got to in the scene."""

    def __init__(self, rect: Rect, width: float) -> None:
        """It begins in the middle, this many scene units wide."""
        super().__init__()
        x, y, self._rect = width / 2, width / 2 * rect.height / rect.width, rect
        self._width = width
        self.points = np.array([[-x, y, 0], [x, y, 0], [-x, -y, 0], [x, -y, 0]], dtype=float)

    @property
    def zoom(self) -> float:
        """By how much it has been scaled."""
        return math.dist(*self.points[:2]) / self._width

    @property
    def axes(self) -> np.ndarray:
        (corner, right, down), rect = self.points[:3], self._rect
        right, down = (right - corner) / rect.width, (down - corner) / rect.height
        return np.array([corner - rect.left * right - rect.top * down, right, down])


class DrawingMobject(VGroup):
    """Shapes drawn for a canvas of pixels."""

    def __init__(self, canvas: tuple[float, float], width: float) -> None:
        """`width` is the canvas's, in scene units."""
        self._corners = Corners(Rect(0, 0, *canvas), width)
        super().__init__(self._corners)

    def draw(self, shapes: Drawing) -> None:
        """Shows these shapes, in this order. Those that are shown already keep their mobjects."""
        axes = self._corners.axes
        known = {each.shape: each for each in self.submobjects if isinstance(each, ShapeMobject)}
        self.submobjects[1:] = [
            known[shape] if shape in known else ShapeMobject(shape, axes) for shape in dict.fromkeys(shapes)
        ]


class Redraw(Animation):
    """Shows in a figure the drawing that a function gives for each time from 0 to 1."""

    def __init__(
        self, figure: DrawingMobject, drawing_at: Callable[[float], Drawing], **options: Any
    ) -> None:
        super().__init__(figure, **{"rate_func": linear, **options})
        self._figure, self._drawing_at = figure, drawing_at
        self._scene: Scene | None = None
        self._shown: Drawing | None = None

    def create_starting_mobject(self) -> Mobject:
        return Mobject()  # Manim would copy the whole figure, and nothing here looks back at it.

    def _setup_scene(self, scene: Scene) -> None:
        self._scene = scene
        super()._setup_scene(scene)

    def interpolate_mobject(self, alpha: float) -> None:
        if (drawing := self._drawing_at(self.rate_func(alpha))) is self._shown:
            return
        self._shown = drawing
        forget_members(self._scene, self._figure.submobjects)
        self._figure.draw(drawing)


def forget_members(scene: Scene | None, members: Iterable[Mobject]) -> None:
    """Manim lists a group's members once, as a `play` begins, and would go on drawing those in that order."""
    if scene is not None:
        listed = set(members)
        scene.moving_mobjects = [each for each in scene.moving_mobjects if each not in listed]
