"""Samples: brought to one rate, trimmed, and levelled so that every cue is as loud as the next."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import av
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from hanoi_render.drawing.timeline import SAMPLE_RATE

Samples = NDArray[np.float32]
"""Mono, at SAMPLE_RATE, with full scale at 1."""

_BLOCK = SAMPLE_RATE // 100
_LEVEL = 10 ** (-20 / 20)
_CEILING = 10 ** (-4 / 20)
"""AAC and Opus overshoot the peaks that they are given."""
_SILENT = 10 ** (-66 / 20)
_EDGE, _PAUSE = 10 ** (-32 / 20), 10 ** (-15 / 20)
"""Relative to the speech: what may be cut from the ends, and what does not count towards its level."""
_MARGIN = 6
"""Blocks kept around the speech, as an f or an s starts below any threshold."""


def resampled(frames: Iterable[av.AudioFrame]) -> Samples:
    def converted() -> Iterator[av.AudioFrame]:
        # Files that were joined end to end can change their format half way.
        for _, run in groupby(frames, lambda frame: (frame.format.name, frame.layout.name, frame.rate)):
            resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE)
            for frame in run:
                yield from resampler.resample(frame)
            yield from resampler.resample(None)

    parts = [frame.to_ndarray()[0] for frame in converted()]
    return np.nan_to_num(np.concatenate([silence(0), *parts], dtype=np.float32), posinf=0, neginf=0)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


def trimmed(samples: Samples) -> Samples:
    """Without the silence at either end. Nothing is left if there is only silence."""
    if len(samples) < _BLOCK:
        return silence(0)
    samples = samples - samples.mean()  # Cheap microphones add a constant, which would pass for sound.
    levels = _levels(samples)
    if levels.max() < _SILENT:
        return silence(0)
    heard = np.flatnonzero(levels > _speech_level(levels) * _EDGE)
    kept: Samples = samples[max(0, heard[0] - _MARGIN) * _BLOCK : (heard[-1] + 1 + _MARGIN) * _BLOCK]
    fade = np.linspace(0, 1, _BLOCK // 2, dtype=np.float32)  # A cut in the middle of a wave clicks.
    kept[: len(fade)] *= fade
    kept[-len(fade) :] *= fade[::-1]
    return kept


def levelled(samples: Samples) -> Samples:
    """Trimmed speech at the common level, turned down only around the peaks that would pass the ceiling."""
    samples = samples * np.float32(_LEVEL / _speech_level(_levels(samples)))
    allowed = _CEILING / np.maximum(np.abs(_blocks(samples)).max(axis=1), _CEILING)
    # The least of five, then the mean of three: smooth, and never above what a block or its neighbours allow.
    least = sliding_window_view(np.pad(allowed, 3, mode="edge"), 5).min(axis=1)
    gains = sliding_window_view(least, 3).mean(axis=1)
    curve = np.interp(np.arange(len(samples)), (np.arange(len(gains)) + 0.5) * _BLOCK, gains)
    return np.asarray(samples * curve, np.float32)


def clip(samples: Samples) -> bytes:
    return np.rint(samples * 32767).astype(np.int16).tobytes()


def _blocks(samples: Samples) -> Samples:
    return np.pad(samples, (0, -len(samples) % _BLOCK)).reshape(-1, _BLOCK)


def _levels(samples: Samples) -> NDArray[np.float64]:
    return np.asarray(_blocks(samples).std(axis=1, dtype=np.float64))


def _speech_level(levels: NDArray[np.float64]) -> float:
    """The root mean square, leaving out the pauses, and a click or a knock that is far above the rest."""
    loud = np.sort(levels)[-min(10, 1 + len(levels) // 10)] or levels.max()
    speech = np.minimum(levels[levels > loud * _PAUSE], 2 * loud)
    return float(np.sqrt(np.mean(speech**2)))
