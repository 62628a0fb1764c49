"""The notes, in the decoded sound of videos."""

from dataclasses import replace

import av
import numpy as np
import pytest

from hanoi_render import Look, Puzzle, Timing, Video, save, save_lecture, solve
from hanoi_render.lecture.films import lecture_film
from hanoi_render.views.cycle import timeline_of
from tests.hearing import HERTZ, notes_heard, ruler
from tests.views.test_events import OWN
from tests.watching import pictures, sound

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("filming_in_process")]


@pytest.mark.parametrize("ending", ["mp4", "webm"])
def test_each_disk_sounds_its_pitch_as_it_comes_to_rest(tmp_path, ending):
    look, timing = Look(size=(320, 180), bare=True), Timing(move_time=0.8, fps=20, range=(0, 6))
    (path,) = save(
        solve(Puzzle(3)), tmp_path / f"x.{ending}", look=look, timing=timing, video=Video(plain=True)
    )
    times, pitches = zip(*notes_heard(*sound(path)), strict=True)
    assert pitches == pytest.approx([HERTZ[disk] for disk in ruler(6)], rel=0.01)
    changes = np.abs(np.diff(np.array(list(pictures(path)), np.int16), axis=0))
    moving = (changes > 60).any(axis=(1, 2, 3))
    rests = [
        index / 20
        for index in range(1, len(moving) - 1)
        if moving[index - 1] and not moving[index:][:2].any()
    ]
    assert times == pytest.approx(rests, abs=0.08)
    # The codecs' delays, 21 ms for AAC, are made up for.
    events = timeline_of(solve(Puzzle(3)), look, replace(timing, smooth=True)).events(20)
    assert times == pytest.approx([time for time, _ in events], abs=0.008)


def test_a_lecture_and_its_parts_keep_time_where_lines_last_no_whole_number_of_frames(tmp_path):
    chapters = [tmp_path / "first.py", tmp_path / "second.py"]
    for path in chapters:
        path.write_text(OWN.format(n=3).replace("player.finish()", "player.next(2)"))
    look = Look(size=(160, 90))
    whole, _, _, *parts = save_lecture(
        Puzzle(3), tmp_path / "x.mp4", chapters=chapters, split=True, look=look, fps=7.3
    )
    first, second = (notes_heard(*sound(part)) for part in parts)
    assert [hertz for _, hertz in second] == pytest.approx([HERTZ[disk] for disk in ruler(4)], rel=0.01)
    start = len(list(pictures(parts[0]))) / 7.3
    expected = [time for time, _ in first] + [start + time for time, _ in second]
    assert [time for time, _ in notes_heard(*sound(whole))] == pytest.approx(expected, abs=0.02)
    planned = [time for time, _ in lecture_film(Puzzle(3), chapters, look, Video()).events(7.3)]
    assert expected == pytest.approx(planned, abs=0.3)


def test_mute_leaves_out_the_notes_and_a_lecture_files_voice(hanoi_in_process, tmp_path):
    (tmp_path / "mine.toml").write_text('version = 1\nnarrate = true\nmute = true\nchapters = "rules"')
    options = "--file", "mine.toml", "--clip", "0:1", "--size", "160x90", "--fps", 2, "--split"
    done = hanoi_in_process("lecture", *options, check=True)
    assert "--mute leaves all sound out" in done.stderr
    videos = list(tmp_path.glob("*.mp4"))
    assert len(videos) == 2
    for path in videos:
        with av.open(str(path)) as file:
            assert not file.streams.audio
