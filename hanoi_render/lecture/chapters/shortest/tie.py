"""Any solution that is as short as ours, with its moves filled in as they turn out to be forced."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Rect
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.stage import LARGE, NORMAL, Stage
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.names import peg_initials


class Tie:
    def __init__(self, stage: Stage, room: Rect, run: Run) -> None:
        self.stage, self.run = stage, run
        self.ruler = LargeRuler(stage.pen, room._replace(top=room.top + 1.5 * NORMAL), run)

    def moves(self, smallest: int) -> Group:
        """Those of this disk and the larger ones are known, and have their pegs over them."""
        pen, ruler, names = self.stage.pen, self.ruler, peg_initials(self.stage.puzzle)
        style, shapes = TextStyle(min(LARGE, int(ruler.pitch / 2)), "bold"), list[Node]()
        for number, (disk, source, target) in enumerate(self.run.moves(), 1):
            if disk < smallest:
                place = ruler.place(number, 1)
                outline = pen.box(place, Box(0, 0, place.width / 6, None, pen.theme.peg, 4))
                mark = pen.text("?", *place.centre, style._replace(colour=pen.theme.muted))
                shapes.append(Group(f"unknown {number}", (outline, mark)))
                continue
            place, pegs = ruler.place(number, disk), f"{names[source]}→{names[target]}"
            shapes.append(ruler.bar(number))
            if pen.width(pegs, style._replace(size=pen.least)) <= ruler.pitch:
                shapes.append(
                    pen.text(pegs, place.x, place.top - NORMAL, style, ruler.pitch, f"pegs {number}")
                )
        return Group("ruler", shapes)

    def parts(self, disk: int, sign: str = "") -> Group:
        """Each move of this disk between its two journeys, with the moves that each of the three takes."""
        half, spans = 2 ** (disk - 1) - 1, {}
        for at in range(half + 1, self.run.count + 1, 2**disk):
            spans[f"before {at}"], spans[f"at {at}"] = (at - half, at - 1), (at, at)
            spans[f"after {at}"] = at + 1, at + half
        texts = {key: f"{sign}{last - first + 1}" for key, (first, last) in spans.items()}
        return self.ruler.notes(spans, texts)
