"""The monks' tower, split as four pegs would move it, with what each part costs."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS, Temple
from hanoi_render.lecture.stage import LARGE, NORMAL, SMALL, Stage
from hanoi_render.locales.words import InColumn, raised
from hanoi_render.solvers.frame_stewart import best_split, fewest

_SPACE = 13
"""Between two parts, in disks."""


class Layers:
    """The bottom part makes one trip, on three pegs. What was parked on it makes two, and is split again."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self._towers = stage, [TEMPLE_DISKS]
        while self._towers[-1]:
            self._towers.append(best_split(self._towers[-1], 4))
        self.sizes = [whole - parked for whole, parked in pairwise(self._towers)]
        at = stage.layout.above(names=Fixed((4 if stage.tall else 2.4) * NORMAL), rows=1, total=Fixed(LARGE))
        self._names, self._total = at.names, at.total
        shares = [size + _SPACE for size in self.sizes]
        self._rows = at.rows.rows(*shares[::-1])[::-1]
        self._tower = self._cells(at.rows)[0]
        height = at.rows.height / sum(shares) * (TEMPLE_DISKS + 3 * _SPACE)
        self._temple = Temple(stage, Rect(0, 0, self._tower.width * 3.8, height))

    def _cells(self, row: Rect) -> list[Rect]:
        """For the part, its disks, its trips, the moves of one trip, and those of all."""
        shares = (1.7, 1.3, 1.3, 1.8, 1.1) if self.stage.tall else (3.2, 1, 1.1, 2, 1)
        return row.columns(*shares, gap=NORMAL / 2)

    def _row(self, row: Rect, texts: Sequence[str], style: TextStyle) -> list[Node]:
        cells, pen = self._cells(row)[1:], self.stage.pen
        return [pen.paragraph(text, cell, style) for text, cell in zip(texts, cells, strict=False)]

    def _disks(self, parts: int) -> Group:
        """Those above the lowest parts still lie together."""
        temple, disks = self._temple, []
        pitch, lowest = temple.geometry.pitch, [*accumulate(self.sizes[:parts], initial=0)]
        for level in range(TEMPLE_DISKS):
            part = sum(level >= each for each in lowest) - 1
            disk = temple.loose(TEMPLE_DISKS - level, (0, 0))
            y = self._rows[part].y + (self.sizes[part] / 2 - level + lowest[part]) * pitch
            disks.append(disk.moved(round(self._tower.x), round(y)))
        return Group("layers", disks)

    def split(self, parts: int) -> Parts:
        """Once so many have been taken from the bottom."""
        stage, number, rows = self.stage, self.stage.pen.words.number, []
        plain = TextStyle(max(SMALL, min(NORMAL + 3, int(self._rows[-1].height * 0.85))), "bold", align=RIGHT)
        for part, (size, row) in enumerate(zip(self.sizes[: parts + 1], self._rows, strict=False)):
            trips, moves = 2**part, fewest(size, 3)
            texts = [str(size), f"{trips} ×", f"(2{raised(size)} − 1) =", number(InColumn(trips * moves))]
            line = Rect.around(*row.centre, row.width, 1.4 * plain.size)
            cells = self._row(line, texts, plain)
            if part == parts:
                style, rest = plain._replace(colour=stage.theme.accent), Rect.holding(self._cells(line)[3:])
                again = stage.pen.paragraph(stage.label("pegs_again") if part else "?", rest, style)
                cells = [*self._row(line, [str(self._towers[part]), texts[1]], style), again]
            rows.append(Group(f"part {part}", cells))
        names = map(stage.label, ("pegs_disks", "pegs_trips", "pegs_each", "counting_row"))
        quiet = TextStyle(NORMAL, colour=stage.theme.muted, align=RIGHT)
        heading = Group("names", self._row(self._names, [*names], quiet))
        heading = heading.moved(0, self._rows[min(parts, len(self._rows) - 1)].top - self._rows[-1].top)
        return {"layers": self._disks(parts), "sums": (heading, rows)}

    def total(self) -> Group:
        pen, room = self.stage.pen, self._total
        moves = sum(fewest(size, 3) << part for part, size in enumerate(self.sizes))
        style, top = TextStyle(LARGE, "bold", pen.theme.accent, RIGHT), room.top - NORMAL / 2
        rule = pen.strokes([[(self._cells(room)[1].left, top), (room.right, top)]], 1, pen.theme.muted)
        return Group("", (rule, pen.text(self.stage.label("moves", count=moves), room.right, room.y, style)))
