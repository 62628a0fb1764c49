"""The `--plain` video: the frames of a smooth picture, at a constant rate."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import repeat

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.lecture.storyboard import Take, TimedCue
from hanoi_render.views.picture import Picture
from hanoi_render.views.timing import Schedule


@dataclass(frozen=True)
class Plain:
    title: str
    picture: Picture
    schedule: Schedule
    fps: Fraction
    name: str = "solution"

    @property
    def frames(self) -> int:
        return max(1, round(self.schedule.seconds * self.fps))

    def cues(self) -> Iterator[TimedCue]:
        return iter(())

    def takes(self) -> Iterator[Take]:
        yield Take(self.frames, self._drawings())

    def _drawings(self) -> Iterator[Drawing]:
        shown = 0
        for moment, end in self.schedule:
            if (count := max(1, round(end * self.fps)) - shown) > 0:
                yield from repeat(self.picture.shapes(moment), count)
                shown += count
