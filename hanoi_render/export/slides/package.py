"""What a deck holds beside its slides: size, theme, sections and properties, in a zip without dates."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_URL, uuid5
from xml.sax.saxutils import quoteattr
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pptx import Presentation
from pptx.opc.constants import RELATIONSHIP_TYPE as RELATIONSHIP
from pptx.opc.oxml import serialize_part_xml
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn

from hanoi_render.drawing.timeline import About, Canvas
from hanoi_render.export.slides.colours import scheme_of, theme_colours
from hanoi_render.export.slides.drawingml import LATIN_FONT, SLIDE, xml_safe

P14 = 'xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main"'
_LONGEST_PROPERTY = 255
_LEFTOVERS = RELATIONSHIP.THUMBNAIL, RELATIONSHIP.EXTENDED_PROPERTIES, RELATIONSHIP.PRINTER_SETTINGS


def new_deck(canvas: Canvas, about: About) -> Any:
    """python-pptx's template, made 16:9, in the canvas's colours, and without what tells of its author."""
    deck: Any = Presentation()
    stretch = SLIDE.width / deck.slide_width
    deck.slide_width, deck.slide_height = SLIDE.width, SLIDE.height
    del deck.element.sldSz.attrib["type"]
    for page in (deck.slide_master, *deck.slide_layouts):
        for shape in page.shapes:
            if shape.element.xfrm is not None:
                shape.left, shape.width = round(shape.left * stretch), round(shape.width * stretch)
    _set_theme(
        deck.slide_master.part.part_related_by(RELATIONSHIP.THEME), canvas, about.language.slide_cjk_font
    )
    package = deck.part.package
    for each in list(package.iter_rels()):
        if each.reltype in _LEFTOVERS:
            (deck.part if each.reltype == RELATIONSHIP.PRINTER_SETTINGS else package).drop_rel(each.rId)
    old, empty = deck.core_properties, f"<cp:coreProperties {nsdecls('cp', 'dc')}/>".encode()
    properties = type(old).load(old.partname, old.content_type, package, empty)
    package.drop_rel(package.relate_to(old, RELATIONSHIP.CORE_PROPERTIES))
    package.relate_to(properties, RELATIONSHIP.CORE_PROPERTIES)
    properties.title, properties.subject, properties.language = (
        xml_safe(text)[:_LONGEST_PROPERTY] for text in (about.title, about.description, about.language.code)
    )
    if about.author:
        properties.author = xml_safe(about.author)[:_LONGEST_PROPERTY]
    # python-pptx leaves the notes master out of this list, and Keynote then refuses the deck.
    notes = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP.NOTES_MASTER)
    listed = f'<p:notesMasterIdLst {nsdecls("p", "r")}><p:notesMasterId r:id="{notes}"/></p:notesMasterIdLst>'
    deck.element.sldMasterIdLst.addnext(parse_xml(listed))
    return deck


def _set_theme(part: Any, canvas: Canvas, cjk_font: str) -> None:
    """So that a slide which the teacher adds looks like the others."""
    theme: Any = parse_xml(part.blob)
    for element in (theme, next(theme.iter(qn("a:clrScheme"))), next(theme.iter(qn("a:fontScheme")))):
        element.set("name", "hanoi-render")
    for role, colour in theme_colours(scheme_of(canvas)).items():
        given = parse_xml(f'<a:srgbClr {nsdecls("a")} val="{bytes(colour).hex().upper()}"/>')
        next(theme.iter(qn(f"a:{role}")))[:] = [given]
    for script, name in (("a:latin", LATIN_FONT), ("a:ea", cjk_font)):
        for font in theme.iter(qn(script)):
            font.set("typeface", name)
    for effects in theme.iter(qn("a:effectLst")):  # A shape that the teacher adds is as flat as ours.
        effects.clear()
    part.blob = serialize_part_xml(theme)


def add_sections(deck: Any, chapters: Iterable[tuple[str, int]]) -> None:
    """Each chapter is a title and its number of slides."""
    slides, sections = iter(deck.element.sldIdLst), ""
    for number, (title, count) in enumerate(chapters):
        members = "".join(f'<p14:sldId id="{slide.id}"/>' for slide in islice(slides, count))
        unique = str(uuid5(NAMESPACE_URL, f"section {number}")).upper()
        sections += (
            f'<p14:section name={quoteattr(xml_safe(title))} id="{{{unique}}}">'
            f"<p14:sldIdLst>{members}</p14:sldIdLst></p14:section>"
        )
    extension = (
        f'<p:extLst {nsdecls("p")}><p:ext uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}">'
        f"<p14:sectionLst {P14}>{sections}</p14:sectionLst></p:ext></p:extLst>"
    )
    for old in deck.element.findall(qn("p:extLst")):
        deck.element.remove(old)
    deck.element.append(parse_xml(extension))


def save(deck: Any, finished: Mapping[str, bytes], path: Path) -> None:
    """`finished` has, by name, the parts that replace those in the deck.

    python-pptx stamps each file in the zip with the time. Without it a command gives the same bytes.
    """
    deck.save(stamped := BytesIO())
    with ZipFile(stamped) as source, ZipFile(path, "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), finished.get(name) or source.read(name), ZIP_DEFLATED)
