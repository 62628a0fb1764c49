"""Each role has a colour: on its tag under a peg, on its name in the code, and on its slot in a call."""

import math
from functools import lru_cache

from hanoi_render.drawing.group import Group, Node, bounds, members
from hanoi_render.drawing.paths import ease
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape, Text
from hanoi_render.drawing.theme import Colour
from hanoi_render.lecture.stage import NORMAL, SMALL, Stage
from hanoi_render.puzzle.trace import Invocation
from hanoi_render.solvers.call import Call
from hanoi_render.views.board import Board
from hanoi_render.views.calls import roles

TAG = 48
"""A tag's height."""
_PADDING = 14
_LIKE_DISKS = 6, 8, 7
"""The source, the spare and the target have the colours of disks that few examples reach."""


class RoleColours:
    def __init__(self, stage: Stage, root: Invocation) -> None:
        """`root` is the outermost call, whose pegs tell which parameter has which role."""
        self.stage, self.root, pegs = stage, root, Call.of(stage.puzzle)[1:]
        self.order = {name: pegs.index(peg) for name, _, peg in root.arguments if peg is not None}
        """For each parameter that is a peg: 0 for the source, 1 for the spare and 2 for the target."""
        self.colours = {name: stage.theme.disk(_LIKE_DISKS[role]) for name, role in self.order.items()}

    def tag(self, name: str, text: str, place: Rect, size: float) -> Group:
        box, words = self.stage.pen.chip(text, place, size, self.colours[name]).shapes
        # As two things, a tag grows out of its name in the code, and is not taken for a copy of it.
        return Group(f"role {name}", (box, words._replace(key=name)))

    def tinted(self, code: Group) -> Group:
        """A listing, with each of these parameters on its colour."""

        def line(member: Shape | Group) -> Node:
            if not isinstance(member, Group):
                return member
            return Group(member.key, [self._token(shape) for shape in member.shapes])

        return Group(code.key, [line(member) for member in members(code.children)])

    def _token(self, token: Shape) -> Node:
        form = token.form
        if not (isinstance(form, Text) and form.text in self.colours) or token.key.startswith('"'):
            return token
        fill: Colour = self.colours[form.text]
        place = token.bounds.inset(0, -form.size * 0.04)
        ground = Shape(Box(place.width, place.height, form.size / 5, fill), *place[:2], Layer.MARK, token.key)
        return ground, token._replace(form=form._replace(colour=self.stage.theme.ink_on(fill), ground=fill))


class RoleTags:
    """A board with the name of a parameter under each peg. Its keys are "role source" and so on."""

    def __init__(self, roles: RoleColours, room: Rect, cargo: int = 1) -> None:
        stage, self._roles = roles.stage, roles
        self.board = Board(stage.pen, room, stage.puzzle, cargo=cargo)
        while (over := bounds(self.board.stand({})).bottom + TAG + 4 - room.bottom) > 0:
            shorter = room._replace(bottom=self.board.geometry.rect.bottom - over - 1)
            self.board = Board(stage.pen, shorter, stage.puzzle, cargo=cargo)
        self._y = bounds(self.board.stand({})).bottom + TAG / 2 + 4
        self._tags = lru_cache(16)(self._new_tags)

    def of(self, call: Invocation, shown: int | None = None) -> Group:
        return Group("roles", [tag for _, tag in self._tags(call).values()][:shown])

    def sliding(self, before: Invocation, after: Invocation, t: float) -> Group:
        """At time t of a change of roles. Of two tags that swap, one dips under the other."""
        old, tags = self._tags(before), []
        for name, (x, tag) in self._tags(after).items():
            way = old[name][0] - x if name in old and t < 1 else 0
            dip = TAG * min(1, 1.5 * math.sin(math.pi * t)) if way > 0 else 0
            tags.append(tag.moved(way * (1 - ease(t)), dip) if way else tag)
        return Group("roles", tags)

    def _new_tags(self, call: Invocation) -> dict[str, tuple[int, Group]]:
        pen, at, texts = self.board.pen, self.board.geometry, roles(call, self.board.pen.words)
        room, tags = at.spacing - 2 * _PADDING, {}
        explained = all(pen.width(text, TextStyle(SMALL, "bold")) < room for text in texts.values())
        for name, _, peg in call.arguments:
            if peg is not None:
                text = texts[peg] if explained else name
                size = max(SMALL, min(NORMAL - 3, int(room / pen.width(text, TextStyle(1, "bold")))))
                width = min(at.spacing - 4, pen.width(text, TextStyle(size, "bold")) + 2 * _PADDING)
                place = Rect.around(at.xs[peg], self._y, width, TAG)
                tags[name] = at.xs[peg], self._roles.tag(name, text, place, size)
        return tags
