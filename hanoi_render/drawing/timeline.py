"""Drawings in time, with captions, events, chapters and stops: all that a writer is given."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from hanoi_render.drawing.group import KeyPath
from hanoi_render.drawing.shapes import Drawing, Rect, Shape
from hanoi_render.drawing.theme import Colour
from hanoi_render.locales.language import Language
from hanoi_render.locales.loading import load_language
from hanoi_render.locales.words import Words

SAMPLE_RATE = 48000
"""Of speech, which is mono, in 16-bit little-endian samples."""
CREDITS, MASK = "credits", "mask"
"""Keys that are hints: of the group that every stop has alike, and of a box that hides what is cropped."""


class Canvas(NamedTuple):
    size: tuple[int, int]
    """In pixels, which are also the units of the shapes."""
    background: Colour
    ink: Colour
    """Of most text."""
    colours: tuple[Colour, ...] = ()
    """Those that a format with a palette must keep exactly."""
    transparent: bool = False
    header_rows: int = 0
    """A hint: above this row every frame differs, and below it the same changes recur."""
    scheme: tuple[Colour, ...] = ()
    """For a format with a theme of its own: a quiet ink, a panel, and accents, the chief one first."""
    travellers: str = ""
    """A hint: the keys of what moves about from stop to stop, as a pattern such as "card *"."""


class About(NamedTuple):
    title: str
    description: str
    lang: str
    """As --lang takes it: a code or a file."""
    loop: bool = False
    name: str = ""
    """Of a chapter, as it is typed."""
    words: Words | None = None
    """For a writer that adds words of its own. None stands for the usual ones of `lang`."""
    author: str = ""
    cover: tuple[str, ...] = ()
    """The lines of a title slide, if it should have one. The first is the largest."""
    summary: str = ""
    """What to remember of a chapter, in a sentence."""

    @property
    def language(self) -> Language:
        return load_language(self.lang)


class Frame(NamedTuple):
    drawing: Drawing
    end: float
    """Seconds from the start to when the next frame takes over. A hold is one long frame."""
    gliding: bool = False
    """A hint: keyed shapes are under way, and may be moved smoothly towards their next places."""


class Choice(NamedTuple):
    """One answer that the viewer may give to a question."""

    text: str
    right: bool | None
    """None for a guess, which is not marked."""
    reply: str
    """What to tell a viewer who gives it."""
    place: Rect | None = None
    """Of the peg that it names, in the drawing."""


class Stop(NamedTuple):
    """Where a presenter would pause: a page, a slide, a step of a player."""

    time: float
    """When this drawing has been seen, and the next motion is about to begin."""
    title: str
    """Says what this stop shows. In a film, no two are alike."""
    notes: str
    drawing: Drawing
    question: bool = False
    """Whether the viewer has just been asked something."""
    choices: tuple[Choice, ...] = ()
    """In the order shown. An open question has none."""
    your_turn: bool = False
    """Whether the viewer now knows the rules but no solution, and may be invited to play."""


class TimedCue(NamedTuple):
    name: str
    text: str
    start: float
    end: float
    sound: bytes = b""
    """Its speech, if it is spoken, from `start` on."""


class Event(NamedTuple):
    """Something that can be heard."""

    kind: Literal["landing", "refusal", "finish"]
    size: int = 0
    """Of what lands, from 1 for the smallest."""


TimedEvent = tuple[float, Event]


class Timeline(Protocol):
    @property
    def canvas(self) -> Canvas: ...

    @property
    def about(self) -> About: ...

    @property
    def seconds(self) -> float: ...

    @property
    def stop_count(self) -> int:
        """Known without drawing anything."""

    def count(self, fps: float) -> int:
        """How many `frames` gives, known without drawing anything."""

    def frames(self, fps: float) -> Iterator[Frame]:
        """At most `fps` a second. Lazy, and can start again."""

    def stops(self) -> Iterator[Stop]: ...

    def cues(self) -> Iterator[TimedCue]: ...

    def events(self, fps: float) -> Iterator[TimedEvent]:
        """In order, each within the frame that shows it. However fast things go, a frame has few."""

    def chapters(self) -> Sequence[Timeline]:
        """One after another they make up the whole. A timeline without chapters is its own only one."""

    def shorter(self, share: float, fps: float | None) -> str:
        """For a refusal: how the user can keep this share of the frames; without `fps`, of the stops."""


@runtime_checkable
class Clippable(Timeline, Protocol):
    @property
    def recipe(self) -> str:
        """All that decides its drawings, but for the program itself; or nothing, if that cannot be known."""

    def clipped(self, start: float, end: float) -> Timeline:
        """The stretch between two times, as a timeline that starts at 0."""


@runtime_checkable
class Grouped(Timeline, Protocol):
    def key_paths(self) -> Iterator[Mapping[Shape, KeyPath]]:
        """For each stop, which groups its shapes came from. A shape that is left out has only its own key."""


@dataclass(frozen=True)
class Still:
    """One drawing alone."""

    canvas: Canvas
    about: About
    stop: Stop
    paths: Callable[[], Mapping[Shape, KeyPath]] = dict

    @property
    def seconds(self) -> float:
        return self.stop.time

    @property
    def stop_count(self) -> int:
        return 1

    def count(self, fps: float) -> int:
        return 1

    def frames(self, fps: float) -> Iterator[Frame]:
        yield Frame(self.stop.drawing, self.seconds)

    def stops(self) -> Iterator[Stop]:
        yield self.stop

    def key_paths(self) -> Iterator[Mapping[Shape, KeyPath]]:
        yield self.paths()

    def cues(self) -> Iterator[TimedCue]:
        return iter(())

    def events(self, fps: float) -> Iterator[TimedEvent]:
        return iter(())

    def chapters(self) -> Sequence[Timeline]:
        return [self]

    def shorter(self, share: float, fps: float | None) -> str:
        return "lower --size"


def at_constant_rate(timeline: Timeline, fps: float) -> Iterator[tuple[Drawing, int]]:
    """Each drawing, and for how many frames a video shows it."""
    shown, total = 0, video_frames(timeline, fps)
    drawing: Drawing = ()
    for drawing, end, _ in timeline.frames(fps):
        if (count := min(total, round(end * fps)) - shown) > 0:
            yield drawing, count
            shown += count
    if shown < total:
        yield drawing, total - shown


def video_frames(timeline: Timeline, fps: float) -> int:
    return max(1, round(timeline.seconds * fps))
