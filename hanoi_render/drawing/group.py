"""Shapes and other groups under one key, which move as a whole."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter

from hanoi_render.drawing.shapes import Drawing, Layer, Point, Rect, Shape
from hanoi_render.drawing.transform import IDENTITY, Transform

_LAYER, _KEY = attrgetter("layer"), attrgetter("key")
_LAYERS = len(Layer)


@dataclass(frozen=True, eq=False)
class Group:
    key: str
    """May be empty, for a group that only places its children."""
    children: Node
    transform: Transform = IDENTITY
    opacity: float = 1
    lift: int = 0
    """A group with a higher lift lies over every layer of one with a lower."""
    pinned: bool = False
    """Whether it keeps its place on the screen when the camera moves."""

    def moved(self, right: float, down: float) -> Group:
        return self.transformed(Transform(shift=complex(right, down)))

    def scaled(self, scale: float, pivot: Point | None = None) -> Group:
        return self.transformed(Transform.about(pivot or bounds(self).centre, scale=scale))

    def turned(self, turn: float, pivot: Point | None = None) -> Group:
        """`turn` is in whole turns, clockwise."""
        return self.transformed(Transform.about(pivot or bounds(self).centre, turn=turn))

    def fitted(self, room: Rect) -> Group:
        return self.transformed(Transform.fitting(bounds(self), room))

    def transformed(self, outer: Transform) -> Group:
        return replace(self, transform=self.transform.then(outer))

    @cached_property
    def shapes(self) -> list[Shape]:
        """Remembered, since views hand out the same groups frame after frame."""
        shapes = _shapes(self.children)
        if self.opacity != 1 or self.lift or (self.key and not all(map(_KEY, shapes))):
            shapes = [styled(shape, self.key, self.opacity, self.lift) for shape in shapes]
        if self.transform is IDENTITY:
            return shapes
        return [placed for shape in shapes for placed in self.transform.shapes(shape)]


Node = Shape | Group | Sequence["Node"]
"""Anything that can be drawn. An empty tuple is nothing."""


def styled(shape: Shape, key: str, opacity: float, lift: int) -> Shape:
    """As a member of a group with this key, opacity and lift."""
    form, x, y, layer, own_key, own_opacity = shape
    return Shape(form, x, y, layer + lift * _LAYERS, own_key or key, own_opacity * opacity)


def members(node: Node) -> Iterator[Shape | Group]:
    if isinstance(node, (Shape, Group)):
        yield node
    elif isinstance(node, str):  # A text is a sequence of texts, so this would recurse without end.
        raise TypeError(f"The text {node!r} is not drawn yet: pass it through stage.text().")
    else:
        for child in node:
            yield from members(child)


def _shapes(node: Node) -> list[Shape]:
    """Like `members`, but as a plain loop: a long GIF spends much of its time here."""
    if isinstance(node, Shape):
        return [node]
    if isinstance(node, Group):
        return node.shapes
    shapes = []
    for child in node:
        if type(child) is Shape:
            shapes.append(child)
        elif type(child) is Group:
            shapes += child.shapes
        elif child:
            shapes += _shapes(child)
    return shapes


def flattened(node: Node) -> Drawing:
    return in_paint_order(_shapes(node))


def in_paint_order(shapes: Sequence[Shape]) -> Drawing:
    """The one place where it is decided: by layer, and within a layer as listed."""
    return tuple(sorted(shapes, key=_LAYER))


KeyPath = tuple[str, ...]
"""Keys, from the outermost group's inwards."""


def key_paths(node: Node, *outer: str) -> dict[Shape, KeyPath]:
    """What flattening loses: for each shape as it is drawn, `outer`, its groups' keys and its own."""
    found: dict[Shape, KeyPath] = {}
    for member in members(node):
        own = (member.key,) if member.key else ()
        if isinstance(member, Shape):
            found[member] = outer + own
            continue
        for shape, path in key_paths(member.children).items():
            placed = member.transform.shapes(styled(shape, member.key, member.opacity, member.lift))
            found |= dict.fromkeys(placed, outer + (path if path[:1] == own else own + path))
    return found


def bounds(node: Node) -> Rect:
    return Rect.holding(shape.bounds for shape in _shapes(node))
