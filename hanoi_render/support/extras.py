"""Says at once how to add a missing extra to this very installation."""

import json
from collections.abc import Iterable
from importlib.util import find_spec

from hanoi_render.support.errors import HanoiError


def require_extra(job: str, extra: str, modules: Iterable[str]) -> None:
    if not all(map(find_spec, modules)):
        raise HanoiError(
            f"{job} needs the {extra} extra: run {_install_command(extra)}. Its Manim first needs "
            "Cairo and Pango: on Debian `sudo apt-get install build-essential python3-dev pkg-config "
            "libcairo2-dev libpango1.0-dev`, on macOS `brew install cairo pkg-config`."
        )


def _install_command(extra: str) -> str:
    """The project is not on PyPI, so the command names the folder, wheel or repository that it came from."""
    from importlib import metadata  # It is slow to load.

    try:
        origin = json.loads(metadata.distribution("hanoi-render").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        origin = {}
    if "url" not in origin or origin.get("dir_info", {}).get("editable"):
        return f'`pip install ".[{extra}]"` in your clone of hanoi-render'
    scheme = f"{origin['vcs_info']['vcs']}+" if "vcs_info" in origin else ""
    return f'`pip install "hanoi-render[{extra}] @ {scheme}{origin["url"]}"`'
