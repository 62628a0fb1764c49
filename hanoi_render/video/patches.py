"""Artwork as mobjects that any Manim camera can draw, and any animation can change."""

from collections.abc import Sequence

import numpy as np
from manim import ManimColor, VGroup

from hanoi_render.drawing.artwork import without_radial
from hanoi_render.drawing.shapes import Artwork, Patch, Polygon, Shape
from hanoi_render.export.video.curves import patch_curves
from hanoi_render.export.video.figure import ShapeMobject


class ArtworkMobject(VGroup):
    """One thing in any of several looks, of which one shows.

    All are there throughout, since an animation cannot cope with members that come and go under it.
    """

    def __init__(self, looks: Sequence[Shape], axes: np.ndarray) -> None:
        super().__init__()
        self.shape = looks[0]
        for shape in looks:
            assert isinstance(shape.form, Artwork)
            self.add(
                VGroup(*(PatchMobject(shape, each, axes) for each in without_radial(shape.form.patches)))
            )
            self.set_fill(ManimColor(shape.form.colour), shape.opacity, family=False)
        self.show_look(0)

    def show_look(self, shown: int) -> None:
        for index, look in enumerate(self.submobjects):
            for patch in look.get_family():
                if isinstance(patch, PatchMobject):
                    patch.hidden = index != shown


class PatchMobject(ShapeMobject):
    """To Manim it has the artwork's one colour. Its shades follow that colour, and its opacity."""

    hidden = False

    def __init__(self, shape: Shape, patch: Patch, axes: np.ndarray) -> None:
        form, (colours, opacities, way) = shape.form, patch.fill
        assert isinstance(form, Artwork)
        super().__init__(shape._replace(form=Polygon(((0, 0),), form.colour)), axes)
        self.points = axes[0] + (patch_curves(patch, form.factor) + np.array([shape.x, shape.y])) @ axes[1:]
        self.sheen_direction = np.array([0.0, -1, 0] if way == "down" else [1.0, 0, 0])
        own, shades = np.array(form.colour) / 255, np.array(colours) / 255
        # A shade is its colour on the way to black or to white: one of these is 0 in each channel.
        self._darker = np.maximum(0, own - shades) / np.maximum(own, 1e-9)
        self._lighter = np.maximum(0, shades - own) / np.maximum(1 - own, 1e-9)
        self._own, self._opacities = own, np.array(opacities)

    def get_fill_rgbas(self) -> np.ndarray:
        if self.hidden:
            return np.zeros((1, 4))
        colour, opacity = self.fill_rgbas[0, :3], self.fill_rgbas[0, 3]
        # The further from its own colour, the less of the old hue is kept in the shades.
        changed = min(1, 4 * np.abs(colour - self._own).max())
        darker, lighter = (
            each + (each.mean(axis=1, keepdims=True) - each) * changed
            for each in (self._darker, self._lighter)
        )
        return np.column_stack([colour * (1 - darker) + (1 - colour) * lighter, self._opacities * opacity])

    def get_fill_colors(self) -> list[ManimColor | None]:
        return [ManimColor(self.fill_rgbas[0, :3])]

    def get_fill_opacities(self) -> np.ndarray:
        return self.fill_rgbas[:, 3]
