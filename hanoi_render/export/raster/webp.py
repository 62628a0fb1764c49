"""Animated WebP, through Pillow's writer."""

from pathlib import Path

from PIL import Image

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.metadata import rdf
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.support.progress import tracked


def write(timeline: Timeline, path: Path, fps: float) -> None:
    options = {"lossless": True, "quality": 60, "method": 3, "kmin": 0, "kmax": 0, "background": (0, 0, 0, 0)}
    if author := timeline.about.author:
        options["xmp"] = f'<x:xmpmeta xmlns:x="adobe:ns:meta/">{rdf(author)}</x:xmpmeta>'.encode()
    frames = _LazyFrames(timeline, fps)
    frames.save(
        path, "WEBP", save_all=True, duration=frames.delays, loop=0 if timeline.about.loop else 1, **options
    )


class _LazyFrames(Image.Image):
    """Looks to Pillow like an opened animation, and paints each frame when asked, instead of all at first."""

    def __init__(self, timeline: Timeline, fps: float) -> None:
        super().__init__()
        self._painter, self.n_frames = ColourPainter(timeline.canvas), timeline.count(fps)
        self._mode, self._size = self._painter.mode, self._painter.size
        self._frames, self._written = tracked("Drawing", timeline.frames(fps), self.n_frames), 0
        self.delays: list[int] = []
        """In milliseconds, rounded from the running total. Pillow reads each after its frame."""
        self.seek(0)

    def seek(self, frame: int) -> None:
        while len(self.delays) <= frame:
            drawing, end, _ = next(self._frames)
            self.im = self._painter.paint(drawing).im
            self.delays.append(round(end * 1000) - self._written)
            self._written += self.delays[-1]

    def tell(self) -> int:
        return len(self.delays) - 1
