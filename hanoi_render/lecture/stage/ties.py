"""Labels and arrows that are tied to keys: they find those on screen, and stay with them when they move."""

import cmath
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.motion import Editor, Motion
from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.scene import Edit, Leaf, Path, Scene
from hanoi_render.drawing.shapes import Layer, Point, Rect
from hanoi_render.support.errors import unknown

SIDES = {"above": -1j, "below": 1j, "left": -1, "right": 1}
_CLEAR, _REACH, _THICKNESS = 10, 70, 2
"""Between an arrow and what it points at; a label's arrow; and the line, in design units."""
_ANYWHERE = Rect(0, 0, 1, 1)


class _Tie(NamedTuple):
    keys: Sequence[str]
    draw: Callable[..., Node]
    """Given the bounds of each key."""


class Ties:
    def __init__(self, pen: Pen, room: Rect) -> None:
        self._pen, self._room, self._ties = pen, room, dict[str, _Tie]()

    def arrow(self, source: str, target: str) -> Node:
        def draw(start: Rect, end: Rect) -> Node:
            return self._arrow(_rim(start, end.centre), _rim(end, start.centre))

        return self._tied("arrow", _Tie((source, target), draw))

    def label(self, key: str, text: str, side: str, size: float) -> Node:
        if side not in SIDES:
            raise unknown("side", side, SIDES)
        pen, way = self._pen, SIDES[side]
        size = max(pen.least, size)
        width = min(self._room.width, pen.width(text, TextStyle(size, "bold")) + size)
        inside = self._room.inset(width / 2, size * 0.75)

        def draw(thing: Rect) -> Node:
            x = thing.x + way.real * ((thing.width + width) / 2 + _REACH)
            y = thing.y + way.imag * ((thing.height + size * 1.5) / 2 + _REACH)
            x, y = min(max(x, inside.left), inside.right), min(max(y, inside.top), inside.bottom)
            chip = Rect.around(x, y, width, size * 1.5)
            arrow = self._arrow(_rim(chip, thing.centre, 0), _rim(thing, chip.centre))
            return arrow, pen.chip(text, chip, size, pen.theme.accent)

        return self._tied("label", _Tie((key,), draw))

    def _arrow(self, start: Point, end: Point) -> Node:
        if start == end:
            end = end[0], end[1] + 1
        return [
            each._replace(layer=Layer.SIGN)
            for each in self._pen.arrow([start, end], _THICKNESS, self._pen.theme.accent)
        ]

    def _tied(self, kind: str, tie: _Tie) -> Node:
        """Its keys may come on screen in the same motion, so it is placed only once that plays."""
        self._ties[name := f"tied {kind} {len(self._ties) + 1}"] = tie
        return Group(name, tie.draw(*[_ANYWHERE] * len(tie.keys)), lift=1)

    def following(self, motion: Motion) -> Motion:
        def editor(scene: Scene) -> Editor:
            plain = motion.editor(scene)
            end = scene.edited(plain(1))
            for path in end.things.keys() - scene.things.keys():
                if tie := self._ties.get(path[-1]):
                    end.select(*tie.keys)  # Refuses a new one that would point at nothing.
            return lambda t: self._placed(scene, plain(t))

        return replace(motion, editor=editor) if self._ties else motion

    def _placed(self, scene: Scene, edit: Edit) -> Edit:
        now, things = scene.edited(edit), dict(edit.things)
        for path, leaves in now.things.items():
            if path[-1] in self._ties:
                things[path] = self._moved(now, path, leaves)
        return edit._replace(things=things)

    def _moved(self, scene: Scene, path: Path, leaves: Sequence[Leaf]) -> tuple[Leaf, ...]:
        """As faint and as dim as it is; or nothing, once what it is tied to has gone."""
        keys, draw = self._ties[path[-1]]
        try:
            rects = [scene.bounds(scene.select(key)) for key in keys]
        except LookupError:
            return ()
        shapes = Group(path[-1], draw(*rects), opacity=leaves[0].shape.opacity, lift=1).shapes
        return tuple(Leaf(shape, dim=leaves[0].dim) for shape in shapes)


def _rim(rect: Rect, towards: Point, clear: float = _CLEAR) -> Point:
    """Where the line from a rectangle's centre to a point is clear of it."""
    rect, way = (
        rect.inset(-clear, -clear),
        cmath.rect(1, cmath.phase(complex(*towards) - complex(*rect.centre))),
    )
    reach = min(
        side / 2 / abs(step) for side, step in ((rect.width, way.real), (rect.height, way.imag)) if step
    )
    return rect.x + way.real * reach, rect.y + way.imag * reach
