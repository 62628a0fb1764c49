"""The shapes of one slide, master or layout: each gets a number, and a name by which Morph pairs it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from typing import Any
from xml.sax.saxutils import escape

from hanoi_render.drawing.shapes import Artwork, Bitmap, Rect, Shape
from hanoi_render.drawing.typeface import is_right_to_left
from hanoi_render.export.slides import drawingml
from hanoi_render.export.slides.drawingml import Identity, ShapeWriter
from hanoi_render.export.slides.grouping import Bundle, Item
from hanoi_render.export.slides.text_boxes import TextBox

_SLIDE_NUMBER = (
    '<a:p><a:fld id="{{C1FF6DA9-008F-8B48-92A6-B652298478BF}}" type="slidenum"><a:rPr lang="{}"/>'
    "<a:t>{}</a:t></a:fld></a:p>"
)


class SlideTree:
    def __init__(self, writer: ShapeWriter, page: Any, morphs: bool = True) -> None:
        self._writer, self._page, self._morphs = writer, page, morphs
        self._numbers = count(max(map(int, page.shapes.element.xpath(".//p:cNvPr/@id"))) + 1)
        self._seen = Counter[str]()

    def identity(self, name: str, paired: bool = False) -> Identity:
        """Morph pairs the shapes of two slides that have the same name, if that begins with "!!"."""
        self._seen[name] += 1
        again = f" ({self._seen[name]})" if self._seen[name] > 1 else ""
        return Identity(next(self._numbers), f"{'!!' if paired and self._morphs else ''}{name}{again}")

    def bundle(self, bundle: Bundle) -> str:
        return self._bundle(bundle, "")[1]

    def _bundle(self, bundle: Bundle, outer: str) -> tuple[Rect, str]:
        """Within a group a name begins with the group's, so that it never takes that of a thing outside."""
        first, *more = bundle.members
        name = f"{outer} {bundle.name or ('text' if isinstance(first, TextBox) else 'shape')}".strip()
        identity = self.identity(name, paired=bool(bundle.name))
        if not (more or isinstance(first, Bundle) or _is_artwork(first)):
            return self._item(first, identity)
        rects, members = zip(*self._members(bundle.members, name), strict=True)
        rect = Rect.holding(rects)
        return rect, drawingml.group(identity, rect, "".join(members))

    def _members(self, members: Sequence[Item | Bundle], name: str) -> Iterator[tuple[Rect, str]]:
        for member in members:
            if isinstance(member, Shape) and isinstance(member.form, Artwork):
                for rect, properties in self._writer.patches(member, member.form):
                    yield rect, drawingml.plain(self.identity(f"{name} part"), properties)
            elif isinstance(member, Bundle) and not member.name and _is_artwork(member.members[0]):
                yield from self._members(member.members, name)
            else:
                yield self._bundle(member if isinstance(member, Bundle) else Bundle("", [member]), name)

    def _item(self, item: Item, identity: Identity) -> tuple[Rect, str]:
        rect = self._writer.rect(item)
        if isinstance(item, Shape) and isinstance(item.form, Bitmap):
            # The deck stores each picture only once.
            _, relation = self._page.part.get_or_add_image_part(BytesIO(item.form.png))
            return rect, drawingml.picture(identity._replace(alt=item.key), rect, relation)
        return rect, self._writer.xml(item, identity)

    def number(self, number: int) -> str:
        body = _SLIDE_NUMBER.format(self._writer.lang, number)
        return drawingml.placeholder(
            self.identity("Slide number"), 'type="sldNum" sz="quarter" idx="12"', body
        )

    def filled(self, name: str, which: str, paragraphs: Sequence[Sequence[str]]) -> str:
        """A placeholder, styled by its layout. Of a paragraph in several pieces, the first is bold."""
        lang, body = self._writer.lang, ""
        for pieces in paragraphs:
            styles = [' b="1"' if len(pieces) > 1 else "", *[""] * (len(pieces) - 1)]
            runs = (
                f'<a:r><a:rPr lang="{lang}"{b}/><a:t>{escape(each)}</a:t></a:r>'
                for each, b in zip(pieces, styles, strict=True)
            )
            way = '<a:pPr algn="r" rtl="1"/>' if is_right_to_left("".join(pieces)) else ""
            body += f"<a:p>{way}{''.join(runs)}</a:p>"
        return drawingml.placeholder(self.identity(name), which, body)


def _is_artwork(item: Item | Bundle) -> bool:
    return isinstance(item, Shape) and isinstance(item.form, Artwork)
