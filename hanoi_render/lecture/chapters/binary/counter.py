"""A large binary counter over the board, with the table of counts beside them."""

from hanoi_render.drawing.group import Group, Node, bounds
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.paths import arc, between
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect, Shape
from hanoi_render.drawing.theme import Colour
from hanoi_render.lecture.chapters.binary.count_table import CountTable
from hanoi_render.lecture.stage import GAP, HUGE, NORMAL, SMALL, Stage
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.panels import BinaryPanel
from hanoi_render.views.timing import Moment

_MOST_DISKS = 8
"""With more, there is no room for the table, or for the count in decimal."""
_BITS_BESIDE_TABLE = 5
"""In a square frame, more than these need its whole width."""


class _BareBits(BinaryPanel):
    """For more bits than there is room to label."""

    @property
    def _cell(self) -> float:
        return int(self.size * 2)

    @property
    def _places_row(self) -> float:
        return 0

    @property
    def _step(self) -> float:
        return self._cell

    def tags(self) -> list[Group]:
        return []


class LargeCounter:
    """Its parts are `heading`, `places`, `bits`, `tags` and `sum`, and the table's `ruler` and `counts`."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.run, pen = stage, solve(stage.puzzle, "binary"), stage.pen
        at, self._tall = stage.layout, stage.tall
        n, self.table = stage.puzzle.n, None
        if n > _MOST_DISKS:
            at = at.above(counter=1, board=1.2)
        else:
            if self._tall:
                at = at.above(top=1, board=1.15, rest=2).across("rest", left=1, table=4, right=1)
            elif at.wide or n <= _BITS_BESIDE_TABLE:
                at = at.across(main=2.3, gap=Fixed(0), table=1).above("main", top=1, board=1.15)
            else:
                at = at.above(top=1, rest=1.3).across("rest", board=2.3, table=1)
            at = at.across("top", names=Fixed(90), counter=4, sum=1)
            self.table = CountTable(pen, at.table, self.run)
        panels = [BinaryPanel(pen, at.counter, self.run, size) for size in range(NORMAL + 6, SMALL - 1, -1)]
        if self.table:
            panels = [each for each in panels if each.cell(n).top == each.cell(1).top]
        smallest = panels[-1] if self.table else _BareBits(pen, at.counter, self.run, SMALL)
        self.panel = next((each for each in panels if each.height <= at.counter.height), smallest)
        self._places = at
        room = at.board._replace(top=at.counter.top + self.panel.height + GAP)
        self.board = Board(pen, room, stage.puzzle)

    def reading(self, number: int, lit: int | None = None) -> Parts:
        panel = self.panel
        return {"bits": panel.bits(number, lit), "places": panel.places(number), "sum": self._sum(number)}

    def following(self, moment: Moment) -> Parts:
        parts = dict(self.reading(moment.number, moment.move.disk if moment.move else None))
        if self.table:
            parts |= {"ruler": self.table.bars(moment.number), "counts": self.table.counts(moment.number)}
        return parts

    def _sum(self, number: int) -> Node:
        if not self.table:
            return ()
        cell, style = self.panel.cell(1), TextStyle(HUGE, "bold", align=LEFT)
        left = cell.right + SMALL
        return self.stage.pen.formula(f"= {number}", left, cell.y, style, self._places.sum.right - left)

    def row_names(self) -> list[Shape]:
        """Left of the place values, and of the small disks."""
        if not self.table:
            return []
        right = self.panel.cell(self.run.puzzle.n).left - SMALL / 2
        style, room = TextStyle(NORMAL + 3, "bold", align=RIGHT), right - self._places.names.left
        rows: dict[str, Node] = {"binary_value": self.panel.places(0), "binary_disk": self.panel.tags()}
        text, label = self.stage.pen.text, self.stage.label
        return [text(label(name), right, bounds(row).y, style, room, name) for name, row in rows.items()]

    def carry(self, disk: int) -> Group:
        """The one that is being added, at the top right corner of a bit."""
        cell = self.panel.cell(disk)
        size = max(SMALL, round(cell.width / 3))
        chip = Rect.around(cell.right, cell.top + size * 0.7, size * 1.8, size * 1.4)
        return Group("plus one", self.stage.pen.chip("+1", chip, size, self.stage.theme.text), lift=1)

    def link(self, number: int) -> Node:
        """From the bit that a count turns on, to the disk that it names; unless other bits lie between."""
        (disk, source, _), at = self.run.move(number), self.board.geometry
        if self.panel.cell(disk).top < self.panel.cell(1).top:
            return ()
        slot = at.slot(disk, source, len(self.run.state(number).pegs[source]))
        start = bounds(self.panel.tags()[disk - 1]) if self.panel.tags() else self.panel.cell(disk)
        side = slot.width / 4 if start.x > slot.x else -slot.width / 4
        end = slot.x + side, slot.top - at.depth / 2 - 8
        line = [(start.x, start.bottom + 4), end]
        return Group("link", self.stage.pen.arrow(line, 2.2, self.stage.theme.disk(disk)))

    def route(self) -> Node:
        """The pegs that disk 1 visits."""
        stage, order = self.stage, triangle(self.run.puzzle)
        pegs = " → ".join(peg_initials(stage.puzzle)[peg] for peg in (*order, order[0]))
        parity = stage.label("odd" if stage.puzzle.n % 2 else "even")
        colour = stage.theme.legible(stage.theme.disk(1), None)
        return self._under_board(stage.label("binary_parity", parity=parity, pegs=pegs), colour)

    def rule(self) -> Node:
        return self._under_board(self.stage.label("binary_rule"), self.stage.theme.accent)

    def _under_board(self, text: str, colour: Colour) -> Node:
        room, style = self.board.geometry.rect, TextStyle(NORMAL + 6, "bold", colour)
        y = room.bottom - (16 if self._tall or self._places.wide else 2)
        return self.stage.pen.paragraph(text, Rect.around(room.x, y, room.width, 2.8 * SMALL), style)

    def round_trip(self, hops: int) -> Group:
        """The first arrows of the way that disk 1 takes. The longer one passes over the others."""
        at, order, arrows = self.board.geometry, triangle(self.run.puzzle), []
        for hop in range(hops):
            (x, y), (end, _) = at.hover(order[hop]), at.hover(order[(hop + 1) % 3])
            if abs(end - x) < 1.5 * at.spacing:
                line = [between((x, y + at.pitch), (end, y + at.pitch), share) for share in (0.15, 0.85)]
            else:
                line = arc(((x + end) / 2, y + at.pitch / 2), ((end - x) / 2, at.headroom * 0.8), 0.51, 0.99)
            arrows.append(Group(f"hop {hop}", self.stage.pen.arrow(line, 2.2, self.stage.theme.disk(1))))
        return Group("", arrows)
