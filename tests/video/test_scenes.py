import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from manim import tempconfig

from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.theme import THEMES
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.films import lecture_film
from tests.export.video.test_lecture import write_tone
from tests.seeing import disks_seen, shortest_way, state_seen
from tests.video.test_parts import DRY, Keeping
from tests.watching import pictures, sound

SCENES = Path(__file__).parents[2] / "scenes"


def manim(folder, file, scene):
    command = [sys.executable, "-m", "manim", "-ql", "--fps", "3", "--silent", SCENES / file, scene]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    (video,) = folder.glob(f"media/videos/*/*/{scene}.mp4")
    return list(pictures(video))


def test_plain_manim_renders_a_chapter_as_the_pictures_show_it(tmp_path):
    frames = manim(tmp_path, "lecture.py", "Compare")
    look = Look(size=frames[0].shape[1::-1])
    film = lecture_film(Puzzle(4), "compare", look, Video())
    assert len(frames) == film.seconds * 3
    for stop in film.stops():
        expected = np.asarray(ColourPainter(film.canvas).paint(stop.drawing))
        wrong = np.abs(frames[round(stop.time * 3) - 1].astype(int) - expected).max(axis=2) > 128
        assert wrong.mean() < 0.006, stop.notes


def test_there_is_a_scene_for_each_chapter():
    names = runpy.run_path(SCENES / "lecture.py")
    scenes = names["Lecture"].__subclasses__()
    films = (lecture_film(scene.puzzle, scene.chapters, scene.look, Video()) for scene in scenes)
    assert [chapter.about.name for film in films for chapter in film.chapters()] == list(CHAPTERS)


def test_the_example_is_short_and_ends_solved(tmp_path):
    assert len((SCENES / "example.py").read_text().splitlines()) <= 30
    board = manim(tmp_path, "example.py", "ThreeViews")[-1][:300, :530]
    assert state_seen(board, 3, tolerance=25) == shortest_way(3)[-1]


def test_the_stepping_example_lights_each_line_and_carries_its_marker():
    with tempconfig(DRY | {"pixel_width": 854, "pixel_height": 480, "frame_rate": 3}):
        renderer = Keeping()
        frames = renderer.frames = []
        runpy.run_path(SCENES / "stepping.py")["Stepping"](renderer).render()
    assert state_seen(frames[-1][:270, 30:390], 2, theme="dark", tolerance=25) == shortest_way(2)[-1]
    lit = np.array(THEMES["dark"].highlight)
    rows = [(np.abs(each[:270, 430:] - lit).max(axis=2) < 8).sum(axis=1) > 150 for each in frames]
    assert len({round(np.flatnonzero(each).mean() / 20) for each in rows if each.any()}) >= 5
    for frame in frames[0], frames[-1]:
        left, top, _, bottom = disks_seen(frame[:270, :420], 2, "dark", 25)[2]
        assert frame[top:bottom, left - 14 : left - 2].min(axis=2).max() > 200


SOUNDING = """
from manim import Dot, FadeIn
from hanoi_render.video import BoardMobject, HanoiScene, MoveDisk

class Sounding(HanoiScene):
    def construct(self):
        board = BoardMobject(2)
        for _ in range(2):
            self.play(FadeIn(Dot()), run_time=0.4)
            self.wait(0.6)
        self.play(MoveDisk(board, (0, TARGET)), run_time=0.7)
        self.add_sound("tone.wav")
        self.wait(1)
"""


def test_a_second_render_from_manims_cache_keeps_its_sound_and_sees_a_changed_move(tmp_path):
    write_tone(tmp_path / "tone.wav", 0.5)

    def rendered(target):
        (tmp_path / "s.py").write_text(SOUNDING.replace("TARGET", str(target)))
        frames = manim(tmp_path, tmp_path / "s.py", "Sounding")
        samples, rate = sound(next(tmp_path.glob("media/videos/*/*/Sounding.mp4")))
        made = {path.name for path in tmp_path.glob("media/videos/*/*/partial_movie_files/*/*.mp4")}
        onset = np.flatnonzero(np.abs(samples) > 0.02)[0] / rate
        assert onset == pytest.approx((len(frames) - 3) / 3, abs=0.06)
        return made, disks_seen(frames[-1], 2, "dark", 25)[1][0]

    (first, left), (second, same_left), (_, further) = rendered(1), rendered(1), rendered(2)
    assert (first, left) == (second, same_left)
    assert further > left + 100
