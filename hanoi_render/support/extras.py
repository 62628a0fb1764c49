"""Says at once how to add a missing extra."""

from importlib.util import find_spec

from hanoi_render.support.errors import HanoiError

_MODULES = {"video": "manim av", "voice": "piper onnxruntime huggingface_hub num2words av"}


def require_extra(job: str, extra: str, instead: str = "") -> None:
    if all(map(find_spec, _MODULES[extra].split())):
        return
    where = ", on Python 3.11 to 3.14, as Piper has no build for later ones" if extra == "voice" else ""
    raise HanoiError(
        f'{job} needs the {extra} extra: run `pip install ".[{extra}]"` in a clone of hanoi-render, or '
        f'`pip install "hanoi-render[{extra}] @ git+URL"` with its address{where}. '
        "Videos need Manim, and so Cairo and Pango: on Debian `sudo apt-get install build-essential "
        "python3-dev pkg-config libcairo2-dev libpango1.0-dev`, on macOS `brew install cairo pkg-config`."
        + (f" {instead}" if instead else "")
    )
