"""--steps calls, read from the pixels."""

import numpy as np
import pytest

from hanoi_render import HanoiError, Look, Puzzle, Run, Timing, save, solve
from hanoi_render.drawing.theme import THEMES
from hanoi_render.views.run_timeline import RunTimeline
from tests.lecture.checks import words_in
from tests.seeing import frames_of, shortest_way, state_seen, without_repeats

PANELS = Look(show="code,stack,tree")


def bands(pixels):
    """The middle rows of the lit line, and of the lit call under it, in the right-hand column."""
    lit = (pixels[:, -34, :3] == THEMES["light"].highlight).all(axis=1)
    return np.flatnonzero(np.diff(np.r_[False, lit, False])).reshape(-1, 2).mean(axis=1)


def test_every_line_lights_in_its_turn_and_the_stack_ends_empty(tmp_path):
    (path,) = save(solve(Puzzle(2)), tmp_path / "x.gif", look=PANELS, timing=Timing(steps="calls"))
    frames = [pixels for pixels, _ in frames_of(path)]
    rows = [bands(frame) for frame in frames]
    assert len(rows[0]) == len(rows[-1]) == 0
    lines = [1 + round((each[0] - rows[1][0]) / 20) for each in rows[1:-1]]
    assert lines == [1, 2, 4, 1, 2, 3, 4, 5, 6, 1, 2, 3, 6]
    depths = [1 + round((rows[1][1] - each[1]) / 21) for each in rows[1:-1]]
    assert depths == [1, 1, 1, 2, 2, 2, 1, 1, 1, 2, 2, 2, 1]
    assert without_repeats(state_seen(frame[:270, :520], 2) for frame in frames) == shortest_way(2)


@pytest.mark.parametrize("steps", ["moves", "calls"])
def test_the_solved_page_has_no_open_call(steps):
    *_, last = RunTimeline(solve(Puzzle(3)), PANELS, Timing(steps=steps)).stops()
    assert {"Solved in 7 moves", "empty"} <= set(words_in(last.drawing))


@pytest.mark.parametrize("solver", ["recursive", "iterative", "binary"])
@pytest.mark.parametrize("smooth", [False, True])
def test_a_range_deep_in_64_disks_is_followed_without_the_steps_before_it(solver, smooth):
    timing = Timing(steps="calls", range=(10**18, 10**18 + 3), smooth=smooth)
    timeline = RunTimeline(solve(Puzzle(64), solver), Look(), timing)
    frames = list(timeline.frames(10))
    assert len(frames) == timeline.count(10) > 8
    assert frames[-1].end == pytest.approx(timeline.seconds)
    assert sum("Disk" in stop.title for stop in timeline.stops()) == 4


def test_a_file_for_each_step_has_its_own_name(tmp_path):
    paths = save(solve(Puzzle(1)), tmp_path / "{move}.png", timing=Timing(steps="calls"))
    assert [path.stem for path in paths] == [f"{move}-step-000{step}" for step, move in enumerate("00011")]


def test_moves_without_code_are_refused(tmp_path):
    with pytest.raises(HanoiError, match="leave out --steps"):
        save(Run.from_moves(Puzzle(1), [(0, 2)]), tmp_path / "x.gif", timing=Timing(steps="calls"))
    with pytest.raises(HanoiError, match="did you mean 'calls'"):
        Timing(steps="call")
