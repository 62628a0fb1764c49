"""The master and its layouts: what every slide shares, and what one that the teacher adds starts from."""

from collections.abc import Iterable
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from hanoi_render.drawing.pen import LEFT
from hanoi_render.drawing.shapes import Bitmap, Box, Drawing, Rect, Shape
from hanoi_render.drawing.timeline import Canvas
from hanoi_render.drawing.transform import Transform
from hanoi_render.export.slides.drawingml import POINT, ShapeWriter
from hanoi_render.export.slides.grouping import Bundle
from hanoi_render.export.slides.text_boxes import TextBox, with_text_boxes
from hanoi_render.export.slides.tree import SlideTree

COVER, LIST, PICTURE = "Title Slide", "Title and Content", "Title Only"
_LAYOUTS = (COVER, LIST, "Two Content", PICTURE, "Blank")
"""The template's others place their titles where the logo is."""


def _points(*edges: float) -> Rect:
    return Rect(*(each * POINT for each in edges))


_TITLE, _BODY, _NUMBER = _points(36, 26, 924, 62), _points(36, 96, 924, 500), _points(918, 518, 954, 536)
_COVER_TITLE, _COVER_REST = _points(72, 170, 888, 300), _points(72, 332, 888, 470)
_COVER_LOGO, _COVER_RULE = _points(72, 60, 312, 140), _points(72, 312, 168, 317)
_BODY_SIZES = 20, 18, 16


def furnish(deck: Any, writer: ShapeWriter, canvas: Canvas, credits: Drawing, title: TextBox) -> None:
    """`title` is that of a slide: the master's takes its place and size."""
    master = deck.slide_master
    for layout in list(deck.slide_layouts):
        if layout.name not in _LAYOUTS:
            deck.slide_layouts.remove(layout)
    rect, size = writer.text_rect(title), writer.points(title.first.size)
    if rect.top < 0:  # It is hidden.
        rect, size = _TITLE, 24
    for page in (master, *deck.slide_layouts):
        for shape in list(page.placeholders):
            if shape.placeholder_format.type in (PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.FOOTER):
                shape.element.getparent().remove(shape.element)
    heading, body, number = master.placeholders
    _place(heading, rect._replace(right=max(rect.right, _TITLE.right)))
    _place(body, _BODY._replace(top=max(_BODY.top, rect.bottom + 24 * POINT)))
    _place(number, _NUMBER)
    _style(master.element.xpath("//p:titleStyle/a:lvl1pPr")[0], size, "l", bold=True)
    for depth, level in enumerate(master.element.xpath("//p:bodyStyle/*[a:defRPr]")):
        _style(level, _BODY_SIZES[min(depth, len(_BODY_SIZES) - 1)], "l")
    master.element.xpath("//p:bodyStyle/a:lvl1pPr/a:spcBef/a:spcPct")[0].set("val", "70000")
    _style(number.element.xpath(".//a:lvl1pPr")[0], 11, "r", colour="tx2")
    items = with_text_boxes(credits)
    for box in (item for item in items if isinstance(item, TextBox)):
        box.align = LEFT  # So it grows away from the logo when it is edited.
    _draw(master, writer, items)
    _furnish_cover(deck.slide_layouts.get_by_name(COVER), writer, canvas, credits)


def _furnish_cover(layout: Any, writer: ShapeWriter, canvas: Canvas, credits: Drawing) -> None:
    """It names the course itself, so of the master's things it takes only the logo, larger."""
    layout.element.set("showMasterSp", "0")
    title, rest, number = layout.placeholders
    number.element.getparent().remove(number.element)
    _place(title, _COVER_TITLE)
    _place(rest, _COVER_REST)
    title.element.xpath(".//a:bodyPr")[0].set("anchor", "b")
    level = parse_xml(f"<a:lvl1pPr {nsdecls('a')}><a:defRPr/></a:lvl1pPr>")
    title.element.xpath(".//a:lstStyle")[0].append(level)
    _style(level, 48, "l", bold=True)
    _style(rest.element.xpath(".//a:lvl1pPr")[0], 24, "l", colour="tx2")
    back = writer.to_slide.inverse
    rule, room = (Rect(*back.point(each[:2]), *back.point(each[2:])) for each in (_COVER_RULE, _COVER_LOGO))
    accent = canvas.scheme[2] if canvas.scheme else canvas.ink
    shapes = [Shape(Box(rule.width, rule.height, 0, accent), rule.left, rule.top, 0, "rule")]
    keys = {shape.key for shape in credits if isinstance(shape.form, Bitmap)}
    if logo := [shape for shape in credits if shape.key in keys]:
        now = Rect.holding(shape.bounds for shape in logo)
        room = room._replace(right=min(room.right, room.left + room.height * now.width / now.height))
        shapes += (each for shape in logo for each in Transform.fitting(now, room).shapes(shape))
    _draw(layout, writer, shapes)


def _draw(page: Any, writer: ShapeWriter, items: Iterable[Shape | TextBox]) -> None:
    tree = SlideTree(writer, page, morphs=False)
    xml = "".join(tree.bundle(Bundle(item.key, [item])) for item in items)
    page.shapes.element.extend(parse_xml(f"<p:spTree {nsdecls('p', 'a', 'r')}>{xml}</p:spTree>"))


def _place(shape: Any, rect: Rect) -> None:
    shape.left, shape.top, shape.width, shape.height = map(round, (*rect[:2], rect.width, rect.height))
    shape.element.xpath(".//a:bodyPr")[0].attrib.update(dict.fromkeys(("lIns", "tIns", "rIns", "bIns"), "0"))


def _style(level: Any, size: float, align: str, bold: bool = False, colour: str = "") -> None:
    level.set("algn", align)
    run = level.find("{*}defRPr")
    run.attrib.update({"sz": str(round(size * 100)), "b": str(int(bold))})
    if colour:
        run[:] = [parse_xml(f'<a:solidFill {nsdecls("a")}><a:schemeClr val="{colour}"/></a:solidFill>')]
