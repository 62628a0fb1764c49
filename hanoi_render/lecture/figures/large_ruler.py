"""A ruler that fills its place, with brackets under its parts and boxes for moves that are not known yet."""

from collections.abc import Mapping

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.paths import dashed_outline
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.lecture.figures.attempts import verdict
from hanoi_render.lecture.stage import LARGE, NORMAL
from hanoi_render.views.ruler import Ruler

NOTES = 96
"""The height that brackets and their words take under a ruler."""
_LARGEST_STEP, _BRACKET = 230, 16

Spans = Mapping[str, tuple[int, int]]
"""The first and the last slot of some parts, by key."""


class LargeRuler(Ruler):
    def _steps(self, widest: float, highest: float) -> tuple[float, float]:
        return min(widest, _LARGEST_STEP), min(highest, _LARGEST_STEP)

    @property
    def slots(self) -> int:
        return round(self.rect.width / self.pitch)

    @property
    def middle(self) -> int:
        return (self.run.count + 1) // 2

    @property
    def thirds(self) -> Spans:
        """Before the largest disk moves, while it does, and after. A spare slot goes to the middle."""
        middle, after = self.middle, self.slots - self.middle + 2
        return {"before": (1, middle - 1), "middle": (middle, after - 1), "after": (after, self.slots)}

    def notes(self, spans: Spans, texts: Mapping[str, str]) -> Group:
        """A bracket with a few words, for each span that has some. The words have the span's key."""
        pen, members = self.pen, []
        for key, text in texts.items():
            span, top = self.span(*spans[key]), self.rect.bottom + _BRACKET
            bracket = pen.bracket(span._replace(top=top, bottom=top + _BRACKET), 1.4, pen.theme.muted)
            style = TextStyle(LARGE if self.rect.width > 20 * NORMAL else NORMAL, "bold")
            # Words beside a narrow middle leave room for its own.
            room = max(2 * NORMAL, min(span.width, self.rect.width * (0.36 if "middle" in texts else 1)))
            words = pen.text(text, span.x, top + NOTES * 0.62, style, room, key)
            members += [bracket._replace(key=f"bracket {key}"), words]
        return Group("notes", members)

    def note(self, text: str) -> Group:
        """One bracket under it all."""
        return self.notes({"all": (1, self.slots)}, {"all": text})

    def by_disk(self) -> tuple[Group, Spans]:
        """The bars regrouped, the smallest disk's first, and where each disk's lie."""
        order = sorted(range(1, self.run.count + 1), key=lambda number: self.run.move(number).disk)
        spans: dict[str, tuple[int, int]] = {}
        for slot, number in enumerate(order, start=1):
            key = f"disk {self.run.move(number).disk}"
            spans[key] = spans.get(key, (slot, slot))[0], slot
        return Group("ruler", [self.bar(number, slot) for slot, number in enumerate(order, start=1)]), spans

    def ghost(self) -> Group:
        """The outline of one more bar, in the last slot."""
        pen, place = self.pen, self.place(self.slots, self.run.puzzle.n).inset(2, 2)
        outline = dashed_outline(place, round(place.width / 5), pen.px(1.2))
        style = TextStyle(LARGE if self.rect.width > 30 * NORMAL else NORMAL, "bold", pen.theme.accent)
        name = pen.text("+1", place.right + 12, place.top + self.rise / 2, style._replace(align=LEFT))
        return Group("ghost", (pen.strokes(outline, 1.4, pen.theme.accent), name))

    def unknown(self, disks: int, *, extra: str = "?") -> Group:
        """Each journey of this many disks is one box, with the key of the bar in its middle.

        `extra` stands in the spare slot's box.
        """
        members: list[Node] = []
        spare, reach = self.slots - self.run.count, 2**disks // 2 - 1
        for number in range(1, self.run.count + 1):
            disk, slot = self.run.move(number).disk, number + spare if number > self.middle else number
            if disk > disks:
                members.append(self.bar(number, slot))
            elif disk == disks:
                place = self.span(slot - reach, slot + reach)._replace(top=self.place(slot, disk).top)
                members.append(self._open_question(place, disk, f"bar {number}"))
        n = self.run.puzzle.n
        again = self._open_question(self.place(self.middle + 1, n), n, "again", extra) if spare else ()
        return Group("ruler", (members, again))

    def mystery(self) -> Group:
        """A way of which nothing is known."""
        place = self.span(1, self.slots)._replace(top=self.place(1, self.run.puzzle.n - 1).top)
        return self._open_question(place, 0, "mystery")

    def extra_moves(self) -> Group:
        """The name of the box in the spare slot, with an arrow to it."""
        pen, n = self.pen, self.run.puzzle.n
        box, colour = self.place(self.middle + 1, n), pen.theme.legible(pen.theme.disk(n), None)
        room = Rect(box.right + 52, box.top, self.rect.right, box.top + self.rise - 4)
        if room.width < 6 * NORMAL:
            room = room._replace(top=min(room.top, room.bottom - 3.1 * NORMAL))
        name = pen.words("script.label.counting_extra", disk=n)
        style = TextStyle(NORMAL + 6, "bold", colour, LEFT)
        arrow = pen.arrow([(room.left - 10, room.y), (box.right + 6, room.y)], 1.4, colour)
        return Group("extra", (arrow, pen.paragraph(name, room, style)))

    def no_second_move(self) -> Group:
        """A cross in place of that box's question mark."""
        place = self.place(self.middle + 1, self.run.puzzle.n)
        return verdict(self.pen, "cross", place.centre, radius=min(LARGE, max(NORMAL, place.width / 2)))

    def _open_question(self, place: Rect, disk: int, key: str, sign: str = "?") -> Group:
        pen, theme = self.pen, self.pen.theme
        border = theme.disk(disk) if disk == self.run.puzzle.n else theme.muted
        box = pen.box(place, Box(0, 0, min(16, place.width / 5), theme.panel, border, 3), Layer.SIGN)
        size = int(min(3 * NORMAL, place.width, place.height * 0.6))
        style = TextStyle(size, "bold", theme.legible(theme.muted, theme.panel), ground=theme.panel)
        mark = pen.text(sign, *place.centre, style)._replace(layer=Layer.SIGN)
        return Group(key, (box, mark if sign and size >= pen.least else ()))
