"""What is heard of a picture or a film, and when."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render import Look, Puzzle, Run, Timing, Video, solve
from hanoi_render.drawing.motion import cut, in_turn, pause, staggered
from hanoi_render.drawing.timeline import Event
from hanoi_render.lecture.films import explained_film, lecture_film
from hanoi_render.views.cycle import timeline_of
from hanoi_render.voice.notes import score
from tests.hearing import ruler

FPS = 30
OWN = """
from hanoi_render import solve

def chapter(stage):
    player = stage.player(solve(stage.tower({n})), stage.layout.above(board=1).board)
    stage.say("one", "A line that is long enough to slow the moves down. " * 3)
    stage.open(**player.parts())
    stage.play(player.next(2))
    stage.say("two", "The rest.")
    stage.play(player.finish(), player.rewind())
"""


def heard(timeline):
    return [event.size or event.kind for _, event in timeline.events(FPS)]


def own_film(folder, n, **video):
    (folder / "mine.py").write_text(OWN.format(n=n))
    return lecture_film(Puzzle(3), [folder / "mine.py"], Look(), Video(**video))


def assert_disks_arrive_as_they_sound(timeline):
    frames = list(timeline.frames(FPS))

    def height(disk, time):
        drawing = next(frame.drawing for frame in frames if frame.end > time)
        return max(shape.bounds.bottom for shape in drawing if shape.key == f"disk {disk}")

    for time, (kind, disk) in timeline.events(FPS):
        if kind == "landing":
            before, now, after = (height(disk, time + wait) for wait in (-0.15, 0.04, 0.12))
            assert before < now - 3 and now == pytest.approx(after, abs=3)


@pytest.mark.parametrize(
    ("timing", "expected"),
    [
        ({}, [*ruler(7), "finish"]),
        ({"duration": 9}, [*ruler(7), "finish"]),
        ({"range": (2, 5)}, [1, 3, 1]),
        ({"cycle": True, "move_time": 0.8}, [*ruler(7), "finish"] * 3),
        ({"steps": "calls"}, [*ruler(7), "finish"]),
    ],
)
def test_a_picture_sounds_each_disk_as_it_lands(timing, expected):
    timeline = timeline_of(solve(Puzzle(3)), Look(), Timing(smooth=True, **timing))
    assert heard(timeline) == expected
    assert_disks_arrive_as_they_sound(timeline)


@pytest.mark.parametrize("moves", [[(0, 2), (0, 2)], [(0, 2), (1, 0)]])
def test_a_refused_move_has_its_own_sound_and_no_finish_follows(moves):
    run = Run.from_moves(Puzzle(2), moves)
    assert heard(timeline_of(run, Look(), Timing())) == [1, "refusal"]
    film = explained_film(run, Look(), Timing(), Video())
    assert heard(film.chapters()[-1]) == [1, "refusal"]


def test_a_teachers_chapter_sounds_when_slowed_and_is_silent_when_rewound(tmp_path):
    film = own_film(tmp_path, 3)
    assert heard(film) == [*ruler(7), "finish"]
    assert_disks_arrive_as_they_sound(film)


def test_clips_share_out_the_events(tmp_path):
    film = own_film(tmp_path, 3)
    whole = list(film.events(FPS))

    @given(st.integers(2, int(film.seconds * 10) - 2))
    def check(tenths):
        time = tenths / 10
        first, second = film.clipped(0, time), film.clipped(time, film.seconds)
        parts = [*first.events(FPS), *((time + at, event) for at, event in second.events(FPS))]
        assert [event for _, event in parts] == [event for _, event in whole]
        assert [at for at, _ in parts] == pytest.approx([at for at, _ in whole], abs=0.03)

    check()


@given(st.lists(st.sampled_from([0, 0.3, 1]), min_size=1, max_size=4), st.sampled_from([0, 0.25, 1]))
def test_combined_motions_give_each_event_once(lengths, lag):
    motions = [pause(seconds).ending_in(Event("landing", size)) for size, seconds in enumerate(lengths)]
    whole = in_turn(cut(), staggered(*motions, lag=lag).eased(lambda t: t * t))
    sizes = [event.size for tick in range(7) for event in whole.heard(tick / 7, (tick + 1) / 7)]
    assert sorted(sizes) == list(range(len(lengths)))


def test_a_run_too_fast_to_hear_plays_the_tune_of_its_larger_disks():
    timeline = timeline_of(solve(Puzzle(10)), Look(), Timing(move_time=0.01))
    sizes = [note.event.size for note in score(timeline.events(FPS), spoken=False)]
    assert [size for size in sizes if size >= 5] == [disk + 4 for disk in ruler(63)]
    assert len(sizes) <= 66


def test_trillions_of_moves_make_few_notes(tmp_path):
    notes = score(own_film(tmp_path, 40).events(FPS), spoken=False)
    times = [note.time for note in notes if note.event.kind == "landing"]
    assert min(b - a for a, b in pairwise(times)) > 0.1 and len(times) > 50
    assert max(note.event.size for note in notes) == 40
