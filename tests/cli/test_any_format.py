"""Any film comes out in any format, and an option means the same however it is given."""

import subprocess

import pytest
import typer
from PIL import Image

from hanoi_render import HanoiError, Look, Puzzle, Timing, Video, save, save_lecture, solve
from hanoi_render.cli import app
from hanoi_render.export.formats import FORMATS
from hanoi_render.support.applicability import RESTRICTIONS
from tests.seeing import frames_of, shortest_way, state_seen, without_repeats


def test_the_explanation_comes_as_pages(hanoi_in_process, tmp_path):
    hanoi_in_process("render", "--n", 8, "--pegs", 4, "--video", "-o", "four.pdf", check=True)
    text = subprocess.check_output(["pdftotext", tmp_path / "four.pdf", "-"], encoding="utf-8")
    assert "we split the tower in two" in text and "Solved in 33 moves" in text
    (path,) = save(solve(Puzzle(8, pegs=4)), tmp_path / "api.pdf", explain=True)
    assert path.read_bytes() == (tmp_path / "four.pdf").read_bytes()


@pytest.mark.parametrize("ending", [ending for ending, kind in FORMATS.items() if not kind.video])
def test_an_explanation_is_the_same_clip_in_every_format(hanoi_in_process, tmp_path, ending):
    options = "render", "--n", 1, "--video", "--clip", "0:1", "--size", "320x180"
    for lang in ("en", "de"):
        assert hanoi_in_process(*options, "--lang", lang, "-o", lang + ending, check=True).stderr == ""
    assert (tmp_path / f"en{ending}").read_bytes() != (tmp_path / f"de{ending}").read_bytes()
    if FORMATS[ending].raster:
        assert frames_of(tmp_path / f"en{ending}")[0][0][0, 0, 0] == 14  # A film is dark.


def test_a_plain_film_is_the_smooth_dark_picture(tmp_path):
    (path,) = save(
        solve(Puzzle(2)), tmp_path / "x.gif", video=Video(plain=True), timing=Timing(move_time=0.8, fps=10)
    )
    frames = frames_of(path)
    resting = [state_seen(pixels, 2, theme="dark") for pixels, delay in frames if delay > 100]
    assert len(frames) > 12 and list(without_repeats(resting)) == shortest_way(2)


@pytest.mark.parametrize(
    ("quality", "size"), [("hd", (1920, 1080)), ("draft", (854, 480)), (None, (960, 540))]
)
def test_quality_means_one_size_everywhere(hanoi_in_process, tmp_path, quality, size):
    options = "lecture", "--chapters", "compare", "--clip", "0:0.1"
    (tmp_path / "a.toml").write_text(f"quality = '{quality}'" if quality else "")
    hanoi_in_process(*options, *(["--quality", quality] if quality else []), "-o", "typed.gif", check=True)
    hanoi_in_process(*options, "--file", "a.toml", "-o", "file.gif", check=True)
    video = Video(quality=quality, clip="0:0.1")
    save_lecture(Puzzle(3), tmp_path / "api.gif", chapters=["compare"], video=video, vary_disks=True)
    assert len({path.read_bytes() for path in tmp_path.glob("*.gif")}) == 1
    assert Image.open(tmp_path / "api.gif").size == size


@pytest.mark.parametrize(
    ("line", "name", "settings"),
    [
        ("--no-captions", "x.gif", {"video": Video(captions=False)}),
        ("--quality hd", "x.svg", {"video": Video(quality="hd")}),
        ("--smooth --no-loop", "x.pdf", {"timing": Timing(smooth=True, loop=False)}),
        ("--bare --lang fr", "x.gif", {"look": Look(bare=True, lang="fr")}),
        ("--video --show tree", "x.pdf", {"explain": True, "look": Look(show=["tree"])}),
        ("--video --narrate", "x.pdf", {"explain": True, "video": Video(narrate=True)}),
        ("--video", "{move}.png", {"explain": True}),
    ],
)
def test_python_gets_the_same_refusal_or_note(hanoi_in_process, tmp_path, caplog, line, name, settings):
    said = hanoi_in_process("render", "--n", 1, *line.split(), "-o", tmp_path / name).stderr
    try:
        save(solve(Puzzle(1)), tmp_path / name, **settings)
    except HanoiError as error:
        assert said == f"Error: {error}\n"
    else:
        assert said.splitlines() == caplog.messages != []


def test_every_restricted_flag_exists():
    commands = typer.main.get_command(app._build(app.COMMANDS, grouped=True)).commands.values()
    flags = {flag for command in commands for option in command.params for flag in option.opts}
    assert {flag for each in RESTRICTIONS for flag in each.flags.split()} <= flags
