"""Joins filmed segments into one file without encoding them again, and adds chapter marks and the sound."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
from av.container import OutputContainer

from hanoi_render.drawing.timeline import SAMPLE_RATE, Timeline
from hanoi_render.export.video.clock import chapter_frames, cues_on_frames, events_on_frames
from hanoi_render.voice.mixing import mixed
from hanoi_render.voice.notes import score
from hanoi_render.voice.sound import Samples

_AUDIO_CODECS = {"mp4": "aac", "webm": "libopus"}
_REORDERING = 2
"""Frames by which decoding must lead showing. A very short part would claim less, and overlap the next."""

_Timed = tuple[Fraction, "av.Packet[Any]"]


def join(
    timeline: Timeline, fps: Fraction, parts: Sequence[Path], container: str, path: Path, mute: bool
) -> None:
    # `faststart` puts the index first, so playing can begin at once; `bitexact` leaves out random ids.
    options = {"fflags": "+bitexact"} | ({"movflags": "+faststart"} if container == "mp4" else {})
    with av.open(str(path.absolute()), "w", container, options=options) as output:
        output.metadata["title"] = timeline.about.title
        if timeline.about.author:
            output.metadata["artist"] = timeline.about.author
        with av.open(str(parts[0])) as first:
            video = output.add_stream_from_template(first.streams.video[0])
        tracks = [_picture(fps, parts, video)]
        if not mute:
            cues = [cue for cue in cues_on_frames(timeline, fps) if cue.sound]
            notes = score(events_on_frames(timeline, fps), spoken=bool(cues))
            *_, (_, _, frames) = chapter_frames(timeline, fps)
            tracks.append(
                _sound(
                    mixed(cues, notes, float(frames / fps)),
                    _audio_stream(timeline.about.language.audio_code, output, container),
                )
            )
        if len(timeline.chapters()) > 1:
            _mark_chapters(timeline, fps, output)
        for _, packet in heapq.merge(*tracks, key=lambda timed: timed[0]):
            output.mux(packet)


def _mark_chapters(timeline: Timeline, fps: Fraction, output: OutputContainer) -> None:
    tick = 1 / fps
    output.set_chapters(
        [
            {
                "id": number,
                "start": start,
                "end": end,
                "time_base": tick,
                "metadata": {"title": chapter.about.title},
            }
            for number, (chapter, start, end) in enumerate(chapter_frames(timeline, fps), 1)
        ]
    )


def _picture(fps: Fraction, parts: Sequence[Path], stream: av.VideoStream) -> Iterator[_Timed]:
    tick, count = 1 / fps, 0
    for part in parts:
        with av.open(str(part)) as source:
            start = count
            for packet in source.demux(video=0):
                if packet.pts is None:  # The empty packet that ends a stream.
                    continue
                # Counting in frames keeps the rate constant, whatever clock the container has.
                pts, dts = start + round(packet.pts * packet.time_base / tick), count - _REORDERING
                packet.stream, packet.time_base = stream, tick
                packet.pts, packet.dts, packet.duration = pts, dts, 1
                count += 1
                yield dts * tick, packet


def _audio_stream(language_code: str, output: OutputContainer, container: str) -> av.AudioStream:
    stream = output.add_stream(_AUDIO_CODECS[container], SAMPLE_RATE, layout="mono")
    assert isinstance(stream, av.AudioStream)
    stream.bit_rate, stream.metadata["language"] = 80_000, language_code
    return stream


def _sound(blocks: Iterable[Samples], stream: av.AudioStream) -> Iterator[_Timed]:
    first = 0
    for samples in blocks:
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "flt", "mono")
        frame.sample_rate, frame.pts, frame.time_base = SAMPLE_RATE, first, Fraction(1, SAMPLE_RATE)
        first += len(samples)
        yield from ((Fraction(packet.pts or 0, SAMPLE_RATE), packet) for packet in stream.encode(frame))
    yield from ((Fraction(packet.pts or 0, SAMPLE_RATE), packet) for packet in stream.encode(None))
