"""Text in a PDF that can be searched and copied, in embedded fonts that hold only the glyphs used."""

import unicodedata
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import groupby
from string import ascii_uppercase

from pydyf import PDF, Array, Dictionary, Object, Stream

from hanoi_render.drawing.outlines import ShapedGlyph, Subset, advance, subset
from hanoi_render.drawing.shapes import Text
from hanoi_render.drawing.typeface import CAP_HEIGHT, Glyph, is_right_to_left, needs_shaping, typeset

_EM = 1000
"""PDF gives widths and shifts in thousandths of the text's size."""
_SYMBOLIC = 4
"""The flag of a font that has an encoding of its own."""
_CMAP_BLOCK = 100
"""The most entries that one block of a character map may have."""
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def string(text: str) -> str:
    """Always in UTF-16: in PDF's one-byte encoding even some ASCII characters mean something else."""
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def added(document: PDF, item: Object) -> bytes:
    """Adds an object to the document, and returns the reference to it."""
    document.add_object(item)
    return bytes(item.reference)


class PdfFonts:
    def __init__(self) -> None:
        self._codes: dict[str, dict[str | ShapedGlyph, int]] = {}
        """For each font file, its characters in the order of first use, numbered from 1."""

    def show(self, content: Stream, text: Text) -> None:
        """Writes a line with each glyph where `typeset` puts it."""
        # Where glyphs are reordered within a syllable, a viewer must be told the text itself.
        told = needs_shaping(text.text) and not any(map(is_right_to_left, text.text))
        if told:
            content.stream.append(f"/Span<</ActualText{string(text.text)}>>BDC")
        content.begin_text()
        content.set_text_matrix(1, 0, 0, -1, 0, 0)
        x = 0
        for font, glyphs in groupby(_with_spaces(text), lambda glyph: glyph.font):
            codes, shown = self._codes.setdefault(font, {}), ""
            for _, character, place in glyphs:
                if shift := x - round(place * _EM):
                    shown += f">{shift}<"
                shown += f"{codes.setdefault(character, len(codes) + 1):04x}"
                x += _width(font, character) - shift
            content.set_font_size(f"font{list(self._codes).index(font)}", round(text.size, 3))
            content.show_text(f"<{shown}>".removeprefix("<>"))
        content.end_text()
        if told:
            content.end_marked_content()

    def embed(self, document: PDF) -> Dictionary:
        """Adds every font that was used, and returns them by the names that the pages use."""
        fonts = (_font(document, file, list(codes)) for file, codes in self._codes.items())
        return Dictionary({f"font{index}": added(document, font) for index, font in enumerate(fonts)})


def _with_spaces(text: Text) -> Iterator[Glyph]:
    """`typeset` leaves spaces out. Without them a viewer has to guess where words end."""
    setting = typeset(text.text, text.face)
    glyphs, index, x = setting.glyphs, 0, 0.0
    if setting.shaped:
        yield from glyphs
        return
    for character in unicodedata.normalize("NFC", text.text):
        if index == len(glyphs):
            return
        glyph = glyphs[index]
        if character == glyph.character:
            index += 1
        elif character.isspace():
            glyph = Glyph(glyph.font, " ", min(x, glyph.x))
        else:
            continue
        yield glyph
        x = glyph.x + advance(glyph.font, glyph.character)


def _width(font: str, character: str | ShapedGlyph) -> int:
    return round(advance(font, character) * _EM)


def _font(document: PDF, file: str, characters: Sequence[str | ShapedGlyph]) -> Dictionary:
    font = subset(file, characters)
    # Six capitals before the name mark a subset, and tell it from other subsets of the same font.
    tag = "".join(ascii_uppercase[byte % 26] for byte in sha256(font.data).digest()[:6])
    name = f"/{tag}+{font.name}"
    glyphs = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": Dictionary({"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0}),
        "CIDToGIDMap": "/Identity",
        "W": Array([1, Array(_width(file, character) for character in characters)]),
        "FontDescriptor": added(document, _descriptor(document, name, font)),
    }
    return Dictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": Array([added(document, Dictionary(glyphs))]),
            "ToUnicode": added(document, Stream([_unicode_map(characters)], compress=True)),
        }
    )


def _descriptor(document: PDF, name: str, font: Subset) -> Dictionary:
    return Dictionary(
        {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": Array(round(edge * _EM) for edge in font.bounds),
            "ItalicAngle": 0,
            "Ascent": round(font.ascent * _EM),
            "Descent": round(font.descent * _EM),
            "CapHeight": round(CAP_HEIGHT * _EM),
            "StemV": 0,  # PDF requires this key, and takes 0 for "not known".
            "FontFile2": added(document, Stream([font.data], {"Length1": len(font.data)}, compress=True)),
        }
    )


def _as_seen(text: str) -> str:
    """Viewers turn right-to-left text round to copy it, and the letters of a ligature with it."""
    return text[::-1] if is_right_to_left(text) else text


def _unicode_map(characters: Sequence[str | ShapedGlyph]) -> str:
    texts = (each if isinstance(each, str) else _as_seen(each.text) for each in characters)
    pairs = [f"<{code:04x}> <{each.encode('utf-16-be').hex()}>" for code, each in enumerate(texts, 1)]
    blocks = (pairs[start : start + _CMAP_BLOCK] for start in range(0, len(pairs), _CMAP_BLOCK))
    lines = (line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar"))
    return _CMAP.format("\n".join(lines))
