"""The pegs as three lists, and the variable `disk` between them."""

from collections.abc import Sequence

from hanoi_render.drawing.group import Group, Node, bounds
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape, Text
from hanoi_render.drawing.theme import Colour
from hanoi_render.lecture.chapters.plateau.code import name_of
from hanoi_render.lecture.stage import GAP, NORMAL, SMALL, Stage
from hanoi_render.views.board import Board

Piles = Sequence[Sequence[int]]
"""Unlike a state, these may break the size rule."""

_CHIP, _SIGN, _COMPARISON = 1.3, 0.62, 1.3
"""The widths of a number, of a comma or bracket, and of a >, in text sizes."""
_VARIABLE = 150


class Lists:
    """A number's key is "item 1", wherever it is."""

    def __init__(self, stage: Stage, rect: Rect, n: int) -> None:
        self.stage, self.pen, self.theme = stage, stage.pen, stage.theme
        rect = Rect.around(*rect.centre, rect.width, min(rect.height, 620))
        self._name_size = NORMAL if n < 6 or stage.tall else SMALL
        named = self.pen.width(name_of(stage, 0), TextStyle(self._name_size, "mono"))
        named = min(named, rect.width * 0.4) + GAP
        room = rect._replace(left=rect.left + named, right=rect.right - _VARIABLE - GAP)
        self.rows = room.rows(1, 1, 1, gap=8)
        self._left, row = rect.left, self.rows[0]
        self.size = max(SMALL, int(min(row.width / (n * _CHIP + (n + 1) * _SIGN), row.height / 2.2, 76)))
        side = min(_VARIABLE, self.size * 2.1)
        self._box = Rect.around(rect.right - _VARIABLE / 2, rect.y, side, side)
        self._held = Rect.around(*self._box.centre, self.place(0, 0).width, self.place(0, 0).height)

    def names(self) -> Group:
        """With the keys of the pegs' labels, so that each comes out of its own."""
        style = TextStyle(self._name_size, "mono", self.theme.accent, LEFT)
        names = [(name_of(self.stage, peg), row.y, f"label {peg}") for peg, row in enumerate(self.rows)]
        room = self.rows[0].left - self._left
        return Group("", [self.pen.text(name, self._left, y, style, room, key) for name, y, key in names])

    def place(self, peg: int, level: int, compared: bool = False) -> Rect:
        row, size = self.rows[peg], self.size
        pitch = min((_CHIP + _SIGN) * size, (row.width - _SIGN * size) / self.stage.puzzle.n)
        left = row.left + _SIGN * size + level * (pitch + (_COMPARISON - _SIGN) * size if compared else pitch)
        return Rect(left, row.y - size * 0.72, left + pitch - _SIGN * size, row.y + size * 0.72)

    def showing(self, piles: Piles, held: int | None = None, checked: int | None = None) -> Group:
        """`held` is in the variable. In the list of the peg `checked`, signs say what should hold."""
        members: list[Node] = []
        for peg, pile in enumerate(piles):
            places = [self.place(peg, level, peg == checked) for level in range(len(pile))]
            start = self.place(peg, 0).left
            end = places[-1].right if pile else start
            members += [
                self._sign("[", start - _SIGN * self.size, peg, f"open {peg}"),
                self._sign("]", end, peg, f"close {peg}"),
            ]
            members += [self._item(disk, places[level]) for level, disk in enumerate(pile)]
            for level in range(len(pile) - 1):
                sign = ">" if peg == checked else ","
                left = (places[level].right + places[level + 1].left - _SIGN * self.size) / 2
                members.append(self._sign(sign, left, peg, f"comma {level} of {peg}"))
        if held:
            members.append(self._item(held, self._held))
        return Group("", members)

    def still_held(self, disk: int) -> Group:
        """What stays in the variable when its number is appended."""
        return self.pen.chip(str(disk), self._held, self.size, self.theme.disk(disk), "still held")

    def _item(self, disk: int, rect: Rect) -> Group:
        return Group(f"item {disk}", self.pen.chip(str(disk), rect, self.size, self.theme.disk(disk)), lift=1)

    def _sign(self, sign: str, left: float, peg: int, key: str) -> Shape:
        colour = self.theme.error if sign == ">" else None
        style = TextStyle(round(self.size * 1.4), "bold", colour) if colour else TextStyle(self.size, "mono")
        return self.pen.text(sign, left + _SIGN * self.size / 2, self.rows[peg].y, style, key=key)

    def ends(self, peg: int, count: int) -> Group:
        """Names the two ends of a list."""
        places = (("plateau_bottom", self.place(peg, 0)), ("plateau_top", self.place(peg, count - 1)))
        return Group("", [self._over(name, place) for name, place in places])

    def _over(self, label: str, place: Rect, colour: Colour | None = None) -> Shape:
        style = TextStyle(max(SMALL + 3, min(45, round(self.size * 0.7))), "bold", colour)
        return self.pen.text(
            self.stage.label(label), place.x, place.top - style.size * 0.75, style, key=label
        )

    def verdict(self, peg: int, count: int) -> Node:
        """A cross after a list, and the rule: after that if there is room, or else above."""
        numbers, colour = (
            Rect.holding(self.place(peg, level, True) for level in range(count)),
            self.theme.error,
        )
        x, y, reach = numbers.right + self.size * 1.2, numbers.y, self.size * 0.4
        style = TextStyle(NORMAL, "bold", colour, LEFT)
        after = self.pen.text(self.stage.label("plateau_wrong"), x + reach + 20, y, style)
        fits = after.bounds.right <= self.rows[peg].right
        return self.pen.cross(x, y, reach), after if fits else self._over("plateau_wrong", numbers, colour)

    def variable(self) -> Group:
        box = self.pen.box(self._box, Box(0, 0, 18, None, self.theme.accent, 4), Layer.STAND)
        text, style = self.pen.words("board.lists.variable"), TextStyle(NORMAL, "mono", self.theme.accent)
        name = self.pen.text(text, self._box.x, self._box.top - 28, style, _VARIABLE + GAP)
        return Group("variable", (box, name))

    def tipping(self, board: Board, peg: int, pile: Sequence[int], t: float) -> Node:
        """A copy of a peg and its disks, on its way from the board to lie in its list's row."""
        at, row = board.geometry, self.rows[peg]
        disks = [
            Group(f"item {disk}", board.disk(disk, at.place(peg, level)).children)
            for level, disk in enumerate(pile)
        ]
        base = board.pieces.base(at.xs[peg] - at.widest / 2, at.xs[peg] + at.widest / 2, at.floors[peg])
        copy = Group(
            "", (base._replace(key=f"foot {peg}"), board.pieces.peg(peg)._replace(key=f"pole {peg}"), disks)
        )
        upright = bounds(copy)
        scale = min(row.width / upright.height, row.height / upright.width)
        right, down = row.left + upright.height * scale / 2 - upright.x, row.y - upright.y
        copy = copy.turned(t / 4, upright.centre).scaled(scale**t, upright.centre).moved(right * t, down * t)
        # As plain shapes, since a turned group would turn back on its way into the list.
        return [
            shape for shape in copy.shapes if not isinstance(shape.form, Text) or shape.form.size >= SMALL
        ]
