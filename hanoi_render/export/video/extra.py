"""Says at once what to install, on this system, when the `video` extra is missing."""

import shutil
import sys
from importlib.util import find_spec

from hanoi_render.support.errors import HanoiError

_FIRST = {
    "apt-get": "sudo apt-get install build-essential python3-dev pkg-config libcairo2-dev libpango1.0-dev",
    "dnf": "sudo dnf install gcc python3-devel pkgconf cairo-devel pango-devel",
    "pacman": "sudo pacman -S base-devel cairo pango",
}


def require_video_extra() -> None:
    if find_spec("manim") and find_spec("av"):
        return
    if sys.platform == "darwin":
        first = "`brew install cairo pkg-config`, then "
    elif sys.platform == "win32":
        first = ""
    else:
        known = (f"`{command}`, then " for tool, command in _FIRST.items() if shutil.which(tool))
        first = next(known, "your system's installer for a C compiler and the Cairo and Pango headers, then ")

    from hanoi_render.support.extras import install_command

    raise HanoiError(
        f"Videos need Manim, which is not installed: run {first}{install_command('video')}, "
        "with [voice] for [video] if you want narration too."
    )
