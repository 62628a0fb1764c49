"""A teacher's own voice: one sound file for each cue, named after it."""

from collections.abc import Sequence
from pathlib import Path

import av

from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.files import protect
from hanoi_render.support.progress import progress
from hanoi_render.voice import sound

_ENDINGS = {
    *(".wav", ".mp3", ".m4a", ".ogg", ".flac", ".opus", ".oga", ".aac", ".aif", ".aiff", ".aifc"),
    *(".caf", ".wma", ".amr", ".3gp", ".au", ".mka", ".webm", ".mp4", ".mov", ".mkv"),
}
"""Notes and an editor's project files may lie beside the recordings, under the same names."""


def read_recordings(names: Sequence[str], folder: Path) -> dict[str, bytes]:
    files = _find(names, folder)
    clips = {}
    with progress("Reading recordings", len(files)) as report:
        for name, path in files.items():
            clips[name] = _read(path)
            report(len(clips))
    return clips


def sound_files(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() in _ENDINGS)
    except OSError as error:
        cause = str(error.strerror).lower()
        raise HanoiError(f"Cannot read {folder}: {cause}; give --recordings a folder of sounds.") from error


def _find(names: Sequence[str], folder: Path) -> dict[str, Path]:
    files = sound_files(folder)
    found = {name: [path for path in files if path.stem.lower() == name.lower()] for name in names}
    missing = ", ".join(f"{name}.wav" for name, paths in found.items() if not paths)
    cure = "record each, as WAV, MP3, M4A, Ogg or FLAC, from the text that --list-cues prints."
    if missing and not any(found.values()):
        raise HanoiError(f"The folder {folder} lacks {missing}: {cure}")
    if missing:
        log.warning(f"The folder {folder} lacks {missing}. Those cues are silent: {cure}")
    if doubled := [" and ".join(path.name for path in paths) for paths in found.values() if len(paths) > 1]:
        raise HanoiError(f"{folder} has several recordings of a cue ({'; '.join(doubled)}): keep only one.")
    return {name: paths[0] for name, paths in found.items() if paths}


def _read(path: Path) -> bytes:
    protect(path)
    try:
        # Absolute, or FFmpeg takes the start of "take:2/rules.goal.wav" for a protocol.
        with av.open(str(path.absolute()), metadata_errors="ignore") as file:
            if not file.streams.audio:
                raise HanoiError(f"{path} has no sound track: record it again.")
            samples = sound.resampled(file.decode(audio=0))
    except av.FFmpegError as error:
        cause = str(error.strerror).lower()
        raise HanoiError(f"Cannot read {path} as sound: {cause}; export it again as WAV.") from error
    if not len(samples):
        raise HanoiError(f"Cannot read {path} as sound: it has no samples; export it again as WAV.")
    if not len(speech := sound.trimmed(samples)):
        raise HanoiError(f"{path} is silent: check the microphone and record it again.")
    return sound.clip(sound.levelled(speech))
