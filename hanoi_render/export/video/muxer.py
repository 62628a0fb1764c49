"""Joins filmed chapters into one file without encoding them again, and adds chapter marks and the voice."""

import heapq
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import OutputContainer

from hanoi_render.lecture.storyboard import Film
from hanoi_render.voice import RATE

_AUDIO_CODECS = {"mp4": "aac", "webm": "libopus"}
_LANGUAGE_CODES = {"en": "eng", "fr": "fra", "zh": "zho"}

_Timed = tuple[Fraction, "av.Packet[Any]"]


def join(film: Film, parts: Sequence[Path], container: str, path: Path) -> None:
    # `faststart` puts the index first, so playing can begin at once; `bitexact` leaves out random ids.
    options = {"fflags": "+bitexact"} | ({"movflags": "+faststart"} if container == "mp4" else {})
    with av.open(str(path.absolute()), "w", container, options=options) as output:
        output.metadata["title"] = film.title
        with av.open(str(parts[0])) as first:
            video = output.add_stream_from_template(first.streams.video[0])
        tracks = [_picture(film, parts, video)]
        if film.sound:
            tracks.append(_sound(film, _audio_stream(film, output, container)))
        if len(film.chapters) > 1:
            _mark_chapters(film, output)
        for _, packet in heapq.merge(*tracks, key=lambda timed: timed[0]):
            output.mux(packet)


def _mark_chapters(film: Film, output: OutputContainer) -> None:
    tick = 1 / film.screen.fps
    output.set_chapters(
        [
            {
                "id": number,
                "start": start,
                "end": start + chapter.frames,
                "time_base": tick,
                "metadata": {"title": chapter.title},
            }
            for number, (chapter, start) in enumerate(film.marks(), 1)
        ]
    )


def _picture(film: Film, parts: Sequence[Path], stream: av.VideoStream) -> Iterator[_Timed]:
    tick = 1 / film.screen.fps
    for (_, start), part in zip(film.marks(), parts, strict=True):
        with av.open(str(part)) as source:
            for packet in source.demux(video=0):
                if packet.pts is None or packet.dts is None:  # The empty packet that ends a stream.
                    continue
                # Counting in frames keeps the rate constant, whatever clock the container has.
                pts, dts = (start + round(at * packet.time_base / tick) for at in (packet.pts, packet.dts))
                packet.stream, packet.time_base = stream, tick
                packet.pts, packet.dts, packet.duration = pts, dts, 1
                yield dts * tick, packet


def _audio_stream(film: Film, output: OutputContainer, container: str) -> av.AudioStream:
    stream = output.add_stream(_AUDIO_CODECS[container], RATE, layout="mono")
    assert isinstance(stream, av.AudioStream)
    stream.bit_rate, stream.metadata["language"] = 80_000, _LANGUAGE_CODES[film.lang]
    return stream


def _sound(film: Film, stream: av.AudioStream) -> Iterator[_Timed]:
    """Each cue's speech starts with its first frame, and silence fills the rest of its beat."""
    for cue, start, end in film.cues():
        first, last = (round(frame * RATE / film.screen.fps) for frame in (start, end))
        samples = np.frombuffer(film.sound[cue.name].ljust(2 * (last - first), b"\0"), np.int16)
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "s16", "mono")
        frame.sample_rate, frame.pts, frame.time_base = RATE, first, Fraction(1, RATE)
        yield from ((Fraction(packet.pts or 0, RATE), packet) for packet in stream.encode(frame))
    yield from ((Fraction(packet.pts or 0, RATE), packet) for packet in stream.encode(None))
