"""The one description of an animation that every format is written from."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi_render.board.picture import Picture
from hanoi_render.board.shapes import Drawing
from hanoi_render.board.timing import Moment, Schedule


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
        return (Frame(self.picture.shapes(moment), end, moment) for moment, end in self.schedule)

    @property
    def title(self) -> str:
        return self.picture.look.title or self.picture.pen.words("board.name")

    @property
    def description(self) -> str:
        return self.picture.story.description(*self.picture.span)
