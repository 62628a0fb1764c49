"""PDF: a page of vector shapes for each state, with a bookmark that tells its move."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from hanoi_render.drawing.outlines import outline
from hanoi_render.drawing.shapes import Box, Form, Point, Polygon, Strokes, Text
from hanoi_render.drawing.theme import hex_code
from hanoi_render.drawing.typeface import typeset
from hanoi_render.views.frames import Frames

_NON_ZERO_WINDING = 1


def write(frames: Frames, path: Path) -> None:
    picture = frames.picture
    width, height = picture.size
    # `invariant` leaves the date out, so that the same command gives the same bytes.
    canvas = Canvas(str(path), (width, height), invariant=True, pageCompression=1, lang=picture.look.lang)
    canvas.setTitle(frames.title)
    canvas.setSubject(frames.description)
    canvas.setAuthor("")
    canvas.setCreator("hanoi-render")
    glyphs: dict[tuple[str, str], str] = {}
    for page, frame in enumerate(frames.each()):
        caption = picture.captions.caption(frame.moment)
        canvas.bookmarkPage(str(page))
        canvas.addOutlineEntry(f"{caption.counter}  {caption.headline}", str(page))
        canvas.transform(1, 0, 0, -1, 0, height)
        if not picture.look.transparent:
            _draw(canvas, Box(width, height, 0, picture.theme.background), glyphs)
        for shape in sorted(frame.shapes, key=attrgetter("layer")):
            canvas.saveState()
            canvas.translate(shape.x, shape.y)
            _draw(canvas, shape.form, glyphs)
            canvas.restoreState()
        canvas.showPage()
    for glyph, name in glyphs.items():
        canvas.beginForm(name, -2, -2, 3, 2)
        _trace(canvas, outline(*glyph), fill=True)
        canvas.endForm()
    canvas.save()


def _draw(canvas: Canvas, form: Form, glyphs: dict[tuple[str, str], str]) -> None:
    match form:
        case Box():
            box, edge = form.centre_line()
            if form.fill:
                canvas.setFillColor(hex_code(form.fill))
            if form.border:
                canvas.setStrokeColor(hex_code(form.border))
                canvas.setLineWidth(form.thickness)
            canvas.roundRect(*box[:2], box.width, box.height, edge, bool(form.border), bool(form.fill))
        case Text():
            canvas.setFillColor(hex_code(form.colour))
            canvas.scale(form.size, form.size)
            at = 0.0
            for font, character, x in typeset(form.text, form.face).glyphs:
                canvas.translate(x - at, 0)
                canvas.doForm(glyphs.setdefault((font, character), f"g{len(glyphs)}"))
                at = x
        case Strokes():
            canvas.setStrokeColor(hex_code(form.colour))
            canvas.setLineWidth(form.thickness)
            canvas.setLineCap(1)
            canvas.setLineJoin(1)
            _trace(canvas, ([(point,) for point in line] for line in form.lines), fill=False)
        case Polygon():
            canvas.setFillColor(hex_code(form.colour))
            _trace(canvas, [[(point,) for point in form.points]], fill=True)


def _trace(canvas: Canvas, contours: Iterable[Sequence[Sequence[Point]]], fill: bool) -> None:
    path = canvas.beginPath()
    for (start,), *segments in contours:
        path.moveTo(*start)
        for points in segments:
            if len(points) == 1:
                path.lineTo(*points[0])
            else:
                path.curveTo(*points[0], *points[1], *points[2])
    canvas.drawPath(path, stroke=not fill, fill=fill, fillMode=_NON_ZERO_WINDING)
