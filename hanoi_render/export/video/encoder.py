"""One encoder for a whole scene. Only the parts of a frame that changed are converted to YUV."""

from functools import lru_cache
from pathlib import Path
from typing import Self

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from numpy.typing import NDArray

from hanoi_render.export.video.screen import Screen

CODECS = {
    "mp4": ("libx264", {"preset": "veryfast", "crf": "21"}),
    "webm": ("libvpx-vp9", {"deadline": "realtime", "cpu-used": "7", "crf": "26", "b": "0", "row-mt": "1"}),
}
QUICK_H264 = {"preset": "veryfast", "qp": "24", "x264-params": "bframes=0:weightp=0:scenecut=0"}
"""It does not look ahead: half the time and as true a picture, for a third to two thirds more bytes."""
KEYFRAME_SECONDS = 8
_BT709, _SRGB_CURVE = 1, 13
_EXACT = Interpolation.AREA | Interpolation.ACCURATE_RND


class Encoder:
    def __init__(self, path: Path, container: str, screen: Screen, threads: int, quick: bool = False) -> None:
        codec, options = CODECS[container]
        if quick and container == "mp4":
            options = QUICK_H264
        self._file = av.open(str(path), "w", container)
        stream = self._file.add_stream(codec, screen.fps, options)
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
            self._file.mux(self._stream.encode(self.frame))
            self._count += 1

    def __enter__(self) -> Self:
        self._file.start_encoding()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is None:
            self._file.mux(self._stream.encode(None))
            self._file.close()


def _planes(frame: av.VideoFrame) -> list[NDArray[np.uint8]]:
    return [
        np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]
        for plane in frame.planes
    ]
