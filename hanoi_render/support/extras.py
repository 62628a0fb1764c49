"""How to add an optional extra to this very installation."""

import json
from importlib import metadata


def install_command(extra: str) -> str:
    """The project is not on PyPI, so the command names the folder, wheel or repository that it came from."""
    try:
        origin = json.loads(metadata.distribution("hanoi-render").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        origin = {}
    if "url" not in origin or origin.get("dir_info", {}).get("editable"):
        return f'`pip install ".[{extra}]"` in your clone of hanoi-render'
    scheme = f"{origin['vcs_info']['vcs']}+" if "vcs_info" in origin else ""
    return f'`pip install "hanoi-render[{extra}] @ {scheme}{origin["url"]}"`'
