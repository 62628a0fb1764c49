"""Arabic, Hebrew and Devanagari, against what Chromium draws of the same text in the same fonts."""

import base64
import html
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageFilter

from hanoi_render import Look
from hanoi_render.drawing import line_breaks
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.drawing.timeline import About, Canvas, Still, Stop
from hanoi_render.drawing.typeface import Face, typeset
from hanoi_render.export.formats import FORMATS
from hanoi_render.export.page.fonts import EM, PageFonts
from hanoi_render.views.look import pen_for
from tests.browser import in_chromium
from tests.seeing import frames_of

SIZE, TEXT, ROW, X = (900, 640), 40, 80, 30
LINES = [
    ("Arabic", "مقدمة في البرمجة: الأسبوع 12 (Java)"),
    ("Arabic", "بُرْجُ هَانُوي، لا إله"),
    ("Arabic", "CS 101 (برج هانوي) 7"),
    ("Hebrew", "מגדלי האנוי [שבוע 3], Python!"),
    ("Hebrew", "שָׁלוֹם עוֹלָם"),
    ("Devanagari", "हनोई की मीनार: द्वितीय प्रश्न"),
    ("Devanagari", "किताब, क्षत्रिय, कार्यक्रम"),
]


@cache
def noto(script, weight="Regular"):
    files = subprocess.check_output(["fc-list", "--format=%{file}\n"], text=True).splitlines()
    return next(file for file in files if Path(file).name == f"NotoSans{script}-{weight}.ttf")


def baseline(row):
    return ROW * row + 70


def drawn(lines=LINES):
    shapes = tuple(
        pen_for(Look(font=noto(script)), "print")
        .text(text, X, 0, TextStyle(TEXT, align=LEFT))
        ._replace(y=baseline(row))
        for row, (script, text) in enumerate(lines)
    )
    return Still(Canvas(SIZE, (255, 255, 255), (0, 0, 0)), About("x", "", "en"), Stop(1, "x", "", shapes))


def ink(pixels):
    return pixels[..., :3].min(axis=2) < 128


def stray(one, other):
    """The largest share, in any line, of either's ink that is over two pixels from the other's."""
    near = [
        np.asarray(Image.fromarray(each).convert("L").filter(ImageFilter.MaxFilter(5))) > 0
        for each in (one, other)
    ]
    apart, both = (one & ~near[1]) | (other & ~near[0]), one | other
    rows = (slice(baseline(row) - 50, baseline(row) + 30) for row in range(len(LINES)))
    return max(apart[row].sum() / both[row].sum() for row in rows)


def svg(path, style, body):
    path.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIZE[0]}" height="{SIZE[1]}">'
        f"<style>{style}</style>{body}</svg>",
        "utf-8",
    )


@pytest.mark.slow
def test_every_format_draws_what_chromium_does(tmp_path):
    fonts = {script: noto(script) for script, _ in LINES} | {"sans": typeset("a", Face()).glyphs[0].font}
    faces = "".join(
        f"@font-face{{font-family:{name};src:url(data:font/ttf;base64,{base64.b64encode(Path(file).read_bytes()).decode()})}}"
        for name, file in fonts.items()
    )
    # An empty block as high as the baseline's place puts each line's own baseline there.
    typed = "".join(
        f'<div style="position:absolute;left:{X}px;top:0;font:{TEXT}px/0 {script},sans;white-space:pre">'
        f'<span style="display:inline-block;height:{baseline(row)}px"/><bdi>{html.escape(text)}</bdi></div>'
        for row, (script, text) in enumerate(LINES)
    )
    inside = (
        f'<div xmlns="http://www.w3.org/1999/xhtml" style="text-rendering:geometricPrecision">{typed}</div>'
    )
    svg(tmp_path / "theirs.svg", faces, f'<foreignObject width="100%" height="100%">{inside}</foreignObject>')
    still, page, spans = drawn(), PageFonts(), ""
    for form, x, y, *_ in still.stop.drawing:
        parts = (
            f'<tspan font-family="f{font}" x="{xs[0]}">{text}</tspan>'
            for font, text, xs in page.spans(form.text, form.face)
        )
        place = f"translate({x} {y}) scale({TEXT / EM})"
        spans += f'<text font-size="{EM}" transform="{place}">{"".join(parts)}</text>'
    svg(tmp_path / "page.svg", page.css(), spans)
    for ending in (".svg", ".png", ".gif", ".pdf"):
        FORMATS[ending].write(still, tmp_path / f"ours{ending}", 1)
    subprocess.run(
        ["pdftoppm", "-r", "72", "-png", "-singlefile", "ours.pdf", "pdf"], cwd=tmp_path, check=True
    )
    theirs, *ours = in_chromium(tmp_path, ["theirs.svg", "ours.svg", "page.svg"], size=SIZE)
    ours += [frames_of(tmp_path / name)[0][0] for name in ("ours.png", "ours.gif", "pdf.png")]
    assert [stray(ink(theirs), ink(each)) < 0.005 for each in ours] == [True] * 5
    # Letters that do not join must not pass.
    FORMATS[".png"].write(
        drawn([(LINES[0][0], "\u200c".join(LINES[0][1])), *LINES[1:]]), tmp_path / "bad.png", 1
    )
    assert stray(ink(theirs), ink(frames_of(tmp_path / "bad.png")[0][0])) > 0.1


def test_a_pdf_can_be_searched(tmp_path):
    FORMATS[".pdf"].write(drawn(), tmp_path / "x.pdf", 1)
    text = subprocess.check_output(["pdftotext", tmp_path / "x.pdf", "-"], encoding="utf-8")
    assert [
        word for word in ("البرمجة", "الأسبوع", "Java", "האנוי", "मीनार", "प्रश्न", "किताब") if word not in text
    ] == []


def seen(text, weight="sans"):
    return "".join(glyph.character.text for glyph in typeset(text, Face(weight, noto("Hebrew"))).glyphs)


def test_code_stays_left_to_right_and_an_arrow_keeps_its_meaning():
    assert seen("hanoi(3, אב, ג, ד)", "mono") == "hanoi(3, בא, ג, ד)"
    assert seen("א → ב") == "ב ← א"
    assert seen("מהלך A → C") == "A → C ךלהמ"


@given(st.text("אבָ a1.(\u200f\u200d\u2067\u2069汉", max_size=8), st.sampled_from(["sans", "bold", "mono"]))
def test_any_mixture_keeps_each_of_its_letters_once(text, weight):
    assert sorted(filter(str.isalnum, seen(f"\u200f{text}", weight))) == sorted(filter(str.isalnum, text))


def test_a_regular_font_leaves_bold_text_bold():
    def files(weight, font):
        return [Path(glyph.font).stem for glyph in typeset("Aא", Face(weight, font)).glyphs]

    assert files("bold", noto("Hebrew")) == ["bold", "NotoSansHebrew-Regular"]
    for weight, own, used in [
        ("bold", "Regular", "bold"),
        ("sans", "Regular", "NotoSans-Regular"),
        ("bold", "Bold", "NotoSans-Bold"),
    ]:
        assert Path(typeset("A", Face(weight, noto("", own))).glyphs[0].font).stem == used


def test_the_lines_of_a_paragraph_keep_its_direction_and_begin_at_the_right():
    pen = pen_for(Look(font=noto("Hebrew")), "light")
    lines = pen.paragraph(
        "מגדלי האנוי בשפת Python programming!", Rect(0, 0, 230, 200), TextStyle(20, align=LEFT)
    )
    assert len(lines) == 2 and lines[0].bounds.right == pytest.approx(lines[1].bounds.right)
    assert seen(lines[1].form.text) == "!programming"


@given(
    st.lists(st.sampled_from(["क्षि", "त्रि", "की", "न", "بُ", "שָׁ", "เก", "น้ำ"]), min_size=1), st.integers(1, 9)
)
def test_no_break_parts_a_letter_from_its_marks(letters, room):
    text = "".join(letters)
    lines = [re.sub("[\u200e\u200f]", "", line) for line in line_breaks.wrapped(text, room, len)]
    between = {len("".join(letters[:count])) for count in range(len(letters) + 1)}
    assert "".join(lines) == text
    assert {len("".join(lines[:count])) for count in range(len(lines))} <= between
    assert len(line_breaks.shortened(text, room, len).removesuffix("…")) in between


def test_a_line_breaks_at_an_unseen_space_and_rather_at_a_comma():
    assert line_breaks.wrapped("หอคอย\u200bฮานอย", 9, len) == ["หอคอย\u200b", "ฮานอย"]
    assert line_breaks.balanced("انقل القرص، ثم انقل البرج كله", 24, len)[0] == "انقل القرص،"


def test_other_text_loads_no_shaper(tmp_path):
    program = (
        "import sys, hanoi_render as h\n"
        "h.save(h.solve(h.Puzzle(2)), 'x.gif', look=h.Look(title='Zoe\\u0301 → Ханой 汉'))\n"
        "assert not {'bidi', 'uharfbuzz', 'fontTools', 'hanoi_render.drawing.shaping'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
