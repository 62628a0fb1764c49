"""A chapter as a timeline: beats, each a line of the script and the shots that go with it."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from hanoi_render.drawing.group import KeyPath
from hanoi_render.drawing.motion import Events
from hanoi_render.drawing.shapes import Box, Drawing, Shape
from hanoi_render.drawing.theme import Colour
from hanoi_render.drawing.timeline import (
    SAMPLE_RATE,
    About,
    Canvas,
    Choice,
    Frame,
    Stop,
    TimedCue,
    TimedEvent,
    Timeline,
)

BREATH, THINKING = 0.45, 4
"""Seconds: of stillness after a beat's speech or motion, and for the viewer to answer a question."""
TICK = 0.2
"""Seconds. A beat lasts a whole number of these, so that lengthening it leaves later frames as they are."""
MOST_STRETCH = 1.6
"""Motion slows down by up to this much to keep pace with a longer line, or a slower voice."""
_EVENT_RATE = 100
"""How often in a second a shot is asked for its events. Frames would make an uneven rhythm."""


def usual_name(line: str) -> str:
    """A line that stands in for another, where that would be untrue, has its name and an ending."""
    return re.sub("_(empty|test|tower|calls|back|odd|even)$", "", line)


class Cue(NamedTuple):
    """One line of the script."""

    name: str
    text: str
    marked: str
    """The text with each peg's name in ⟦brackets⟧, so that a voice can tell peg A from the word."""
    reading: float = 0
    """The seconds that it takes to read."""

    @property
    def seconds(self) -> float:
        """How long its caption stays, at least."""
        return 1 + self.reading


class Shot(NamedTuple):
    seconds: float
    draw: Callable[[float], Drawing]
    """The drawing at a time from 0 to 1."""
    still: bool = False
    stop: bool = False
    """Whether a presenter would pause after it, as at the end of every beat."""
    events: Events | None = None
    paths: Callable[[], Mapping[Shape, KeyPath]] = dict
    """Of its last drawing."""


@dataclass(eq=False)
class Beat:
    cue: Cue
    shots: list[Shot]
    title: str
    question: bool = False
    choices: tuple[Choice, ...] = ()
    your_turn: bool = False
    stops: bool = True
    """Whether it ends in a stop. In a short cut, several beats share one."""

    @property
    def rest(self) -> Drawing:
        """What stays on screen once the shots are over."""
        return self.shots[-1].draw(1)

    def timed(self, speech: float) -> list[Shot]:
        """The shots at the pace of the line, and then a hold until it is read or spoken."""
        moving = sum(shot.seconds for shot in self.shots)
        if self.question:
            said = max(self.cue.seconds + 1, speech + THINKING, THINKING + 1)
            stretch = (said - BREATH) / moving
        else:
            said = max(self.cue.seconds, speech + BREATH)
            stretch = min(MOST_STRETCH, max(1, (said - BREATH) / (moving or 1)))
        whole = math.ceil(max(said, moving * stretch + BREATH) / TICK - 1e-6) * TICK
        left, paths = whole - moving * stretch, self.shots[-1].paths
        hold = Shot(left, lambda _: self.rest, still=True, stop=self.stops, paths=paths)
        return [*(shot._replace(seconds=shot.seconds * stretch) for shot in self.shots), hold]


class _Span(NamedTuple):
    beat: Beat
    shot: Shot
    start: float
    end: float
    into_beat: float
    """Seconds from its beat's start to its own."""

    def clipped(self, start: float, end: float) -> _Span:
        """Its part between two times, counted from the first."""
        first, last, shot = max(start, self.start), min(end, self.end), self.shot
        if (first, last) != (self.start, self.end):
            t0, t1 = ((time - self.start) / (self.end - self.start) for time in (first, last))
            shot = shot._replace(draw=lambda t: self.shot.draw(t0 + (t1 - t0) * t))
            if events := shot.events:
                shot = shot._replace(events=lambda *times: events(*(t0 * (1 - t) + t1 * t for t in times)))
        into_beat = self.into_beat + first - self.start
        return _Span(self.beat, shot, round(first - start, 6), round(last - start, 6), into_beat)


@dataclass(frozen=True)
class Chapter:
    blank: Canvas
    about: About
    beats: Sequence[Beat]
    sound: Mapping[str, bytes] = field(default_factory=dict)
    """The speech of each cue, by name. The picture waits for the voice."""
    clip: Sequence[_Span] = ()
    """What is left of it, if it was cut."""
    origin: str = ""
    """A digest of all that decides its drawings, but for its cues. Empty if that cannot be known."""

    @property
    def recipe(self) -> str:
        spans = [
            (beat.cue, shot.seconds, start, end, round(at, 6)) for beat, shot, start, end, at in self._spans
        ]
        return self.origin and f"{self.origin} {spans}"

    @cached_property
    def _spans(self) -> Sequence[_Span]:
        if self.clip:
            return self.clip
        spans, time = [], 0.0
        for beat in self.beats:
            start, shots = time, beat.timed(len(self.sound.get(beat.cue.name, b"")) / 2 / SAMPLE_RATE)
            offsets = [round(each, 6) for each in accumulate((shot.seconds for shot in shots), initial=0.0)]
            for shot, (begins, ends) in zip(shots, pairwise(offsets), strict=True):
                spans.append(
                    _Span(beat, shot, round(start + begins, 6), time := round(start + ends, 6), begins)
                )
        # Chapters last whole seconds, so that their starts can be written as in 1:30.
        return [*spans[:-1], spans[-1]._replace(end=math.ceil(time))]

    def clipped(self, start: float, end: float) -> Chapter:
        inside = [span for span in self._spans if start <= span.start < end or span.start < start < span.end]
        spans = [span.clipped(start, end) for span in inside]
        spans[-1] = spans[-1]._replace(shot=spans[-1].shot._replace(stop=True))
        return replace(self, beats=[beat for beat, _ in groupby(span.beat for span in spans)], clip=spans)

    @cached_property
    def canvas(self) -> Canvas:
        return _with_colours(self.blank, self)

    @property
    def seconds(self) -> float:
        return self._spans[-1].end

    @property
    def stop_count(self) -> int:
        return sum(span.shot.stop for span in self._spans)

    def _sampled(self, fps: float) -> Iterator[tuple[Shot, int, int]]:
        """Each shot that lasts a frame, with its first frame and the first after it."""
        for _, shot, start, end, _ in self._spans:
            # Adding 1e-4 always rounds a half up, so a beat has the same frames wherever it starts.
            if (first := round(start * fps + 1e-4)) < (last := round(end * fps + 1e-4)):
                yield shot, first, last

    def count(self, fps: float) -> int:
        return sum(1 if shot.still else last - first for shot, first, last in self._sampled(fps))

    def frames(self, fps: float) -> Iterator[Frame]:
        total = round(self.seconds * fps + 1e-4)
        for shot, first, last in self._sampled(fps):
            for frame in [last] if shot.still else range(first + 1, last + 1):
                yield Frame(
                    shot.draw((frame - first) / (last - first)),
                    frame / fps if frame < total else self.seconds,
                )

    def stops(self) -> Iterator[Stop]:
        alike = Counter(span.beat.title for span in self._spans if span.shot.stop)
        seen, said = Counter[str](), dict[Beat, str]()
        for beat, spans in groupby(self._spans, lambda span: span.beat):
            said[beat] = beat.cue.text
            stopping = [span for span in spans if span.shot.stop]
            for span in stopping:
                seen[title := beat.title] += 1
                if alike[title] > 1:
                    title += f" ({seen[title]}/{alike[title]})"
                notes = self.about.language.between_sentences.join(said.values())
                turn = beat.your_turn and span is stopping[-1]
                yield Stop(span.end, title, notes, span.shot.draw(1), beat.question, beat.choices, turn)
            if stopping:
                said.clear()

    def key_paths(self) -> Iterator[Mapping[Shape, KeyPath]]:
        return (span.shot.paths() for span in self._spans if span.shot.stop)

    def cues(self) -> Iterator[TimedCue]:
        for beat in self.beats:
            spans, (name, text, *_) = [span for span in self._spans if span.beat is beat], beat.cue
            first, last = (
                2 * round((spans[0].into_beat + time - spans[0].start) * SAMPLE_RATE)
                for time in (spans[0].start, spans[-1].end)
            )
            yield TimedCue(name, text, spans[0].start, spans[-1].end, self.sound.get(name, b"")[first:last])

    def events(self, fps: float) -> Iterator[TimedEvent]:
        for _, shot, start, end, _ in self._spans:
            if not shot.events:
                continue
            ticks = max(1, round((end - start) * _EVENT_RATE))
            for tick in range(1, ticks + 1):
                # A frame shows how things stand at its end, so on average the picture is half a frame ahead.
                time = max(start, start + (end - start) * tick / ticks - 0.5 / fps)
                yield from ((time, event) for event in shot.events((tick - 1) / ticks, tick / ticks))

    def chapters(self) -> Sequence[Timeline]:
        return [self]

    def shorter(self, share: float, fps: float | None) -> str:
        return f"use --fps {max(1, int(fps * share))}" if fps else "choose another format"


@dataclass(frozen=True)
class Film:
    """Chapters, one after another."""

    about: About
    parts: Sequence[Chapter]

    @cached_property
    def canvas(self) -> Canvas:
        return _with_colours(self.parts[0].blank, self)

    @property
    def seconds(self) -> float:
        return sum(chapter.seconds for chapter in self.parts)

    @property
    def stop_count(self) -> int:
        return sum(chapter.stop_count for chapter in self.parts)

    def _starts(self) -> Iterator[tuple[Chapter, float]]:
        return zip(self.parts, accumulate((each.seconds for each in self.parts), initial=0.0), strict=False)

    def count(self, fps: float) -> int:
        return sum(chapter.count(fps) for chapter in self.parts)

    def frames(self, fps: float) -> Iterator[Frame]:
        return (
            each._replace(end=start + each.end) for part, start in self._starts() for each in part.frames(fps)
        )

    def stops(self) -> Iterator[Stop]:
        return (
            each._replace(time=start + each.time) for part, start in self._starts() for each in part.stops()
        )

    def key_paths(self) -> Iterator[Mapping[Shape, KeyPath]]:
        return (each for part in self.parts for each in part.key_paths())

    def cues(self) -> Iterator[TimedCue]:
        for chapter, start in self._starts():
            yield from (cue._replace(start=start + cue.start, end=start + cue.end) for cue in chapter.cues())

    def events(self, fps: float) -> Iterator[TimedEvent]:
        return ((start + time, event) for part, start in self._starts() for time, event in part.events(fps))

    def chapters(self) -> Sequence[Timeline]:
        return self.parts

    def clipped(self, start: float, end: float) -> Film:
        times = ((part, round(start - begins, 6), round(end - begins, 6)) for part, begins in self._starts())
        parts = [
            part.clipped(max(0, first), last)
            for part, first, last in times
            if first < part.seconds and last > 0
        ]
        return replace(self, parts=parts)

    def shorter(self, share: float, fps: float | None) -> str:
        sizes = [chapter.count(fps) if fps else chapter.stop_count for chapter in self.parts]
        fitting = zip(self.parts, accumulate(sizes), strict=True)
        names = [chapter.about.name for chapter, total in fitting if total <= share * sum(sizes)]
        cure = f"take fewer chapters, as in --chapters {','.join(names)}"
        return cure if names else self.parts[0].shorter(share, fps)


def _with_colours(canvas: Canvas, timeline: Timeline) -> Canvas:
    colours: dict[Colour | None, None] = dict.fromkeys(canvas.colours)
    for form in (shape.form for stop in timeline.stops() for shape in stop.drawing):
        colours |= dict.fromkeys((form.fill, form.border) if isinstance(form, Box) else (form.colour,))
    return canvas._replace(colours=tuple(filter(None, colours)))
