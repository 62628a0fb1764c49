"""Artwork in a PDF. Each is stored once, however many pages show it, and so is each gradient."""

from functools import cache

from pydyf import PDF, Array, Dictionary, Stream

from hanoi_render.drawing.shapes import Artwork, Fill, Patches, extent
from hanoi_render.export.contours import Contour, of_curves
from hanoi_render.export.vector.pdf_text import added

_AXES = {"across": (0, 0, 1, 0), "down": (0, 0, 0, 1), "outwards": (0.5, 0.5, 0, 0.5, 0.5, 0.5)}
_GROUP = {"Type": "/XObject", "Subtype": "/Form"}


class PdfArtworks:
    def __init__(self, document: PDF) -> None:
        self._document, self._names = document, dict[Patches, str]()
        self._shading, self._mask = cache(self._new_shading), cache(self._new_mask)
        self.objects: dict[str, bytes] = {}
        """For the pages' resources."""

    def show(self, content: Stream, form: Artwork) -> None:
        if (name := self._names.get(form.patches)) is None:
            name = self._names[form.patches] = f"artwork{len(self._names)}"
            self.objects[name] = self._stored(form._replace(factor=1))
        cos, sin = round(form.factor.real, 4), round(form.factor.imag, 4)
        content.set_matrix(cos, sin, -sin, cos, 0, 0)
        content.draw_x_object(name)

    def _stored(self, form: Artwork) -> bytes:
        """As a transparency group, so that it fades as a whole."""
        content, shadings, states = Stream(compress=True), Dictionary(), Dictionary()
        for index, patch in enumerate(form.patches.visible):
            (colours, opacities, way), span, name = patch.fill, patch.bounds, f"patch{index}"
            content.push_state()
            if len(colours) == 1:
                states[name] = Dictionary({"ca": round(opacities[0], 3)})
                content.set_state(name)
                content.set_color_rgb(*(level / 255 for level in colours[0]))
                trace(content, of_curves(patch.outline))
                content.close()
                content.fill()
            else:
                trace(content, of_curves(patch.outline))
                content.close()
                content.clip()
                content.end()
                content.set_matrix(span.width, 0, 0, span.height, span.left, span.top)
                if min(opacities) < 1:
                    states[name] = self._mask(patch.fill)
                    content.set_state(name)
                shadings[name] = self._shading(b"".join(map(bytes, colours)), 3, way)
                content.paint_shading(name)
            content.pop_state()
        content.extra = _group(extent(form).inset(-1, -1), Shading=shadings, ExtGState=states)
        return added(self._document, content)

    def _new_shading(self, levels: bytes, channels: int, way: str) -> bytes:
        """Over the unit square."""
        samples = {
            "FunctionType": 0,
            "Domain": Array([0, 1]),
            "Range": Array([0, 1] * channels),
            "Size": Array([len(levels) // channels]),
            "BitsPerSample": 8,
        }
        shading = {
            "ShadingType": 3 if way == "outwards" else 2,
            "ColorSpace": "/DeviceRGB" if channels == 3 else "/DeviceGray",
            "Coords": Array(_AXES[way]),
            "Extend": Array(["true", "true"]),
            "Function": added(self._document, Stream([levels], samples, compress=True)),
        }
        return added(self._document, Dictionary(shading))

    def _new_mask(self, fill: Fill) -> Dictionary:
        """A shading has no opacity: a grey one, as a soft mask, gives it."""
        grey = self._shading(bytes(round(255 * each) for each in fill.opacities), 1, fill.way)
        entries = _group((0, 0, 1, 1), Shading=Dictionary({"grey": grey}))
        entries["Group"] = Dictionary({"S": "/Transparency", "CS": "/DeviceGray"})
        mask = added(self._document, Stream([b"/grey sh"], entries))
        return Dictionary({"SMask": Dictionary({"S": "/Luminosity", "G": mask})})


def _group(box: tuple[float, ...], **resources: Dictionary) -> dict[str, object]:
    transparency = Dictionary({"S": "/Transparency"})
    return {**_GROUP, "BBox": Array(box), "Group": transparency, "Resources": Dictionary(resources)}


def trace(content: Stream, contour: Contour) -> None:
    for index, points in enumerate(contour):
        step = content.curve_to if len(points) == 3 else content.line_to if index else content.move_to
        step(*(round(each, 2) for point in points for each in point))
