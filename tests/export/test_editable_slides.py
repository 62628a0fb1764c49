"""What lets a teacher make a deck their own: groups, the master, and the theme's colours."""

import colorsys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from pptx import Presentation

from hanoi_render import Look, Puzzle, Timing, save, save_lecture, solve
from hanoi_render.drawing.shapes import Box, Shape
from hanoi_render.drawing.theme import THEMES, contrast, rgb
from hanoi_render.export.slides.colours import colour_xml, scheme_of, theme_colours
from hanoi_render.export.slides.grouping import Bundle, bundled
from hanoi_render.views.look import canvas_for
from tests.export.test_slides import with_text

ALIASES = {"bg1": "lt1", "tx1": "dk1", "bg2": "lt2", "tx2": "dk2"}


def theme_of(path):
    theme = etree.fromstring(zipfile.ZipFile(path).read("ppt/theme/theme1.xml"))
    return {etree.QName(each).localname: rgb(each[0].get("val")) for each in theme.find(".//{*}clrScheme")}


def resolved(xml, theme):
    """As ECMA-376 says: each change in turn, on hue, saturation and luminance."""
    element = etree.fromstring(xml.replace("a:", ""))
    name = element.get("val")
    if element.tag == "prstClr":
        return {"black": (0, 0, 0), "white": (255, 255, 255)}[name]
    hue, light, saturation = colorsys.rgb_to_hls(*(each / 255 for each in theme[ALIASES.get(name, name)]))
    for change in element:
        value = int(change.get("val"))
        light = {"lumMod": light * value / 1e5, "lumOff": light + value / 1e5}.get(change.tag, light)
        saturation += value / 1e5 if change.tag == "satOff" else 0
        hue += value / 60_000 / 360 if change.tag == "hueOff" else 0
    return tuple(round(255 * each) for each in colorsys.hls_to_rgb(hue % 1, light, saturation))


@given(st.tuples(*[st.integers(0, 255)] * 3), st.sampled_from(list(THEMES)))
def test_any_colour_comes_out_of_the_theme_exactly(colour, name):
    scheme = scheme_of(canvas_for((9, 9), THEMES[name]))
    assert resolved(colour_xml(colour, 1, scheme), theme_colours(scheme)) == colour


@pytest.mark.parametrize("name", ["light", "dark"])
def test_the_theme_is_the_looks_and_a_disk_follows_one_accent(tmp_path, name):
    (path,) = save(
        solve(Puzzle(4)), tmp_path / "x.pptx", look=Look(theme=name, show="code"), timing=Timing(range=(3, 3))
    )
    theme, ours, (slide,) = theme_of(path), THEMES[name], Presentation(path).slides
    assert [theme[slot] for slot in ("lt1", "dk1", "accent1", "accent2")] == [
        ours.background,
        ours.text,
        ours.accent,
        ours.disk(1),
    ]
    assert min(contrast(theme[link], ours.background) for link in ("hlink", "folHlink")) >= 4.5
    assert not slide.element.xpath("//a:srgbClr")
    disks = {shape.name: shape.element.xpath(".//a:schemeClr/@val") for shape in slide.shapes}
    for disk in range(1, 5):
        used = disks[f"!!disk {disk}"]
        assert max(set(used), key=used.count) == f"accent{disk + 1}"
        assert "accent1" not in used  # Though disk 4 has nearly its hue.


def test_a_picture_is_a_few_named_things_and_its_disks_stand_apart(tmp_path):
    look = Look(show="code,stack,tree", title="CS 101", author="The school")
    (path,) = save(solve(Puzzle(3)), tmp_path / "x.pptx", look=look, timing=Timing(range=(0, 2)))
    deck = Presentation(path)
    for number, slide in enumerate(deck.slides, 1):
        names = {shape.name for shape in slide.shapes}
        things = "board", "code", "stack", "tree", "progress", "disk 1", "disk 2", "disk 3", "alt text"
        assert names - {"!!move", "!!move (2)"} == {
            "Title",
            "Slide number",
            *(f"!!{each}" for each in things),
        }
        assert slide.element.xpath("//a:fld[@type='slidenum']/a:t/text()") == [str(number)]
    stack = next(shape for shape in deck.slides[1].shapes if shape.name == "!!stack")
    assert len([shape for shape in stack.shapes if shape.name.startswith("!!stack call")]) == 3
    assert {"CS 101 · Tower of Hanoi", "The school"} <= set(with_text(deck.slide_master))


def test_too_many_disks_stay_in_their_group(tmp_path):
    (path,) = save(solve(Puzzle(30)), tmp_path / "x.pptx", timing=Timing(range=(1, 1)))
    (slide,) = Presentation(path).slides
    assert len(slide.shapes) <= 25 and "!!board" in [shape.name for shape in slide.shapes]
    assert (
        len(slide.element.xpath("//p:grpSp/p:nvGrpSpPr/p:cNvPr[starts-with(@name, '!!board disks disk')]"))
        == 30
    )


def painted(members):
    for member in members:
        yield from painted(member.members) if isinstance(member, Bundle) else [member]


PATHS = st.lists(st.sampled_from(["a", "b", "c", "card 1", "card 2"]), max_size=3).map(tuple)


@given(st.lists(st.tuples(PATHS, st.integers(0, 12)), min_size=1, max_size=25), st.integers(1, 9))
def test_grouping_never_changes_what_covers_what(placed, most):
    items = [(path, Shape(Box(4, 4, 0, None), x, 0, at)) for at, (path, x) in enumerate(placed)]
    bundles = bundled(items, "card *", most)
    order = list(painted(bundles))
    assert len(bundles) <= most and sorted(order, key=lambda shape: shape.layer) == [
        shape for _, shape in items
    ]
    for at, shape in enumerate(order):
        assert all(shape.layer < later.layer for later in order[at + 1 :] if shape.bounds.meets(later.bounds))


def test_a_lecture_names_its_course_and_topic_and_no_two_slides_share_a_title(tmp_path):
    look = Look(title="CS 101", author="The school")
    deck = Presentation(*save_lecture(Puzzle(3), tmp_path / "x.pptx", chapters=["plateau"], look=look))
    titles = [slide.shapes.title.text for slide in deck.slides]
    assert len(set(titles)) == len(titles) and (titles[0], titles[-1]) == ("Tower of Hanoi", "Summary")
    assert deck.slides[0].placeholders[1].text == "CS 101\nThe school"
    assert all(slide.shapes.title.top >= 0 for slide in deck.slides)
    assert "CS 101 · Tower of Hanoi · The school" in with_text(deck.slide_master)
    assert not [text for slide in list(deck.slides)[1:] for text in with_text(slide) if "CS 101" in text]


@pytest.mark.parametrize(
    ("title", "whole"),
    [("CS 101", "CS 101 · Tower of Hanoi"), ("The tower of Hanoi, again", "The tower of Hanoi, again")],
)
def test_the_topic_goes_with_the_course_once(tmp_path, title, whole):
    (path,) = save(solve(Puzzle(1)), tmp_path / "x.svg", look=Look(title=title))
    assert etree.parse(path).find("{*}title").text == whole
