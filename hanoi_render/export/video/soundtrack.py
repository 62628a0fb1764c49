"""A video's sound, in a file of its own. A worker encodes it while others film."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import av

from hanoi_render.drawing.timeline import SAMPLE_RATE, Timeline
from hanoi_render.export.video.clock import chapter_frames, cues_on_frames, events_on_frames
from hanoi_render.voice.mixing import mixed
from hanoi_render.voice.notes import score

_CODECS = {".mp4": ("aac", {"aac_coder": "fast"}), ".webm": ("libopus", {})}
_BIT_RATE = 80_000


def soundtrack(timeline: Timeline, fps: Fraction, path: Path) -> Iterator[object]:
    """A task for `encode`: the path, and then the samples."""
    yield path
    cues = [cue for cue in cues_on_frames(timeline, fps) if cue.sound]
    *_, (_, _, frames) = chapter_frames(timeline, fps)
    yield from mixed(cues, score(events_on_frames(timeline, fps), spoken=bool(cues)), float(frames / fps))


def encode(task: Iterator[Any]) -> None:
    path, count = next(task), 0
    codec, options = _CODECS[path.suffix]
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, SAMPLE_RATE, options, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = _BIT_RATE
        for samples in task:
            frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "flt", "mono")
            frame.sample_rate, frame.pts, frame.time_base = SAMPLE_RATE, count, Fraction(1, SAMPLE_RATE)
            file.mux(stream.encode(frame))
            count += len(samples)
        file.mux(stream.encode(None))
