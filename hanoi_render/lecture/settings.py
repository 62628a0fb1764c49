"""The choices that only a film has."""

from dataclasses import dataclass, replace
from pathlib import Path

from hanoi_render.support.errors import HanoiError, unknown

QUALITIES = {"draft": ((854, 480), 15), "hd": ((1920, 1080), 30), "4k": ((3840, 2160), 60)}
_AS_PICTURE = (960, 540), 12.5


@dataclass(frozen=True, kw_only=True)
class Video:
    """The choices that the Video and Narration options of the command line make."""

    quality: str | None = None
    """By default a video is "hd", and any other format smaller."""
    plain: bool = False
    short: bool = False
    """Only the heart of the story: about five minutes of a lecture, or a minute of a run."""
    captions: bool = True
    questions: bool = True
    script: str | Path | None = None
    """The same as `Look.script`, in whose place it is used."""
    narrate: bool = False
    voice: str | Path | None = None
    """A Piper voice's name or file. Giving one implies `narrate`."""
    recordings: str | Path | None = None
    mute: bool = False
    """No sound at all: neither the disks' notes nor a voice."""
    clip: str | None = None
    """FROM:TO, by cues, chapters or times."""

    def __post_init__(self) -> None:
        if self.quality is not None and self.quality not in QUALITIES:
            raise unknown("quality", self.quality, QUALITIES)
        if self.voice and self.recordings:
            raise HanoiError("--voice and --recordings both say who speaks: give only one.")

    def size_and_rate(self, is_video: bool = True) -> tuple[tuple[int, int], float]:
        return QUALITIES[self.quality or "hd"] if self.quality or is_video else _AS_PICTURE

    def silent(self) -> "Video":
        return replace(self, narrate=False, voice=None, recordings=None)

    @property
    def spoken(self) -> bool:
        return not self.mute and bool(self.narrate or self.voice or self.recordings)
