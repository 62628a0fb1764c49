"""Shapes and text boxes as the XML of native PowerPoint shapes.

python-pptx has no calls for opacity, round line ends, alt text or an East Asian font, and its own shapes
come with shadows.
"""

import cmath
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from hanoi_render.drawing.artwork import without_radial
from hanoi_render.drawing.outlines import family
from hanoi_render.drawing.pen import CENTRE, LEADING, LEFT, RIGHT
from hanoi_render.drawing.shapes import Artwork, Box, Fill, Point, Polygon, Rect, Shape, Strokes, Text
from hanoi_render.drawing.theme import Colour
from hanoi_render.drawing.transform import Transform
from hanoi_render.drawing.typeface import is_right_to_left, italics
from hanoi_render.export.contours import Contour, of_curves, of_line
from hanoi_render.export.slides.colours import WHOLE, Scheme, colour_xml
from hanoi_render.export.slides.text_boxes import TextBox, edge

SLIDE = Rect(0, 0, 12_192_000, 6_858_000)
"""PowerPoint's own 16:9, in its unit, the EMU."""
POINT = 12_700

# Every system has these, or a stand-in of the same widths. Arial is a little narrower than our own font,
# so what fitted still fits, and Courier New has the same columns as our code.
LATIN_FONT, CODE_FONT = "Arial", "Courier New"
_LINE = 1.17
"""The height of a line in these fonts: 1.2 in PowerPoint, 1.15 in LibreOffice."""
_SLACK = 0.3
"""A text box is wider than its text by this share, so that a wider font does not wrap."""

_PLACEHOLDER = '<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {}/></p:nvPr>'
_ALIGNS = {LEFT: "l", CENTRE: "ctr", RIGHT: "r"}
_NO_FILL, _NO_LINE = "<a:noFill/>", "<a:ln><a:noFill/></a:ln>"
_RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
_DECORATIVE = (
    '<a:extLst><a:ext uri="{C183D7F6-B498-43B3-948B-1728B52AA6E4}"><adec:decorative val="1" '
    'xmlns:adec="http://schemas.microsoft.com/office/drawing/2017/decorative"/></a:ext></a:extLst>'
)
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Identity(NamedTuple):
    number: int
    name: str
    alt: str = ""
    is_title: bool = False


def xml_safe(text: str) -> str:
    """Without the control characters that no XML file may hold."""
    return _NOT_IN_XML.sub(" ", text)


@dataclass(frozen=True)
class ShapeWriter:
    to_slide: Transform
    """From the drawing's pixels to EMU."""
    lang: str
    scheme: Scheme

    def xml(self, item: Shape | TextBox, identity: Identity) -> str:
        if isinstance(item, Shape):
            kind, properties, body = "<p:cNvSpPr/>", self._properties(item), ""
        elif item.holder:
            kind, properties, body = "<p:cNvSpPr/>", self._properties(item.holder), self._body(item)
        else:
            kind, body = '<p:cNvSpPr txBox="1"/>', self._body(item)
            properties = _place(self.text_rect(item)) + _RECTANGLE + _NO_FILL
        if identity.is_title:
            kind = _PLACEHOLDER.format('type="title"')
        else:
            kind += "<p:nvPr/>"
        return _shape(identity, kind, properties, body)

    def rect(self, item: Shape | TextBox) -> Rect:
        """On the slide."""
        if isinstance(item, TextBox) and not item.holder:
            return self.text_rect(item)
        return self._on_slide(item.bounds)

    def points(self, size: float) -> float:
        return min(4000, max(1, round(size * self.to_slide.scale / POINT, 1)))

    def patches(self, shape: Shape, form: Artwork) -> Iterator[tuple[Rect, str]]:
        """Programs disagree on how a radial gradient fills an ellipse, so those are made of rings."""
        to_slide = Transform(form.factor, complex(shape.x, shape.y)).then(self.to_slide)
        for outline, fill in without_radial(form.patches):
            points = list(map(to_slide.point, outline))
            rect = Rect.holding(Rect(*point, *point) for point in points)
            paint = self._shading(fill, shape.opacity, cmath.phase(form.factor), form.colour)
            yield rect, _custom(rect, [of_curves(points)], closed=True) + paint + _NO_LINE

    def _on_slide(self, rect: Rect, x: float = 0, y: float = 0) -> Rect:
        point = self.to_slide.point
        return Rect(*point((rect.left + x, rect.top + y)), *point((rect.right + x, rect.bottom + y)))

    def _properties(self, shape: Shape) -> str:
        form, opacity = shape.form, shape.opacity
        if isinstance(form, Box):
            rect, radius = form.centre_line()
            outline = _RECTANGLE
            if radius and (side := min(rect.width, rect.height)) > 0:
                share = round(min(0.5, radius / side) * WHOLE)
                outline = (
                    '<a:prstGeom prst="roundRect">'
                    f'<a:avLst><a:gd name="adj" fmla="val {share}"/></a:avLst></a:prstGeom>'
                )
            paint = self._fill(form.fill, opacity) + self._line(form.border, form.thickness, opacity)
            return _place(self._on_slide(rect, shape.x, shape.y)) + outline + paint
        if isinstance(form, Strokes):
            line = self._line(form.colour, form.thickness, opacity)
            return self._freeform(shape, form.lines, closed=False) + _NO_FILL + line
        assert isinstance(form, Polygon)
        return self._freeform(shape, [form.points], closed=True) + self._fill(form.colour, opacity) + _NO_LINE

    def _line(self, colour: Colour | None, thickness: float, opacity: float) -> str:
        if colour is None:
            return _NO_LINE
        width = round(thickness * self.to_slide.scale)
        return f'<a:ln w="{width}" cap="rnd">{self._fill(colour, opacity)}<a:round/></a:ln>'

    def _freeform(self, shape: Shape, lines: Sequence[Sequence[Point]], closed: bool) -> str:
        lines = [[self.to_slide.point((shape.x + x, shape.y + y)) for x, y in line] for line in lines]
        rect = Rect.holding(Rect(*point, *point) for line in lines for point in line)
        return _custom(rect, map(of_line, lines), closed)

    def text_rect(self, box: TextBox) -> Rect:
        rect, size = self._on_slide(Rect.holding(box.rects)), box.first.size * self.to_slide.scale
        x, align = edge(rect, box.align), box.align
        # The box is wider than its text, but must not pass the sides of the slide.
        sides = ((x - SLIDE.left, align), (SLIDE.right - x, 1 - align))
        most = min(room / share for room, share in sides if share)
        width = max(rect.width, min(most, rect.width * (1 + _SLACK) + size))
        return Rect.around(x + width * (0.5 - align), rect.y, width, size * LEADING * len(box.lines))

    def _body(self, box: TextBox) -> str:
        # LibreOffice centres text that may not wrap, whatever its alignment.
        wrap = "none" if box.align == CENTRE else "square"
        spacing = round(WHOLE * LEADING / _LINE, -3) if len(box.lines) > 1 else WHOLE
        way = ' rtl="1"' if box.first.face.weight != "mono" and is_right_to_left(box.text) else ""
        line_break = f"<a:br>{self._style(box.first, box.opacity)}</a:br>"
        lines = (
            "".join(run for piece in line for run in self._runs(piece, box.opacity)) for line in box.lines
        )
        return (
            f'<p:txBody><a:bodyPr wrap="{wrap}" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr">'
            f'<a:noAutofit/></a:bodyPr><a:p><a:pPr algn="{_ALIGNS[box.align]}"{way}>'
            f'<a:lnSpc><a:spcPct val="{spacing:.0f}"/></a:lnSpc></a:pPr>'
            f"{line_break.join(lines)}</a:p></p:txBody>"
        )

    def _runs(self, piece: Text, opacity: float) -> Iterator[str]:
        variables = italics(piece.text, piece.face)
        for italic, run in groupby(enumerate(piece.text), lambda each: each[0] in variables):
            text = escape("".join(character for _, character in run))
            yield f"<a:r>{self._style(piece, opacity, italic)}<a:t>{text}</a:t></a:r>"

    def _style(self, text: Text, opacity: float, italic: bool = False) -> str:
        """Without a font of its own, text takes the theme's, which a teacher can change in one place."""
        hundredths = round(100 * self.points(text.size))
        weight, own, *_ = text.face
        font = ""
        if weight == "mono":
            font = f'<a:latin typeface="{CODE_FONT}" pitchFamily="49"/>'
        elif own and (name := family(own)):
            font = "".join(f"<a:{script} typeface={quoteattr(name)}/>" for script in ("latin", "ea", "cs"))
        return (
            f'<a:rPr lang="{self.lang}" sz="{hundredths}" b="{int(weight == "bold")}" i="{int(italic)}" '
            f'noProof="{int(weight == "mono")}">{self._fill(text.colour, opacity)}{font}</a:rPr>'
        )

    def _fill(self, colour: Colour | None, opacity: float, of: Colour | None = None) -> str:
        return (
            _NO_FILL
            if colour is None
            else f"<a:solidFill>{colour_xml(colour, opacity, self.scheme, of)}</a:solidFill>"
        )

    def _shading(self, fill: Fill, opacity: float, angle: float, of: Colour) -> str:
        """A plain colour or a straight gradient, turned by an angle in radians."""
        colours, opacities, way = fill
        if len(colours) == 1:
            return self._fill(colours[0], opacity * opacities[0], of)
        stops = "".join(
            f'<a:gs pos="{WHOLE * index // (len(colours) - 1)}">'
            f"{colour_xml(colour, opacity * own, self.scheme, of)}</a:gs>"
            for index, (colour, own) in enumerate(zip(colours, opacities, strict=True))
        )
        degrees = round(math.degrees(angle) + (90 if way == "down" else 0)) % 360
        return (
            f'<a:gradFill><a:gsLst>{stops}</a:gsLst><a:lin ang="{degrees * 60_000}" scaled="0"/></a:gradFill>'
        )


def plain(identity: Identity, properties: str) -> str:
    return _shape(identity, "<p:cNvSpPr/><p:nvPr/>", properties)


def placeholder(identity: Identity, which: str, paragraphs: str) -> str:
    """It takes its place and style from the layout."""
    return _shape(identity, _PLACEHOLDER.format(which), "", f"<p:txBody><a:bodyPr/>{paragraphs}</p:txBody>")


def picture(identity: Identity, rect: Rect, relation: str) -> str:
    return (
        f"<p:pic><p:nvPicPr>{_naming(identity, False)}"
        '<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr>'
        f'<p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed="{relation}"/><a:stretch><a:fillRect/></a:stretch>'
        f"</p:blipFill><p:spPr>{_place(rect)}{_RECTANGLE}</p:spPr></p:pic>"
    )


def group(identity: Identity, rect: Rect, members: str) -> str:
    place = _place(rect).removesuffix("</a:xfrm>")
    # The members are placed in the slide's own units, so the group's inner frame is its outer one.
    inner = place.removeprefix("<a:xfrm>").replace("a:off", "a:chOff").replace("a:ext", "a:chExt")
    naming = _naming(identity, "<p:txBody>" in members or "<p:pic>" in members)
    return (
        f"<p:grpSp><p:nvGrpSpPr>{naming}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>"
        f"<p:grpSpPr>{place}{inner}</a:xfrm></p:grpSpPr>{members}</p:grpSp>"
    )


def _shape(identity: Identity, kind: str, properties: str, body: str = "") -> str:
    naming = _naming(identity, bool(body))
    return f"<p:sp><p:nvSpPr>{naming}{kind}</p:nvSpPr><p:spPr>{properties}</p:spPr>{xml_safe(body)}</p:sp>"


def _naming(identity: Identity, has_text: bool) -> str:
    alt = f" descr={quoteattr(identity.alt)}" if identity.alt else ""
    # A screen reader then reads the slide's alt text and its words, and not each peg and line.
    skipped = "" if alt or has_text else _DECORATIVE
    return xml_safe(
        f'<p:cNvPr id="{identity.number}" name={quoteattr(identity.name)}{alt}>{skipped}</p:cNvPr>'
    )


def _point(point: Point, within: Rect) -> str:
    return f'<a:pt x="{round(point[0] - within.left)}" y="{round(point[1] - within.top)}"/>'


def _custom(rect: Rect, contours: Iterable[Contour], closed: bool) -> str:
    steps = ""
    for contour in contours:
        for index, points in enumerate(contour):
            verb = "cubicBezTo" if len(points) == 3 else "lnTo" if index else "moveTo"
            steps += f"<a:{verb}>{''.join(_point(point, rect) for point in points)}</a:{verb}>"
    size = f'w="{max(1, round(rect.width))}" h="{max(1, round(rect.height))}"'
    path = f"{size}>{steps}<a:close/>" if closed else f'{size} fill="none">{steps}'
    return f"{_place(rect)}<a:custGeom><a:pathLst><a:path {path}</a:path></a:pathLst></a:custGeom>"


def _place(rect: Rect) -> str:
    width, height = max(1, round(rect.width)), max(1, round(rect.height))
    return (
        f'<a:xfrm><a:off x="{round(rect.left)}" y="{round(rect.top)}"/>'
        f'<a:ext cx="{width}" cy="{height}"/></a:xfrm>'
    )
