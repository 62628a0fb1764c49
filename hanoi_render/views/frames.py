"""The one description of an animation that every format is written from."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.progress import progress
from hanoi_render.views.picture import Picture
from hanoi_render.views.timing import Moment, Schedule, Still


class Frame(NamedTuple):
    shapes: Drawing
    end: float
    """Seconds from the start to when the next frame takes over."""
    moment: Moment


class Frames(NamedTuple):
    picture: Picture
    schedule: Schedule
    loop: bool

    def each(self) -> Iterator[Frame]:
        with progress("Drawing", self.schedule.count) as report:
            for index, (moment, end) in enumerate(self.schedule):
                report(index)
                yield Frame(self.picture.shapes(moment), end, moment)

    def still(self, moment: Moment) -> "Frames":
        return self._replace(schedule=Still(self.picture.run, moment))

    @property
    def title(self) -> str:
        return self.picture.look.title or self.picture.pen.words("board.name")

    @property
    def description(self) -> str:
        return self.picture.captions.description(self.schedule.first, self.schedule.last)
