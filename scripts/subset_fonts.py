# /// script
# dependencies = ["fonttools", "uharfbuzz"]
# ///
"""Remakes hanoi_render/drawing/fonts from Debian's fonts-inter, -jetbrains-mono, -noto-cjk and -stix.

Each subset gets a name of its own, as the Open Font License asks of a changed font, and a table of
advances and kerning, so that text is measured without opening a font and alike in every renderer.
An argument names the folder of the fonts, if it is not /usr/share/fonts. Any that it lacks stay as they are.
"""

import json
import sys
from itertools import product
from pathlib import Path
from string import ascii_letters

import uharfbuzz
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

SOURCES = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/fonts")
TARGET = Path(__file__).parents[1] / "hanoi_render/drawing/fonts"


def ideographs(encoding, last_row):
    """The 3,755 commonest of GB 2312 end with row 0xD7, and all 6,763 with row 0xF7.

    The 2,965 commonest of JIS X 0208 end with row 0xCF.
    """
    pairs = product(range(0xB0, last_row + 1), range(0xA1, 0xFF))
    return "".join(bytes(pair).decode(encoding, "ignore") for pair in pairs)


def span(first, last):
    return "".join(map(chr, range(first, last + 1)))


LATIN = span(0x20, 0x7E) + span(0xA0, 0x17F) + "ȘșȚț‐‑–—‘’‚“”„†•…\u2009\u202f‹›€№™"
SIGNS = "←↑→↓↔↺↻⇒−≈≠≤≥∞√✓✗⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ₀₁₂₃₄₅₆₇₈₉"
GREEK = span(0x384, 0x3CE)
CYRILLIC = span(0x400, 0x45F) + "Ґґ"
VIETNAMESE = "ƠơƯư₫" + span(0x1EA0, 0x1EF9)
ALPHABETS = LATIN + GREEK + CYRILLIC + VIETNAMESE
KANA = span(0x3041, 0x3096) + span(0x30A1, 0x30FE) + "々〆〜ゝゞ"
WIDE_MARKS = "\u3000、。〈〉《》「」『』【】〔〕〇①②③④⑤⑥⑦⑧⑨⑩" + span(0xFF01, 0xFF5E)
KERNED = ascii_letters + "àâçéèêîïôùûÀÉ.,’", span(0x410, 0x44F) + "ё.,"
"""Pairs are kerned within each of these."""

NOTO = "opentype/noto/NotoSansCJK-{}.ttc"
FONTS = {
    "sans": ("opentype/inter/Inter-Regular.otf", 0, ALPHABETS + SIGNS),
    "bold": ("opentype/inter/Inter-SemiBold.otf", 0, ALPHABETS + SIGNS),
    "mono": ("truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", 0, ALPHABETS + SIGNS),
    "cjk-sc": (NOTO.format("Regular"), 2, ideographs("gb2312", 0xF7) + WIDE_MARKS),
    "cjk-sc-bold": (NOTO.format("Bold"), 2, ideographs("gb2312", 0xD7) + WIDE_MARKS),
    "cjk-jp": (NOTO.format("Regular"), 0, ideographs("euc_jp", 0xCF) + KANA + WIDE_MARKS),
    "cjk-jp-bold": (NOTO.format("Bold"), 0, ideographs("euc_jp", 0xCF) + KANA + WIDE_MARKS),
}
ITALICS = {
    "italic": "opentype/stix/STIXGeneral-Italic.otf",
    "italic-bold": "opentype/stix/STIXGeneral-BoldItalic.otf",
}
VARIABLES = {
    "n": ("n", 1.22, 0),
    "k": ("k", 1.14, 0),
    "T": ("T", 1.12, 0),
    "M": ("M", 1.12, 0),
    "ⁿ": ("n", 0.86, 400),
}
"""Each one's letter, the scale at which that matches Inter, and how far it is raised."""


def kerning(path, font):
    shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))
    for first, second in (pair for letters in KERNED for pair in product(letters, repeat=2)):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(first + second)
        buffer.guess_segment_properties()
        uharfbuzz.shape(shaper, buffer, {"calt": False, "liga": False})
        plain = font["hmtx"][font.getBestCmap()[ord(first)]][0]
        change = round((buffer.glyph_positions[0].x_advance - plain) * 1000 / font["head"].unitsPerEm)
        if abs(change) >= 8:
            yield first + second, change


def use_even_digits(font):
    """Digits of one width keep a running counter from shaking."""
    for table in font["cmap"].tables:
        for code in range(ord("0"), ord("9") + 1):
            if f"{table.cmap.get(code)}.tf" in font.getGlyphOrder():
                table.cmap[code] += ".tf"


def rename(font, name):
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6, 16):
            record.string = name
    if "CFF " in font:
        cff = font["CFF "].cff
        cff.fontNames = [name]
        cff.topDictIndex[0].FullName = cff.topDictIndex[0].FamilyName = name


def variables(source):
    """A font of the few letters that are mathematics."""
    original = TTFont(source)
    names, outlines = original.getBestCmap(), original.getGlyphSet()
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
    for character, (letter, scale, rise) in VARIABLES.items():
        pen, outline, name = TTGlyphPen(None), outlines[names[ord(letter)]], f"uni{ord(character):04X}"
        outline.draw(TransformPen(Cu2QuPen(pen, 1, reverse_direction=True), (scale, 0, 0, scale, 10, rise)))
        glyph = glyphs[name] = pen.glyph()
        glyph.recalcBounds(None)
        # An italic leans over its own width, into an upright bracket.
        metrics[name] = max(round(outline.width * scale), glyph.xMax) + 20, glyph.xMin
    builder = FontBuilder(original["head"].unitsPerEm)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict(zip(map(ord, VARIABLES), list(glyphs)[1:], strict=True)))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=1000, descent=-250)
    builder.setupOS2(sTypoAscender=1000, sTypoDescender=-250, usWinAscent=1000, usWinDescent=250, fsType=0)
    builder.setupPost()
    builder.font["name"], builder.font.recalcTimestamp = original["name"], False
    return builder.font


def save(font, face, characters, pairs):
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "vhea", "vmtx", "VORG"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    rename(font, f"HanoiRender-{face.title()}")
    font.save(TARGET / f"{face}.otf")
    by_advance = {}
    for code, glyph in sorted(font.getBestCmap().items()):
        advance = round(font["hmtx"][glyph][0] * 1000 / font["head"].unitsPerEm)
        by_advance[advance] = by_advance.get(advance, "") + chr(code)
    metrics = json.dumps({"advances": by_advance, "kerning": pairs}, ensure_ascii=False, separators=",:")
    (TARGET / f"{face}.json").write_text(metrics + "\n", encoding="utf-8")


for face, (source, number, characters) in FONTS.items():
    if (SOURCES / source).exists():
        font = TTFont(SOURCES / source, fontNumber=number, recalcTimestamp=False)
        use_even_digits(font)
        save(
            font, face, characters, dict(kerning(SOURCES / source, font)) if face in ("sans", "bold") else {}
        )
for face, source in ITALICS.items():
    if (SOURCES / source).exists():
        save(variables(SOURCES / source), face, "".join(VARIABLES), {})
