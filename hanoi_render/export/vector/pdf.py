"""PDF: a page of vector shapes and real text for each stop, with bookmarks."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from pathlib import Path

from pydyf import PDF, Array, Dictionary, Stream

from hanoi_render.drawing.shapes import Artwork, Bitmap, Box, Drawing, Form, Polygon, Shape, Strokes, Text
from hanoi_render.drawing.theme import Colour
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.contours import of_box, of_line
from hanoi_render.export.vector.pdf_artwork import PdfArtworks, trace
from hanoi_render.export.vector.pdf_text import PdfFonts, added, string
from hanoi_render.support.progress import tracked

_ROUND = 1
"""The style of line ends and joints."""


def write(timeline: Timeline, path: Path, fps: float) -> None:
    about, canvas = timeline.about, timeline.canvas
    width, height = canvas.size
    document, fonts, resources = PDF(), PdfFonts(), Dictionary()
    document.add_object(resources)
    opacities: set[int] = set()
    bitmaps: dict[Bitmap, str] = {}
    artworks, titles = PdfArtworks(document), []
    background = [] if canvas.transparent else [Shape(Box(width, height, 0, canvas.background), 0, 0, 0)]
    for stop in tracked("Drawing", timeline.stops(), timeline.stop_count):
        content = Stream()
        content.set_matrix(1, 0, 0, -1, 0, height)
        content.set_line_cap(_ROUND)
        for shape in (*background, *_code_in_reading_order(stop.drawing)):
            content.push_state()
            content.set_matrix(1, 0, 0, 1, *_rounded(shape.x, shape.y))
            if (percent := round(shape.opacity * 100)) < 100:
                opacities.add(percent)
                content.set_state(f"opacity{percent}")
            _draw(content, shape.form, fonts, bitmaps, artworks)
            content.pop_state()
        # Joined into one string, the operators take a fraction of the memory until the file is written.
        joined = b"\n".join(each if isinstance(each, bytes) else each.encode() for each in content.stream)
        page = {
            "Type": "/Page",
            "Parent": document.pages.reference,
            "MediaBox": Array([0, 0, width, height]),
            "Resources": resources.reference,
            "Contents": added(document, Stream([joined], compress=True)),
        }
        document.add_page(Dictionary(page))
        titles.append(stop.title)
    resources["Font"] = fonts.embed(document)
    resources["ExtGState"] = Dictionary(
        {f"opacity{each}": Dictionary({"ca": each / 100, "CA": each / 100}) for each in sorted(opacities)}
    )
    if objects := {name: _image(document, form) for form, name in bitmaps.items()} | artworks.objects:
        resources["XObject"] = Dictionary(objects)
    document.catalog["Outlines"] = _outline(document, list(_bookmarks(timeline, titles)))
    document.catalog["Lang"] = string(about.language.code)
    # There is no date, so that the same command gives the same bytes.
    document.info.update(
        Title=string(about.title), Subject=string(about.description), Creator=string("hanoi-render")
    )
    if about.author:
        document.info["Author"] = string(about.author)
    with path.open("wb") as file:
        document.write(file, compress=True)


def _code_in_reading_order(drawing: Drawing) -> Iterator[Shape]:
    """Some viewers copy text in paint order, which has a listing's lines in the order that they came."""
    for is_code, group in groupby(drawing, _is_code):
        shapes = list(group)
        yield from sorted(shapes, key=lambda each: (round(each.y), each.x)) if is_code else shapes


def _is_code(shape: Shape) -> bool:
    return isinstance(shape.form, Text) and shape.form.face.weight == "mono"


def _bookmarks(timeline: Timeline, titles: Sequence[str]) -> Iterator[tuple[str, int]]:
    """A title and a page for each chapter; without chapters, for each stop that has a new title."""
    if len(chapters := timeline.chapters()) > 1:
        starts = accumulate((chapter.stop_count for chapter in chapters), initial=0)
        return zip((chapter.about.title for chapter in chapters), starts, strict=False)
    return ((title, next(pages)) for title, pages in groupby(range(len(titles)), titles.__getitem__))


def _outline(document: PDF, bookmarks: Sequence[tuple[str, int]]) -> bytes:
    root, pages = Dictionary({"Type": "/Outlines", "Count": len(bookmarks)}), document.page_references
    reference = added(document, root)
    items = [
        Dictionary({"Title": string(title), "Parent": reference, "Dest": Array([pages[page], "/Fit"])})
        for title, page in bookmarks
    ]
    for item in items:
        document.add_object(item)
    for before, after in pairwise(items):
        before["Next"], after["Prev"] = after.reference, before.reference
    root.update(First=items[0].reference, Last=items[-1].reference)
    return reference


def _draw(
    content: Stream, form: Form, fonts: PdfFonts, bitmaps: dict[Bitmap, str], artworks: PdfArtworks
) -> None:
    match form:
        case Box():
            if form.fill:
                _set_colour(content, form.fill)
            if form.border:
                _set_stroke(content, form.border, form.thickness)
            _trace_box(content, form)
            if form.border:
                (content.fill_and_stroke if form.fill else content.stroke)()
            else:
                (content.fill if form.fill else content.end)()
        case Text():
            _set_colour(content, form.colour)
            fonts.show(content, form)
        case Strokes():
            _set_stroke(content, form.colour, form.thickness)
            content.set_line_join(_ROUND)
            for line in form.lines:
                trace(content, of_line(line))
            content.stroke()
        case Polygon():
            _set_colour(content, form.colour)
            trace(content, of_line(form.points))
            content.fill()
        case Artwork():
            artworks.show(content, form)
        case Bitmap():
            content.set_matrix(*_rounded(form.width, 0, 0, -form.height, 0, form.height))
            content.draw_x_object(bitmaps.setdefault(form, f"bitmap{len(bitmaps)}"))


def _image(document: PDF, form: Bitmap) -> bytes:
    image = form.image(resized=False)

    def stream(data: bytes, **entries: object) -> bytes:
        entries |= {"Subtype": "/Image", "Width": image.width, "Height": image.height, "BitsPerComponent": 8}
        return added(document, Stream([data], entries, compress=True))

    alpha = stream(image.getchannel("A").tobytes(), ColorSpace="/DeviceGray")
    return stream(image.convert("RGB").tobytes(), ColorSpace="/DeviceRGB", SMask=alpha)


def _set_colour(content: Stream, colour: Colour, stroke: bool = False) -> None:
    content.set_color_rgb(*(channel / 255 for channel in colour), stroke)


def _set_stroke(content: Stream, colour: Colour, thickness: float) -> None:
    _set_colour(content, colour, stroke=True)
    content.set_line_width(*_rounded(thickness))


def _trace_box(content: Stream, box: Box) -> None:
    rect, radius = box.centre_line()
    if radius:
        trace(content, of_box(box))
        content.close()
    else:
        content.rectangle(*_rounded(rect.left, rect.top, rect.width, rect.height))


def _rounded(*values: float) -> list[float]:
    return [round(value, 2) for value in values]
