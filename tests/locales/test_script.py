"""A script reaches every word that is shown."""

import json
import keyword
import re

import pytest

from hanoi_render import HanoiError, Look, Puzzle, Run, Timing, Video, save, solve
from hanoi_render.drawing.shapes import Text
from hanoi_render.lecture.films import explained_film, lecture_film
from hanoi_render.locales.templates import fields_of
from hanoi_render.locales.words import SHOWN_AREAS, lines
from hanoi_render.solvers.finish import finished
from hanoi_render.views.run_timeline import RunTimeline
from hanoi_render.views.worksheet.pages import worksheets

WRONG = Run.from_moves(Puzzle(2), [(0, 1), (0, 1)])
WORD = re.compile(r"[A-Za-z_]{2,}")


def reworded(name, line):
    """Every word becomes one that starts with "zz". A listing keeps Python's own words."""
    if ".code." in name:
        return WORD.sub(lambda word: word[0] if keyword.iskeyword(word[0]) else "zz" + word[0][:9], line)
    return " ".join(["zz", *(f"{{{field}}}" for field in sorted(fields_of(line)))])


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    named = lines("en", "script") | {
        f"{area}.{name}": line for area in SHOWN_AREAS for name, line in lines("en", area).items()
    }
    path = tmp_path_factory.mktemp("script") / "all.toml"
    path.write_text("\n".join(f"{name} = {json.dumps(reworded(name, line))}" for name, line in named.items()))
    return path


def leftovers(*timelines):
    stops = [stop for timeline in timelines for stop in timeline.stops()]
    texts = {shape.form.text for stop in stops for shape in stop.drawing if isinstance(shape.form, Text)}
    words = {word for text in texts | {stop.title for stop in stops} for word in WORD.findall(text)}
    assert "zz" in words
    return {word for word in words if not (word.startswith("zz") or keyword.iskeyword(word))}


def test_no_word_of_the_lecture_is_left(script):
    assert leftovers(lecture_film(Puzzle(3), "", Look(script=script), Video())) == set()


def test_no_word_of_an_explained_video_is_left(script):
    puzzles = Puzzle(3, pegs=4), Puzzle(2, rule="adjacent"), Puzzle(2, rule="cyclic")
    runs = [*map(solve, puzzles), solve(Puzzle(start="[[2],[1],[]]")), finished(WRONG)]
    assert leftovers(*(explained_film(run, Look(), Timing(), Video(script=script)) for run in runs)) == set()


def test_no_word_of_a_picture_or_worksheet_is_left(script):
    every_panel = Look(script=script, show="plateau,code,stack,tree,binary")
    timelines = [
        RunTimeline(solve(Puzzle(2)), every_panel, Timing(steps="calls")),
        RunTimeline(solve(Puzzle(2), "binary"), Look(script=script, show="code"), Timing()),
        RunTimeline(solve(Puzzle(2, goal="[[],[1],[2]]")), Look(script=script), Timing()),
        RunTimeline(finished(WRONG), Look(script=script), Timing()),
        *worksheets(solve(Puzzle(3)), Look(script=script)),
    ]
    assert leftovers(*timelines) == set()


def test_a_picture_and_its_player_take_a_script_either_way(hanoi_in_process, tmp_path):
    (tmp_path / "s.toml").write_text('[board]\nname = "Our towers"\n[player]\nspeed = "<Pace>"')
    hanoi_in_process("render", "--n", 1, "--script", "s.toml", "-o", "a.html", check=True)
    save(solve(Puzzle(1)), tmp_path / "b.html", video=Video(script=tmp_path / "s.toml"))
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "<title>Our towers</title>" in page and "&lt;Pace&gt;" in page
    assert page == (tmp_path / "b.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('board.gaol = "x"', "did you mean 'board.goal'"),
        ('board.move = "{peg}"', r"no field \{peg\}"),
        ('board.code.recursive = "print(1)"', "other names"),
        ('board.code.binary = "for ("', "other names"),
    ],
)
def test_a_bad_line_is_named(tmp_path, text, message):
    (tmp_path / "s.toml").write_text(text)
    with pytest.raises(HanoiError, match=message):
        save(solve(Puzzle(1)), tmp_path / "a.gif", look=Look(script=tmp_path / "s.toml"))
