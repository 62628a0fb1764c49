"""What one slide holds of a stop's drawing: its title, and all else that the master does not show."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hanoi_render.drawing.group import KeyPath
from hanoi_render.drawing.pen import LEFT
from hanoi_render.drawing.shapes import Box, Drawing, Rect, Shape, Text
from hanoi_render.drawing.timeline import CREDITS, MASK, Canvas, Stop
from hanoi_render.drawing.typeface import Face, drawable
from hanoi_render.export.slides.grouping import Bundle, Item, bundled
from hanoi_render.export.slides.text_boxes import TextBox, with_text_boxes

MOST_THINGS = 25
"""At a slide's top level. Three of them are its title, its number and its alt text."""
_LEAST_TITLE = 0.55
"""Of the size of the heading whose place it takes."""

Paths = Mapping[Shape, KeyPath]


class SlideContents(NamedTuple):
    title: TextBox
    bundles: list[Bundle]


def credits_in(drawing: Drawing, paths: Paths) -> Drawing:
    return tuple(shape for shape in drawing if paths.get(shape, ())[:1] == (CREDITS,))


def contents(stop: Stop, paths: Paths, canvas: Canvas, slide: Rect, on_master: Drawing) -> SlideContents:
    """`slide` is in the drawing's units."""
    frame = Rect(0, 0, *canvas.size)
    shown = [shape for shape in stop.drawing if shape.opacity > 0 and shape.bounds.meets(frame)]
    shapes = list(_cropped(_retitled(shown, stop.title, paths, frame), frame, slide, canvas, on_master))
    items = with_text_boxes(tuple(shapes))
    headings = (item for item in items if isinstance(item, TextBox) and item.first.role == "heading")
    if title := max(headings, key=lambda box: len(box.text), default=None):
        title.align = LEFT
    keyed = [(_path(item, paths), item) for item in items if item is not title]
    return SlideContents(
        title or _hidden_title(stop.title, slide, canvas), bundled(keyed, canvas.travellers, MOST_THINGS - 3)
    )


def _path(item: Item, paths: Paths) -> KeyPath:
    shape = item if isinstance(item, Shape) else item.source
    if not shape or shape not in paths:
        return (item.key or "shapes",) if item.key or isinstance(item, Shape) else ()
    return paths[shape]


def _has_role(shape: Shape, role: str) -> bool:
    return isinstance(shape.form, Text) and shape.form.role == role


def _retitled(shapes: list[Shape], title: str, paths: Paths, frame: Rect) -> list[Shape]:
    """The stop's own title replaces a heading that many stops share, and a counter that it holds."""
    headings = [shape for shape in shapes if _has_role(shape, "heading")]
    if len(headings) != 1 or not isinstance(old := headings[0].form, Text) or title in ("", old.text):
        return shapes
    heading, row, part = headings[0], headings[0].bounds, paths.get(headings[0], ())[:1]
    told = (each for each in shapes if isinstance(each.form, Text) and each.form.text in title)
    gone = {heading, *(each for each in told if _has_role(each, "counter"))}
    rest = [each for each in shapes if each not in gone]
    # What is in the heading's own part follows it along the row.
    following = [each for each in rest if part and paths.get(each, ())[:1] == part]
    tail = max((each.bounds.right - row.right for each in following), default=0)
    ahead = row._replace(left=row.right, right=frame.right)
    others = (each.bounds for each in rest if each not in following and each.key != MASK)
    end = (
        min((rect.left for rect in others if rect.meets(ahead)), default=frame.right - old.size)
        - old.size / 2
    )
    new = heading._replace(form=(form := old._replace(text=drawable(title, old.face))))
    if (share := min(1, (end - row.left - tail) / new.bounds.width)) < _LEAST_TITLE:
        return [each._replace(form=old._replace(role="")) if each is heading else each for each in shapes]
    new = new._replace(form=form._replace(size=old.size * share))
    shift = new.bounds.right - row.right
    return [*(each._replace(x=each.x + shift) if each in following else each for each in rest), new]


def _cropped(
    shapes: list[Shape], frame: Rect, slide: Rect, canvas: Canvas, on_master: Drawing
) -> Iterator[Shape]:
    """A slide cannot clip, so masks hide what reaches too far.

    They would hide the master too: each is cut down to what it has to cover, and what the master shows
    is left out unless something lies over it.
    """
    margins = (
        slide._replace(right=frame.left),
        slide._replace(left=frame.right),
        slide._replace(bottom=frame.top),
        slide._replace(top=frame.bottom),
    )
    bars = [_mask(rect, canvas) for rect in margins if min(rect.width, rect.height) >= 1]
    below: list[Rect] = []
    for shape in (*shapes, *bars):
        rect = shape.bounds
        if shape.key != MASK and shape not in on_master:
            below.append(rect)
            yield shape
        elif hidden := [each for each in below if each.meets(rect)]:
            if shape.key == MASK:
                left, top, right, bottom = Rect.holding(hidden).inset(-2, -2)
                rect = Rect(
                    max(left, rect.left), max(top, rect.top), min(right, rect.right), min(bottom, rect.bottom)
                )
                shape = _mask(rect, canvas)
            below.append(rect)
            yield shape


def _mask(rect: Rect, canvas: Canvas) -> Shape:
    return Shape(Box(rect.width, rect.height, 0, canvas.background), rect.left, rect.top, 0, MASK)


def _hidden_title(title: str, slide: Rect, canvas: Canvas) -> TextBox:
    """Above the slide: it is not shown, but the outline and a screen reader have it."""
    size = slide.height / 20
    rect = slide._replace(top=slide.top - 2 * size, bottom=slide.top - size)
    return TextBox([[Text(title, size, Face("bold"), canvas.ink)]], [rect], "", 1)
