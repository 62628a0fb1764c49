"""With one ghost bar, a ruler is the next shorter one twice over. So it folds in half, down to two bars."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.motion import Motion, cut, in_turn, morph, together
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.figures.formulas import MOST
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.stage import GAP, LARGE, NORMAL, Stage
from hanoi_render.locales.words import raised
from hanoi_render.solvers import solve


class Folding:
    """A row for each number of disks, the longest on top. Its parts are "row 5", "ghost 5" and "sum 5"."""

    def __init__(self, stage: Stage, room: Rect) -> None:
        self.stage, self._beside = stage, stage.layout.wide
        self._size = LARGE - 6 if self._beside or stage.tall else NORMAL - 4
        column, above = (room.width * 0.3, 0.0) if self._beside else (0.0, self._size * 1.4)
        gap = GAP if self._beside or stage.tall else GAP / 4
        rise = (room.height - MOST * above - (MOST - 1) * gap) / sum(range(MOST + 1))
        pitch, top = (room.width - column) / 2**MOST, room.top
        self._rulers: dict[int, LargeRuler] = {}
        self._lines: dict[int, tuple[float, float]] = {}
        for disks in range(MOST, 0, -1):
            left, bottom = room.left + column, top + above + rise * disks
            rect = Rect(left, top + above, left + pitch * 2**disks, bottom)
            self._rulers[disks] = LargeRuler(
                stage.pen, rect, solve(stage.tower(disks)), 2**disks, numbered=False
            )
            self._lines[disks] = room.left, bottom - self._size / 2 if self._beside else top + self._size / 2
            top = bottom + gap

    def bars(self, disks: int) -> Group:
        return self._rulers[disks].upto(2**disks - 1)

    def ghost(self, disks: int) -> Group:
        return self._rulers[disks].ghost()

    def sum(self, disks: int, closed: bool = False) -> Group:
        """Such as 31 + 1 = 32, or else 31 = 2⁵ − 1. From row to row, the digits stand in columns."""
        pen, (x, y), accent, size = self.stage.pen, self._lines[disks], self.stage.theme.accent, self._size
        style = TextStyle(size, "bold", align=RIGHT)
        name = TextStyle(max(pen.least, size * 0.65), colour=pen.theme.muted, align=LEFT)
        terms = {"count": str(2**disks - 1), "middle": "=" if closed else "+ 1 ="}
        named = name.size * 5.85
        shapes = [pen.text(self.stage.label("disks", count=disks), x, y, name, named, "disks")]
        x += named + size * 1.5
        shapes.append(pen.text(terms["count"], x, y, style, key="count"))
        shapes.append(pen.text(terms["middle"], x + size * 0.3, y, style._replace(align=LEFT), key="middle"))
        if closed:
            power = f"2{raised(disks)} − 1", x + size * 1.25, y, style._replace(colour=accent, align=LEFT)
        else:
            power = str(2**disks), x + size * 4.3, y, style._replace(colour=accent)
        return Group(f"sum {disks}", (shapes, pen.text(*power, key="power")))

    def fold(self, disks: int, seconds: float) -> Motion:
        """A copy of each half comes down, and the two fall on one another."""
        upper, lower, half = self._rulers[disks], self._rulers[disks - 1], 2 ** (disks - 1)
        down, across = lower.rect.bottom - upper.rect.bottom, half * upper.pitch
        left = self.bars(disks - 1), self.ghost(disks - 1)
        twin = Group("twin", [shape._replace(key="") for shape in Group("", left).shapes])
        first = Group("first", twin.children)
        lifted = {"left": first.moved(0, -down), "right": twin.moved(across, -down)}
        row = {f"row {disks - 1}": left[0], f"ghost {disks - 1}": left[1]}
        return in_turn(
            cut(**lifted),
            morph(left=first, right=twin.moved(across, 0)).lasting(0.8 * seconds),
            morph(right=twin).lasting(seconds),
            cut(left=(), right=(), **row),
            morph(**{f"sum {disks - 1}": self.sum(disks - 1)}).lasting(0.4 * seconds),
        )

    def without_ghosts(self) -> Motion:
        every = range(1, MOST + 1)
        ghosts = morph(**{f"ghost {disks}": () for disks in every})
        return together(ghosts, morph(**{f"sum {disks}": self.sum(disks, closed=True) for disks in every}))
