"""Formulas whose terms keep their keys from one line to the next, and a table of counts."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from hanoi_render.drawing.group import Group, bounds
from hanoi_render.drawing.motion import Motion, enter_from, follow, in_turn, morph, pause, staggered
from hanoi_render.drawing.paths import along, arc
from hanoi_render.drawing.pen import LEFT, Pen, TextStyle
from hanoi_render.drawing.shapes import Box, Rect
from hanoi_render.lecture.stage import HUGE, LARGE, NORMAL, Stage

MOST = 5
"""Disks, in a table of counts."""
_ARROWS, _HEADING = 60, 52

Terms = Mapping[str, str]
"""Pieces of a formula by key, in order. Signs bring their own spaces."""


def plus(terms: Terms) -> dict[str, str]:
    """The terms, with a plus sign before all but the first."""
    pairs = [pair for key, text in terms.items() for pair in ((f"+ {key}", " + "), (key, text))]
    return dict(pairs[1:])


_THREE_PARTS = {"whole": "T(n)", "=": " = "} | plus(
    {"before": "T(n − 1)", "middle": "1", "after": "T(n − 1)"}
)
"""A journey, a move and a journey."""


class Formula:
    """A line of terms, in the part `formula`. They fly in from what has their keys in the part `notes`."""

    def __init__(self, pen: Pen, rect: Rect) -> None:
        self.pen, self.rect = pen, rect

    def of(self, terms: Terms, only: Collection[str] = (), lit: Collection[str] = ()) -> Group:
        """If `only` names some terms, the others are left blank."""
        pen, rect = self.pen, self.rect
        whole = pen.width("".join(terms.values()), TextStyle(1, "bold"))
        style = TextStyle(min(HUGE, int(rect.width / whole)), "bold", align=LEFT)
        x, shapes = rect.x - whole * style.size / 2, []
        for key, text in terms.items():
            indent = pen.width(text, style) - pen.width(text.lstrip(), style)
            if key in only or not only:
                ink = style._replace(colour=pen.theme.accent if key in lit else None)
                shapes.append(pen.text(text.strip(), x + indent, rect.y, ink, key=key))
            x += pen.width(text, style)
        return Group("formula", shapes)

    def gather(self, terms: Terms, flying: Collection[str], kept: Collection[str] = ()) -> Motion:
        """Some terms fly in, and then the signs come between them."""
        keys = list(flying)
        flights = (
            enter_from(f"notes/{key}", 0, formula=self.of(terms, [*kept, *keys[: index + 1]])).lasting(0.7)
            for index, key in enumerate(keys)
        )
        return in_turn(staggered(*flights, lag=0.6 / len(keys)), morph(formula=self.of(terms)).lasting(0.25))

    def add_up(self) -> Motion:
        terms, kept = _THREE_PARTS, ["whole", "="]
        gathering = self.gather(terms, ["before", "middle", "after"], kept)
        return in_turn(morph(formula=self.of(terms, kept)).lasting(0.5), gathering, pause(0.6))

    def recurrence(self) -> Group:
        doubled = {"twice": "2 × "} | plus({"before": "T(n − 1)", "middle": "1"})
        return self.of({"whole": "T(n)", "=": " = "} | doubled, lit=["twice"])

    def collect(self) -> Motion:
        """The two equal terms become one."""
        terms = _THREE_PARTS
        others = self.of(terms, terms.keys() - {"after"})
        first, second = (self.of(terms, [key]) for key in ("before", "after"))
        way = bounds(first).x - bounds(second).x
        under = arc((way / 2, 0), (-way / 2, bounds(first).height * 0.7), 0, 0.5)
        merging = follow(
            0.8, lambda t: {"formula": (others, second.moved(*along(under, t)) if t < 1 else ())}
        )
        return in_turn(merging, morph(formula=self.recurrence()))


class CountRow:
    """A cell for each number of disks. Its keys: "cell 3", "count 3" in it, and the arrow "step 3" to it."""

    HEIGHT = 196

    def __init__(self, stage: Stage, rect: Rect, columns: int) -> None:
        self.pen, row = stage.pen, rect._replace(top=rect.top + _ARROWS)
        self._name, *self.cells = row.columns(1.1, *[1] * columns, gap=rect.width / 80)
        self._headings = [stage.label("disks", count=disks) for disks in range(1, columns + 1)]
        least = TextStyle(self.pen.least)
        if any(self.pen.width(each, least) > self.cells[0].width - 16 for each in self._headings):
            self._headings = [f"n = {disks}" for disks in range(1, columns + 1)]

    def holding(self, name: str, counts: Sequence[object], step: str = "") -> Group:
        """The row's name and its first few cells; `step` is written on an arrow from each to the next."""
        pen, theme, members = self.pen, self.pen.theme, []
        style = TextStyle(min(LARGE, int(self._name.width / 5.6)), "bold")
        members.append(Group("row", pen.paragraph(name, self._name, style)))
        ground, _ = theme.card(False)
        for disks, (cell, count) in enumerate(zip(self.cells, counts, strict=False), start=1):
            head, rest = cell.inset(8, 8).rows(_HEADING, cell.height - 16 - _HEADING)
            quiet = TextStyle(min(NORMAL + 6, int(head.width / 4.4)), ground=ground)
            bold = TextStyle(min(LARGE + 6, int(rest.width / 3.2)), "bold", ground=ground)
            box = pen.box(cell, Box(0, 0, 16, ground, theme.disk(disks), 3))
            heading = pen.text(self._headings[disks - 1], *head.centre, quiet, head.width)
            number = pen.text(str(count), *rest.centre, bold, rest.width, f"count {disks}")
            members.append(Group(f"cell {disks}", (box, heading, number)))
        joined = self.cells[: len(counts)] if step else ()
        for disks, (cell, following) in enumerate(pairwise(joined), start=2):
            x, y = (cell.x + following.x) / 2, cell.top
            arrow = pen.arrow(arc((x, y + 8), (cell.width * 0.36, 32), 0.57, 0.93), 1.2, theme.accent)
            words = pen.text(step, x, y - 46, TextStyle(NORMAL, "bold", theme.accent))
            members.append(Group(f"step {disks}", (arrow, words)))
        return Group("", members)
