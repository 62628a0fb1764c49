"""Animated WebP and APNG, through Pillow's writers."""

from itertools import pairwise
from pathlib import Path

from PIL import Image

from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.views.frames import Frames


def write_webp(frames: Frames, path: Path) -> None:
    options = {"lossless": True, "quality": 60, "method": 3, "kmin": 0, "kmax": 0, "background": (0, 0, 0, 0)}
    _Reel(frames).save(
        path, "WEBP", save_all=True, duration=_delays(frames), loop=int(not frames.loop), **options
    )


def write_apng(frames: Frames, path: Path) -> None:
    # A delay is a fraction of two 16-bit numbers, so a long one cannot keep its milliseconds.
    delays = [delay if delay < 65_000 else round(delay, -2) for delay in _delays(frames)]
    _Reel(frames).save(path, "PNG", save_all=True, duration=delays, loop=int(not frames.loop))


def _delays(frames: Frames) -> list[int]:
    """In milliseconds, rounded from the running total so that they never drift."""
    return [end - start for start, end in pairwise([0, *(round(end * 1000) for _, end in frames.schedule)])]


class _Reel(Image.Image):
    """Looks to Pillow like an opened animation, and paints each frame when asked, instead of all at first."""

    def __init__(self, frames: Frames) -> None:
        super().__init__()
        self._frames, self._painter = frames, ColourPainter(frames.picture)
        self._mode, self._size = self._painter.mode, self._painter.size
        self.n_frames = frames.schedule.count
        self._index = self.n_frames
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame >= self.n_frames:
            raise EOFError
        if frame < self._index:
            self._rest, self._index = self._frames.each(), -1
        while self._index < frame:
            self.im = self._painter.paint(next(self._rest).shapes).im
            self._index += 1

    def tell(self) -> int:
        return self._index
