"""Speech for a film's cues, from Piper or from a teacher's recordings.

A clip is `bytes` of mono, signed 16-bit, native-endian samples at `SAMPLE_RATE`. Extras load on first use.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from hanoi_render.support.cache import trim
from hanoi_render.support.extras import require_extra


def synthesized(lines: Mapping[str, str], lang: str, voice: str | Path | None) -> dict[str, bytes]:
    """A clip for each caption, in which pegs' names stand in ⟦brackets⟧. `voice` is a name or a file."""
    require_extra("Narration", "voice")
    from hanoi_render.voice.narration import narrate

    clips = narrate(lines, lang, voice)
    trim("speech")
    return clips


def recorded(names: Sequence[str], folder: Path) -> dict[str, bytes]:
    """A clip for each name that has a sound file in the folder."""
    require_extra("Reading recordings", "video")
    from hanoi_render.voice.recordings import read_recordings

    return read_recordings(names, folder)


def recorded_names(folder: Path) -> set[str]:
    require_extra("Reading recordings", "video")
    from hanoi_render.voice.recordings import sound_files

    return {path.stem.lower() for path in sound_files(folder)}
