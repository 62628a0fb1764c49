"""What holds for the lecture as a whole."""

from functools import cache
from itertools import pairwise

import pytest

from hanoi_render import Look, Puzzle, Video
from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.films import lecture_film
from tests.lecture.checks import height_used, still_stretches, words_in

pytestmark = pytest.mark.slow


@cache
def lecture(n=None, lang="en", size=None, **video):
    return lecture_film(Puzzle(n), "", Look(lang=lang, size=size), Video(**video), vary_disks=n is None)


@pytest.mark.parametrize("lang", ["en", "fr", "zh"])
def test_it_lasts_at_most_14_minutes_and_each_line_can_be_read(lang):
    film = lecture(lang=lang)
    assert 10 <= film.seconds / 60 <= 14
    names = [cue.name for cue in film.cues()]
    assert len(set(names)) == len(names)
    assert all(cue.end - cue.start >= 1 + len(cue.text) / 20 for cue in film.cues())


def test_the_picture_is_seldom_still():
    assert sum(seconds for _, seconds in still_stretches(lecture(), fps=2)) <= 0.15 * lecture().seconds


def test_each_chapter_asks_one_question_and_they_can_be_left_out():
    asked = [[stop for stop in chapter.stops() if stop.question] for chapter in lecture().chapters()]
    assert [len(each) for each in asked] == [1] * len(CHAPTERS)
    without = lecture(questions=False)
    assert not any(stop.question for stop in without.stops())
    left_out = {cue.text for cue in lecture().cues()} - {cue.text for cue in without.cues()}
    assert left_out == {stop.notes for (stop,) in asked}


def test_each_chapter_opens_from_the_one_before():
    chapters = lecture().chapters()
    for before, after in pairwise(chapters):
        *_, last = before.stops()
        kept = {shape.key for shape in last.drawing} & {shape.key for shape in next(after.stops()).drawing}
        assert kept - {"title", "caption", ""}, after.about.name


def test_a_chapter_has_its_own_number_of_disks_unless_one_is_given():
    said = [{cue.name: cue.text for cue in film.cues()} for film in (lecture(), lecture(3))]
    assert ["5 disks" in each["recursion.question"] for each in said] == [True, False]
    assert not any("instead of" in word for stop in lecture().stops() for word in words_in(stop.drawing))


def test_a_tall_frame_is_filled():
    used = height_used(lecture(size=(1080, 1920), captions=False))
    assert min(used.values()) >= 0.7, used
