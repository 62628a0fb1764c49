"""Runs the product and the hand-written baselines in turn, and prints ratios of the medians.

python benchmarks/run.py [gif] [video] [lecture] [moves]; with no word, all of them.
"""

import compileall
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import in_turn

import hanoi_render
from hanoi_render import Look, Puzzle, Timing, Video, solve
from hanoi_render.export.video.screen import Screen
from hanoi_render.lecture.films import lecture_film
from hanoi_render.views.run_timeline import RunTimeline

HERE, PYTHON = Path(__file__).resolve().parent, sys.executable
RENDER, HANOI = (Path(PYTHON).with_name(name) for name in ("render", "hanoi"))


def report(what, value, detail, least=None, most=None):
    met = (least is None or value >= least) and (most is None or value <= most)
    target = f"≥ {least}" if least else f"≤ {most}" if most else ""
    print(f"  {what:<30}{value:>8.2f}  {target:<8}{'' if met else 'MISSED':<7}{detail}", flush=True)


def ratio(what, ours, theirs, unit, **target):
    digits = 3 if unit in ("s", "ms") else 0
    report(what, ours / theirs, f"{ours:,.{digits}f} / {theirs:,.{digits}f} {unit}", **target)


def render(options, name):
    return [RENDER, *options.split(), "-o", name]


def against_gifsicle(path):
    smallest = subprocess.run(["gifsicle", "-O3", path], capture_output=True, check=True).stdout
    ratio("bytes / gifsicle -O3's", path.stat().st_size, len(smallest), "bytes", most=1.05)


def gif(folder):
    ours, theirs = folder / "ours.gif", folder / "theirs.gif"
    for options, n, steps, faster, share in (
        ("--n 6 --gif --smooth --fps 25 --move-time 0.6", 6, 15, 55, 0.2),
        ("--n 10 --gif", 10, 1, 30, 0.5),
    ):
        print("render", options)
        baseline = [PYTHON, HERE / "plain_pillow.py", n, theirs, steps]
        fast, slow = in_turn([render(options, ours), baseline], folder, 5)
        ratio("times faster", slow.seconds, fast.seconds, "s", least=faster)
        ratio("bytes / baseline's", ours.stat().st_size, theirs.stat().st_size, "bytes", most=share)
        against_gifsicle(ours)

    print("render --n 4 --gif")
    small, bare = in_turn(
        [render("--n 4 --gif", ours), [PYTHON, "-c", "import typer, PIL.Image"]], folder, 31
    )
    ratio("time / imports alone", small.seconds, bare.seconds, "s", most=2.5)
    report("kB", ours.stat().st_size / 1000, "", most=45)
    against_gifsicle(ours)

    print("render --n 14 --gif")
    ten, long = in_turn([render("--n 10 --gif", theirs), render("--n 14 --gif", ours)], folder, 3)
    ratio("time a frame / --n 10's", 1000 * long.seconds / 2**14, 1000 * ten.seconds / 2**10, "ms", most=1)
    report("MB of memory", long.megabytes, "", most=60)
    against_gifsicle(ours)


def video(folder):
    from fidelity import encoding_seconds, psnr

    from hanoi_render.export.video.filming import encoder_threads

    options, ours, theirs = (
        "--n 5 --video --plain --fps 60 --move-time 0.5",
        folder / "a.mp4",
        folder / "b.mp4",
    )
    print("render", options)
    fast, slow = in_turn([render(options, ours), [PYTHON, HERE / "plain_manim.py", 5, theirs]], folder, 3)
    ratio("times faster", slow.seconds, fast.seconds, "s", least=2.2)
    ratio("bytes / baseline's", ours.stat().st_size, theirs.stat().st_size, "bytes", most=1)
    ratio("memory / baseline's", fast.megabytes, slow.megabytes, "MB", most=1)
    film = RunTimeline(solve(Puzzle(5)), Look(size=(1920, 1080)), Timing(smooth=True, move_time=0.5), "dark")
    screen = Screen(film.canvas.size, 60, film.canvas.background)
    floor = encoding_seconds(screen, ours, encoder_threads(1))
    ratio(
        "time a frame / encoding alone",
        *(1000 * each / (film.seconds * 60) for each in (fast.seconds, floor)),
        "ms",
        most=1.25,
    )
    whole, worst = psnr(film, screen, ours)
    report("PSNR, dB", whole, f"worst frame {worst:.1f}", least=40)


def lecture(folder):
    sys.path.append(str(HERE.parent))
    from tests.lecture.checks import still_stretches

    print("hanoi lecture")
    film = lecture_film(Puzzle(3), "", Look(), Video(captions=False), vary_disks=True)
    report("minutes", film.seconds / 60, "", most=14)
    still = sum(seconds for _, seconds in still_stretches(film, 30))
    ratio("still for 3 s or more", still, film.seconds, "s", most=0.15)
    (cost,) = in_turn([[HANOI, "lecture"]], folder, 1)
    ratio("time / playing time", cost.seconds, film.seconds, "s", most=0.3)
    report("GB of memory", cost.megabytes / 1000, "", most=1.5)
    (folder / "mine.toml").write_text(
        '[counting]\nquestion = "Let T(n) stand for the number of moves that a tower of n disks needs."'
    )
    (again,) = in_turn([[HANOI, "lecture", "--script", "mine.toml", "-o", "again.mp4"]], folder, 1)
    ratio("one line reworded / first time", again.seconds, cost.seconds, "s", most=0.1)
    report("MB written", (folder / "hanoi-lecture.mp4").stat().st_size / 1e6, "")


def moves(folder):
    print("hanoi check", flush=True)
    subprocess.run([PYTHON, HERE / "move_list.py"], cwd=folder, check=True)


JOBS = {job.__name__: job for job in (gif, video, lecture, moves)}

if __name__ == "__main__":
    # Without bytecode every import is several times slower, and that is not what users get.
    compileall.compile_dir(Path(hanoi_render.__file__).parent, quiet=1)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for name in sys.argv[1:] or JOBS:
        with TemporaryDirectory() as scratch:
            os.environ["XDG_CACHE_HOME"] = scratch
            JOBS[name](Path(scratch))
