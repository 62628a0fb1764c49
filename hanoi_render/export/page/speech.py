"""The speech of all cues as one MP3, which every browser plays."""

import io
from collections.abc import Sequence

import av

from hanoi_render.drawing.timeline import SAMPLE_RATE, TimedCue

_BIT_RATE = 48_000
"""Constant, since a browser can seek exactly only in such an MP3."""


def mp3(cues: Sequence[TimedCue], seconds: float) -> bytes:
    samples = bytearray(2 * round(seconds * SAMPLE_RATE))
    for cue in cues:
        start = 2 * round(cue.start * SAMPLE_RATE)
        samples[start : start + len(cue.sound)] = cue.sound
    file = io.BytesIO()
    with av.open(file, "w", "mp3") as output:
        stream = output.add_stream("libmp3lame", SAMPLE_RATE // 2, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = _BIT_RATE
        for start in range(0, len(samples), 2 * SAMPLE_RATE):
            second = samples[start : start + 2 * SAMPLE_RATE]
            frame = av.AudioFrame("s16", "mono", len(second) // 2)
            frame.planes[0].update(bytes(second))
            frame.sample_rate, frame.pts = SAMPLE_RATE, start // 2
            output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    return file.getvalue()
