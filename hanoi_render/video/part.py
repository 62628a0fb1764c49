"""One keyed thing of a view, such as a disk, as a mobject that lasts while its shapes come and go."""

from itertools import groupby
from typing import Any, Generic, Self, TypeVar

import numpy as np
from manim import ManimColor, Mobject, ParsableManimColor, VGroup

from hanoi_render.drawing.group import bounds
from hanoi_render.drawing.shapes import Artwork, Drawing, Text
from hanoi_render.drawing.theme import Theme
from hanoi_render.export.video.figure import Corners, ShapeMobject, Unseen
from hanoi_render.video.patches import ArtworkMobject

_T = TypeVar("_T")


class Shared(Generic[_T]):
    """What copies of a mobject have in common. Having no __dict__, it is not read by Manim's cache."""

    __slots__ = ("value",)

    def __init__(self, value: _T) -> None:
        self.value = value

    def __deepcopy__(self, _: object) -> Self:
        return self


class Part(VGroup):
    """What a user adds to it moves with it, and the colour that they give it stays."""

    def __init__(self, corners: Corners, theme: Theme) -> None:
        self._corners, self._theme = corners, Shared(theme)
        self._shapes: Shared[Drawing] = Shared(())
        self._own: list[ShapeMobject | ArtworkMobject] = []
        self._tint: ManimColor | None = None
        self._pin = _Pin(self)
        super().__init__(self._pin)

    def add(self, *mobjects: Any) -> Self:
        super().add(*mobjects)
        self.submobjects.sort(key=lambda each: each is self._pin)
        return self

    def draw(self, shapes: Drawing) -> None:
        """Shapes that have only moved keep their mobjects, and so whatever was done to those."""
        before, self._shapes = self._shapes.value, Shared(shapes)
        if shapes != before:
            self.settle()
            if _looks(shapes) != _looks(before):
                self._rebuild()

    @property
    def _place(self) -> np.ndarray:
        """Its centre, in the view's pixels."""
        return np.array(bounds(self._shapes.value).centre if self._shapes.value else (0, 0))

    def settle(self) -> None:
        """Goes to where its shapes say that it is."""
        axes = self._corners.axes
        for each in self.get_family():
            each.points = _on_grid(each.points)
        self.shift(_on_grid(axes[0] + self._place @ axes[1:]) - self._pin.points[0])

    def _rebuild(self) -> None:
        ours = self._own
        for old in (member for each in ours for member in each.get_family()):
            old.clear_points()  # An animation that is under way may still list it.
        axes = self._corners.axes
        self._own = []
        for is_artwork, shapes in groupby(self._shapes.value, lambda shape: isinstance(shape.form, Artwork)):
            if is_artwork:
                self._own.append(ArtworkMobject(list(shapes), axes))
            else:
                self._own += (ShapeMobject(shape, axes) for shape in shapes)
        for each in self._own:
            each.stroke_width /= self._corners.zoom or 1  # In Manim, scaling leaves strokes as they are.
        added = (each for each in self.submobjects if each not in ours and each is not self._pin)
        self.submobjects = [*self._own, *added, self._pin]
        self._paint()

    def show_look(self, index: int) -> None:
        """Its artwork stands for one thing in several looks."""
        for each in self._own:
            if isinstance(each, ArtworkMobject):
                each.show_look(index)

    def set_color(self, color: ParsableManimColor, family: bool = True) -> Self:  # type: ignore[override]
        """Text that lies on the part takes an ink that can still be read."""
        super().set_color(color, family)
        self._tint = ManimColor(color)
        self._paint()
        return self

    def _paint(self) -> None:
        if self._tint is None:
            return
        texts = [isinstance(each.shape.form, Text) for each in self._own]
        red, green, blue = map(int, self._tint.to_int_rgb())
        ink = self._tint if all(texts) else ManimColor(self._theme.value.ink_on((red, green, blue)))
        for each, is_text in zip(self._own, texts, strict=True):
            each.set_color(ink if is_text else self._tint)

    def get_color(self) -> ManimColor:
        return self._own[0].get_color() if self._own else super().get_color()

    def get_fill_color(self) -> ManimColor:
        return self._own[0].get_fill_color() if self._own else super().get_fill_color()


def _on_grid(points: np.ndarray) -> np.ndarray:
    """Sums of these are exact: Manim's cache skips frames, and must find the same points even so."""
    return np.asarray(np.round(points * 2**32) / 2**32 + 0.0)


def _looks(shapes: Drawing) -> list[object]:
    return [(shape.form, shape.opacity) for shape in shapes]


class _Pin(Unseen):
    """Marks a part's centre, and keeps other animations from taking it back to where it was.

    Manim animates between copies made beforehand, which know nothing of a move that was made since.
    As the part's last member, the pin is animated last, and makes up the difference.
    """

    def __init__(self, part: Part) -> None:
        super().__init__()
        self.points, self._part, self._lineage = np.zeros((4, 3)), part, Shared(None)

    def interpolate(
        self, mobject1: Mobject, mobject2: Mobject, alpha: float, *args: Any, **more: Any
    ) -> Self:
        super().interpolate(mobject1, mobject2, alpha, *args, **more)
        pins = (each for each in (mobject1, mobject2) if isinstance(each, _Pin))
        part, copies = self._part, [each._part for each in pins if each._lineage is self._lineage]
        if len(copies) < 2 or all(each._shapes.value == part._shapes.value for each in copies):
            return self
        start, end = (each._place for each in copies)
        part.shift((part._place - start - (end - start) * alpha) @ part._corners.axes[1:])
        if any(_looks(each._shapes.value) != _looks(part._shapes.value) for each in copies):
            part._rebuild()
        return self
