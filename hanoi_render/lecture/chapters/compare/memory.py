"""What each method must remember, beside the board: a stack of calls, and one switch."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.lecture.chapters.compare.two_methods import NAME_ROW, method_name
from hanoi_render.lecture.figures.call_pile import call_pile, open_calls
from hanoi_render.lecture.figures.code import recursive_run
from hanoi_render.lecture.stage import HUGE, LARGE, NORMAL, Stage
from hanoi_render.views.board import Board
from hanoi_render.views.ruler import Ruler

DISKS = 7
"""Enough for the moves to far outnumber the open calls."""
_GAP, _SWITCH, _POINTER, _HEADING, _FOOT = 6, 300, 16, 112, 84


class Memory:
    def __init__(self, stage: Stage) -> None:
        self.stage, at = stage, stage.layout
        self.run, self._trace, recursion = recursive_run(stage, stage.tower(DISKS))
        self.tallest = DISKS + 1 - recursion.base
        if stage.tall:
            at = at.above(both=1.4, middle=1).across("both", left=1, right=0.7)
        else:
            at = at.across(left=(1.1, 1.55), middle=(1.9, 1.05), right=(0.9, 1.35))
        at = at.above("middle", size=NAME_ROW, board=3.5, ruler=1, pointer=Fixed(0))
        self._places, margin = at, 2 * _POINTER if at.wide else 0
        self.board = Board(stage.pen, at.board.inset(margin, 0), self.run.puzzle)
        self._ruler = Ruler(stage.pen, at.ruler.inset(margin, 0), self.run, numbered=False)

    def _column(self, place: str) -> tuple[Rect, Rect, Rect]:
        """For a heading, a method's memory, and how much that is."""
        column: Rect = getattr(self._places, place).inset(3 * _GAP, 2 * _GAP)
        heading, rest, foot = column.rows(_HEADING, column.height - _HEADING - _FOOT, _FOOT)
        return heading, rest._replace(top=rest.top + _GAP), foot

    def _panel(self, method: str, place: str) -> Group:
        stage, pen, (name, words) = self.stage, self.stage.pen, self._column(place)[0].rows(1.2, 1)
        remember = pen.text(
            stage.label("compare_remember"), *words.centre, TextStyle(NORMAL + 6), words.width
        )
        outline = pen.box(getattr(self._places, place), Box(0, 0, NORMAL, None, pen.theme.peg, 3))
        return Group("", (method_name(stage, method, name), Group(f"panel {place}", (outline, remember))))

    def _unknown(self, place: str) -> Shape:
        style = TextStyle(2 * HUGE, "bold", self.stage.theme.muted)
        return self.stage.pen.text("?", *self._column(place)[1].centre, style, key=f"unknown {place}")

    def scenery(self) -> Parts:
        stage, room = self.stage, self._places.size
        moves = stage.label("moves", count=self.run.count)
        disks = stage.label("walkthrough_total", disks=stage.label("disks", count=DISKS), moves=moves)
        room = room._replace(top=room.top - _GAP, bottom=room.bottom + 4 * _GAP + 2)
        return {
            "panels": (self._panel("recursive", "left"), self._panel("iterative", "right")),
            "size": stage.pen.paragraph(disks, room, TextStyle(LARGE, "bold")),
            "stack": self._unknown("left"),
            "switch": self._unknown("right"),
            "stand": self.board.stand({}),
            "disks": self.board.disks(self.run.puzzle.start),
            "ruler": self._ruler.upto(self.run.count),
        }

    def during(self, number: int, switch: bool = True) -> Parts:
        """While this move is made."""
        x, y = self._ruler.place(number, 1).x, self._ruler.rect.bottom + _POINTER / 2
        corners = [(x, y), (x + _POINTER, y + 1.5 * _POINTER), (x - _POINTER, y + 1.5 * _POINTER)]
        return {
            "marks": Group("pointer", self.stage.pen.polygon(corners, self.stage.theme.text)),
            "stack": self.stack(number),
            "switch": self._switch(self.run.move(number).disk) if switch else self._unknown("right"),
        }

    def totals(self) -> list[Shape]:
        """Frames round how much each method remembers."""
        style = Box(0, 0, NORMAL / 2, None, self.stage.theme.accent, 4)
        rooms = (self._column(place)[2] for place in ("left", "right"))
        return [self.stage.pen.box(room._replace(top=room.top + 2 * _GAP), style) for room in rooms]

    def _footnote(self, text: str, place: str) -> Shape:
        foot, style = self._column(place)[2].inset(2 * _GAP, 0), TextStyle(LARGE - 3, "bold")
        return self.stage.pen.text(text, foot.x, foot.y + _GAP, style, foot.width, place)

    def stack(self, number: int, most: int | None = None) -> Group:
        calls, rows = open_calls(self._trace, number)[:most], self._column("left")[1]
        pile = call_pile(self.stage, rows.rows(*[1] * self.tallest, gap=_GAP)[::-1], calls)
        return Group("", (pile, self._footnote(self.stage.label("compare_calls", count=len(calls)), "left")))

    def _switch(self, disk: int) -> Group:
        """Up for a move of disk 1, and down for any other."""
        stage, pen, theme, room = self.stage, self.stage.pen, self.stage.theme, self._column("right")[1]
        case = room._replace(top=room.bottom - min(_SWITCH, room.height * 0.7))
        title, *halves = case.inset(2 * _GAP, 2 * _GAP).rows(0.7, 1, 1)
        chosen, plain = int(disk != 1), TextStyle(NORMAL, ground=theme.panel)
        fill = theme.muted if chosen else theme.disk(1)
        shapes: list[Node] = [
            pen.box(case, Box(0, 0, NORMAL, theme.panel, theme.peg, 3), key="case"),
            pen.box(
                halves[chosen], Box(0, 0, NORMAL - 2 * _GAP, fill, ground=theme.panel), Layer.DISK, "knob"
            ),
            pen.text(stage.label("turn"), *title.centre, plain, title.width, "turn"),
            self._footnote(stage.label("compare_switch"), "right"),
        ]
        for index, (name, half) in enumerate(zip(("turn_one", "turn_two"), halves, strict=True)):
            ink, ground = (None, fill) if index == chosen else (theme.muted, theme.panel)
            style = TextStyle(max(pen.least, min(NORMAL, half.width // 7)), "bold", ink, ground=ground)
            shapes.append(Group(name, pen.paragraph(stage.label(name), half.inset(_GAP, 0), style)))
        return Group("", shapes)
