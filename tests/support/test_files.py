"""Outputs never destroy what they should not, and settings files have limits."""

import errno
import shutil
import subprocess
from pathlib import Path

import pytest

import hanoi_render
from hanoi_render import HanoiError, Look, Puzzle, save, solve
from hanoi_render.support import cache
from hanoi_render.support.files import read_toml
from tests.conftest import CLI
from tests.stored import FOLDER

FONT = Path(hanoi_render.__file__).parent / "drawing/fonts/sans.otf"


@pytest.fixture
def hanoi(hanoi_in_process):
    return hanoi_in_process


def assert_refused(done, message):
    assert done.returncode == 2
    assert message in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("command", "original"),
    [
        ("render --moves", FOLDER / "moves.json"),
        ("render --theme", FOLDER / "theme.toml"),
        ("render --font", FONT),
        ("play --resume", FOLDER / "game.json"),
    ],
)
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to, None])
def test_no_output_replaces_an_input(hanoi, tmp_path, command, original, link):
    source = Path(shutil.copy(original, tmp_path / ("input" if link else "x.svg")))
    if link:
        link(tmp_path / "x.svg", source)
    assert_refused(hanoi(*command.split(), source, "-o", "x.svg"), f"would replace the input {source}")
    assert source.read_bytes() == original.read_bytes()


@pytest.mark.parametrize(
    ("options", "name"), [("-o x{move}.svg", "x2.svg"), ("--readme -o x.svg", "x-dark.svg")]
)
def test_nor_does_one_of_several_outputs_and_then_none_is_written(hanoi, tmp_path, options, name):
    shutil.copy(FOLDER / "moves.json", tmp_path / name)
    assert_refused(hanoi("render", "--moves", name, *options.split()), "would replace the input")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [(FOLDER / "moves.json").read_bytes()]


def test_the_file_behind_standard_input_is_an_input(tmp_path):
    with Path(shutil.copy(FOLDER / "moves.json", tmp_path / "x.svg")).open() as file:
        command = [*CLI, "render", "--moves", "-", "-o", file.name]
        assert_refused(
            subprocess.run(command, stdin=file, capture_output=True, text=True), "replace the input"
        )


def test_the_api_protects_a_theme_too(tmp_path):
    theme = shutil.copy(FOLDER / "theme.toml", tmp_path / "x.svg")
    with pytest.raises(HanoiError, match="would replace the input"):
        save(solve(Puzzle(1)), theme, look=Look(theme=theme))


def test_a_game_is_recorded_over_its_own_save_but_not_over_somebodys_list(hanoi, tmp_path):
    game = Path(shutil.copy(FOLDER / "game.json", tmp_path))
    hanoi("play", "--resume", game, "-o", game, input="undo\n", check=True)
    assert game.read_text("utf-8").count('"disk"') == 2
    (tmp_path / "list.json").write_text('[["A", "B"], ["A", "C"]]')
    assert_refused(hanoi("play", "--resume", "list.json", "--n", 2, "-o", "list.json"), "replace the input")


def test_a_read_only_output_is_kept(hanoi, tmp_path):
    (tmp_path / "x.svg").write_text("old")
    (tmp_path / "x.svg").chmod(0o444)
    assert_refused(hanoi("render", "-o", "x.svg"), "read-only")
    assert (tmp_path / "x.svg").read_text() == "old"


@pytest.mark.parametrize(("output", "name"), [("x.svg", "x.svg"), ("x{move}.svg", "x1.svg")])
def test_an_output_that_links_to_itself_is_refused(hanoi, tmp_path, output, name):
    (tmp_path / name).symlink_to(name)
    assert_refused(hanoi("render", "-o", output), "leads back to itself")


def test_an_output_held_open_on_windows_says_to_close_it(hanoi, tmp_path, monkeypatch):
    def deny(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    (tmp_path / "x.svg").write_text("old")
    monkeypatch.setattr(Path, "replace", deny)
    assert_refused(hanoi("render", "-o", "x.svg"), "close any program that has it open")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("command", ["render --theme", "lecture --list --script"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("accent = " + "9" * 5000, "too long", id="long number"),
        pytest.param("accent = 0x" + "f" * 5000, "accent", id="long hexadecimal"),
        pytest.param("base = 0x" + "f" * 5000, "base", id="long base"),
        pytest.param("a." * 20_000 + "a = 1", "line 1 is over the limit of 100 dots", id="deep key"),
        pytest.param("\n[" + '"a" . ' * 2000 + "a]", "line 2 is over the limit", id="deep heading"),
        pytest.param('\naccent =\xa0"#fff"', r"""in 'accent =\xa0"#fff"'""", id="no-break space"),
        pytest.param("accent = " + "[" * 5000, "not valid TOML", id="deep list"),
        pytest.param("# a comment\n" * 30_000, "limit of 250,000 bytes", id="large file"),
    ],
)
def test_an_outlandish_settings_file_is_refused_by_name(hanoi, tmp_path, command, text, message):
    (tmp_path / "mine.toml").write_text(text)
    done = hanoi(*command.split(), "mine.toml")
    assert_refused(done, message)
    assert done.stderr.startswith("Error: mine.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_toml_file_may_have_any_line_ends_and_unicode_encoding(tmp_path, end, encoding):
    text = '# Zoé\na = """one\n汉"""\n[b]\nc = 1\n'
    (tmp_path / "a.toml").write_bytes(text.replace("\n", end).encode(encoding))
    assert read_toml(tmp_path / "a.toml") == {"a": "one\n汉", "b": {"c": 1}}


@pytest.mark.parametrize("command", ["play --page", "lecture --save-file", "language -o"])
@pytest.mark.parametrize(("name", "cause"), [("no/x.html", "no folder no"), ("x.html", "it is a folder")])
def test_a_failed_write_names_its_cause_and_no_other_commands_option(hanoi, tmp_path, command, name, cause):
    (tmp_path / "x.html").mkdir()
    done = hanoi(*command.split(), name)
    assert_refused(done, cause)
    assert "-o" not in done.stderr


def test_a_template_replaces_another_but_no_translation(hanoi, tmp_path):
    for lang in ("en", "es"):
        hanoi("language", lang, "-o", "ca.toml", check=True)
    translated = (tmp_path / "ca.toml").read_bytes().replace("Español".encode(), "Català".encode())
    (tmp_path / "ca.toml").write_bytes(translated)
    assert_refused(hanoi("language", "es", "-o", "ca.toml"), "may hold a translation")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [translated]


def test_a_user_without_a_home_does_without_the_cache(monkeypatch):
    def no_home():
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.delenv("XDG_CACHE_HOME")
    monkeypatch.setattr(Path, "home", no_home)
    assert cache.cached("pages", "key", lambda: b"made") == b"made"
    cache.trim("pages")
