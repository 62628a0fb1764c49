"""An inch of a real ruler, whose marks are as long as the bars of the three-disk solution are tall."""

from fractions import Fraction

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Layer
from hanoi_render.drawing.theme import mix
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.stage import LARGE, NORMAL, Stage
from hanoi_render.puzzle import Run

_NUMBERS = 70
"""Over the longest mark."""


class RealRuler:
    def __init__(self, stage: Stage, run: Run) -> None:
        self.stage, self._run = stage, run
        self._at = at = stage.layout.above(numbers=Fixed(_NUMBERS), wood=1, bars=1, name=Fixed(LARGE + 20))
        margin = at.bars.width / (run.count + 3) * 1.5
        self._upper, self._lower = (
            LargeRuler(stage.pen, room.inset(margin, 0), run, numbered=False) for room in (at.wood, at.bars)
        )
        self._fill = mix(stage.theme.disk(1), (255, 255, 255), 0.62)
        self._ink = stage.theme.ink_on(self._fill)

    def bars(self) -> Group:
        return self._lower.upto(self._run.count)

    def marks(self, lowered: bool = False) -> Group:
        ruler, marks = self._lower if lowered else self._upper, []
        for number, (disk, _, _) in enumerate(self._run.moves(), 1):
            place = ruler.place(number, disk)
            line = [(place.x, place.bottom - 5), (place.x, place.top + 5)]
            marks.append(
                self.stage.pen.strokes([line], 3, self._ink, Layer.TEXT)._replace(key=f"mark {number}")
            )
        return Group("", marks)

    def wood(self) -> Group:
        """With the fraction of an inch over each mark, and the two ends."""
        pen, ruler, parts = self.stage.pen, self._upper, self._run.count + 1
        body = self._at.wood._replace(top=ruler.rect.top - _NUMBERS - NORMAL)
        style, shapes = TextStyle(NORMAL + 6, "bold", ground=self._fill), []
        for slot in range(parts + 1):
            inside = 0 < slot < parts
            place = ruler.place(slot, self._run.move(slot).disk if inside else self._run.puzzle.n)
            top = place.top if inside else place.top - NORMAL / 2
            shapes.append(pen.text(str(Fraction(slot, parts)), place.x, top - NORMAL, style))
            if not inside:
                shapes.append(pen.strokes([[(place.x, place.bottom - 5), (place.x, top)]], 3, self._ink))
        return Group("", (pen.box(body, Box(0, 0, 10, self._fill)), shapes))

    def name(self) -> Group:
        room, style = self._at.name, TextStyle(LARGE, "bold")
        text = self.stage.pen.text(self.stage.label("walkthrough_ruler"), *room.centre, style, room.width)
        return Group("ruler name", text)
