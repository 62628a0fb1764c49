"""The drawings between two drawings: shapes with the same key glide, the others fade out and then in."""

from functools import partial

from hanoi_render.drawing.shapes import Box, Drawing, Shape, Text
from hanoi_render.drawing.theme import Colour, contrast, mix
from hanoi_render.views.geometry import ease


class Tween:
    """From one drawing to another. Without `glide`, only shapes that stay in their place are matched."""

    def __init__(self, old: Drawing, new: Drawing, glide: bool) -> None:
        self._new, staying = new, set(old) & set(new)
        partners = {shape.key: shape for shape in old if shape.key and shape not in staying}
        self._staying = tuple(shape for shape in new if shape in staying)
        self._pairs: dict[Shape, Shape] = {}
        self.entering: list[Shape] = []
        for shape in (shape for shape in new if shape not in staying):
            partner = partners.get(shape.key)
            if partner and (glide or partner[1:3] == shape[1:3]) and _blend(partner, shape, 0):
                self._pairs[partners.pop(shape.key)] = shape
            else:
                self.entering.append(shape)
        self.leaving = [shape for shape in old if shape not in staying and shape not in self._pairs]

    def at(self, t: float, turn: float) -> Drawing:
        """What leaves is gone at time `turn`, and only then does the rest enter: text never lies on text."""
        if t >= 1:
            return self._new
        gliding = (_blend(old, new, ease(t)) or new for old, new in self._pairs.items())
        fading, opacity = (
            (self.leaving, 1 - t / turn) if t < turn else (self.entering, ease((t - turn) / (1 - turn)))
        )
        return (*self._staying, *gliding, *(shape._replace(opacity=opacity) for shape in fading))


def _blend(old: Shape, new: Shape, t: float) -> Shape | None:
    def number(start: float, end: float) -> float:
        return start + (end - start) * t

    def colour(start: Colour | None, end: Colour | None) -> Colour | None:
        return mix(start, end, t) if start and end else end

    a, b = old.form, new.form
    if isinstance(a, Box) and isinstance(b, Box):
        width, height, radius = map(number, a[:3], b[:3])
        fill, border = colour(a.fill, b.fill), colour(a.border, b.border)
        form: Box | Text = Box(width, height, radius, fill, border, b.thickness)
    elif isinstance(a, Text) and isinstance(b, Text) and a.text == b.text:
        ground = colour(a.ground, b.ground)
        # On a ground that changes, ink half way from dark to light would vanish: it switches instead.
        ink = max(a.colour, b.colour, key=partial(contrast, ground)) if ground else mix(a.colour, b.colour, t)
        form = b._replace(size=number(a.size, b.size), colour=ink, ground=ground)
    else:
        return None
    return new._replace(form=form, x=number(old.x, new.x), y=number(old.y, new.y))
