"""No command replaces an input, or a file of the user's that they did not name."""

import shutil

import pytest

from hanoi_render import Puzzle
from hanoi_render.locales.words import Words
from hanoi_render.play.controller import Controller
from hanoi_render.play.game import Game
from hanoi_render.support import ledger

TINY = "--size 160x90 --fps 1"
CHAPTER = "open('ran', 'w').close()\ndef chapter(stage):\n    stage.say('hello', 'Hello.')\n"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("options", "name", "text"),
    [
        ("--script s.toml", "s.toml", '[compare]\nrace = "Go!"'),
        ("--script ./s.toml", "s.toml", ""),
        ("--theme t.toml", "t.toml", "version = 1"),
        ("--chapters rules,mine.py", "mine.py", CHAPTER),
        ("--code a.c", "a.c", "void f() {}"),
        ("--voice v.onnx", "v.onnx.json", "{}"),
        ("--recordings .", "rules.goal.wav", "RIFF"),
        ("", "s.toml", '[title]\nrules = "Mine"'),
    ],
)
def test_save_file_replaces_no_input(hanoi_in_process, tmp_path, options, name, text):
    (tmp_path / name).write_text(text)
    done = hanoi_in_process("lecture", *options.split(), "--save-file", name)
    assert (done.returncode, name in done.stderr) == (2, True)
    assert contents(tmp_path) == {tmp_path / name: text.encode()}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("render --n 1", "hanoi-1.gif"),
        ("render --n 1 --at 1", "hanoi-1-at-1.png"),
        ("render --n 2 --worksheet", "hanoi-2-worksheet.pdf"),
        ("render --n 1 --readme -o a.svg", "a-dark.svg"),
        ("render --n 1 -o s{move}.svg", "s1.svg"),
        ("lecture --clip 0:1 --chapters compare --split -o a.svg", "a-01-compare.svg"),
        ("lecture --file talk.toml", "talk.svg"),
        pytest.param(
            f"lecture --clip 0:1 --chapters compare {TINY}", "hanoi-lecture.mp4", marks=pytest.mark.extras
        ),
    ],
)
def test_a_derived_name_replaces_only_our_own_unchanged_file(
    hanoi_in_process, tmp_path, command, name, request
):
    if name.endswith(".mp4"):
        request.getfixturevalue("filming_in_process")
    (tmp_path / "talk.toml").write_text('output = "talk.svg"\nchapters = "compare"\nclip = "0:1"')
    hanoi_in_process(*command.split(), check=True)
    first = (tmp_path / name).read_bytes()
    hanoi_in_process(*command.split(), "--title", "Again", check=True)
    assert (tmp_path / name).read_bytes() != first
    (tmp_path / name).write_bytes(first + b"edited")
    before, done = contents(tmp_path), hanoi_in_process(*command.split())
    assert (done.returncode, name in done.stderr) == (2, True)
    assert contents(tmp_path) == before


def test_a_typed_name_is_replaced_and_an_equal_picture_is_not_in_the_way(
    hanoi_in_process, tmp_path, monkeypatch
):
    monkeypatch.setattr(ledger, "remember", lambda _: None)
    (tmp_path / "hanoi-1.gif").write_text("mine")
    assert hanoi_in_process("render", "--n", 1).returncode == 2
    hanoi_in_process("render", "--n", 1, "-o", "hanoi-1.gif", check=True)
    hanoi_in_process("render", "--n", 1, check=True)
    assert (tmp_path / "hanoi-1.gif").read_bytes().startswith(b"GIF")


@pytest.mark.extras
@pytest.mark.usefixtures("filming_in_process")
def test_edited_subtitles_stay_and_the_new_ones_go_beside_them(hanoi_in_process, tmp_path):
    command = f"lecture --clip 0:1 --chapters compare {TINY} -o a.mp4".split()
    hanoi_in_process(*command, check=True)
    fresh = (tmp_path / "a.srt").read_text()
    for edited, new in (("a.srt", "a.new.srt"), ("a.new.srt", "a.new2.srt")):
        (tmp_path / edited).write_text("mine")
        done = hanoi_in_process(*command, check=True)
        assert (done.stdout.split(), new in done.stderr) == (["a.mp4", new, "a.vtt"], True)
        assert [(tmp_path / name).read_text() for name in (edited, new)] == ["mine", fresh]


@pytest.mark.parametrize("output", ["../a.svg", "~/a.svg", "{home}/a.svg", "out/a.svg", "link.svg"])
def test_a_lecture_file_writes_outside_its_folder_only_if_trusted(
    hanoi_in_process, tmp_path, monkeypatch, output
):
    monkeypatch.setenv("HOME", str(tmp_path))
    (folder := tmp_path / "theirs").mkdir()
    (folder / "out").symlink_to(tmp_path)
    (folder / "link.svg").symlink_to(tmp_path / "a.svg")
    (folder / "a.toml").write_text(
        f"output = '{output.format(home=tmp_path)}'\nchapters = 'compare'\nclip = '0:0.1'"
    )
    command = "lecture", "--file", "theirs/a.toml"
    done = hanoi_in_process(*command)
    assert (done.returncode, "--trust" in done.stderr) == (2, True)
    hanoi_in_process(*command, "--list", check=True)
    hanoi_in_process(*command, "-o", "typed.svg", check=True)
    assert not (tmp_path / "a.svg").exists()
    hanoi_in_process(*command, "--trust", check=True)
    assert (tmp_path / "a.svg").exists()


@pytest.mark.parametrize(
    "line", ['chapters = "compare, Mine.PY "', 'CHAPTERS = ["mine.py"]', 'chapters = ".py"']
)
def test_a_lecture_file_runs_code_only_if_trusted(hanoi_in_process, tmp_path, line):
    for name in ("mine.py", "Mine.PY", ".py"):
        (tmp_path / name).write_text(CHAPTER)
    (tmp_path / "a.toml").write_text(line)
    (tmp_path / "b.toml").write_text(f"{line}\ntrust = true")
    for action in (["--list"], ["--list-cues"], ["-o", "a.pdf"]):
        assert "--trust" in hanoi_in_process("lecture", "--file", "a.toml", *action).stderr
        assert hanoi_in_process("lecture", "--file", "b.toml", *action).returncode == 2
    hanoi_in_process("lecture", "--file", "a.toml", "--trust", "--save-file", "c.toml", check=True)
    assert "trust" not in (tmp_path / "c.toml").read_text()
    assert not (tmp_path / "ran").exists()
    hanoi_in_process("lecture", "--file", "a.toml", "--list", "--trust", check=True)
    assert (tmp_path / "ran").exists()


def test_a_save_without_a_name_spares_a_game_that_has_changed_since(tmp_path, monkeypatch):

    monkeypatch.chdir(tmp_path)
    controller = Controller(Game(Puzzle(3)), Words())
    controller.save()
    controller.move(0, 1)
    controller.save()
    (saved,) = tmp_path.iterdir()
    saved.write_bytes(edited := saved.read_bytes() + b"\n")
    controller.save()
    assert (saved.read_bytes(), (tmp_path / "hanoi-game-2.json").exists()) == (edited, True)


def test_the_ledger_follows_a_moved_folder_and_stays_small(tmp_path, monkeypatch):
    monkeypatch.setattr(ledger, "_MOST_LINES", 2)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    for number in range(700):
        (tmp_path / "a.txt").write_text(str(number))
        ledger.remember(tmp_path / "a.txt")
    assert max(data.count(b"\n") for data in contents(tmp_path / "state").values()) == 2
    (tmp_path / "moved").mkdir()
    assert ledger.is_ours(shutil.copy(tmp_path / "a.txt", tmp_path / "moved/a.txt"))
    assert not ledger.is_ours(shutil.copy(tmp_path / "a.txt", tmp_path / "b.txt"))
