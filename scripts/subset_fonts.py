# /// script
# dependencies = ["fonttools", "uharfbuzz"]
# ///
"""Remakes hanoi_render/drawing/fonts from Debian's fonts-inter, fonts-jetbrains-mono and fonts-noto-cjk.

Each subset gets a name of its own, as the Open Font License asks of a changed font, and a table of
advances and kerning, so that text is measured without opening a font and alike in every renderer.
An argument names the folder of the fonts, if it is not /usr/share/fonts.
"""

import json
import sys
from itertools import product
from pathlib import Path
from string import ascii_letters

import uharfbuzz
from fontTools import subset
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
