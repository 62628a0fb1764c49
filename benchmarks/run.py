"""Runs the product and the hand-written baselines in turn, and prints ratios of the medians.

python benchmarks/run.py [gif] [video] [clean] [lecture] [page] [moves]; with no word, all of them.
"""

import compileall
import math
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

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


def beside_flat(solid, flat, path, kilobytes=None):
    ratio("solid: time / flat's", solid.seconds, flat.seconds, "s", most=2)
    report("solid: kB", path.stat().st_size / 1000, "", most=kilobytes)


def gif(folder):
    """The baseline is flat, so that is what is compared with it. Solid is listed beside it."""
    ours, theirs, shaded = folder / "ours.gif", folder / "theirs.gif", folder / "solid.gif"
    for options, n, steps, faster, share in (
        ("--n 6 --gif --smooth --fps 25 --move-time 0.6", 6, 15, 55, 0.2),
        ("--n 10 --gif", 10, 1, 35, 0.5),
    ):
        print("render", options)
        baseline = [PYTHON, HERE / "plain_pillow.py", n, theirs, steps]
        flat = render(f"{options} --style flat", ours)
        fast, slow, solid = in_turn([flat, baseline, render(options, shaded)], folder, 5)
        ratio("times faster", slow.seconds, fast.seconds, "s", least=faster)
        ratio("bytes / baseline's", ours.stat().st_size, theirs.stat().st_size, "bytes", most=share)
        against_gifsicle(ours)
        beside_flat(solid, fast, shaded)

    print("render --n 4 --gif")
    both = [render("--n 4 --gif --style flat", ours), render("--n 4 --gif", shaded)]
    small, solid, bare = in_turn([*both, [PYTHON, "-c", "import typer, PIL.Image"]], folder, 31)
    ratio("time / imports alone", small.seconds, bare.seconds, "s", most=2.5)
    report("kB", ours.stat().st_size / 1000, "", most=45)
    against_gifsicle(ours)
    beside_flat(solid, small, shaded, 75)
    ratio("solid: time / imports alone", solid.seconds, bare.seconds, "s", most=2.5)

    for options, most in (("--n 4 --smooth", 400), ("--n 4 --smooth --bare --cycle", 1000)):
        print("render", options)
        flat, solid = in_turn([render(f"{options} --style flat", ours), render(options, shaded)], folder, 5)
        report("kB", ours.stat().st_size / 1000, "")
        beside_flat(solid, flat, shaded, most)

    print("render --n 14 --gif")
    flat = [render("--n 10 --gif --style flat", theirs), render("--n 14 --gif --style flat", ours)]
    ten, long, solid = in_turn([*flat, render("--n 14 --gif", shaded)], folder, 3)
    ratio("time a frame / --n 10's", 1000 * long.seconds / 2**14, 1000 * ten.seconds / 2**10, "ms", most=1)
    report("MB of memory", long.megabytes, "", most=60)
    against_gifsicle(ours)
    beside_flat(solid, long, shaded)
    report("solid: MB of memory", solid.megabytes, "")


def video(folder):
    from fidelity import encoding_seconds, fidelity

    from hanoi_render.export.video.filming import encoder_threads

    # The baseline is flat and silent, so that is what is compared with it.
    usual = "--n 5 --video --plain --fps 60 --move-time 0.5"
    options, ours, theirs = f"{usual} --style flat --mute", folder / "a.mp4", folder / "b.mp4"
    print("render", options)
    baseline = [PYTHON, HERE / "plain_manim.py", 5, theirs]
    fast, slow, solid = in_turn([render(options, ours), baseline, render(usual, "c.mp4")], folder, 3)
    ratio("times faster", slow.seconds, fast.seconds, "s", least=2.2)
    ratio("bytes / baseline's", ours.stat().st_size, theirs.stat().st_size, "bytes", most=1)
    ratio("memory / baseline's", fast.megabytes, slow.megabytes, "MB", most=1)
    look = Look(size=(1920, 1080), style="flat")
    film = RunTimeline(solve(Puzzle(5)), look, Timing(smooth=True, move_time=0.5), "dark")
    screen = Screen(film.canvas.size, 60, film.canvas.background)
    floor = encoding_seconds(screen, ours, encoder_threads(1))
    ratio(
        "time a frame / encoding alone",
        *(1000 * each / (film.seconds * 60) for each in (fast.seconds, floor)),
        "ms",
        most=1.25,
    )
    found = fidelity(film, screen, ours)
    report("PSNR, dB", found.psnr, f"worst frame {found.worst_psnr:.1f}", least=40)
    print("render", usual, "(solid, with sound)")
    ratio("time / flat and muted", solid.seconds, fast.seconds, "s", most=2)
    report("kB", (folder / "c.mp4").stat().st_size / 1000, "")


def clean(folder):
    from fidelity import fidelity

    from hanoi_render.export.formats import FORMATS
    from hanoi_render.export.video import filming

    print(
        "the first 4 s of each of three chapters, where most fades, encoded as in a short and in a long film"
    )
    whole = lecture_film(Puzzle(3), "rules,recursion,binary,graph", Look(), Video(), vary_disks=True)
    film = replace(whole, parts=[chapter.clipped(0, 4) for chapter in whole.parts[1:]])
    screen, found = Screen(film.canvas.size, 30, film.canvas.background), []
    for name, long_film in (("short", math.inf), ("long", 0)):
        with patch.object(filming, "LONG_FILM", long_film):
            FORMATS[".mp4"].write(film, path := folder / f"{name}.mp4", 30, mute=True)
        found.append(each := fidelity(film, screen, path))
        detail = f"worst frame {each.worst_psnr:.1f}; {path.stat().st_size // 1000:,} kB"
        report(f"{name}: PSNR, dB", each.psnr, detail, least=40)
    short, long = found
    ratio("background off, long / short", long.blotches, max(1, short.blotches), "pixels", most=1)


def reword_a_line(film, script):
    cue = next(film.parts[len(film.parts) // 2].cues())
    script.write_text(f'{cue.name} = "This line has been reworded, and no other has."')


def lecture(folder):
    print("hanoi lecture (1080p30, solid, with the notes)")
    film = lecture_film(Puzzle(3), "", Look(), Video(), vary_disks=True)
    report("minutes", film.seconds / 60, "", most=18)
    (cost,) = in_turn([[HANOI, "lecture"]], folder, 1)
    ratio("time / playing time", cost.seconds, film.seconds, "s", most=0.3)
    ratio("the same, against the aim", cost.seconds, film.seconds, "s", most=0.25)
    report("GB of memory", cost.megabytes / 1000, "", most=1.5)
    reword_a_line(film, folder / "mine.toml")
    (again,) = in_turn([[HANOI, "lecture", "--script", "mine.toml", "-o", "again.mp4"]], folder, 1)
    ratio("one line reworded / first time", again.seconds, cost.seconds, "s", most=0.1)
    report("MB written", (folder / "hanoi-lecture.mp4").stat().st_size / 1e6, "")


def page(folder):
    print("hanoi lecture -o lecture.html (both layouts)")
    film = lecture_film(Puzzle(3), "", Look(), Video(), vary_disks=True)
    reword_a_line(film, folder / "mine.toml")
    command = [HANOI, "lecture", "-o", "lecture.html"]
    first, again = in_turn([command, [*command, "--script", "mine.toml"]], folder, 1)
    ratio("time, % of playing time", first.seconds, film.seconds / 100, "s", most=2)
    ratio("the same, one line reworded", again.seconds, film.seconds / 100, "s", most=0.4)
    report("MB written", (folder / "lecture.html").stat().st_size / 1e6, "", most=3)


def moves(folder):
    print("hanoi check", flush=True)
    subprocess.run([PYTHON, HERE / "move_list.py"], cwd=folder, check=True)


JOBS = {job.__name__: job for job in (gif, video, clean, lecture, page, moves)}

if __name__ == "__main__":
    # Without bytecode every import is several times slower, and that is not what users get.
    compileall.compile_dir(Path(hanoi_render.__file__).parent, quiet=1)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for name in sys.argv[1:] or JOBS:
        with TemporaryDirectory() as scratch:
            os.environ["XDG_CACHE_HOME"] = scratch
            JOBS[name](Path(scratch))
