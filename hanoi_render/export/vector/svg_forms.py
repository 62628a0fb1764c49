"""Forms as SVG elements. Text becomes outlines, so it looks the same where our fonts are not installed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from hanoi_render.drawing.outlines import ShapedGlyph, outline
from hanoi_render.drawing.shapes import (
    Artwork,
    Bitmap,
    Box,
    Fill,
    Form,
    Patch,
    Point,
    Polygon,
    Shape,
    Strokes,
    Text,
)
from hanoi_render.drawing.theme import Colour, hex_code
from hanoi_render.drawing.typeface import needs_shaping, typeset

_EM = 200
"""Glyphs are written in whole numbers on a grid this fine."""


def number(value: float, digits: int = 1) -> str:
    text = f"{value:.{digits}f}"
    text = text.rstrip("0").rstrip(".") if digits else text
    return "0" if text == "-0" else re.sub(r"^(-?)0\.", r"\1.", text)


def words(shape: Shape) -> Iterator[Shape]:
    """A line of text word by word, since most of a caption's words stay from one move to the next."""
    form = shape.form
    if not isinstance(form, Text) or " " not in form.text or needs_shaping(form.text):
        yield shape
        return
    glyphs, used = typeset(form.text, form.face).glyphs, 0
    for word in form.text.split():
        if own := typeset(word, form.face).glyphs:
            x = round(shape.x + (glyphs[used].x - own[0].x) * form.size)
            yield shape._replace(form=form._replace(text=word), x=x, key="")
            used += len(own)


def grouped(elements: Sequence[str], attributes: str) -> str:
    """Elements that share some attributes. One alone needs no group."""
    if len(elements) == 1:
        return elements[0].replace(" ", f"{attributes} ", 1)
    return f"<g{attributes}>{''.join(elements)}</g>" if attributes else "".join(elements)


class Definitions:
    """Glyphs, and forms that appear more than once, are written once and used by reference."""

    def __init__(self, forms: Iterable[Form], ink: Colour) -> None:
        """Text in the colour `ink` inherits it from the document."""
        self._uses, self._ink = Counter(forms), ink
        self._names: dict[str, str] = {}

    def __str__(self) -> str:
        return "".join(element.replace(" ", f' id="{name}" ', 1) for element, name in self._names.items())

    def _name(self, element: str) -> str:
        return self._names.setdefault(element, short_name(len(self._names)))

    def use(self, shape: Shape) -> str:
        if self._uses[shape.form] == 1 or isinstance(shape.form, Artwork):
            element = self._element(shape.form, shape.x, shape.y)
        else:
            name = self._name(self._element(shape.form, 0, 0))
            element = f'<use href="#{name}" x="{number(shape.x)}" y="{number(shape.y)}"/>'
        if shape.opacity >= 1 or not element:
            return element
        # Plain `opacity` is taken: the keyframes show and hide with it.
        if isinstance(shape.form, Artwork):
            return f'<g ><g opacity="{number(shape.opacity)}">{element}</g></g>'
        return grouped([element], ' fill-opacity="{0}" stroke-opacity="{0}"'.format(number(shape.opacity)))

    def _element(self, form: Form, x: float, y: float) -> str:
        match form:
            case Box():
                box, radius = form.centre_line()
                paint = f'fill="{hex_code(form.fill) if form.fill else "none"}"'
                if form.border:
                    paint += _stroke(form.border, form.thickness)
                values = {
                    "x": x + box.left,
                    "y": y + box.top,
                    "width": box.width,
                    "height": box.height,
                    "rx": radius,
                }
                sizes = " ".join(f'{name}="{number(value)}"' for name, value in values.items() if value)
                return f"<rect {sizes} {paint}/>"
            case Text():
                scale = number(form.size / _EM, 5)
                place = (
                    f"matrix({scale} 0 0 {scale} {number(x)} {number(y)})" if x or y else f"scale({scale})"
                )
                uses = [
                    f'<use href="#{self._glyph(font, character)}"'
                    + (f' x="{round(at * _EM)}"/>' if at else "/>")
                    for font, character, at in typeset(form.text, form.face).glyphs
                ]
                fill = f' fill="{hex_code(form.colour)}"' if form.colour != self._ink else ""
                return grouped(uses, f'{fill} transform="{place}"')
            case Strokes():
                data = _path(([((x + px, y + py),) for px, py in line] for line in form.lines), 1, 1)
                return f'<path d="{data}" fill="none"{_stroke(form.colour, form.thickness)}/>'
            case Polygon():
                data = _path([[((x + px, y + py),) for px, py in form.points]], 1, 1)
                return f'<path d="{data}" fill="{hex_code(form.colour)}"/>'
            case Artwork():
                name = self._name(f"<g >{''.join(map(self._patch, form.patches.visible))}</g>")
                if form.factor == 1:
                    return f'<use href="#{name}" x="{number(x)}" y="{number(y)}"/>'
                cos, sin = form.factor.real, form.factor.imag
                matrix = " ".join(
                    [*(number(each, 4) for each in (cos, sin, -sin, cos)), number(x), number(y)]
                )
                return f'<use href="#{name}" transform="matrix({matrix})"/>'
            case Bitmap():
                place = 'x="{}" y="{}" width="{}" height="{}"'.format(*map(number, (x, y, *form[:2])))
                return f'<image {place} preserveAspectRatio="none" href="{form.url}"/>'

    def _patch(self, patch: Patch) -> str:
        points, (colours, opacities, _) = patch.outline, patch.fill
        curves = (points[start : start + 4] for start in range(0, len(points) - 1, 3))
        steps = [(d,) if (a, c) == (b, d) else (b, c, d) for a, b, c, d in curves if a != d]
        if len(colours) > 1:
            paint = f'fill="url(#{self._name(_gradient(patch.fill))})"'
        else:
            paint = f'fill="{hex_code(colours[0])}"{_opacity("fill", opacities[0])}'
        return f'<path d="{_path([[points[:1], *steps]], 1, 1)}" {paint}/>'

    def _glyph(self, font: str, character: str | ShapedGlyph) -> str:
        return self._name(f'<path d="{_path(outline(font, character), _EM, 0)}"/>')


def _gradient(fill: Fill) -> str:
    last = len(fill.colours) - 1
    stops = "".join(
        f'<stop offset="{number(index / last, 3)}" stop-color="{hex_code(colour)}"{_opacity("stop", alpha)}/>'
        for index, (colour, alpha) in enumerate(zip(fill.colours, fill.opacities, strict=True))
    )
    kind = "radialGradient" if fill.way == "outwards" else "linearGradient"
    axis = 'x2="0" y2="1"' if fill.way == "down" else ""
    return f"<{kind} {axis}>{stops}</{kind}>"


def _opacity(of: str, opacity: float) -> str:
    return f' {of}-opacity="{number(opacity, 3)}"' if opacity < 1 else ""


def _stroke(colour: Colour, width: float) -> str:
    return f' stroke="{hex_code(colour)}"' + (f' stroke-width="{number(width)}"' if width != 1 else "")


def _path(contours: Iterable[Sequence[Sequence[Point]]], scale: float, digits: int) -> str:
    """Path data in relative steps, which are shorter. Taken between rounded points, they never drift."""
    data, x, y, last = [], 0.0, 0.0, ""
    for contour in contours:
        for index, segment in enumerate(contour):
            points = [(round(px * scale, digits), round(py * scale, digits)) for px, py in segment]
            steps = [number(step, digits) for px, py in points for step in (px - x, py - y)]
            command = "c" if len(points) == 3 else "l" if index else "m"
            if command == "l" and "0" in steps:
                command, steps = ("v", steps[1:]) if steps[0] == "0" else ("h", steps[:1])
            data.append((" " if command == last != "m" else command) + " ".join(steps))
            (x, y), last = points[-1], command
    # A sign, or a second decimal point, is enough to start the next number.
    return re.sub(r" (?=-)|(?<=\.\d) (?=\.)", "", "".join(data))


def short_name(index: int) -> str:
    letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    return (short_name(index // 52 - 1) if index >= 52 else "") + letters[index % 52]
