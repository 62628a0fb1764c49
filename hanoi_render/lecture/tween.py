"""The drawings between two drawings: shapes with the same key glide, the others fade out and then in."""

from hanoi_render.board.geometry import ease
from hanoi_render.board.shapes import Box, Drawing, Shape, Text
from hanoi_render.style.theme import Colour, mix


def between(old: Drawing, new: Drawing, t: float, glide: bool = True) -> Drawing:
    if t >= 1 or old == new:
        return new
    staying = set(old) & set(new)
    leaving, coming = ([shape for shape in each if shape not in staying] for each in (old, new))
    partners = {shape.key: shape for shape in leaving if shape.key}
    shapes = [shape for shape in new if shape in staying]
    entering = []
    for shape in coming:
        partner = partners.get(shape.key)
        if partner and (glide or partner[1:3] == shape[1:3]) and (blend := _blend(partner, shape, ease(t))):
            shapes.append(blend)
            leaving.remove(partners.pop(shape.key))
        else:
            entering.append(shape)
    # One after the other, so that old and new text never lie on each other.
    turn = 0.4 if leaving and entering else float(bool(leaving))
    if t < turn:
        return (*shapes, *(shape._replace(opacity=1 - t / turn) for shape in leaving))
    return (*shapes, *(shape._replace(opacity=ease((t - turn) / (1 - turn))) for shape in entering))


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
        form = b._replace(size=number(a.size, b.size), colour=mix(a.colour, b.colour, t))
    else:
        return None
    return new._replace(form=form, x=number(old.x, new.x), y=number(old.y, new.y))
