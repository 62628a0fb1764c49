"""The help starts with the common jobs, and no option is passed over in silence."""

import importlib
import shlex

import pytest
import typer

from hanoi_render.cli import app


@pytest.mark.parametrize("name", app.COMMANDS)
def test_examples_come_before_the_options_and_use_only_options_that_exist(
    hanoi_in_process, monkeypatch, name
):
    monkeypatch.setenv("COLUMNS", "100")
    text = hanoi_in_process(name, "--help", check=True).stdout
    command = typer.main.get_command(app._build([name], grouped=False))
    flags = {flag for option in command.params for flag in option.opts}
    for line in importlib.import_module(f"hanoi_render.cli.{name}").EXAMPLES:
        assert text.index(line) < text.index("--help")
        assert {word for word in shlex.split(line) if word.startswith("-")} <= flags


@pytest.mark.parametrize(
    ("name", "common", "rare"),
    [
        ("render", "--n --output --smooth --theme --lang", "--max-bytes"),
        ("lecture", "--output --short --code --lang --narrate", "--clear-cache"),
    ],
)
def test_the_common_options_are_in_the_first_panel(hanoi_in_process, name, common, rare):
    first, rest = hanoi_in_process(name, "--help", check=True).stdout.split("─ Output ─")
    listed = first.split("─ Options ─")[1].split()
    assert set(common.split()) <= set(listed)
    assert rare in rest and rare not in listed


@pytest.mark.parametrize(
    ("job", "extra"),
    [
        ("solve --count", "--lang fr"),
        ("solve --count", "--format json"),
        ("solve --at 3", "--labels X,Y,Z"),
        ("solve --format pairs", "--lang fr"),
        ("solve --format plateau", "--labels X,Y,Z"),
        ("render -o x.gif", "--quality hd"),
        ("render -o x.gif --bare", "--lang fr"),
        ("render -o x.gif --bare", "--labels X,Y,Z"),
        ("render -o x.png --at 2", "--steps calls"),
        ("lecture --chapters rules --list", "--theme light"),
        ("lecture --chapters rules --list-cues", "--size 640x360"),
        ("lecture --clear-cache", "--n 4"),
        ("lecture --clip 0:00-0:05 --chapters rules -o x.pdf", "--fps 10"),
    ],
)
def test_an_option_that_changes_nothing_is_named(hanoi_in_process, tmp_path, job, extra):
    def outcome(line):
        done = hanoi_in_process(*line.split(), check=True)
        return done.stderr, (done.stdout, [path.read_bytes() for path in tmp_path.iterdir()])

    (quiet, usual), (note, same) = outcome(job), outcome(f"{job} {extra}")
    assert same == usual
    assert "ignoring" not in quiet
    assert f"ignoring {extra.split()[0]}." in note


@pytest.mark.parametrize(
    "line", ["solve --lang fr --labels X,Y,Z", "solve --count --labels X,Y,Z --to Y", "render --lang fr"]
)
def test_an_option_that_applies_gets_no_note(hanoi_in_process, line):
    assert hanoi_in_process(*line.split(), check=True).stderr == ""


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("render --worksheet --smooth", "--smooth"),
        ("render --worksheet --quality hd", "--quality"),
        ("render --moves - --finish --steps calls", "--steps"),
    ],
)
def test_options_that_contradict_each_other_are_refused(hanoi_in_process, tmp_path, line, flag):
    done = hanoi_in_process(*line.split(), input="A -> C")
    assert (done.returncode, flag in done.stderr, list(tmp_path.iterdir())) == (2, True, [])
