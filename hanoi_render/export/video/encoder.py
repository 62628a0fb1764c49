"""One encoder for a whole scene. Only the parts of a frame that changed are converted to YUV."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from numpy.typing import NDArray

from hanoi_render.export.video.screen import Screen

CODECS = {
    "mp4": ("libx264", {"preset": "veryfast", "crf": "21"}),
    "webm": ("libvpx-vp9", {"deadline": "realtime", "cpu-used": "7", "crf": "26", "b": "0", "row-mt": "1"}),
}
QUICK_H264 = {
    "preset": "veryfast",
    "qp": "11",
    "forced-idr": "1",
    "x264-params": "bframes=0:weightp=0:scenecut=0:ipratio=1:dct-decimate=0",
}
"""It does not look ahead: under half the time, for about four times the bytes. With a coarser `qp`,
the last steps of a fade are too small to be coded, and what has faded leaves a ghost."""
KEYFRAME_SECONDS = 8
_BT709, _SRGB_CURVE = 1, 13
_EXACT = Interpolation.AREA | Interpolation.ACCURATE_RND
_SETTLING = 2
"""Frames of a hold that are encoded. The second mends what the first left undone."""


class Encoder:
    def __init__(
        self,
        path: Path,
        container: str,
        screen: Screen,
        threads: int,
        options: dict[str, str] | None = None,
    ) -> None:
        codec, usual = CODECS[container]
        self._file = av.open(str(path), "w", container)
        stream = self._file.add_stream(codec, screen.fps, options or usual)
        assert isinstance(stream, av.VideoStream)
        self._stream, context = stream, stream.codec_context
        (width, height), stream.pix_fmt = screen.size, "yuv420p"
        stream.width, stream.height = width, height
        # Untagged, players guess the colour matrix by the frame's size, and the theme's colours shift.
        context.colorspace = context.color_primaries = _BT709
        # The pixels are sRGB. Tagged with BT.709's own curve, Apple's players would wash them out.
        context.color_trc = _SRGB_CURVE
        context.color_range = ColorRange.MPEG
        context.gop_size, context.thread_count, context.thread_type = (
            int(KEYFRAME_SECONDS * screen.fps),
            threads,
            "FRAME",
        )
        self.frame, self._count = av.VideoFrame(width, height, "yuv420p"), 0
        self._planes = _planes(self.frame)
        self._converter = lru_cache(64)(lambda _size: VideoReformatter())

    def update(self, pixels: NDArray[np.uint8], left: int, top: int) -> None:
        patch = self._converter(pixels.shape).reformat(
            av.VideoFrame.from_numpy_buffer(pixels, "rgba"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            interpolation=_EXACT,
            threads=1,
        )
        for plane, part, step in zip(self._planes, _planes(patch), (1, 2, 2), strict=True):
            plane[top // step :, left // step :][: part.shape[0], : part.shape[1]] = part

    def emit(self, frames: int) -> None:
        # Both encoders copy a frame as they take it, so the same one can be changed and sent again.
        for _ in range(frames):
            self.frame.pts, self.frame.time_base = self._count, self._stream.codec_context.time_base
            self._mux(self._stream.encode(self.frame))
            self._count += 1

    def _mux(self, packets: Iterable["av.Packet[Any]"]) -> None:
        self._file.mux(list(packets))

    def _finish(self) -> None:
        self._mux(self._stream.encode(None))

    def __enter__(self) -> Self:
        self._file.start_encoding()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is None:
            self._finish()
            self._file.close()


class QuickEncoder(Encoder):
    """H.264 for long films, whose holds cost next to nothing.

    x264 takes as long over a frame in which nothing changed as over any other. So it is not given those: a
    ready-made frame that says "as before" is put in, and all are numbered anew. Each frame refers only to
    the one before, so the rest decode to the very same pixels.
    """

    def __init__(self, path: Path, screen: Screen, threads: int) -> None:
        super().__init__(path, "mp4", screen, threads, QUICK_H264)
        self._same = _unchanged_frame(screen.size)
        self._unchanged = self._written = self._keyframe = 0

    def update(self, pixels: NDArray[np.uint8], left: int, top: int) -> None:
        super().update(pixels, left, top)
        self._unchanged = 0

    def emit(self, frames: int) -> None:
        for _ in range(frames):
            # x264 would count only its own frames, and a player would have far to go when it seeks.
            is_key = self._count % self._stream.codec_context.gop_size == 0
            if is_key or self._unchanged < _SETTLING:
                self.frame.pict_type = PictureType.I if is_key else PictureType.NONE
                super().emit(1)
            else:
                self._count += 1
            self._unchanged += 1

    def _mux(self, packets: Iterable["av.Packet[Any]"]) -> None:
        for packet in packets:
            assert packet.pts is not None
            self._hold_until(packet.pts)
            if packet.is_keyframe:
                self._keyframe, self._written = packet.pts, packet.pts + 1
                self._file.mux(packet)
            else:
                self._write(bytes(packet))

    def _finish(self) -> None:
        super()._finish()
        self._hold_until(self._count)

    def _hold_until(self, frame: int) -> None:
        while self._written < frame:
            self._write(self._same)

    def _write(self, frame: bytes) -> None:
        packet = av.Packet(_numbered(frame, self._written - self._keyframe))
        packet.stream, packet.time_base = self._stream, self._stream.codec_context.time_base
        packet.pts, packet.dts, packet.duration = self._written, self._written, 1
        self._file.mux(packet)
        self._written += 1


def _numbered(frame: bytes, number: int) -> bytes:
    """A P-frame with another frame_num: four bits, which count from the last keyframe."""
    header = int.from_bytes(frame[:7])
    # A start code, a NAL header for a reference slice, and: first macroblock 0, P-slice, parameter set 0.
    assert header >> 9 == 0x00000001_41 << 7 | 0b1_00110_1, "x264 no longer writes its slices as expected"
    return (header & ~(15 << 5) | number % 16 << 5).to_bytes(7) + frame[7:]


@cache
def _unchanged_frame(size: tuple[int, int]) -> bytes:
    """x264 makes it itself, as the second frame of a plain grey, which the first gets exactly."""
    context, grey = av.CodecContext.create("libx264", "w"), av.VideoFrame(*size, "yuv420p")
    assert isinstance(context, av.VideoCodecContext)
    (context.width, context.height), context.pix_fmt, context.options = size, "yuv420p", dict(QUICK_H264)
    context.time_base, context.gop_size, context.thread_count = Fraction(1), 2, 1
    for plane in _planes(grey):
        plane[:] = 128
    packets = []
    for number in range(2):
        grey.pts = number
        packets += context.encode(grey)
    return bytes([*packets, *context.encode(None)][1])


def _planes(frame: av.VideoFrame) -> list[NDArray[np.uint8]]:
    return [
        np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]
        for plane in frame.planes
    ]
