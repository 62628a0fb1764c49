"""PowerPoint: a slide of native shapes for each stop, with its notes, and Morph from one to the next."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any

from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from hanoi_render.drawing.shapes import Artwork, Bitmap, Box, Drawing, Rect, Shape, Text
from hanoi_render.drawing.timeline import About, Canvas, Stop, Timeline
from hanoi_render.drawing.transform import Transform
from hanoi_render.drawing.typeface import Face
from hanoi_render.export.slides import package
from hanoi_render.export.slides.drawingml import SLIDE, Identity, ShapeWriter, xml_safe
from hanoi_render.export.slides.text_boxes import TextBox, with_text_boxes
from hanoi_render.support.progress import tracked

_MORPH = f"""<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"
    {nsdecls("p")}>
  <mc:Choice xmlns:p159="http://schemas.microsoft.com/office/powerpoint/2015/09/main" Requires="p159">
    <p:transition {package.P14} spd="med" p14:dur="700"><p159:morph option="byObject"/></p:transition>
  </mc:Choice>
  <mc:Fallback><p:transition spd="fast"><p:fade/></p:transition></mc:Fallback>
</mc:AlternateContent>"""


def write(timeline: Timeline, path: Path, fps: float) -> None:
    canvas, about = timeline.canvas, timeline.about
    deck = package.new_deck(canvas, about)
    layout = deck.slide_layouts.get_by_name("Title Only")
    writer = ShapeWriter(Transform.fitting(Rect(0, 0, *canvas.size), SLIDE), about.language.locale)
    slides: dict[str, bytes] = {}
    for index, stop in enumerate(tracked("Drawing", timeline.stops(), timeline.stop_count)):
        slide = deck.slides.add_slide(layout)
        tree = slide.shapes.element
        tree.remove(slide.shapes.title.element)
        shapes = "".join(_shapes(stop, canvas, about, writer))
        tree.extend(parse_xml(f"<p:spTree {nsdecls('p', 'a')}>{shapes}</p:spTree>"))
        _add_bitmaps(slide, stop.drawing, writer.to_slide, about.author or about.title)
        if index:
            slide.element.append(parse_xml(_MORPH))
        _add_notes(slide, stop.notes or stop.title, writer.lang)
        # As a tree of elements a slide takes about eight times the memory of its text.
        slides[slide.part.partname.membername] = slide.part.blob
        tree.clear()
    if len(chapters := timeline.chapters()) > 1:
        package.add_sections(deck, ((chapter.about.title, chapter.stop_count) for chapter in chapters))
    package.save(deck, slides, path)


def _add_bitmaps(slide: Any, drawing: Drawing, to_slide: Transform, alt: str) -> None:
    """Over everything else. The deck stores each only once."""
    for form, x, y, _, key, _ in drawing:
        if isinstance(form, Bitmap):
            place = *to_slide.point((x, y)), form.width * to_slide.scale, form.height * to_slide.scale
            picture = slide.shapes.add_picture(BytesIO(form.png), *map(round, place))
            picture.element.nvPicPr.cNvPr.attrib.update({"name": f"!!{key}", "descr": xml_safe(alt)})


def _add_notes(slide: Any, notes: str, lang: str) -> None:
    run = slide.notes_slide.notes_text_frame.paragraphs[0].add_run()
    run.text = xml_safe(notes)
    # python-pptx's own setter takes only the languages in its list.
    slide.notes_slide.notes_placeholder.element.xpath(".//a:r")[-1].get_or_add_rPr().set("lang", lang)


def _shapes(stop: Stop, canvas: Canvas, about: About, writer: ShapeWriter) -> Iterator[str]:
    frame = Rect(0, 0, *canvas.size)
    drawing = tuple(shape for shape in stop.drawing if not isinstance(shape.form, Bitmap))
    items = with_text_boxes(_cropped(drawing, frame, canvas, writer.to_slide))
    title = _title_among(items)
    if title is None:
        title = _hidden_title(stop.title or about.title, frame, canvas, writer.to_slide)
        items.insert(0, title)
    # A slide cannot have alt text itself, so an unseen shape behind the picture carries it.
    # Its number is 2, as the slide's tree of shapes has 1.
    alt = " – ".join(dict.fromkeys(filter(None, (stop.title, stop.notes or about.description))))
    yield writer.xml(Shape(Box(*canvas.size, 0, None), 0, 0, 0), Identity(2, "!!picture", alt))
    seen, numbers = Counter[str](), count(3)
    for item, *on_it in _grouped(items):
        shape = item.holder if isinstance(item, TextBox) else item
        name = f"{item.key} {type(shape.form).__name__.lower() if shape else 'text'}".strip()
        seen[name] += 1
        # Morph pairs the shapes of two slides that have the same name, if that begins with "!!".
        name = f"{'!!' if item.key else ''}{name} {seen[name]}"
        if _is_artwork(item):
            yield writer.group([item, *on_it], name, numbers)
        else:
            yield writer.xml(item, Identity(next(numbers), name, is_title=item is title))


def _is_artwork(item: Shape | TextBox) -> bool:
    return isinstance(item, Shape) and isinstance(item.form, Artwork)


def _grouped(items: list[Shape | TextBox]) -> list[list[Shape | TextBox]]:
    """Each by itself, except that artwork takes in what follows it under the same key."""
    groups: list[list[Shape | TextBox]] = []
    for item in items:
        if groups and _is_artwork(groups[-1][0]) and item.key and item.key == groups[-1][0].key:
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def _cropped(drawing: Drawing, frame: Rect, canvas: Canvas, to_slide: Transform) -> Drawing:
    """What is in the frame. A slide cannot clip, so bars hide what reaches into its margins, if any."""
    shown = tuple(shape for shape in drawing if shape.opacity > 0 and shape.bounds.meets(frame))
    slide = Rect(*to_slide.inverse.point(SLIDE[:2]), *to_slide.inverse.point(SLIDE[2:]))
    margins = (
        slide._replace(right=frame.left),
        slide._replace(left=frame.right),
        slide._replace(bottom=frame.top),
        slide._replace(top=frame.bottom),
    )
    bars = (
        Shape(Box(rect.width, rect.height, 0, canvas.background), rect.left, rect.top, 0, "margin")
        for rect in margins
        if min(rect.width, rect.height) >= 1 and any(shape.bounds.meets(rect) for shape in shown)
    )
    return (*shown, *bars)


def _title_among(items: list[Shape | TextBox]) -> TextBox | None:
    boxes = (item for item in items if isinstance(item, TextBox) and item.first.role == "heading")
    return max(boxes, key=lambda box: len(box.text), default=None)


def _hidden_title(title: str, frame: Rect, canvas: Canvas, to_slide: Transform) -> TextBox:
    """Above the slide: it is not shown, but the outline and a screen reader have it."""
    size, (_, top) = frame.height / 20, to_slide.inverse.point(SLIDE[:2])
    rect = frame._replace(top=top - 2 * size, bottom=top - size)
    return TextBox([[Text(title, size, Face("bold"), canvas.ink)]], [rect], "", 1)
