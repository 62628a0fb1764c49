"""Joins filmed segments into one file without encoding them again, and adds chapter marks and the sound."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer, OutputContainer

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.video.clock import chapter_frames

_REORDERING = 2
"""Frames by which decoding must lead showing. A very short part would claim less, and overlap the next."""

_Timed = tuple[Fraction, "av.Packet[Any]"]


def join(
    timeline: Timeline, fps: Fraction, parts: Sequence[Path], sound: Path | None, container: str, path: Path
) -> None:
    # `faststart` puts the index first, so playing can begin at once; `bitexact` leaves out random ids.
    options = {"fflags": "+bitexact"} | ({"movflags": "+faststart"} if container == "mp4" else {})
    with av.open(str(path.absolute()), "w", container, options=options) as output, ExitStack() as sources:
        output.metadata["title"] = timeline.about.title
        if timeline.about.author:
            output.metadata["artist"] = timeline.about.author
        with av.open(str(parts[0])) as first:
            video = output.add_stream_from_template(first.streams.video[0])
        tracks = [_picture(fps, parts, video)]
        if sound:
            source = sources.enter_context(av.open(str(sound)))
            audio = output.add_stream_from_template(source.streams.audio[0])
            audio.metadata["language"] = timeline.about.language.audio_code
            tracks.append(_sound(source, audio))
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


def _sound(source: InputContainer, stream: av.AudioStream) -> Iterator[_Timed]:
    for packet in source.demux(audio=0):
        if packet.pts is not None:
            packet.stream = stream
            yield packet.pts * packet.time_base, packet
