"""Under each peg, the name of the parameter that holds it."""

import math

from hanoi_render.drawing.group import Group, bounds
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.stage import NORMAL, SMALL
from hanoi_render.puzzle.trace import Invocation
from hanoi_render.views.board import Board
from hanoi_render.views.calls import roles

_HEIGHT, _PADDING = 48, 14


class RoleTags:
    """Its keys are "role source" and so on."""

    def __init__(self, board: Board) -> None:
        self.board, self._y = board, bounds(board.stand({})).bottom + _HEIGHT / 2 + 2

    def of(self, call: Invocation, shown: int | None = None) -> Group:
        return Group("roles", [tag for _, tag in self._tags(call).values()][:shown])

    def sliding(self, before: Invocation, after: Invocation, t: float) -> Group:
        """At time t of a change of roles. Two tags that swap go round each other."""
        old, tags = self._tags(before), []
        for name, (x, tag) in self._tags(after).items():
            way = old[name][0] - x if name in old else 0
            swerve = math.copysign(_HEIGHT * math.sin(math.pi * t) ** 0.5, way) if way and t < 1 else 0
            tags.append(tag.moved(way * (1 - ease(t)), swerve * 0.8) if way and t < 1 else tag)
        return Group("roles", tags)

    def _tags(self, call: Invocation) -> dict[str, tuple[int, Group]]:
        pen, at, texts = self.board.pen, self.board.geometry, roles(call, self.board.pen.words)
        room, tags = at.widest - _PADDING, {}
        explained = all(pen.width(text, TextStyle(SMALL, "bold")) < room for text in texts.values())
        for name, _, peg in call.arguments:
            if peg is not None:
                text = texts[peg] if explained else name
                width = min(at.widest, pen.width(text, TextStyle(NORMAL, "bold")) + 2 * _PADDING)
                place, size = Rect.around(at.xs[peg], self._y, width, _HEIGHT), min(NORMAL - 3, room // 4)
                box, words = pen.chip(text, place, max(SMALL, size), pen.theme.highlight).shapes
                # As two things, a tag grows out of its name in the code, and is not taken for a copy of it.
                tags[name] = at.xs[peg], Group(f"role {name}", (box, words._replace(key=name)))
        return tags
