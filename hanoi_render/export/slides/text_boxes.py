"""Gathers a drawing's pieces of text into boxes that are worth editing, and finds how each is aligned.

A slide is shown in the viewer's fonts, whose widths differ from ours. So a box must hold its text by the
edge that matters, which a drawing does not record: it shows in what the text lines up with.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from hanoi_render.drawing.pen import CENTRE, LEADING, LEFT, RIGHT
from hanoi_render.drawing.shapes import Box, Drawing, Rect, Shape, Text
from hanoi_render.drawing.typeface import CAP_HEIGHT, typeset

_NEAR = 0.08
"""Of the text's size: places that differ by less are the same but for rounding."""
_MOST_SPACES = 4
"""Between two pieces of one line of code."""


@dataclass
class TextBox:
    lines: list[list[Text]]
    """Each in pieces of one colour. All have the same size and face."""
    rects: list[Rect]
    """Of each line, from the top of its capitals to its baseline."""
    key: str
    opacity: float
    align: float = CENTRE
    holder: Shape | None = None
    """The box that this is the label of, such as a disk."""
    source: Shape | None = None
    """That of its first piece."""

    @property
    def bounds(self) -> Rect:
        return self.holder.bounds if self.holder else Rect.holding(self.rects)

    @property
    def first(self) -> Text:
        return self.lines[0][0]

    @property
    def text(self) -> str:
        return " ".join("".join(piece.text for piece in line) for line in self.lines)

    def take(self, other: TextBox) -> bool:
        """Adds the next piece of text, if it goes on with this line or with this paragraph."""
        mine, its, last, rect = self.first, other.first, self.rects[-1], other.rects[0]
        if self.holder or (mine.size, mine.face, self.opacity) != (its.size, its.face, other.opacity):
            return False
        near = _NEAR * mine.size
        is_code = mine.face.weight == "mono"
        column, gap = typeset(" ", mine.face).width * mine.size, rect.left - last.right
        spaces = round(gap / column)
        in_step = 0 <= spaces <= (_MOST_SPACES if is_code else 1) and abs(gap - spaces * column) < near
        if in_step and abs(rect.bottom - last.bottom) <= near and mine.role == its.role:
            self.lines[-1].append(its._replace(text=" " * spaces + its.text))
            self.rects[-1] = last._replace(right=rect.right)
            return True
        if is_code:
            return False
        lined_up = any(abs(edge(rect, align) - edge(last, align)) < near for align in (LEFT, CENTRE, RIGHT))
        follows = abs(rect.bottom - last.bottom - LEADING * mine.size) < max(1, near)
        if not (lined_up and follows and (self.key, mine.colour) == (other.key, its.colour)):
            return False
        self.lines += other.lines
        self.rects += other.rects
        return True

    def is_label_of(self, shape: Shape) -> bool:
        rect, room = self.rects[0], shape.bounds
        centred = max(abs(rect.x - room.x), abs(rect.y - room.y)) <= max(1, _NEAR * self.first.size)
        return (
            isinstance(shape.form, Box)
            and shape.key == self.key
            and centred
            and rect.width < room.width
            and self.first.role != "heading"
        )


def edge(rect: Rect, align: float) -> float:
    return rect.left + rect.width * align


def with_text_boxes(drawing: Drawing) -> list[Shape | TextBox]:
    """The drawing in paint order, with all its text in boxes."""
    items: list[Shape | TextBox] = []
    for shape in drawing:
        form, last = shape.form, items[-1] if items else None
        if not isinstance(form, Text):
            items.append(shape)
        elif form.text.strip():
            rect = shape.bounds._replace(top=shape.y - CAP_HEIGHT * form.size, bottom=shape.y)
            box = TextBox([[form]], [rect], shape.key, shape.opacity, source=shape)
            if isinstance(last, Shape) and box.is_label_of(last):
                box.holder, items[-1] = last, box
            elif not (isinstance(last, TextBox) and last.take(box)):
                items.append(box)
    _align(items)
    return items


def _align(items: list[Shape | TextBox]) -> None:
    """By the edge that the box's own lines share, or else most other things; in doubt, by the centre."""
    aligns = CENTRE, LEFT, RIGHT
    rects = (rect for item in items for rect in (item.rects if isinstance(item, TextBox) else [item.bounds]))
    edges = Counter((align, round(edge(rect, align))) for rect in rects for align in aligns)
    for box in items:
        if isinstance(box, TextBox) and not box.holder:
            scores = {}
            for align in aligns:
                places = [edge(rect, align) for rect in box.rects]
                scores[align] = -round(max(places) - min(places)), edges[align, round(places[0])]
            box.align = LEFT if box.first.face.weight == "mono" else max(aligns, key=scores.__getitem__)
