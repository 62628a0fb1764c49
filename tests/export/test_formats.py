import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageFilter

from hanoi_render import HanoiError, Look, Puzzle, Run, Timing, save, save_for_readme, solve
from tests.seeing import frames_of, shortest_way, state_seen

THREE = solve(Puzzle(3))


@pytest.mark.parametrize("ending", ["webp", "apng"])
@pytest.mark.parametrize("transparent", [False, True])
def test_webp_and_apng_hold_every_state_without_trails(tmp_path, ending, transparent):
    look = Look(transparent=transparent)
    (path,) = save(THREE, tmp_path / f"x.{ending}", look=look, timing=Timing(move_time=0.3333))
    frames = frames_of(path)
    assert [state_seen(pixels, 3) for pixels, _ in frames] == shortest_way(3)
    assert sum(delay for _, delay in frames) == pytest.approx(3600 + 7 * 333.3, abs=1)
    for still, (pixels, _) in zip(save(THREE, tmp_path / "{move}.png", look=look), frames, strict=True):
        ((alone, _),) = frames_of(still)
        assert np.array_equal(pixels * (pixels[..., 3:] > 0), alone * (alone[..., 3:] > 0))
    assert frames[0][0][0, 0, 3] == (0 if transparent else 255)


@pytest.mark.parametrize("ending", ["gif", "apng"])
def test_a_transparent_picture_has_no_halo_of_the_background(tmp_path, ending):
    (path,) = save(THREE, tmp_path / f"x.{ending}", look=Look(transparent=True))
    board = frames_of(path)[3][0][60:270]
    # Highlights are pale too, so only the pixels along the edges are asked.
    inside = np.asarray(Image.fromarray(board[..., 3]).filter(ImageFilter.MinFilter(3))) == 255
    assert board[(board[..., 3] > 0) & ~inside, :3].min(axis=1).max() < 215


def test_a_sheet_has_all_states_in_reading_order(tmp_path):
    ((sheet, _),) = frames_of(*save(solve(Puzzle(4)), tmp_path / "sheet.png"))
    cells = [cell for row in np.split(sheet, 4) for cell in np.split(row, 4, axis=1)]
    assert [state_seen(cell, 4) for cell in cells] == shortest_way(4)


def test_a_sheet_keeps_the_size_asked_for(tmp_path):
    (path,) = save(THREE, tmp_path / "sheet.png", look=Look(size=(1240, 1754), title="Handout"))
    assert Image.open(path).size == (1240, 1754)


def test_a_file_for_each_state_can_be_padded_and_shows_a_fault_too(tmp_path):
    run = Run.from_moves(Puzzle(3), [(0, 2), (0, 2)])
    paths = save(run, tmp_path / "step-{move:02}.png")
    assert [path.name for path in paths] == ["step-00.png", "step-01.png", "step-02-refused.png"]
    assert sorted(tmp_path.iterdir()) == paths


@pytest.mark.parametrize(
    ("name", "n", "cure"),
    [
        ("x.gif", 17, "--duration"),
        ("x.webp", 15, "write a GIF"),
        ("x.png", 10, "step-"),
        ("x.pdf", 14, "--range"),
    ],
)
def test_a_job_past_a_limit_is_refused_with_a_way_out(tmp_path, name, n, cure):
    with pytest.raises(HanoiError, match=cure):
        save(solve(Puzzle(n)), tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_the_same_picture_has_the_same_bytes_in_another_process(tmp_path):
    endings = "gif", "webp", "apng", "svg", "pdf", "png"
    program = f"""
from hanoi_render import *
for ending in {endings}:
    save(solve(Puzzle(2)), "x." + ending, look=Look(show="tree,plateau"), timing=Timing(smooth=True))
"""
    for seed in "12":
        (folder := tmp_path / seed).mkdir()
        env = os.environ | {"PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-c", program], cwd=folder, env=env, check=True)
    for name in (f"x.{ending}" for ending in endings):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes(), name


def test_max_bytes_lowers_the_frame_rate_first_and_then_the_size(tmp_path, caplog):
    timing = Timing(smooth=True)
    whole = save(THREE, tmp_path / "x.gif", timing=timing)[0].stat().st_size
    for share, size_kept in ((0.75, True), (0.25, False)):
        caplog.clear()
        (path,) = save(THREE, tmp_path / "x.gif", timing=timing, max_bytes=int(whole * share))
        assert path.stat().st_size <= whole * share
        assert (Image.open(path).size == (640, 360)) == size_kept == ("the size" not in caplog.text)
        assert "the frame rate from 25" in caplog.text
    before = path.read_bytes()
    with pytest.raises(HanoiError, match="raise --max-bytes"):
        save(THREE, path, timing=timing, max_bytes=500)
    assert path.read_bytes() == before


@pytest.mark.slow
def test_a_picture_over_5_megabytes_gets_a_warning(tmp_path, caplog):
    save(solve(Puzzle(12)), tmp_path / "x.gif", timing=Timing(range=(0, 2600)))
    assert "--max-bytes" in caplog.text


def test_a_readme_gets_a_light_and_a_dark_picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (light, dark), html = save_for_readme(THREE, "l'été 1.gif", look=Look(title='"A" <b>'))
    assert state_seen(frames_of(dark)[-1][0], 3, theme="dark") == ((), (), (3, 2, 1))
    assert [frames_of(path)[0][0][0, 0, 0] for path in (light, dark)] == [255, 14]
    assert 'dark)" srcset="l%27%C3%A9t%C3%A9%201-dark.gif"' in html
    assert 'alt="&quot;A&quot; &lt;b&gt; Tower of Hanoi with 3 disks' in html


def test_max_bytes_shrinks_a_sheet_from_its_own_size(tmp_path, caplog):
    (path,) = save(solve(Puzzle(4)), tmp_path / "x.png", max_bytes=110_000)
    assert path.stat().st_size <= 110_000
    assert "from 2560x1440" in caplog.text
