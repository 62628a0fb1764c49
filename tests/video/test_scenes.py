import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from manim import LEFT, CairoRenderer, Scene, Succession, tempconfig

from hanoi_render import HanoiError, Look, Move, Puzzle, Video, solve
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.films import lecture_film
from hanoi_render.video import BoardMobject, MoveDisk
from tests.seeing import disks_seen, shortest_way, state_seen
from tests.watching import pictures

SCENES = Path(__file__).parents[2] / "scenes"
DRY = {"dry_run": True, "disable_caching": True, "progress_bar": "none", "verbosity": "ERROR"}
DRY |= {"pixel_width": 640, "pixel_height": 360, "frame_rate": 4}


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


def test_a_board_can_be_moved_and_scaled_and_leaves_no_disk_behind():
    frames = []

    class Keeping(CairoRenderer):
        def add_frame(self, frame, num_frames=1):
            frames.append(frame)

    with tempconfig(DRY):
        scene, board = Scene(Keeping()), BoardMobject(Puzzle(2))
        scene.play(board.animate.scale(0.6).shift(3 * LEFT))
        scene.play(Succession(*(MoveDisk(board, move) for move in solve(Puzzle(2)).moves())))
        scene.wait()
        with pytest.raises(HanoiError, match="no disk on A"):
            scene.play(MoveDisk(board, Move(1, 0, 1)))
    assert board.state.plateau == [[], [], [2, 1]]
    assert state_seen(frames[-1][:, 50:320], 2) == shortest_way(2)[-1]
    widths = [right - left for left, _, right, _ in (disks_seen(frame, 2)[1] for frame in frames[4:])]
    assert np.ptp(widths) <= 3
