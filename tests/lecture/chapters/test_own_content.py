"""Paragraphs, lists, formulas, pictures and labels in a teacher's chapter; and lines that a script drops."""

from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from hanoi_render import HanoiError, Look, Puzzle, Video
from hanoi_render.drawing.shapes import Bitmap, Polygon, Rect, Text
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.films import lecture_film
from tests.lecture.checks import faults_in

START = """
from hanoi_render import solve
from hanoi_render.chapter import *
def chapter(stage):
    at = stage.layout.above(top=3, low=1)
    player = stage.player(solve(stage.tower(2)), board=at.top)
    stage.say("a", "Look.")
"""
HOMEWORK = """'''
    Hand in by Friday:

    1. A program that counts the moves for every tower of up to twenty disks, and prints them in a table
    2. A proof
       - by induction
'''"""


@pytest.fixture
def film(tmp_path):
    def film(*lines, **look):
        (tmp_path / "mine.py").write_text(START + "".join(f"    {line}\n" for line in lines), "utf-8")
        return lecture_film(Puzzle(3), [tmp_path / "mine.py"], Look(**look), Video())

    return film


def texts(drawing, prefix=""):
    return [each for each in drawing if isinstance(each.form, Text) and each.key.startswith(prefix)]


def last(film):
    return list(film.stops())[-1].drawing


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
def test_lines_are_paragraphs_and_items_that_hang(film, size):
    made = film(f"stage.open(words=stage.text({HOMEWORK}, at.top))", size=size)
    (intro,), (one, *long), (two, _), (dash, nested) = (
        texts(last(made), key) for key in ("paragraph", "item 1", "item 2", "item 3")
    )
    assert [each.form.text for each in (intro, one, two, dash, nested)] == [
        "Hand in by Friday:",
        "1.",
        "2.",
        "–",
        "by induction",
    ]
    assert len(long) > 1 and " ".join(each.form.text for each in long).endswith("prints them in a table")
    edges = [{round(each.x) for each in column} for column in ([intro, one, two], [*long, dash], [nested])]
    assert [len(each) for each in edges] == [1, 1, 1] and intro.x < dash.x < nested.x
    assert all(a.y < b.y for a, b in pairwise([intro, *long, two, dash]))
    assert not list(faults_in(made))


def test_a_formula_has_signs_exponents_and_keys(film):
    made = film("stage.open(f=stage.formula('T(n) <= 2^{n-1} * a_k', at.low))")
    tokens = {each.key: each for each in texts(last(made)) if "#" in each.key}
    assert "".join(each.form.text for each in tokens.values()) == "T(n)≤2n−1×ak"
    assert tokens["n#2"].y < tokens["2#1"].y == tokens["n#1"].y < tokens["k#1"].y
    assert tokens["n#2"].form.size < tokens["n#1"].form.size
    assert all(a.bounds.right <= b.bounds.left + 1 for a, b in pairwise(tokens.values()))


def test_a_picture_lies_beside_the_chapter_and_fills_its_place(film, tmp_path):
    Image.new("RGB", (30, 10), (250, 0, 250)).save(tmp_path / "plot.jpg", quality=100)
    made = film(
        "stage.open(p=stage.picture('plot.jpg', at.low))", "stage.play(focus('plot'))", size=(640, 360)
    )
    (shape,) = (each for each in last(made) if isinstance(each.form, Bitmap))
    assert shape.bounds.x == pytest.approx(320, abs=1) and shape.form.width == pytest.approx(
        3 * shape.form.height, abs=1
    )
    painter = ColourPainter(made.canvas)
    pixels = np.asarray(painter.paint(last(made)).convert("RGB"))
    assert pixels[round(shape.bounds.y), 320] == pytest.approx((250, 0, 250), abs=3)


def test_a_label_and_an_arrow_stay_with_their_keys_and_go_with_them(film):
    made = film(
        "tip, way = stage.label('disk 1', 'small', 'right'), stage.arrow('peg 2', 'disk 1')",
        "stage.open(**player.parts(), tip=tip, way=way)",
        "stage.play(player.next())",
        "stage.say('b', 'Gone.')",
        "stage.play(morph(disks=()))",
    )
    first, gone = made.stops()
    places = set()
    for drawing, end, _ in made.frames(10):
        if end <= first.time:
            disk = Rect.holding(each.bounds for each in drawing if each.key == "disk 1")
            heads = [
                each for each in drawing if isinstance(each.form, Polygon) and each.key.startswith("tied")
            ]
            assert len(heads) == 2 and all(each.bounds.meets(disk.inset(-12, -12)) for each in heads)
            assert texts(drawing, "tied label")[0].bounds.left > disk.right
            places.add(disk.centre)
    assert len(places) > 3 and not [each for each in gone.drawing if each.key.startswith("tied")]


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("text('many words\\n' * 40, at.low)", "does not fit"),
        ("formula('1 + ' * 90, at.low)", "too long"),
        ("formula(r'\\frac{a}{b}', at.low)", "no LaTeX"),
        ("picture('none.png', at.low)", "Cannot read the picture .*none.png"),
        ("label('disk 9', 'x')", "Nothing on screen has the key 'disk 9'"),
        ("label('disk 1', 'x', 'under')", "no side 'under'"),
    ],
)
def test_what_cannot_be_shown_names_its_line_and_cause(film, part, cause):
    with pytest.raises(HanoiError, match=f"mine.py, line 8: .*{cause}"):
        film(f"stage.open(**player.parts(), it=stage.{part})")


def test_an_empty_line_of_a_script_drops_its_cue_and_the_rest_is_as_it_was(tmp_path):
    def plateau(script):
        (tmp_path / "s.toml").write_text(script)
        return lecture_film(Puzzle(3), ["plateau"], Look(), Video(script=tmp_path / "s.toml"))

    whole = plateau("")
    names = [cue.name for cue in whole.cues()]
    cut = plateau(f'{names[0]} = ""\n{names[2]} = " "')
    assert [cue.name for cue in cut.cues()] == [names[1], *names[3:]]
    assert cut.seconds < whole.seconds and last(cut) == last(whole)
    with pytest.raises(HanoiError, match="leaves the chapter plateau no line"):
        plateau("".join(f'{name} = ""\n' for name in names))
    with pytest.raises(HanoiError, match="must be some text"):
        plateau('title.plateau = ""')
