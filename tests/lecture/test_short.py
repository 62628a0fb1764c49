"""--short cuts lines out, and leaves the others as they are."""

from fnmatch import filter as matching
from itertools import pairwise

import pytest

from hanoi_render import HanoiError, Look, Puzzle, Run, Timing, Video, save, solve
from hanoi_render.lecture import short
from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.films import explained_film, lecture_film
from hanoi_render.locales.words import lines
from hanoi_render.solvers.finish import finished
from tests.lecture.checks import collisions, words_in


def test_every_name_is_that_of_a_line():
    names = " ".join((*short.LECTURE, *short.EXPLANATION)).split()
    assert [name for name in names if not matching(lines("en", "script"), name)] == []


@pytest.mark.slow
def test_the_short_lecture_takes_about_five_minutes_and_25_slides_and_answers_its_question():
    film = lecture_film(Puzzle(3), "", Look(), Video(short=True), vary_disks=True)
    stops = [*film.stops()]
    assert 4.5 <= film.seconds / 60 <= 5.5
    assert 20 <= len(stops) == film.stop_count <= 23  # A deck adds its cover and its summary.
    assert " ".join(stop.notes for stop in stops) == " ".join(cue.text for cue in film.cues())
    assert stops[1].question and "585 billion years" in words_in(stops[-1].drawing)
    others = [name for name in CHAPTERS if name not in short.CHAPTERS]
    assert all(
        each.seconds > 15 for each in lecture_film(Puzzle(3), others, Look(), Video(short=True)).chapters()
    )


def test_a_kept_line_has_the_same_pace_and_picture_and_a_cut_dissolves():
    whole, cut = (lecture_film(Puzzle(3), "counting", Look(), Video(short=each)) for each in (False, True))
    beats, joins = {beat.cue.name: beat for beat in whole.chapters()[0].beats}, 0
    for before, beat in pairwise(cut.chapters()[0].beats):
        usual = beats[beat.cue.name]
        assert beat.rest == usual.rest
        assert [each.seconds for each in beat.shots[-len(usual.shots) :]] == [
            each.seconds for each in usual.shots
        ]
        if len(beat.shots) > len(usual.shots):
            joins += 1
            picture = {shape for shape in before.rest if shape.key != "caption"}
            assert picture <= {*beat.shots[0].draw(0)}
            assert not any(any(collisions(beat.shots[0].draw(t / 10), cut.canvas.size)) for t in range(11))
    assert joins == 1


def test_four_disks_and_a_students_long_failed_try_each_take_at_most_a_minute():
    moves = [move[1:] for move in solve(Puzzle(6)).moves()][:30]
    for run in solve(Puzzle(4)), finished(Run.from_moves(Puzzle(6), [*moves, (0, 0)])):
        film = explained_film(run, Look(), Timing(), Video(short=True))
        assert film.seconds <= 60
        assert [cue.name for cue in film.cues()][-1].startswith("total.")


def test_a_lecture_file_keeps_it_and_a_picture_refuses_it(hanoi_in_process, tmp_path):
    hanoi_in_process("lecture", "--short", "--chapters", "compare", "--save-file", "week.toml", check=True)
    listed = hanoi_in_process("lecture", "--file", "week.toml", "--list-cues", check=True).stdout
    assert "compare.race" in listed and "compare.because" not in listed
    with pytest.raises(HanoiError, match="leave out --short"):
        save(solve(Puzzle(2)), tmp_path / "a.gif", video=Video(short=True))


@pytest.mark.slow
@pytest.mark.extras
def test_a_short_video_of_a_run_is_upright(tmp_path):
    import av

    video = Video(short=True, quality="draft", clip="0:1")
    with av.open(save(solve(Puzzle(2)), tmp_path / "a.mp4", video=video)[0]) as file:
        assert (file.streams.video[0].width, file.streams.video[0].height) == (480, 854)
