import pytest

from hanoi_render import Puzzle, save_lecture
from hanoi_render.support import extras
from hanoi_render.support.errors import HanoiError


def test_a_missing_extra_names_both_installs_and_what_needs_none(monkeypatch, tmp_path):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    with pytest.raises(HanoiError, match=r'"\.\[video\]".*"hanoi-render\[video\] @ git\+URL".*-o NAME\.html'):
        save_lecture(Puzzle(3), tmp_path / "lecture.mp4")
