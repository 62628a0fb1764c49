"""Shows SVG files in real Chromium."""

import os
import shutil
import subprocess

import numpy as np

from tests.seeing import frames_of

QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
)


def in_chromium(folder, names, *flags, size=(640, 360), slow=""):
    """What each file looks like inside an <img>."""
    width, height = size
    images = "".join(f'<img src="{name}" style="display:block">' for name in names)
    (folder / "page.html").write_text(f'<body style="margin:0">{images}<img src="{slow}">')
    command = [
        shutil.which("chromium") or "chromium-browser",
        "--headless",
        "--disable-sync",
        *QUIET.split(),
        *flags,
    ]
    command += ["--no-sandbox"] * (os.geteuid() == 0)
    command += [f"--user-data-dir={folder / 'profile'}", f"--window-size={width},{height * len(names) + 200}"]
    subprocess.run(
        [*command, "--hide-scrollbars", "--screenshot=shot.png", "page.html"],
        cwd=folder,
        check=True,
        capture_output=True,
        timeout=120,
    )
    return np.split(frames_of(folder / "shot.png")[0][0][: height * len(names), :width], len(names))


def paused(path, seconds):
    """A copy whose clock is stopped at a time: nothing can reach into an <img> to do that."""
    rule = f"animation-delay:-{seconds}s!important;animation-play-state:paused!important"
    stop = f"<style>[style]{{{rule}}}</style>"
    path.with_stem(f"at{seconds}").write_text(path.read_text().replace("</svg>", stop + "</svg>"))
    return f"at{seconds}.svg"
