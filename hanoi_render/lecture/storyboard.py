"""A film as data: chapters of beats, each beat a cue and the shots that go with it."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, Protocol

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.drawing.theme import Colour

_CHINESE = re.compile("[\u3400-\u9fff]")
LETTERS_A_SECOND, CHARACTERS_A_SECOND = 19, 7
BREATH = 0.45
"""Seconds of stillness after a beat's speech or motion."""


class Cue(NamedTuple):
    """One line of the script."""

    name: str
    text: str
    marked: str
    """The text with each peg's name in ⟦brackets⟧, so that a voice can tell peg A from the word."""

    @property
    def seconds(self) -> float:
        """One second, and the time that it takes to read."""
        chinese = len(_CHINESE.findall(self.text))
        return 1 + chinese / CHARACTERS_A_SECOND + (len(self.text) - chinese) / LETTERS_A_SECOND


class Shot(NamedTuple):
    seconds: float
    draw: Callable[[float], Drawing]
    """The drawing at a time from 0 to 1."""


class Take(NamedTuple):
    """A stretch of frames: a drawing for each, or one drawing alone that is held."""

    frames: int
    drawings: Iterable[Drawing]
    held: bool = False


class TimedCue(NamedTuple):
    cue: Cue
    start: int
    end: int


@dataclass
class Beat:
    cue: Cue
    rest: Drawing
    """What stays on screen once the shots are over."""
    shots: list[Shot] = field(default_factory=list)
    pause: float = 0
    """Seconds more to stay at the end."""

    def frames(self, fps: Fraction, speech: Mapping[str, float]) -> int:
        moving = sum(_frames(shot.seconds, fps) for shot in self.shots)
        said = max(self.cue.seconds, speech.get(self.cue.name, 0) + BREATH)
        return max(moving + _frames(BREATH, fps), _frames(said, fps)) + round(self.pause * fps)


class Chapter(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def frames(self) -> int: ...

    def cues(self) -> Iterator[TimedCue]: ...

    def takes(self) -> Iterator[Take]: ...


@dataclass(frozen=True)
class Scripted:
    """A chapter made of beats."""

    name: str
    title: str
    beats: Sequence[Beat]
    fps: Fraction
    speech: Mapping[str, float] = field(default_factory=dict)
    """How long each cue takes to say, by name. The picture waits for the voice."""

    @property
    def frames(self) -> int:
        return sum(beat.frames(self.fps, self.speech) for beat in self.beats)

    def cues(self) -> Iterator[TimedCue]:
        start = 0
        for beat in self.beats:
            end = start + beat.frames(self.fps, self.speech)
            yield TimedCue(beat.cue, start, end)
            start = end

    def takes(self) -> Iterator[Take]:
        for beat in self.beats:
            left = beat.frames(self.fps, self.speech)
            for shot in beat.shots:
                count = _frames(shot.seconds, self.fps)
                left -= count
                yield Take(count, map(shot.draw, [(index + 1) / count for index in range(count)]))
            if left:
                yield Take(left, [beat.rest], held=True)


class Screen(NamedTuple):
    canvas: tuple[int, int]
    """The size in which the shapes are drawn. It is scaled to fit `size`, and centred."""
    size: tuple[int, int]
    fps: Fraction
    background: Colour


class Film(NamedTuple):
    title: str
    lang: str
    screen: Screen
    chapters: Sequence[Chapter]
    sound: Mapping[str, bytes] = {}
    """The speech of each cue, by name, in the voice package's sample format."""

    @property
    def frames(self) -> int:
        return sum(chapter.frames for chapter in self.chapters)

    def marks(self) -> Iterator[tuple[Chapter, int]]:
        """Each chapter with its first frame."""
        start = 0
        for chapter in self.chapters:
            yield chapter, start
            start += chapter.frames

    def cues(self) -> Iterator[TimedCue]:
        for chapter, first in self.marks():
            yield from (TimedCue(cue, first + start, first + end) for cue, start, end in chapter.cues())


def _frames(seconds: float, fps: Fraction) -> int:
    return max(1, math.ceil(seconds * fps - 1e-6))
