import io
import json
import os
import pty
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from hanoi_render.api.playing import play
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.look import Look
from tests import oracle


@pytest.fixture
def played(monkeypatch, capsys):
    """What the game prints when this text is piped in."""

    def run(typed, lang="en", output=None, **puzzle):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        monkeypatch.setenv("COLUMNS", os.environ.get("COLUMNS", "200"))
        play(puzzle, Look(lang=lang), output=output and Path(output))
        return capsys.readouterr().out

    return run


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 120)[0], seen
        chunk = os.read(descriptor, 4096)
        assert chunk, seen
        seen += chunk
    return seen


def saved_moves(path):
    return [(move["disk"], move["from"], move["to"]) for move in json.loads(Path(path).read_text())["moves"]]


def test_the_textbook_moves_win(played):
    typed = "".join(f"{source + 1} {target + 1}\n" for _, source, target in oracle.textbook(4))
    assert played(typed, n=4).endswith("Solved in 15 moves.\nThat is the minimum. Well done!\n")


def test_what_solve_prints_can_be_piped_into_play(hanoi):
    options = "--n", 2, "--rule", "adjacent", "--lang", "zh", "--labels", "左,中,右"
    done = hanoi("play", *options, input=hanoi("solve", *options).stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert "完成，共8步" in done.stdout


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("a b", "Disk 2 cannot go on disk 1: it is larger."),
        ("c a", "There is no disk on C."),
        ("a a", "The disk must go to another peg than A."),
        ("a c", "The rule allows no move from A to C."),
        ("3 b", "The top disk on A is 2, not 3."),
        ("disk 9 to b", "There is no disk 9."),
        ("a x", "There is no peg X: the pegs are A, B, C."),
        ("what", "“what” is not a move: name two pegs, like A B, or type help."),
    ],
)
def test_a_refusal_is_explained_and_costs_no_move(played, line, answer):
    assert played(f"ab\n{line}\n", rule="adjacent").endswith(
        f"> {line}\n{answer}\nNot finished after 1 move.\n"
    )


def test_a_line_of_moves_stops_at_its_first_refusal(played):
    assert played("ac ac ab\n").endswith("it is larger.\nNot finished after 1 move.\n")


def test_undo_takes_back_as_many_as_asked_and_no_more_than_there_are(played):
    said = played("ac ab cb ac\nu\nundo 2\nundo 50\nundo\n")
    assert [line for line in said.splitlines() if "back" in line] == [
        *("Took back 1 move.", "Took back 2 moves.", "Took back 1 move."),
        "There is no move to take back.",
    ]


def test_nothing_is_read_after_quit(played):
    assert played("ac\nq\nab\n").endswith("> q\nNot finished after 1 move.\n")


@pytest.mark.parametrize("labels", ["A,B,C", "peg x,peg y,peg z", "起始柱,辅助柱,目标柱", "0,1,2"])
def test_the_solution_starts_from_the_present_state_and_can_be_typed_back(played, labels):
    first = "0 1" if labels[0] == "0" else "1 2"
    _, *listing, last = (
        played(f"{first}\nsolution\n", labels=labels).partition("> solution\n")[2].splitlines()
    )
    assert last == "Not finished after 1 move."
    fewest = oracle.distances_from(((3, 2), (1,), ()))[(), (), (3, 2, 1)]
    assert f"Solved in {1 + fewest} moves" in played("\n".join([first, *listing]), labels=labels)


def test_a_long_solution_is_cut_short(played):
    assert f"… and {2**64 - 1 - 255:,} more." in played("solution\n", n=64)


def test_a_goal_that_is_no_tower_is_spelled_out(played):
    assert "Goal, bottom disk first: A [1]  B [3, 2]  C []" in played("", goal="[[1],[3,2],[]]")


def test_resuming_another_puzzle_brings_its_pegs(played):
    played("xy\nsave 'my game.json'\n", n=2, labels="X,Y,Z")
    assert "Solved in 3 moves" in played('resume "my game.json"\nxz\nyz\n')


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_answer_fits_a_narrow_terminal(played, monkeypatch, lang):
    monkeypatch.setenv("COLUMNS", "24")
    said = played("?\nab\nab\nh\nsolution\nu\nsave\nresume\nzz\n\n", lang, n=5, rule="cyclic")
    assert all(len(line) + sum(c >= "\u3000" for c in line) <= 24 for line in said.splitlines())


def test_labels_and_input_cannot_command_the_terminal(played):
    said = played(
        b"\xef\xbb\xbf1 3\r\n\x1b[2J\xff\x00\nsolution\n", labels="\x1b[31mx,[bold]y[/],{disk}\u202e"
    )
    assert all(line.isprintable() for line in said.splitlines())
    assert "[bold]y[/]" in said
    assert "Disk 1 from ?[31mx to {disk}?." in said


def test_an_endless_line_is_refused(played):
    with pytest.raises(HanoiError, match="one move a line"):
        played("a" * 200_000)


@pytest.mark.parametrize(
    ("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]
)
def test_a_terminal_gets_colour_unless_it_declines_and_ctrl_d_ends_the_game(launch, env, coloured):
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm", "COLORTERM": "truecolor", **env}
    game = launch(env=env, stdin=theirs, stdout=theirs, stderr=theirs)
    shown = read_until(ours, b"> ")
    assert (b"48;2;244;180;58m" in shown, b"[=1=]" in shown) == (coloured, not coloured)
    os.write(ours, b"a c\n")
    shown = read_until(ours, b"> ")
    assert b"Moves: 1" in shown
    os.write(ours, b"\x04")
    read_until(ours, b"Not finished after 1 move.")
    assert game.wait(120) == 0
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interrupted_game_is_still_recorded(launch, stop, code):
    game = launch("-o", "game.gif", stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    os.write(game.stdin.fileno(), b"ac\nab\n")
    read_until(game.stdout.fileno(), b"Moves: 2")
    game.send_signal(stop)
    _, errors = game.communicate(timeout=120)
    assert (game.returncode, errors) == (code, b"Recorded in game.gif.\n")
    with Image.open("game.gif") as gif:
        assert gif.n_frames == 3


def test_a_json_recording_holds_the_moves_that_were_not_undone(played):
    played("ac\nundo\nab ac bc\n", output="game.json", n=2)
    assert saved_moves("game.json") == oracle.textbook(2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"output": "no/game.gif"}, "no folder"),
        ({"output": "no/game.json"}, "no folder"),
        ({"output": "game.doc"}, "no format"),
        ({"output": "game.gif", "labels": "a,b,\U0001f5fc"}, "No font"),
    ],
)
def test_a_recording_that_would_fail_is_refused_before_the_game(played, capsys, options, cause):
    with pytest.raises(HanoiError, match=cause):
        played("1 3\n", **options)
    assert capsys.readouterr().out == ""


def test_a_video_without_manim_is_refused_before_the_game(played, monkeypatch):
    monkeypatch.setitem(sys.modules, "manim", None)
    with pytest.raises(HanoiError, match="need Manim"):
        played("", output="game.mp4")


def test_the_game_is_saved_if_its_recording_fails_after_all(launch):
    Path("gone").mkdir()
    game = launch(
        "-o", "gone/game.gif", stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    read_until(game.stdout.fileno(), b"Moves: 0")
    Path("gone").rmdir()
    _, errors = game.communicate(b"ac\n", timeout=120)
    assert game.returncode == 2
    assert errors.startswith(b"Saved in hanoi-game.json.\nError: Cannot write gone/game.gif")
    assert saved_moves("hanoi-game.json") == [(1, 0, 2)]


def test_a_saved_game_is_resumed_from_the_command_line(played, hanoi):
    played("ab\nsave\n", n=2)
    done = hanoi("play", "--resume", "hanoi-game.json", input="ac\nbc\n")
    assert "Resumed hanoi-game.json after 1 move." in done.stdout
    assert "Solved in 3 moves." in done.stdout
    missing = hanoi("play", "--resume", "other.json")
    assert (missing.returncode, missing.stdout) == (2, "")


def test_saving_replaces_an_earlier_game_but_no_other_file(hanoi, tmp_path):
    (tmp_path / "notes.txt").write_text("thesis")
    done = hanoi("play", input="a c\nsave notes.txt\nsave g.json\na b\nsave g.json\n")
    assert "not a saved game" in done.stdout
    assert (tmp_path / "notes.txt").read_text() == "thesis"
    assert (tmp_path / "g.json").read_text().count('"disk"') == 2
