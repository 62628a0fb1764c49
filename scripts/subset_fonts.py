# /// script
# dependencies = ["fonttools", "uharfbuzz"]
# ///
"""Remakes hanoi_render/drawing/fonts from Debian's fonts-inter, fonts-jetbrains-mono and fonts-noto-cjk.

Each subset gets a name of its own, as the Open Font License asks of a changed font, and a table of
advances and kerning, so that text is measured without opening a font and alike in every renderer.
"""

import json
from itertools import product
from pathlib import Path
from string import ascii_letters

import uharfbuzz
from fontTools import subset
from fontTools.ttLib import TTFont

SOURCES = Path("/usr/share/fonts")
TARGET = Path(__file__).parents[1] / "hanoi_render/drawing/fonts"


def gb2312(last_row):
    """Its 3,755 commonest characters end with row 0xD7, and all 6,763 with row 0xF7."""
    pairs = product(range(0xB0, last_row + 1), range(0xA1, 0xFF))
    return "".join(bytes(pair).decode("gb2312", "ignore") for pair in pairs)


def span(first, last):
    return "".join(map(chr, range(first, last + 1)))


LATIN = span(0x20, 0x7E) + span(0xA0, 0x17F) + "ȘșȚț‐‑–—‘’‚“”„†•…\u2009\u202f‹›€№™"
SIGNS = "←↑→↓↔↺↻⇒−≈≠≤≥∞√✓✗⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ₀₁₂₃₄₅₆₇₈₉" + span(0x391, 0x3C9)
CHINESE_MARKS = "\u3000、。〈〉《》「」『』【】〔〕〇①②③④⑤⑥⑦⑧⑨⑩" + span(0xFF01, 0xFF5E)
KERNED = ascii_letters + "àâçéèêîïôùûÀÉ.,’"

FONTS = {
    "sans": ("opentype/inter/Inter-Regular.otf", 0, LATIN + SIGNS),
    "bold": ("opentype/inter/Inter-SemiBold.otf", 0, LATIN + SIGNS),
    "mono": ("truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", 0, LATIN + SIGNS),
    "chinese": ("opentype/noto/NotoSansCJK-Regular.ttc", 2, gb2312(0xF7) + CHINESE_MARKS),
    "chinese-bold": ("opentype/noto/NotoSansCJK-Bold.ttc", 2, gb2312(0xD7) + CHINESE_MARKS),
}


def kerning(path, font):
    shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))
    for first, second in product(KERNED, repeat=2):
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


for face, (source, number, characters) in FONTS.items():
    font = TTFont(SOURCES / source, fontNumber=number, recalcTimestamp=False)
    pairs = dict(kerning(SOURCES / source, font)) if face in ("sans", "bold") else {}
    use_even_digits(font)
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
