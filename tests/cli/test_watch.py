"""`hanoi lecture --watch`, and the versions that people type into stored files."""

import signal
import subprocess

import pytest

from tests.conftest import CLI
from tests.export.page.test_writer import data_of

CHAPTER = """TITLE = "Own"
def chapter(stage):
    stage.say("one", "{}")
    stage.open(note=stage.text("Note", stage.layout.above(note=1).note))
"""


@pytest.mark.slow
def test_each_save_is_rendered_and_a_mistake_does_not_end_the_watch(tmp_path):
    lecture, chapter = tmp_path / "talk.toml", tmp_path / "own.py"
    lecture.write_text("chapters = ")
    command = [*CLI, "lecture", "--file", lecture.name, "-o", "talk.html", "--watch", "--trust"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as watch:

        def next_run():
            said = ""
            while not (line := watch.stderr.readline()).startswith("Watching"):
                assert line, said
                said += line
            return said

        try:
            assert "not valid TOML" in next_run()
            lecture.write_text('chapters = "own.py"')
            assert "own.py" in next_run()
            for text, shown in (("First words", True), ('" +', False), ("Second words", True)):
                chapter.write_text(CHAPTER.format(text))
                assert ("Error" not in next_run()) == shown
                assert (text if shown else "First words") in str(
                    data_of((tmp_path / "talk.html").read_text())
                )
        finally:
            watch.send_signal(signal.SIGTERM)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["own.py", "talk.html", "talk.toml"]


@pytest.mark.parametrize(
    ("version", "cure"), [('"1"', None), ("1.0", None), ("2", "upgrade"), ('"one"', "write version = 1")]
)
@pytest.mark.parametrize(("flag", "text"), [("--lang", '[language]\ncode = "en"'), ("--theme", "")])
def test_a_version_may_be_typed_as_text(hanoi_in_process, tmp_path, flag, text, version, cure):
    (tmp_path / "own.toml").write_text(f"version = {version}\n{text}")
    done = hanoi_in_process("render", "--n", 1, flag, "own.toml", "-o", "a.svg")
    assert done.returncode == (2 if cure else 0) and (cure or "") in done.stderr
