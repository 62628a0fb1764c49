import os
import pty
import resource
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from hanoi_render import __version__
from tests.conftest import CLI
from tests.seeing import frames_of, shortest_way, state_seen

QUICK_VIDEO = "--video", "--plain", "--size", "320x180", "--fps", "5"
with_extras = partial(pytest.param, marks=pytest.mark.extras)


def test_with_no_format_it_writes_a_gif_and_prints_its_path(hanoi, tmp_path):
    done = hanoi("render", "--n", 2, "--from", "b", "--to", "A")
    assert (done.returncode, done.stdout, done.stderr) == (0, "hanoi-2.gif\n", "")
    assert [state_seen(pixels, 2) for pixels, _ in frames_of(tmp_path / "hanoi-2.gif")] == shortest_way(
        2, 1, 0
    )


def test_at_gives_one_still(hanoi_in_process, tmp_path):
    ((pixels, _),) = frames_of(tmp_path / hanoi_in_process("render", "--n", 4, "--at", 9).stdout.strip())
    assert state_seen(pixels, 4) == shortest_way(4)[9]


def test_sampling_is_announced(hanoi_in_process):
    assert "of 1,048,575 states" in hanoi_in_process("render", "--n", 20, "--duration", 1).stderr


def test_readme_prints_both_files_and_the_snippet(hanoi_in_process):
    lines = hanoi_in_process("render", "--readme", "-o", "x.svg").stdout.splitlines()
    assert lines[:3] == ["x-light.svg", "x-dark.svg", "<picture>"]


@pytest.mark.parametrize(
    ("moves", "flags", "code", "frames", "last"),
    [
        ("A B\nA C\nB C\n", [], 0, 4, ((), (), (2, 1))),
        ("A B\nA B\nB C\n", [], 1, 3, ((2,), (1,), ())),
        ("A B\nA B\nB C\n", ["--finish"], 1, 5, ((), (), (2, 1))),
        ("A B\nA C\n", [], 1, 3, ((), (1,), (2,))),
    ],
)
def test_somebodys_moves_are_drawn_up_to_their_fault(
    hanoi_in_process, tmp_path, moves, flags, code, frames, last
):
    done = hanoi_in_process("render", "--n", 2, "--moves", "-", "--gif", *flags, input=moves)
    shown = frames_of(tmp_path / "hanoi-2.gif")
    assert (done.returncode, len(shown), state_seen(shown[-1][0], 2)) == (code, frames, last)
    assert "Read as" in done.stderr
    red = [(pixels[..., :3] == (0xCF, 0x22, 0x2E)).all(axis=2).any() for pixels, _ in shown]
    assert any(red) == ("Move 2 (line 2) is not allowed" in done.stderr) == ("A B\nA B" in moves)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--n 0", "from 1 to 64"),
        ("--n 65", "from 1 to 64"),
        ("--from A --to A", "change --from or --to"),
        ("--theme drak", "did you mean 'dark'"),
        ("-o nowhere/x.gif", "no folder nowhere"),
        ("-o /proc/x.gif", "Cannot write"),
        ("-o x.jpg", "names no format"),
        with_extras("--gif -o x.mp4", "different formats"),
        ("--n 30", "--duration"),
        with_extras("--n 30 --video --plain", "two hours"),
        ("--size 5000x300", "4096"),
        ("--size big", "640x360"),
        ("--n 64 --size 64x64", "raise --size"),
        ("--range 5:99", "from 0 to 7"),
        ("--fps 60", "50"),
        ("--move-time nan", "--move-time"),
        ("--move-time 1 --duration 5", "only one"),
        ("--lang xx", "en, de, es"),
        ("--show tree --solver binary", "--solver recursive"),
        with_extras("--video --transparent", "transparent"),
        with_extras("--video --at 3", "at least one move"),
        ("--narrate", "Narration options"),
        ("-o x{move}.mp4", "{move}"),
        ("--finish", "--moves"),
        ("--columns from,to", "--moves"),
        ("-o x{move:>3}.png", "{move:03}"),
        ("-o d{move}/x.png", "own name"),
        ("--title a\x01", "control character"),
        ("--at 99", "no move 99"),
        ("--n 64 --range 0:5000 --show plateau,binary,tree -o x.pdf", "limit"),
        ("--n 4 --smooth --show tree --max-bytes 9k", "raise --max-bytes"),
        ("--font missing.ttf", "--font"),
    ],
)
def test_bad_values_exit_2_with_one_sentence_before_any_work(hanoi_in_process, tmp_path, args, message):
    done = hanoi_in_process("render", *args.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_help_groups_the_options_and_gives_examples(hanoi_in_process):
    assert (
        hanoi_in_process("--version").stdout
        == hanoi_in_process("render", "--version").stdout
        == f"hanoi-render {__version__}\n"
    )
    text = hanoi_in_process("render", "--help").stdout
    assert all(
        word in text for word in ("Puzzle", "Look", "Time", "Video", "render --n 4 --gif", "[[3],[2,1],[]]")
    )
    overview = hanoi_in_process("--help").stdout
    assert all(name in overview for name in ("lecture", "solve", "compare", "check", "play"))


def test_list_prints_the_chapters_without_rendering(hanoi_in_process, tmp_path):
    rows = [
        line.split()[:2]
        for line in hanoi_in_process("lecture", "--list", "--chapters", "legend,rules").stdout.splitlines()
    ]
    assert [name for name, _ in rows] == ["legend", "rules", "total"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    "job",
    [
        ["render", "--n", "16", "-o", "x.gif"],
        with_extras(["lecture", "--chapters", "compare", "-o", "x.mp4"]),
    ],
)
def test_an_interruption_leaves_the_old_file_and_nothing_else(tmp_path, stop, job):
    folder, scratch = tmp_path / "work", tmp_path / "scratch"
    for each in (folder, scratch):
        each.mkdir()
    (folder / job[-1]).write_text("old")
    process = subprocess.Popen(
        [*CLI, *job],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    )
    while not (any(scratch.glob("*/*.mp4")) or any(size_of(path) for path in folder.glob(".*"))):
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(stop)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 128 + stop
    assert {path.name: path.read_text() for path in folder.iterdir()} == {job[-1]: "old"}
    assert list(scratch.iterdir()) == []


def size_of(path):
    try:
        return path.stat().st_size
    except FileNotFoundError:  # The probe that checks the folder can be written.
        return 0


@pytest.mark.parametrize(
    "name", ["x.gif", "x.svg", "x.pdf", "x.webp", "x.apng", "x.png", with_extras("x.mp4")]
)
def test_a_full_disk_leaves_the_old_file_and_nothing_else(hanoi, tmp_path, name):
    (tmp_path / name).write_text("old")
    flags = QUICK_VIDEO if name == "x.mp4" else ()
    done = hanoi(
        "render",
        *flags,
        "-o",
        name,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
    )
    assert (done.returncode, done.stderr.count("\n"), "room" in done.stderr) == (2, 1, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "old"}


@pytest.mark.extras
def test_two_videos_at_once_in_an_awkward_folder_with_a_broken_manim_cfg(tmp_path):
    from tests.watching import pictures

    folder = tmp_path / "l'été {x} 1"
    (folder / ".config/manim").mkdir(parents=True)
    for name in ("manim.cfg", ".config/manim/manim.cfg", "manim.py"):
        (folder / name).write_text("[CLI\nbroken")
    env = os.environ | {"TMPDIR": str(folder), "HOME": str(folder)}
    processes = [
        subprocess.Popen([*CLI, "render", "--n", n, *QUICK_VIDEO], cwd=folder, env=env) for n in "23"
    ]
    assert [process.wait() for process in processes] == [0, 0]
    for n in (2, 3):
        assert (
            state_seen(list(pictures(folder / f"hanoi-{n}.mp4"))[-1], n, tolerance=25) == shortest_way(n)[-1]
        )
    assert len(list(folder.iterdir())) == 5


@pytest.mark.extras
def test_a_terminal_gets_a_progress_bar_with_the_time_left(tmp_path):
    ours, theirs = pty.openpty()
    command = [*CLI, "render", *QUICK_VIDEO]
    process = subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    )
    os.close(theirs)
    shown = b""
    with pytest.raises(OSError, match="Input/output"):
        while True:
            shown += os.read(ours, 4096)
    assert process.communicate()[0] == b"hanoi-3.mp4\n"
    assert b"Filming" in shown
    assert b"left" in shown


def test_without_manim_a_video_says_what_to_install(tmp_path):
    program = "import sys, hanoi_render.cli as cli; sys.modules.update(manim=None, av=None); cli.render()"
    done = subprocess.run(
        [sys.executable, "-c", program, "--video"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert 'pip install ".[video]"' in done.stderr


def test_peg_names_from_a_file_that_no_font_has_give_way_to_letters(hanoi_in_process, tmp_path):
    done = hanoi_in_process(
        "render", "--moves", "-", input="왼쪽 -> 가운데\n왼쪽 -> 오른쪽\n가운데 -> 오른쪽\n"
    )
    assert (done.returncode, "lettered" in done.stderr) == (0, True)
    assert len(frames_of(tmp_path / "hanoi-2.gif")) == 4


def test_a_peg_off_the_board_is_named_as_the_file_names_it(hanoi_in_process):
    done = hanoi_in_process("render", "--moves", "-", "--n", 2, "--pegs", 3, input="1 -> 2\n1 -> 3\n2 -> 7\n")
    assert "There is no peg 7." in done.stderr


@pytest.mark.parametrize(("number", "refused"), [(2, False), (3, True)])
def test_at_shows_a_legal_move_as_its_state_and_the_illegal_one_as_its_refusal(
    hanoi_in_process, tmp_path, number, refused
):
    hanoi_in_process(
        "render", "--n", 3, "--moves", "-", "--at", number, "-o", "x.png", input="A C\nA B\nA B\n"
    )
    ((pixels, _),) = frames_of(tmp_path / "x.png")
    assert state_seen(pixels, 3) == ((3,), (2,), (1,))
    assert (pixels[..., :3] == (0xCF, 0x22, 0x2E)).all(axis=2).any() == refused
