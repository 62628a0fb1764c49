import base64
import re

import pytest

from hanoi_render import Puzzle, State, solve
from tests.browser import in_chromium, paused
from tests.seeing import state_seen


@pytest.mark.slow
def test_a_state_and_a_run_draw_themselves(tmp_path):
    for name, subject in (("state", State.of([[3], [2, 1], []])), ("run", solve(Puzzle(3)))):
        (data,) = re.findall(r'^<img alt=".+" src="data:image/svg\+xml;base64,(.+)">$', subject._repr_html_())
        (tmp_path / f"{name}.svg").write_bytes(base64.b64decode(data))
    shots = in_chromium(tmp_path, ["state.svg", paused(tmp_path / "run.svg", 8)])
    assert [state_seen(shot, 3) for shot in shots] == [((3,), (2, 1), ()), ((), (), (3, 2, 1))]


def test_a_huge_run_shows_only_its_first_moves():
    assert "Moves 1 to 255 of 18,446,744,073,709,551,615" in solve(Puzzle(64))._repr_html_()
