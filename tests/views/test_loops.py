"""Bare pictures, cycles, pauses, and pictures that are not wide."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render import Look, Puzzle, Timing, check, save, solve
from hanoi_render.drawing.shapes import Rect
from hanoi_render.views.picture import Picture
from hanoi_render.views.timing import Moment, Schedule
from tests.seeing import frames_of, shortest_way, state_seen, without_repeats
from tests.views.test_picture import ALL_PANELS, faults


def test_a_cycle_takes_the_shortest_way_from_peg_to_peg_until_it_is_home(tmp_path):
    (path,) = save(solve(Puzzle(2)), tmp_path / "x.gif", timing=Timing(cycle=True, duration=6))
    frames = frames_of(path)
    legs = [*shortest_way(2, 0, 2), *shortest_way(2, 2, 1), *shortest_way(2, 1, 0)]
    assert without_repeats([state_seen(pixels, 2) for pixels, _ in frames]) == without_repeats(legs)
    assert sum(delay for _, delay in frames) == 6000


@pytest.mark.parametrize(
    ("puzzle", "layout"),
    [(Puzzle(2), "triangle"), (Puzzle(2, pegs=4), "row"), (Puzzle(1, rule="adjacent"), "row")],
)
def test_a_bare_loop_has_no_jump_and_is_cropped_to_what_moves(tmp_path, puzzle, layout):
    look, timing = Look(bare=True, layout=layout), Timing(smooth=True, cycle=True, fps=10)
    frames = [
        pixels
        for pixels, _ in frames_of(save(solve(puzzle), tmp_path / "x.gif", look=look, timing=timing)[0])
    ]
    assert np.array_equal(frames[0], frames[-1])
    ever = np.any([(pixels[..., :3] != 255).any(axis=2) for pixels in frames], axis=0)
    (ys, xs), (height, width) = np.nonzero(ever), ever.shape
    assert all(8 <= margin <= 32 for margin in (xs.min(), ys.min(), width - xs.max(), height - ys.max()))


@pytest.mark.parametrize(("style", "most"), [("solid", 1_000_000), ("flat", 300_000)])
def test_the_loop_for_a_readme_is_small(tmp_path, style, most):
    timing = Timing(smooth=True, cycle=True)
    (path,) = save(solve(Puzzle(4)), tmp_path / "x.gif", look=Look(bare=True, style=style), timing=timing)
    assert path.stat().st_size <= most


@pytest.mark.parametrize("pace", [{"move_time": 0.5}, {"duration": 4.8}])
def test_the_pauses_can_be_set(tmp_path, pace):
    (path,) = save(solve(Puzzle(2)), tmp_path / "x.gif", timing=Timing(first_pause=3, last_pause=0.3, **pace))
    assert [delay for _, delay in frames_of(path)] == [3000, 500, 500, 800]


@given(st.none() | st.floats(0, 4), st.none() | st.floats(0, 4), st.booleans())
def test_any_pauses_keep_the_duration_and_the_order(first, last, smooth):
    schedule = Schedule(
        solve(Puzzle(2)), Timing(first_pause=first, last_pause=last, duration=9, smooth=smooth), 25
    )
    ends = [0, *(end for _, end in schedule)]
    assert ends == sorted(set(ends)) and ends[-1] == pytest.approx(9)


@pytest.mark.parametrize("size", [(540, 960), (720, 720)])
@pytest.mark.parametrize(("n", "show"), [(4, ""), (8, ""), (4, "code,stack"), (3, ALL_PANELS)])
def test_a_tall_or_square_picture_is_filled_with_readable_words_and_flat_disks(size, n, show):
    run, look = solve(Puzzle(n)), Look(size=size, show=show, lang="fr")
    assert faults(run, look) == []
    picture = Picture(run, look, (0, run.count))
    used = Rect.holding(shape.bounds for shape in picture.drawing(Moment.after(run, 1)))
    assert used.height > 0.65 * size[1] and used.width > 0.85 * size[0]
    assert picture.board.geometry.width(1) > 1.2 * picture.board.geometry.thickness
    assert picture.pen.unit > (0.9 if show == ALL_PANELS else 1.2)


@pytest.mark.parametrize("output", ["-o x.pdf", "-o x.png", "-o {move}.svg", "--at 1 -o x.gif"])
def test_options_that_only_an_animation_has_get_a_note(hanoi_in_process, output):
    options = ["--n", "1", "--smooth", "--fps", "10", "--duration", "3", "--no-loop", "--cycle"][
        : -1 if "--at" in output else None
    ]
    note = hanoi_in_process("render", *options, *output.split(), check=True).stderr
    assert "ignoring --smooth, --duration, --fps, --no-loop" in note
    assert hanoi_in_process("render", "--n", 1, *output.split(), check=True).stderr == ""


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--cycle --range 1:3", "leave out --range"),
        ("--cycle --start [[2],[1],[]]", "whole tower"),
        ("--bare --title Ours", "leave out --title"),
        ("--bare --steps calls", "--bare leaves out"),
        ("--first-pause -1", "from 0 to 50"),
        ("--last-pause 5 --duration 4", "no time for the moves"),
    ],
)
def test_what_cannot_be_drawn_is_refused(hanoi_in_process, options, message):
    done = hanoi_in_process("render", *options.split())
    assert done.returncode == 2 and message in done.stderr


def test_a_hint_counts_one_disk():
    assert check(b"Move disk 1 from A to C", n=2).hint.endswith(" solves the puzzle for 1 disk, not 2.")
