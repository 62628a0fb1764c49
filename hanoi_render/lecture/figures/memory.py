"""What each method must remember, beside the board: a stack of calls, and one switch."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.lecture.figures.ruler_marks import pointer
from hanoi_render.lecture.figures.two_methods import NAME_ROW, method_name
from hanoi_render.lecture.props import recursive_run
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.views.board import Board
from hanoi_render.views.calls import written
from hanoi_render.views.names import peg_initials
from hanoi_render.views.ruler import Ruler

TALLEST = 7
"""The most disks whose calls the stack has room for."""
_GAP, _SWITCH = 6, 230


class Memory:
    def __init__(self, stage: Stage, n: int, switch: bool = True) -> None:
        self.stage, self._has_switch = stage, switch
        self.run, self._trace = recursive_run(stage, stage.tower(n))
        at, right = stage.layout.above(top=4.2, ruler=1, pointer=Fixed(0)), {"right": 0.85} if switch else {}
        if stage.body.height > stage.body.width:
            at = at.above("top", both=1.7, board=1).across("both", left=1, **right)
        else:
            at = at.across("top", left=1 if switch else 0.85, board=(1.8, 1.25), **right)
        self._places = at
        self.board, self._ruler = (
            Board(stage.pen, at.board, self.run.puzzle),
            Ruler(stage.pen, at.ruler, self.run),
        )

    def _column(self, place: str) -> tuple[Rect, Rect, Rect]:
        """For a method's name, its memory, and a word under that."""
        column: Rect = getattr(self._places, place)
        name, rest, foot = column.rows(NAME_ROW, column.height - 2 * NAME_ROW, NAME_ROW)
        return name, rest._replace(top=rest.top + 2 * _GAP), foot

    def scenery(self, made: int) -> Parts:
        columns = {"recursive": "left", "iterative": "right"} if self._has_switch else {"recursive": "left"}
        return {
            "names": [
                method_name(self.stage, name, self._column(place)[0]) for name, place in columns.items()
            ],
            "stand": self.board.stand({}),
            "disks": self.board.disks(self.run.state(made)),
            "ruler": self._ruler.upto(self.run.count),
        }

    def during(self, number: int) -> Parts:
        """While this move is made."""
        switch = self._switch(self.run.move(number).disk) if self._has_switch else ()
        return {"marks": pointer(self._ruler, number), "stack": self._stack(number), "switch": switch}

    def _footnote(self, text: str, place: str) -> Shape:
        foot = self._column(place)[2]
        return self.stage.pen.text(text, *foot.centre, TextStyle(NORMAL, "bold"), foot.width, place)

    def _stack(self, number: int) -> Group:
        """The open calls, each in the colour of its largest disk: "call 3"."""
        pen, puzzle, trace = self.stage.pen, self.run.puzzle, self._trace
        calls = trace.step(trace.index_of_move(number)).stack
        # The stack is at its tallest in a call for no disks, just before a move of disk 1.
        calls += tuple(call for call in trace.calls_of(calls[-1])[:1] if call.disks == 0)
        rows, cards = self._column("left")[1].rows(*[1] * (TALLEST + 1 - trace.procedure.base), gap=_GAP), []
        for disks, call, row in zip(range(puzzle.n, -1, -1), calls, reversed(rows), strict=False):
            fill = pen.theme.disk(call.disks) if call.disks else pen.theme.peg
            style = TextStyle(max(pen.least, min(NORMAL + 6, round(row.height * 0.6))), "mono", ground=fill)
            text = pen.text(written(call, peg_initials(puzzle)), *row.centre, style, row.width - 2 * _GAP)
            cards.append(Group(f"call {disks}", (pen.slab(row, fill, Layer.DISK), text)))
        return Group("", (cards, self._footnote(self.stage.label("compare_calls", count=len(calls)), "left")))

    def _switch(self, disk: int) -> Group:
        """Up for a move of disk 1, and down for any other."""
        stage, pen, theme, room = self.stage, self.stage.pen, self.stage.theme, self._column("right")[1]
        case = room._replace(top=room.bottom - min(_SWITCH, room.height / 2))
        halves, chosen = case.inset(2 * _GAP, 2 * _GAP).rows(1, 1), int(disk != 1)
        fill = theme.muted if chosen else theme.disk(1)
        shapes = [
            pen.box(case, Box(0, 0, NORMAL, theme.panel, theme.peg, 3), key="case"),
            pen.box(
                halves[chosen], Box(0, 0, NORMAL - 2 * _GAP, fill, ground=theme.panel), Layer.DISK, "knob"
            ),
            self._footnote(stage.label("turn"), "right"),
        ]
        for index, (name, half) in enumerate(zip(("turn_one", "turn_two"), halves, strict=True)):
            ink, ground = (None, fill) if index == chosen else (theme.muted, theme.panel)
            style = TextStyle(NORMAL, "bold", ink, ground=ground)
            shapes.append(pen.text(stage.label(name), *half.centre, style, half.width - 2 * _GAP, name))
        return Group("", shapes)
