"""What holds for the lecture as a whole."""

from collections import Counter
from functools import cache
from itertools import chain, takewhile

import pytest

from hanoi_render import Look, Puzzle, Video
from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.films import lecture_film
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.words import lines
from tests.lecture.checks import words_in

pytestmark = pytest.mark.slow


@cache
def lecture(n=None, lang="en", size=None, **video):
    return lecture_film(Puzzle(n), "", Look(lang=lang, size=size), Video(**video), vary_disks=n is None)


def test_the_whole_leaves_room_for_a_voice_in_18_minutes_and_each_line_can_be_read():
    film = lecture()
    assert 14 <= film.seconds / 60 <= 16
    names = [cue.name for cue in film.cues()]
    assert len(set(names)) == len(names)
    assert all(cue.end - cue.start >= 1 + len(cue.text) / 20 for cue in film.cues())


@pytest.mark.parametrize(
    "result",
    [
        "walkthrough.back",
        "recursion.induction",
        "counting.formula",
        "counting.closed",
        "shortest.inequality",
        "legend.answer",
    ],
)
def test_a_result_is_held_for_two_to_four_seconds(result):
    (beat,) = (beat for chapter in lecture().chapters() for beat in chapter.beats if beat.cue.name == result)
    assert 2 <= sum(shot.seconds for shot in takewhile(lambda shot: shot.still, beat.timed(0)[::-1])) <= 4


def test_each_chapter_asks_and_each_choice_is_shown_and_has_a_reply():
    asked = [[stop for stop in chapter.stops() if stop.question] for chapter in lecture().chapters()]
    assert len(asked) == len(CHAPTERS) and all(asked)
    guess, *others = chain(*asked)
    assert [choice.right for choice in guess.choices] == [None] * 4
    for stop in others:
        assert sum(choice.right for choice in stop.choices) == 1, stop.title
        for field in ("text", "reply"):
            assert len({getattr(choice, field) for choice in stop.choices}) == len(stop.choices) > 1
        assert {choice.text for choice in stop.choices} <= {*words_in(stop.drawing)}
    without = lecture(questions=False)
    left_out = {cue.text for cue in lecture().cues()} - {cue.text for cue in without.cues()}
    assert left_out == {stop.notes for stop in chain(*asked)} | {"Far from it."}


def test_a_peg_that_is_a_choice_has_its_place_in_the_frame():
    film = lecture_film(
        Puzzle(3, source=2, target=1), "recursion,trace,iterative", Look(size=(540, 960)), Video()
    )
    stops = [stop for stop in film.stops() if stop.choices and stop.choices[0].place]
    assert [choice.text for stop in stops for choice in stop.choices if choice.right] == ["A"] * 3
    for stop in stops:
        pegs = {shape.key: shape.bounds for shape in stop.drawing}
        met = [[peg for peg in range(3) if pegs[f"peg {peg}"].meets(choice.place)] for choice in stop.choices]
        assert met == [[0], [1], [2]]


def test_it_is_the_viewers_turn_once_at_the_end_of_the_rules():
    assert [stop for stop in lecture().stops() if stop.your_turn] == [[*lecture().chapters()[0].stops()][-1]]


def test_no_two_stops_share_a_title():
    titles = [stop.title for stop in lecture().stops()]
    assert len(set(titles)) == len(titles)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_two_lines_share_a_title_in_any_language(lang):
    titles = [line for name, line in lines(lang, "script").items() if name.startswith("stop.")]
    assert [title for title, count in Counter(titles).items() if count > 1] == []


def test_a_chapter_has_its_own_number_of_disks_unless_one_is_given():
    said = [{cue.name: cue.text for cue in film.cues()} for film in (lecture(), lecture(3))]
    assert ["4 disks" in each["recursion.question"] for each in said] == [True, False]
    assert not any("example with" in word for stop in lecture().stops() for word in words_in(stop.drawing))
