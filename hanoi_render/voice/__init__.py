"""Speech for a film's cues, from Piper or from a teacher's recordings.

A clip is `bytes` of mono, signed 16-bit, native-endian samples at `RATE`. The extras load on first use.
"""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from hanoi_render.drawing.timeline import SAMPLE_RATE
from hanoi_render.support.cache import trim
from hanoi_render.support.errors import HanoiError

__all__ = ["RATE", "recorded", "recorded_names", "synthesized"]

RATE = SAMPLE_RATE


def synthesized(lines: Mapping[str, str], lang: str, voice: str | Path | None) -> dict[str, bytes]:
    """A clip for each caption, in which pegs' names stand in ⟦brackets⟧. `voice` is a name or a file."""
    _require("Narration", "voice", ["piper", "onnxruntime", "huggingface_hub", "num2words", "av", "numpy"])
    from hanoi_render.voice.narration import narrate

    clips = narrate(lines, lang, voice)
    trim("speech")
    return clips


def recorded(names: Sequence[str], folder: Path) -> dict[str, bytes]:
    """A clip for each name that has a sound file in the folder."""
    _require("Reading recordings", "video", ["av", "numpy"])
    from hanoi_render.voice.recordings import read_recordings

    return read_recordings(names, folder)


def recorded_names(folder: Path) -> set[str]:
    _require("Reading recordings", "video", ["av", "numpy"])
    from hanoi_render.voice.recordings import sound_files

    return {path.stem.lower() for path in sound_files(folder)}


def _require(job: str, extra: str, modules: Sequence[str]) -> None:
    if not all(map(find_spec, modules)):
        from hanoi_render.support.extras import install_command

        raise HanoiError(f"{job} needs the {extra} extra: run {install_command(extra)}.")
