import re
import time
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openxml_audit import OpenXmlValidator
from PIL import Image
from pptx import Presentation
from pptx.enum.text import PP_ALIGN

from hanoi_render import HanoiError, Look, Puzzle, Timing, Video, save, save_lecture, solve
from hanoi_render.drawing.pen import CENTRE, LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Box, Rect, Shape
from hanoi_render.drawing.timeline import About, Canvas, Still, Stop
from hanoi_render.export.slides import deck as writer
from hanoi_render.lecture.films import lecture_film
from hanoi_render.views.look import pen_for
from tests.seeing import shortest_way

THREE = solve(Puzzle(3))
MARKUP = """</script> "Zoé" & l'été <a:t>"""
PEN = pen_for(Look(), "light")
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
CHAPTERS = ["rules", "recursion"]


@pytest.fixture(scope="module")
def run_deck(tmp_path_factory):
    return save(THREE, tmp_path_factory.mktemp("deck") / "x.pptx", look=Look(title=MARKUP, lang="zh"))[0]


@pytest.fixture(scope="module")
def lecture_deck(tmp_path_factory):
    path = tmp_path_factory.mktemp("deck") / "x.pptx"
    return save_lecture(Puzzle(3), path, chapters=CHAPTERS, look=Look(lang="fr"))[0]


def slide_of(path, *shapes, size=(960, 540), title="Title", notes=""):
    still = Still(Canvas(size, WHITE, BLACK), About(title, "", "en"), Stop(1, title, notes, shapes))
    writer.write(still, path, 1)
    (slide,) = Presentation(path).slides
    return slide


def leaves(holder):
    for shape in holder.shapes:
        yield from leaves(shape) if hasattr(shape, "shapes") else [shape]


def with_text(slide):
    return {
        shape.text_frame.text: shape
        for shape in leaves(slide)
        if shape.has_text_frame and shape.text_frame.text
    }


def schema_errors(path):
    return [str(error) for error in OpenXmlValidator().validate(path).errors]


def test_each_state_is_a_slide_of_native_shapes_that_morph_can_follow(run_deck):
    deck, states = Presentation(run_deck), []
    assert deck.slide_width * 9 == deck.slide_height * 16
    for slide in deck.slides:
        pegs = [[], [], []]
        disks = [shape for shape in slide.shapes if shape.name.startswith("!!disk")]
        for disk in sorted(disks, key=lambda shape: -shape.top):
            (number,) = with_text(disk)
            assert disk.name == f"!!disk {number}" and disk.element.xpath(".//a:gradFill")
            pegs[(disk.left + disk.width // 2) * 3 // deck.slide_width].append(int(number))
        states.append(tuple(map(tuple, pegs)))
        assert not [text for text in with_text(slide) if "Zoé" in text]
    assert states == shortest_way(3)
    assert deck.slides[4].shapes.title.text == "4 / 7  将3号盘从 A 移动到 C"
    assert f"{MARKUP} · 汉诺塔" in with_text(deck.slide_master)
    assert (deck.core_properties.title, deck.core_properties.last_modified_by) == (f"{MARKUP} · 汉诺塔", "")


def test_a_lecture_has_titles_notes_alt_text_sections_and_transitions(lecture_deck):
    deck, film = Presentation(lecture_deck), lecture_film(Puzzle(3), CHAPTERS, Look(lang="fr"), Video())
    cover, *slides, summary = deck.slides
    assert list(with_text(cover)) == ["Tours de Hanoï"]
    points = [each.runs[0].text for each in summary.placeholders[1].text_frame.paragraphs]
    assert (summary.shapes.title.text, points) == ("Résumé", [each.about.title for each in film.chapters()])
    for index, (slide, stop) in enumerate(zip(slides, film.stops(), strict=True)):
        assert len(slide.shapes) <= 25
        assert slide.shapes.title.text == stop.title
        assert slide.notes_slide.notes_text_frame.text == stop.notes
        (alt,) = slide.element.xpath("//p:cNvPr/@descr")
        assert stop.notes in alt
        captions = [shape.text_frame.text for shape in slide.shapes if shape.name.startswith("!!caption")]
        assert len(captions) <= 1 and " ".join(captions).replace("\v", " ") in stop.notes
        for attribute in ("id", "name"):
            values = slide.element.xpath(f"//p:cNvPr/@{attribute}")
            assert len(set(values)) == len(values)
        effects = [each.tag.split("}")[1] for each in slide.element.xpath("//p:transition/*")]
        assert effects == (["morph", "fade"] if index else [])
    sections = [(each.get("name"), len(each[0])) for each in deck.element.iter("{*}section")]
    assert sections[1:-1] == [(chapter.about.title, chapter.stop_count) for chapter in film.chapters()]
    assert sum(count for _, count in sections) == len(deck.slides)
    assert len(deck.element.xpath("p:notesMasterIdLst/p:notesMasterId")) == 1


def test_a_deck_follows_the_schema_and_a_broken_one_would_not(tmp_path):
    (run_deck,) = save(solve(Puzzle(1)), tmp_path / "x.pptx", look=Look(title=MARKUP, lang="zh"))
    assert schema_errors(run_deck) == []
    deck = Presentation(run_deck)
    properties = deck.slides[1].shapes[0].element.spPr
    properties.append(properties[0])
    deck.save(tmp_path / "broken.pptx")
    assert schema_errors(tmp_path / "broken.pptx")


@pytest.mark.slow
def test_a_lecture_follows_the_schema(tmp_path):
    Image.new("RGB", (20, 10), "red").save(tmp_path / "logo.png")
    look = Look(title=MARKUP, logo=tmp_path / "logo.png")
    assert schema_errors(*save_lecture(Puzzle(3), tmp_path / "x.pptx", chapters=["plateau"], look=look)) == []


def test_the_bytes_do_not_depend_on_the_time(run_deck, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)
    (again,) = save(THREE, tmp_path / "x.pptx", look=Look(title=MARKUP, lang="zh"))
    assert again.read_bytes() == run_deck.read_bytes()
    assert not [name for name in zipfile.ZipFile(again).namelist() if re.search("thumbnail|printer", name)]


def test_a_line_of_code_is_one_box_with_its_colours(tmp_path):
    options = {"look": Look(show=["code"]), "timing": Timing(range=(1, 1))}
    (slide,) = Presentation(*save(THREE, tmp_path / "x.pptx", **options)).slides
    runs = with_text(slide)["return move(1, source, target)"].text_frame.paragraphs[0].runs
    assert {run.font.name for run in runs} == {"Courier New"}
    assert runs[0].font.color.theme_color != runs[-1].font.color.theme_color


def test_variables_are_in_italics(tmp_path):
    line = pen_for(Look(), "light").text("Then T(n) = 2ⁿ − 1, in turn", 400, 200, TextStyle(30))
    (shape,) = (each for text, each in with_text(slide_of(tmp_path / "x.pptx", line)).items() if "=" in text)
    assert shape.text_frame.text == line.form.text
    assert [run.text for run in shape.text_frame.paragraphs[0].runs if run.font.italic] == ["T", "n", "ⁿ"]


@pytest.mark.parametrize(
    ("align", "named"), [(LEFT, PP_ALIGN.LEFT), (CENTRE, PP_ALIGN.CENTER), (RIGHT, PP_ALIGN.RIGHT)]
)
def test_text_is_held_by_the_edge_that_it_lines_up_on(tmp_path, align, named):
    style, words = TextStyle(20, align=align), "One paragraph of text, and then its second and longer line"
    lines = PEN.paragraph(words, Rect(300, 100, 660, 200), style)
    alone = PEN.text("Alone", 300 + 360 * align, 400, style)
    boxes = with_text(slide_of(tmp_path / "x.pptx", *lines, alone))
    for text in ("\v".join(line.form.text for line in lines), "Alone"):
        box = boxes[text]
        assert box.text_frame.paragraphs[0].alignment == named
        assert (box.left + box.width * align) / 12700 == pytest.approx(300 + 360 * align, abs=0.1)
        assert box.text_frame.paragraphs[0].runs[0].font.size.pt == 20


def test_another_shape_of_frame_is_centred_and_cropped_and_opacity_is_kept(tmp_path):
    wide = Shape(Box(400, 50, 0, BLACK), -100, 0, 0, "wide", 0.25)
    outside = Shape(Box(9, 9, 0, BLACK), 300, 0, 0, "outside")
    slide = slide_of(tmp_path / "x.pptx", wide, outside, size=(270, 270))
    _, box, masks, *_ = slide.shapes
    left, right = masks.shapes
    spans = [(shape.left / 12700, shape.width / 12700) for shape in (box, left, right)]
    assert spans == [(10, 800), (6, 204), (750, 64)]
    assert slide.element.xpath("//a:alpha/@val") == ["25000"]
    assert slide.shapes.title.text == "Title" and slide.shapes.title.top + slide.shapes.title.height < 0


@settings(max_examples=10)
@given(st.text("<>&\"' ]a汉;#\a", min_size=1).map("a{}z".format))
def test_a_title_and_notes_stay_text(tmp_path_factory, text):
    slide = slide_of(tmp_path_factory.mktemp("deck") / "x.pptx", title=text, notes=text)
    shown = text.replace("\a", " ")
    assert slide.shapes.title.text == slide.notes_slide.notes_text_frame.text == shown
    assert slide.element.xpath("//p:cNvPr/@descr") == [shown]


def test_too_many_slides_are_refused_with_the_range_that_fits(tmp_path):
    with pytest.raises(HanoiError, match=r"limit here is 1,000: show a part with --range 0:999\."):
        save(solve(Puzzle(12)), tmp_path / "x.pptx")
    assert list(tmp_path.iterdir()) == []
