"""PDF: a page of vector shapes for each stop, with a bookmark."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from hanoi_render.drawing.outlines import outline
from hanoi_render.drawing.shapes import Box, Form, Point, Polygon, Strokes, Text
from hanoi_render.drawing.theme import hex_code
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.drawing.typeface import typeset
from hanoi_render.progress import tracked

_NON_ZERO_WINDING = 1


def write(timeline: Timeline, path: Path, fps: float) -> None:
    about, (width, height) = timeline.about, timeline.canvas.size
    # `invariant` leaves the date out, so that the same command gives the same bytes.
    canvas = Canvas(str(path), (width, height), invariant=True, pageCompression=1, lang=about.lang)
    canvas.setTitle(about.title)
    canvas.setSubject(about.description)
    canvas.setAuthor("")
    canvas.setCreator("hanoi-render")
    glyphs: dict[tuple[str, str], str] = {}
    for page, stop in enumerate(tracked("Drawing", timeline.stops(), timeline.stop_count)):
        canvas.bookmarkPage(str(page))
        canvas.addOutlineEntry(stop.title, str(page))
        canvas.transform(1, 0, 0, -1, 0, height)
        if not timeline.canvas.transparent:
            _draw(canvas, Box(width, height, 0, timeline.canvas.background), glyphs)
        for shape in stop.drawing:
            canvas.saveState()
            canvas.translate(shape.x, shape.y)
            _draw(canvas, shape.form, glyphs, shape.opacity)
            canvas.restoreState()
        canvas.showPage()
    for glyph, name in glyphs.items():
        canvas.beginForm(name, -2, -2, 3, 2)
        _trace(canvas, outline(*glyph), fill=True)
        canvas.endForm()
    canvas.save()


def _draw(canvas: Canvas, form: Form, glyphs: dict[tuple[str, str], str], opacity: float = 1) -> None:
    match form:
        case Box():
            box, edge = form.centre_line()
            if form.fill:
                canvas.setFillColor(hex_code(form.fill), opacity)
            if form.border:
                canvas.setStrokeColor(hex_code(form.border), opacity)
                canvas.setLineWidth(form.thickness)
            canvas.roundRect(*box[:2], box.width, box.height, edge, bool(form.border), bool(form.fill))
        case Text():
            canvas.setFillColor(hex_code(form.colour), opacity)
            canvas.scale(form.size, form.size)
            at = 0.0
            for font, character, x in typeset(form.text, form.face).glyphs:
                canvas.translate(x - at, 0)
                canvas.doForm(glyphs.setdefault((font, character), f"g{len(glyphs)}"))
                at = x
        case Strokes():
            canvas.setStrokeColor(hex_code(form.colour), opacity)
            canvas.setLineWidth(form.thickness)
            canvas.setLineCap(1)
            canvas.setLineJoin(1)
            _trace(canvas, ([(point,) for point in line] for line in form.lines), fill=False)
        case Polygon():
            canvas.setFillColor(hex_code(form.colour), opacity)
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
