"""A ruler that fills its place, with brackets under its parts."""

from collections.abc import Mapping

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.paths import dashed_outline
from hanoi_render.drawing.pen import TextStyle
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
        """Before the largest disk moves, while it does, and after."""
        middle = self.middle
        return {"before": (1, middle - 1), "middle": (middle, middle), "after": (middle + 1, self.run.count)}

    def notes(self, spans: Spans, texts: Mapping[str, str]) -> Group:
        """A bracket with a few words, for each span that has some. The words have the span's key."""
        pen, members, top = self.pen, [], self.rect.bottom + _BRACKET
        places = {key: self.span(*spans[key]) for key in texts}
        whole = self.rect.width
        if len(texts) < 3 and "middle" not in texts:  # Few enough to reach past their brackets.
            rooms = {key: max(0.46 * whole, span.width) for key, span in places.items()}
        else:  # Words beside a narrow middle leave room for its own.
            rooms = {key: max(2 * NORMAL, min(span.width, 0.36 * whole)) for key, span in places.items()}
        fitting = (int(rooms[key] / pen.width(text, TextStyle(1, "bold"))) for key, text in texts.items())
        size = min(LARGE if self.rect.width > 20 * NORMAL else NORMAL, *fitting)
        style = TextStyle(max(pen.least, size), "bold")
        for key, span in places.items():
            bracket = pen.bracket(span._replace(top=top, bottom=top + _BRACKET), 1.4, pen.theme.muted)
            words = pen.text(texts[key], span.x, top + NOTES * 0.62, style, rooms[key], key)
            left, _, right, _ = words.bounds
            inwards = max(0, self.rect.left - left) + min(0, self.rect.right - right)
            members += [bracket._replace(key=f"bracket {key}"), words._replace(x=words.x + inwards)]
        return Group("notes", members)

    def note(self, text: str) -> Group:
        """One bracket under it all."""
        return self.notes({"all": (1, self.slots)}, {"all": text})

    def ghost(self) -> Group:
        """The outline of one more bar, in the last slot."""
        pen, place = self.pen, self.place(self.slots, self.run.puzzle.n).inset(2, 2)
        outline = dashed_outline(place, round(min(place.width, place.height) / 5), pen.px(1.2))
        return Group("ghost", pen.strokes(outline, 1.4, pen.theme.accent))
