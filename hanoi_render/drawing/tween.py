"""The way from one set of things to another: which are the same, and how each looks in between."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from hanoi_render.drawing.artwork import blended, pressed_into
from hanoi_render.drawing.paths import between, resampled
from hanoi_render.drawing.scene import Leaf, Path
from hanoi_render.drawing.shapes import Artwork, Box, Form, Lines, Point, Polygon, Shape, Strokes, Text
from hanoi_render.drawing.theme import Colour, contrast, mix

Tween = Callable[[float], tuple[Leaf, ...]]
"""The leaves at a time from 0 to 1."""
_Ways = list[tuple[float, float, float, float]]
"""For each point of a line: where it starts, and how far right and down it goes."""


def partners(old: Iterable[Path], new: Iterable[Path]) -> dict[Path, Path]:
    """For each new path, the old one that ends in most of the same keys, if only one does."""
    olds, news = list(old), list(new)
    found = {path: path for path in set(olds).intersection(news)}
    for keys in range(max(map(len, news), default=0), 0, -1):
        taken = set(found.values())
        ends: dict[Path, tuple[list[Path], list[Path]]] = defaultdict(lambda: ([], []))
        for side, (paths, done) in enumerate(((olds, taken), (news, found))):
            for path in paths:
                if len(path) >= keys and path not in done:
                    ends[path[-keys:]][side].append(path)
        found |= {theirs[0]: ours[0] for ours, theirs in ends.values() if len(ours) == len(theirs) == 1}
    return found


def paired(
    old: Iterable[Leaf], new: Iterable[Leaf], alike: bool
) -> Iterator[tuple[Leaf | None, Leaf | None]]:
    """The leaves of one thing before and after. Equal shapes pair up; if `alike`, so do forms of a kind."""
    left, right = list(old), list(new)
    found: list[Leaf | None] = [None] * len(right)
    sameness: list[Callable[[Shape], object]] = [lambda shape: shape[:3]]
    if alike:
        sameness += (lambda shape: type(shape.form), lambda shape: _is_body(shape.form) or object())
    for mark in sameness:
        for index, leaf in enumerate(right):
            if found[index] is None:
                partner = found[index] = next(
                    (each for each in left if mark(each.shape) == mark(leaf.shape)), None
                )
                if partner:
                    left.remove(partner)
    yield from ((leaf, None) for leaf in left)
    yield from zip(found, right, strict=True)


def _is_body(form: Form) -> bool:
    """Artwork and a filled box can become each other."""
    return isinstance(form, Artwork) or (isinstance(form, Box) and form.fill is not None)


def tween(old: Leaf, new: Leaf) -> Tween:
    """Where one form cannot become the other, it fades out on the way, and only then the other fades in."""
    if old == new:
        return lambda _: (new,)
    a, b = old.shape, new.shape
    if isinstance(a.form, Artwork) and isinstance(b.form, Box) and b.form.fill:
        return _flattening(old, new, pressed_into(a.form, b.form))
    if isinstance(b.form, Artwork) and isinstance(a.form, Box) and a.form.fill:
        backwards = tween(new, old._replace(shape=a._replace(key=b.key), pinned=new.pinned))
        return lambda t: backwards(1 - t)
    form_at, layer = _form_tween(a.form, b.form), max(a.layer, b.layer)
    (x0, y0), (x1, y1) = ((0, 0), (0, 0)) if form_at else (a.bounds.centre, b.bounds.centre)

    def at(t: float) -> tuple[Leaf, ...]:
        if form_at:
            x, y = between((a.x, a.y), (b.x, b.y), t)
            shape = Shape(form_at(t), x, y, layer, b.key, _number(a.opacity, b.opacity, t))
        else:
            shape, gone = (a, t) if t < 0.5 else (b, t - 1)
            x, y = shape.x + (x1 - x0) * gone, shape.y + (y1 - y0) * gone
            shape = Shape(shape.form, x, y, layer, b.key, shape.opacity * abs(1 - 2 * t))
        return (
            Leaf(shape, old.transform.towards(new.transform, t), new.pinned, _number(old.dim, new.dim, t)),
        )

    return at


def _flattening(old: Leaf, new: Leaf, pressed: Artwork) -> Tween:
    """Artwork takes a box's size and colour. The box comes in over it late, to square its corners."""
    box, (left, top, right, bottom) = new.shape.form, old.shape.bounds
    assert isinstance(box, Box)
    around = old.shape._replace(form=box._replace(width=right - left, height=bottom - top), x=left, y=top)
    under = tween(old, new._replace(shape=new.shape._replace(form=pressed, layer=old.shape.layer)))
    over = tween(old._replace(shape=around), new)
    return lambda t: (*under(t), faded(over(t)[0], 3 * t - 2)) if t > 2 / 3 else under(t)


def faded(leaf: Leaf, opacity: float) -> Leaf:
    if opacity >= 1:
        return leaf
    return leaf._replace(shape=leaf.shape._replace(opacity=leaf.shape.opacity * max(0, opacity)))


def _number(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def _colour(start: Colour | None, end: Colour | None, t: float) -> Colour | None:
    return mix(start, end, t) if start and end else start or end


def _form_tween(a: Form, b: Form) -> Callable[[float], Form] | None:
    if a == b:
        return lambda _: b
    if isinstance(a, Box) and isinstance(b, Box) and (a.fill is None) == (b.fill is None):
        return partial(_box, a, b)
    if isinstance(a, Text) and isinstance(b, Text) and (a.text, a.face) == (b.text, b.face):
        return partial(_text, a, b)
    if isinstance(a, Artwork) and isinstance(b, Artwork) and a.patches.plan == b.patches.plan:
        return partial(blended, a, b)
    if isinstance(a, Polygon) and isinstance(b, Polygon):
        corners = _ways(a.points, b.points)
        return lambda t: Polygon(_on_their_ways(corners, t), mix(a.colour, b.colour, t))
    if isinstance(a, Strokes) and isinstance(b, Strokes) and len(a.lines) == len(b.lines):
        lines = list(map(_ways, a.lines, b.lines))
        return lambda t: Strokes(
            Lines([_on_their_ways(line, t) for line in lines]),
            _number(a.thickness, b.thickness, t),
            mix(a.colour, b.colour, t),
        )
    return None


def _ways(start: Sequence[Point], end: Sequence[Point]) -> _Ways:
    return [(x, y, u - x, v - y) for (x, y), (u, v) in zip(*resampled(start, end), strict=True)]


def _on_their_ways(ways: _Ways, t: float) -> tuple[Point, ...]:
    return tuple([(x + right * t, y + down * t) for x, y, right, down in ways])


def _box(a: Box, b: Box, t: float) -> Box:
    width, height, radius = (_number(start, end, t) for start, end in zip(a[:3], b[:3], strict=True))
    thickness = _number(a.thickness if a.border else 0, b.thickness if b.border else 0, t)
    fill, border = _colour(a.fill, b.fill, t), _colour(a.border, b.border, t)
    return Box(width, height, radius, fill, border, thickness, _colour(a.ground, b.ground, t))


def _text(a: Text, b: Text, t: float) -> Text:
    ink, ground = mix(a.colour, b.colour, t), _colour(a.ground, b.ground, t)
    if ground and contrast(ink, ground) < 3:
        # Ink half way from dark to light would vanish on its ground: it switches instead.
        ink = max(a.colour, b.colour, key=partial(contrast, ground))
    return b._replace(size=_number(a.size, b.size, t), colour=ink, ground=ground)
