"""What events sound like: a marimba's notes, as sums of fading sine waves. It needs no extra.

A video's mixer and a page's script are both given these numbers, and only add the waves up.
"""

import math
from bisect import bisect
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi_render.drawing.timeline import Event, TimedEvent

ATTACK = 0.002
"""Seconds: the time constant with which a wave sets in. A sudden start would click."""
RING = 7
"""For how many of its decay times a wave is played. By then it has fallen by 60 dB."""
CLOSEST = {"landing": 0.11, "refusal": 0.3, "finish": 1.0}
"""Seconds between two events of a kind, at least."""

_LEVEL = 0.17
"""Of a lone note, with full scale at 1."""
_UNDER_SPEECH = 0.32
_UNHURRIED = 0.45
"""Seconds. A note that follows another sooner is softer, so that a quick passage is no louder."""
_TOP = 880
"""Hertz, of the smallest size."""
_SCALE = (0, 3, 5, 7, 10)
"""Semitones down from the top: sol, mi, re, do, la. No two notes of a pentatonic scale clash."""
_ON_THE_SCALE, _LARGEST = 16, 64
"""Three octaves. The scale would soon pass out of hearing, so the larger sizes divide one more evenly."""
_BAR = {
    1: (1, 1),
    2: (0.1, 0.6),
    3: (0, 0),
    4: (0.2, 0.25),
    6: (0, 0),
    8: (0, 0),
    10: (0.04, 0.08),
    12: (0, 0),
}
"""Each harmonic's gain and its share of the decay time. A marimba's bars are tuned to 1, 4 and 10."""
_SMALL_SPEAKER = 700, 800
"""Hertz: below which a phone gives little, and round which a lower note's harmonics are therefore raised."""


class Wave(NamedTuple):
    """gain × sin(2π × hertz × t) × exp(−t / decay) × (1 − exp(−t / ATTACK)), where t is 0 after `delay`."""

    delay: float
    hertz: float
    gain: float
    decay: float


class Note(NamedTuple):
    time: float
    event: Event
    gain: float


def pitch(size: int) -> float:
    """In hertz. It depends on nothing else, so a tune is the same wherever it comes back."""
    octaves, step = divmod(min(size, _ON_THE_SCALE) - 1, len(_SCALE))
    beyond = max(0, size - _ON_THE_SCALE) / (_LARGEST - _ON_THE_SCALE)
    return _TOP * math.pow(2, -octaves - _SCALE[step] / 12 - beyond)


def waves(event: Event) -> list[Wave]:
    match event.kind:
        case "landing":
            return list(_struck(pitch(event.size)))
        case "refusal":  # Two damped knocks that fall by a tritone, both off the scale.
            return [*_struck(392, ring=0.2), *_struck(277, delay=0.15, ring=0.3)]
        case "finish":  # After the last landing, the scale's own chord, spread upwards.
            chord = enumerate((pitch(4), pitch(2), pitch(1), 2 * pitch(4)))
            return [wave for at, hertz in chord for wave in _struck(hertz, 0.32 + 0.09 * at, 0.45, 1.7)]


def _struck(hertz: float, delay: float = 0, gain: float = 1, ring: float = 1) -> Iterator[Wave]:
    decay, (lowest, best) = ring * 0.2 * (_TOP / hertz) ** 0.3, _SMALL_SPEAKER
    lack = min(1, max(0, math.log2(lowest / hertz)))
    harmonics = []
    for number, (own, share) in _BAR.items():
        raised = 0.55 * lack * math.exp(-2 * math.log2(number * hertz / best) ** 2) if number > 1 else 0
        if own + raised > 0.02:
            harmonics.append((number, own + raised, (own * share + raised * 0.7) / (own + raised)))
    level = gain * _LEVEL / math.hypot(*(strength for _, strength, _ in harmonics))
    for number, strength, share in harmonics:
        yield Wave(delay, round(number * hertz, 2), round(level * strength, 4), round(decay * share, 3))


def score(events: Iterable[TimedEvent], spoken: bool) -> list[Note]:
    """The notes in order. Of events that crowd each other, the larger is heard."""
    kept: dict[str, list[TimedEvent]] = {kind: [] for kind in CLOSEST}
    for time, event in sorted(events, key=lambda timed: -timed[1].size):
        row = kept[event.kind]
        place = bisect(row, (time, event))
        if all(abs(time - other) >= CLOSEST[event.kind] for other, _ in row[max(0, place - 1) : place + 1]):
            row.insert(place, (time, event))
    notes = []
    for row in kept.values():
        before = -math.inf
        for time, event in row:
            gain = math.sqrt(min(1, (time - before) / _UNHURRIED)) * (_UNDER_SPEECH if spoken else 1)
            notes.append(Note(time, event, round(gain, 2)))
            before = time
    return sorted(notes)
