"""Speech and notes as one track."""

import heapq
from collections.abc import Iterable, Iterator
from functools import cache
from operator import itemgetter

import numpy as np

from hanoi_render.drawing.timeline import SAMPLE_RATE, Event, TimedCue
from hanoi_render.voice.notes import ATTACK, RING, Note, waves
from hanoi_render.voice.sound import Samples, silence

_LAST_FADE = SAMPLE_RATE // 20
"""Samples. A note that is cut off by the end would click."""


def mixed(cues: Iterable[TimedCue], notes: Iterable[Note], seconds: float) -> Iterator[Samples]:
    """A second at a time, so that a long film takes no more memory than a short one."""
    speech = ((_sample(cue.start), _speech(cue)) for cue in cues)
    music = ((_sample(note.time), _synthesized(note.event) * np.float32(note.gain)) for note in notes)
    coming, total = heapq.merge(speech, music, key=itemgetter(0)), _sample(seconds)
    sound = next(coming, None)
    sounding: list[tuple[int, Samples]] = []
    for start in range(0, total, SAMPLE_RATE):
        end = min(total, start + SAMPLE_RATE)
        while sound and sound[0] < end:
            sounding.append(sound)
            sound = next(coming, None)
        block = np.zeros(end - start, np.float32)
        for first, samples in sounding:
            part = samples[max(0, start - first) : end - first]
            block[max(0, first - start) :][: len(part)] += part
        sounding = [(first, samples) for first, samples in sounding if first + len(samples) > end]
        if total - end < _LAST_FADE:
            block *= np.minimum(1, (total - np.arange(start, end)) / _LAST_FADE)
        yield block


def _sample(time: float) -> int:
    return round(time * SAMPLE_RATE)


def _speech(cue: TimedCue) -> Samples:
    samples = np.frombuffer(cue.sound, np.int16)[: _sample(cue.end - cue.start)]
    return np.asarray(samples / 32768, np.float32)


@cache
def _synthesized(event: Event) -> Samples:
    parts = waves(event)
    samples = silence(max(wave.delay + RING * wave.decay for wave in parts) + 1 / SAMPLE_RATE)
    for delay, hertz, gain, decay in parts:
        t = np.arange(_sample(RING * decay)) / SAMPLE_RATE
        envelope = np.exp(-t / decay) * -np.expm1(-t / ATTACK)
        samples[_sample(delay) :][: len(t)] += gain * envelope * np.sin(2 * np.pi * hertz * t)
    return samples
