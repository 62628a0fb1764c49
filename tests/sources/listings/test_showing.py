"""Every place that shows code or calls follows the listing."""

import pytest

from hanoi_render import HanoiError, Look, Puzzle, Run, Timing, Video, save, solve
from hanoi_render.lecture.films import explained_film, lecture_film
from hanoi_render.views.run_timeline import RunTimeline
from hanoi_render.views.worksheet.pages import worksheets
from tests.lecture.checks import faults_in, words_in
from tests.sources.listings.corpus import saved


@pytest.fixture
def java(tmp_path):
    return saved("Towers.java", tmp_path)


def calls(source, target, spare, n):
    yield f"shift({source}, {target}, {spare}, {n})"
    if n:
        yield from calls(source, spare, target, n - 1)
        yield from calls(spare, target, source, n - 1)


def test_steps_name_each_call_as_the_listing_writes_it(java):
    timeline = RunTimeline(solve(Puzzle(2)), Look(code=java), Timing(steps="calls"))
    titles = [stop.title for stop in timeline.stops()]
    assert [title.partition("Call ")[2] for title in titles if "Call " in title] == list(calls(*"ACB", 2))


def test_a_picture_gains_the_code_panel_with_the_move_lit_even_for_64_disks(java):
    timeline = RunTimeline(solve(Puzzle(64)), Look(code=java), Timing(range=(10**15, 10**15 + 1)))
    drawing = list(timeline.stops())[-1].drawing
    (bar,) = (shape.bounds for shape in drawing if shape.key == "lit")
    numbers = [shape for shape in drawing if shape.key.startswith("line number")]
    assert [each.form.text for each in numbers if bar.top < each.bounds.y < bar.bottom] == ["28", "29"]
    assert "main" not in words_in(drawing)


def test_the_worksheet_asks_for_its_calls(java):
    words = [
        word
        for stop in worksheets(solve(Puzzle(3)), Look(code=java))[0].stops()
        for word in words_in(stop.drawing)
    ]
    assert {call for call in calls(*"ACB", 3) if not call.endswith("0)")} <= set(words)


def test_with_base_case_0_the_script_says_so(java):
    film = lecture_film(Puzzle(3), "recursion,trace,compare", Look(code=java), Video())
    cues = {cue.name: cue.text for cue in film.cues()}
    assert not cues.keys() & {
        "recursion.base",
        "trace.base",
        "trace.deeper",
        "trace.tree",
        "trace.done",
        "compare.stack",
    }
    assert f"Calls: {len(list(calls(*'ACB', 3)))}. Moves: 7." in cues["trace.done_calls"]
    assert "line 21" in cues["recursion.stops_empty"] and "line 27" in cues["trace.test"]
    assert {"shift(A, C, B, 7)", "8 calls"} <= set(words_in(film.parts[-1].beats[-1].rest))


def test_a_listing_that_works_out_the_third_peg_shows_two(tmp_path):
    film = lecture_film(Puzzle(3), "recursion", Look(code=saved("other.py", tmp_path)), Video())
    (first,) = (beat.rest for beat in film.parts[-1].beats if beat.cue.name == "recursion.first")
    assert {"from", "to", "start", "B"} <= {*words_in(first)} and "by way of" not in words_in(first)


def test_a_long_listing_fits_a_tall_video(java):
    film = explained_film(solve(Puzzle(1)), Look(code=java, size=(1080, 1920)), Timing(), Video())
    assert faults_in(film) == []


@pytest.mark.parametrize(
    "make",
    [
        lambda look: RunTimeline(solve(Puzzle(3), "iterative"), look, Timing()),
        lambda look: RunTimeline(Run.from_moves(Puzzle(1), [(0, 2)]), look, Timing()),
        lambda look: explained_film(solve(Puzzle(3, pegs=4)), look, Timing(), Video()),
        lambda look: lecture_film(Puzzle(3), "rules,graph", look, Video()),
        lambda look: worksheets(solve(Puzzle(1)), look),
    ],
)
def test_it_is_refused_where_it_cannot_apply(make):
    with pytest.raises(HanoiError, match="leave out --code"):
        make(Look(code="java"))


def test_a_misspelt_name_is_told_the_ready_ones(tmp_path):
    with pytest.raises(HanoiError, match="python, java, c"):
        save(solve(Puzzle(1)), tmp_path / "a.gif", look=Look(code="jaav"))
