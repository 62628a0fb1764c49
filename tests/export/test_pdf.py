import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render import Look, Puzzle, Timing, Video, save, save_lecture, solve
from hanoi_render.drawing import typeface
from hanoi_render.drawing.shapes import Box, Shape, Text
from hanoi_render.drawing.timeline import About, Canvas, Still, Stop
from hanoi_render.export.vector import pdf
from hanoi_render.lecture.films import lecture_film
from tests.seeing import frames_of, shortest_way, state_seen

THREE = solve(Puzzle(3))
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def poppler(*command):
    """It mends a damaged file, and says so only on standard error."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert done.stderr == ""
    return done.stdout


def pictures_of(path):
    poppler("pdftoppm", "-r", "72", "-png", path, path.with_name("page"))
    return [frames_of(page)[0][0] for page in sorted(path.parent.glob("page*"))]


def bookmarks_of(path):
    xml = ElementTree.fromstring(poppler("pdftohtml", "-xml", "-stdout", "-i", path))
    return [(item.text, int(item.get("page"))) for item in xml.iter("item")]


def written(path, *shapes):
    still = Still(Canvas((900, 100), WHITE, BLACK), About("t", "d", "en"), Stop(1, "t", "", shapes))
    pdf.write(still, path, 1)
    return path


def test_a_pdf_has_a_page_for_each_state(tmp_path):
    look = Look(title="<Tours> & (tiges)", lang="zh")
    (path,) = save(THREE, tmp_path / "x.pdf", look=look)
    pages = pictures_of(path)
    assert [state_seen(page, 3, tolerance=2) for page in pages] == shortest_way(3)
    (still,) = save(THREE, tmp_path / "x.png", look=look, timing=Timing(range=(4, 4)))
    assert np.abs(pages[4].astype(int) - frames_of(still)[0][0]).mean() < 1.5
    assert "<Tours> & (tiges)" in poppler("pdfinfo", path)
    assert [page for _, page in bookmarks_of(path)] == list(range(1, 9))


@pytest.mark.parametrize(
    ("lang", "caption"),
    [("en", "Disk 3 from A to C"), ("fr", "Résolu en 7 coups"), ("zh", "将3号盘从 A 移动到 C")],
)
def test_text_can_be_copied_and_its_fonts_are_small_subsets(tmp_path, lang, caption):
    title = """</script> "Zoé" & (l'été\\ 汉诺塔"""
    (path,) = save(THREE, tmp_path / "x.pdf", look=Look(lang=lang, title=title, show=["code"]))
    text = poppler("pdftotext", path, "-")
    assert caption in text and title in text and "if n == 1:" in text
    fonts = poppler("pdffonts", path).splitlines()[2:]
    assert len(fonts) >= 4
    assert all(re.match(r"[A-Z]{6}\+HanoiRender.* yes +yes +yes", font) for font in fonts)
    assert path.stat().st_size < 50_000


@settings(max_examples=15)
@given(st.lists(st.text("aAfiT.é(\\)<&→²汉塔，", min_size=2, max_size=6), min_size=2, max_size=5))
def test_any_line_is_copied_as_it_was_written(tmp_path_factory, words):
    line = Shape(Text(" ".join(words), 20, typeface.Face(), BLACK), 10, 50, 0)
    path = written(tmp_path_factory.mktemp("pdf") / "x.pdf", line)
    assert poppler("pdftotext", "-raw", path, "-").split() == words


def test_code_is_copied_from_the_top_down(tmp_path):
    pieces = [("third", 10, 70), ("second", 100, 30), ("first", 10, 30)]
    shapes = (Shape(Text(text, 20, typeface.Face("mono"), BLACK), x, y, 0) for text, x, y in pieces)
    path = written(tmp_path / "x.pdf", *shapes)
    assert poppler("pdftotext", "-raw", path, "-").split() == ["first", "second", "third"]


def test_a_font_of_the_user_is_embedded_with_its_composite_glyphs(tmp_path):
    font = Path(typeface.__file__).with_name("fonts") / "mono.otf"
    options = {"look": Look(font=font, title="Élève à Hanoï"), "timing": Timing(range=(1, 1))}
    (path,), (still,) = (save(THREE, tmp_path / name, **options) for name in ("x.pdf", "x.png"))
    assert "Sans" not in poppler("pdffonts", path)
    ink, wanted = (pixels[:46, :, 0] < 128 for pixels in (pictures_of(path)[0], frames_of(still)[0][0]))
    assert np.abs(ink.sum(axis=1).cumsum() - wanted.sum(axis=1).cumsum()).max() < 0.2 * wanted.sum()
    assert np.flatnonzero(ink.any(axis=1))[0] == pytest.approx(np.flatnonzero(wanted.any(axis=1))[0], abs=1)


def test_shapes_are_painted_in_order_with_their_opacity(tmp_path):
    under, over = Shape(Box(60, 60, 8, (255, 0, 0)), 0, 0, 5), Shape(Box(60, 60, 0, BLACK), 30, 0, 0, "", 0.5)
    (page,) = pictures_of(written(tmp_path / "x.pdf", under, over))
    assert page[30, [15, 45, 75], :3] == pytest.approx(np.array([[255, 0, 0], [127, 0, 0], [127] * 3]), abs=2)


def test_a_lecture_has_a_bookmark_on_the_first_page_of_each_chapter(tmp_path):
    names, look = ["rules", "recursion"], Look(lang="fr")
    (path,) = save_lecture(Puzzle(3), tmp_path / "x.pdf", chapters=names, look=look)
    first, second = lecture_film(Puzzle(3), names, look, Video()).chapters()
    assert bookmarks_of(path) == [(first.about.title, 1), (second.about.title, first.stop_count + 1)]
