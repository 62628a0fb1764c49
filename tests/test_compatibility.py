"""Documented commands and fields keep working, and stored files open. Manim's part is in tests/video."""

import csv
import json
import shutil
from operator import attrgetter

import pytest
from PIL import Image

import hanoi_render
from hanoi_render import HanoiError, Puzzle, Run, State
from tests.stored import CUES, FOLDER

OPTIONS = json.loads((FOLDER / "options.json").read_text())
COMMANDS = [json.loads(line) for line in (FOLDER / "commands.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture
def hanoi(hanoi_in_process, tmp_path):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    return hanoi_in_process


def old_part(new, old):
    """The new JSON value without the keys that were added. "..." stands for prose, which may be reworded."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: old_part(new[key], old[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(old_part, new, old))
    return old if old == "..." else new


@pytest.mark.parametrize("command", OPTIONS)
def test_every_option_is_accepted_with_or_without_a_value_as_before(hanoi, command):
    # Had a switch come to need a value, it would swallow the unknown option after it.
    options = OPTIONS[command].split()
    valued = [option for option in options if "=" in option]
    for switch in [option for option in options if "=" not in option and option != "--version"]:
        assert "No such option: --unheard-of" in hanoi(command, switch, "--unheard-of").stderr, switch
    for asking in ("-h", "--help"):
        assert "Usage" in hanoi(command, asking, *valued, check=True).stdout


@pytest.mark.parametrize("args", [["--version"], ["render", "--version"]])
def test_the_version_is_shown(hanoi, args):
    assert hanoi(*args, check=True).stdout == f"hanoi-render {hanoi_render.__version__}\n"


@pytest.mark.parametrize("old", COMMANDS, ids=lambda old: old["command"])
def test_a_command_exits_prints_and_writes_as_before(hanoi, tmp_path, old):
    done = hanoi(*old["command"].split())
    assert done.returncode == old["exit"], done.stderr
    if "stdout" in old:
        assert done.stdout == old["stdout"]
    if "json" in old:
        assert old_part(json.loads(done.stdout), old["json"]) == old["json"]
    if "columns" in old:
        header = next(csv.reader(done.stdout.removeprefix("\ufeff").splitlines()))
        assert set(old["columns"].split(",")) <= set(header)
    for name in old.get("writes", []):
        assert (tmp_path / name).stat().st_size


def test_the_documented_fields_hold_the_same_values():
    puzzle = Puzzle(2, source="B", target=0)
    assert (puzzle.n, puzzle.pegs, puzzle.rule, puzzle.labels) == (2, 3, "classic", ("A", "B", "C"))
    assert (puzzle.start.pegs, puzzle.goal.plateau) == (((), (2, 1), ()), [[2, 1], [], []])
    run = hanoi_render.solve(puzzle)
    assert attrgetter("puzzle", "solver", "count", "solved", "fault")(run) == (
        puzzle,
        "recursive",
        3,
        True,
        None,
    )
    assert attrgetter("disk", "source", "target")(run.move(1)) == (1, 1, 2)
    assert list(run.moves(after=1)) == [(2, 1, 0), (1, 2, 0)]
    assert [state.plateau for state in run.states()] == list(run.plateaus())
    assert run.state(1) == puzzle.start.after(run.move(1)) == State.of([[], [2], [1]])
    assert Run.from_moves(puzzle, [(1, 2), (2, 1, 2)]).count == 1
    reading = hanoi_render.read_moves(b"A -> B\nA -> B\n", n=2)
    assert (reading.run.fault.line, "2 moves" in reading.read_as) == (2, True)
    assert issubclass(HanoiError, ValueError)


def test_check_returns_the_fields_of_its_json():
    (old,) = (each["json"] for each in COMMANDS if each["command"] == "check illegal.txt --n 2 --json")
    verdict = hanoi_render.check(FOLDER / "illegal.txt", n=2)
    assert all(hasattr(verdict, key) for key in old)
    assert (verdict.verdict, verdict.fault.move, verdict.fault.line) == ("illegal", 2, 2)
    assert "larger" in verdict.fault.reason


def test_saving_returns_the_paths(tmp_path):
    run, path = hanoi_render.solve(Puzzle(1)), tmp_path / "a.svg"
    assert hanoi_render.save(run, str(path)) == [path]
    (light, dark), html = hanoi_render.save_for_readme(run, path)
    assert light.name in html and dark.name in html


@pytest.mark.parametrize("name", ["moves.json", "game.json"])
def test_a_move_list_and_a_saved_game_open_whole(hanoi, tmp_path, name):
    hanoi("play", "--resume", name, "-o", "again.json", check=True)
    new, old = (json.loads((tmp_path / each).read_bytes()) for each in ("again.json", name))
    assert old_part(new, old) == old


def test_a_theme_gives_its_colours(hanoi, tmp_path):
    hanoi("render", "--n", 2, "--at", 1, "--theme", "theme.toml", "-o", "a.png", check=True)
    with Image.open(tmp_path / "a.png") as image:
        colours = {colour for _, colour in image.convert("RGB").getcolors(1 << 24)}
    assert {(0, 0, 0x22), (0x44, 0x44, 0x44), (0, 255, 255), (1, 2, 3), (255, 0, 0)} <= colours


@pytest.mark.parametrize("lang", ["en", "fr", "zh"])
def test_a_script_rewords_each_of_its_cues_that_is_said_and_fills_its_fields(hanoi, lang):
    listed = hanoi("lecture", "--script", "script.toml", "--lang", lang, "--list-cues", check=True).stdout
    lines = dict(line.split(maxsplit=1) for line in listed.splitlines())
    said = lines.keys() & CUES
    assert said and all(lines[cue].startswith(f"My {cue}") for cue in said)
    assert "{" not in listed


def test_a_script_rewords_every_chapters_title(hanoi):
    listed = hanoi("lecture", "--script", "script.toml", "--list", check=True).stdout
    titles = {line.split()[0]: line.split(maxsplit=2)[2] for line in listed.splitlines()}
    for chapter in {cue.partition(".")[0] for cue in CUES}:
        assert titles[chapter] == f"My title.{chapter}"
