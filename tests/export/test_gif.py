import io
import random
import struct
import subprocess
import sys
from itertools import islice

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from hanoi_render import Look, Puzzle, Timing, save, solve
from hanoi_render.api.pictures import picture_fps, picture_timeline
from hanoi_render.drawing.theme import THEMES
from hanoi_render.export.raster.gif import index_changing_colours, painter_for
from hanoi_render.export.raster.lzw import compressed, joined
from hanoi_render.export.raster.painter import ColourPainter
from tests.seeing import disks_seen, frames_of, shortest_way, state_seen


def gif(tmp_path, n, look=None, **timing):
    (path,) = save(solve(Puzzle(n)), tmp_path / "out.gif", look=look or Look(), timing=Timing(**timing))
    return path


@pytest.mark.parametrize(("n", "theme"), [(1, "light"), (4, "light"), (6, "dark")])
def test_there_is_one_frame_for_each_state_of_the_shortest_way(tmp_path, n, theme):
    frames = frames_of(gif(tmp_path, n, Look(theme=theme)))
    assert [state_seen(pixels, n, theme=theme) for pixels, _ in frames] == shortest_way(n)


@pytest.mark.parametrize(
    ("style", "smooth", "most"), [("flat", False, 45_000), ("solid", False, 75_000), ("solid", True, 400_000)]
)
def test_four_disks_make_a_small_file(tmp_path, style, smooth, most):
    assert gif(tmp_path, 4, Look(style=style), smooth=smooth).stat().st_size <= most


def test_a_smooth_gif_rests_on_every_state_and_glides_between(tmp_path):
    frames = frames_of(gif(tmp_path, 3, smooth=True, move_time=0.6, fps=25))
    assert [state_seen(pixels, 3) for pixels, delay in frames if delay > 40] == shortest_way(3)
    lefts, tops = zip(*(disks_seen(pixels, 3)[1][:2] for pixels, _ in frames[:12]), strict=True)
    assert list(lefts) == sorted(lefts)
    assert len(set(lefts)) > 4
    assert min(tops) < tops[0] - 50


@pytest.mark.slow
@settings(max_examples=10)
@example(8, False, "", "row", "en", False, "solid")
@example(8, False, "", "row", "en", False, "flat")
@example(4, True, "plateau,tree", "triangle", "zh", False, "solid")
@given(
    st.integers(1, 9),
    st.booleans(),
    st.sampled_from(["", "plateau,tree", "code,stack,binary"]),
    st.sampled_from(["row", "triangle"]),
    st.sampled_from(["en", "zh"]),
    st.booleans(),
    st.sampled_from(["solid", "flat"]),
)
def test_the_changed_rectangles_add_up_to_the_whole_frames(
    tmp_path_factory, n, smooth, show, layout, lang, clear, style
):
    run, look = solve(Puzzle(n)), Look(show=show, layout=layout, lang=lang, transparent=clear, style=style)
    timing = Timing(smooth=smooth, move_time=0.3, range=(0, min(run.count, 14 if smooth else 140)))
    (path,) = save(run, tmp_path_factory.mktemp("gif") / "out.gif", look=look, timing=timing)
    timeline = picture_timeline(run, look, timing)
    painter = painter_for(timeline)
    index_changing_colours(painter, islice(timeline.frames(picture_fps(timing)), 64))
    for frame, (pixels, _) in zip(timeline.frames(picture_fps(timing)), frames_of(path), strict=True):
        indices = np.asarray(painter.paint(frame.drawing))
        assert np.array_equal(pixels[..., 3] > 0, indices > 0)
        assert np.array_equal(pixels[indices > 0, :3], np.array(painter.colours)[indices[indices > 0]])


def test_the_palette_stays_close_to_true_colour_even_when_it_runs_out(tmp_path):
    colours = [f'"#{random.Random(disk).randrange(2**24):06x}"' for disk in range(64)]
    (tmp_path / "many.toml").write_text(f"disks = [{', '.join(colours)}]")
    look, timing = Look(theme=tmp_path / "many.toml", size=(1500, 2400), style="flat"), Timing(range=(5, 5))
    ((pixels, _),) = frames_of(gif(tmp_path, 64, look, range=(5, 5)))
    timeline = picture_timeline(solve(Puzzle(64)), look, timing)
    true = np.asarray(ColourPainter(timeline.canvas).paint(next(timeline.stops()).drawing))
    assert (pixels[..., :3] == true).all(axis=2).mean() > 0.985


@pytest.mark.parametrize(
    ("n", "timing", "seconds"),
    [
        (5, {"move_time": 0.333}, 3.6 + 31 * 0.333),
        (4, {"smooth": True, "fps": 30, "move_time": 0.5}, 3.6 + 7.5),
        (3, {"smooth": True, "fps": 50, "duration": 7}, 7),
        (40, {"duration": 2}, 2),
    ],
)
def test_delays_do_not_drift_and_none_is_under_20_ms(tmp_path, n, timing, seconds):
    delays = [delay for _, delay in frames_of(gif(tmp_path, n, Look(size=(320, 180)), **timing))]
    assert min(delays) >= 20
    assert sum(delays) == pytest.approx(seconds * 1000, abs=5)


@pytest.mark.parametrize("loop", [True, False])
def test_it_loops_unless_told_not_to(tmp_path, loop):
    with Image.open(gif(tmp_path, 2, loop=loop)) as image:
        assert image.info.get("loop") == (0 if loop else None)


def test_a_range_deep_in_a_huge_run_shows_those_states(tmp_path):
    frames = frames_of(gif(tmp_path, 64, range=(10**9, 10**9 + 30)))
    assert len(frames) == 31
    part = frames_of(gif(tmp_path, 6, range=(20, 25)))
    assert [state_seen(pixels, 6) for pixels, _ in part] == shortest_way(6)[20:26]


def test_the_print_theme_is_grey(tmp_path):
    for pixels, _ in frames_of(gif(tmp_path, 3, Look(theme="print", show="code,tree"))):
        assert np.ptp(pixels[..., :3], axis=2).max() == 0


@pytest.mark.parametrize("bits", [2, 6, 8])
def test_strips_of_any_length_join_into_one_stream(bits):
    noise = random.Random(bits)
    for length in [*range(1, 300), *range(3800, 4100, 1 if bits == 8 else 50), 30_000]:
        row = Image.frombytes("L", (length, 1), bytes(noise.choices(range(2**bits), k=length)))
        head = struct.pack("<6sHHBBx", b"GIF89a", length, 2, 0xF7, 0) + bytes(range(256)) * 3
        data = (
            head + struct.pack("<cHHHHx", b",", 0, 0, length, 2) + joined([compressed(row, bits)] * 2, bits)
        )
        assert Image.open(io.BytesIO(data + b";")).tobytes() == row.tobytes() * 2, length


@pytest.mark.slow
def test_a_gif_needs_no_manim_and_its_memory_stays_flat(tmp_path):
    program = (
        "import sys, hanoi_render as h\n"
        "run, look = h.solve(h.Puzzle(20)), h.Look(size=(200, 150))\n"
        "h.save(run, 'x.gif', look=look, timing=h.Timing(range=(0, int(sys.argv[1]))))\n"
        "assert not {'manim', 'numpy', 'av'} & set(sys.modules)\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    short, long = (
        int(subprocess.check_output([sys.executable, "-c", program, moves], cwd=tmp_path))
        for moves in ("8000", "24000")
    )
    assert long < short * 1.2


def test_flat_pegs_join_the_base_without_a_seam(tmp_path):
    pixels = frames_of(gif(tmp_path, 4, Look(style="flat")))[0][0]
    wood = (pixels[..., :3] == THEMES["light"].peg).all(axis=2)
    assert wood[wood.sum(axis=1) > 500, 40:600].all()


def test_the_progress_bar_is_unbroken_and_as_long_as_the_moves_made(tmp_path):
    frames = [pixels[..., :3] for pixels, _ in frames_of(gif(tmp_path, 7))]
    accent = THEMES["light"].accent
    row = (frames[-1] == accent).all(axis=2).sum(axis=1).argmax()
    bars = [np.flatnonzero((pixels[row] == accent).all(axis=1)).tolist() for pixels in frames]
    assert len(bars[-1]) > 500
    assert bars == [bars[-1][: len(bars[-1]) * moves // 127] for moves in range(128)]
