from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.drawing.timeline import Event, TimedCue
from hanoi_render.voice import sound, synthesized
from hanoi_render.voice.mixing import mixed
from hanoi_render.voice.notes import score
from tests.hearing import ruler, strongest
from tests.voice.sounds import RATE, loudness

EVENTS = st.sampled_from([Event("refusal"), Event("finish")]) | st.builds(
    Event, st.just("landing"), st.integers(1, 64)
)


def played(events, seconds, cues=(), spoken=False):
    return np.concatenate(list(mixed(cues, score(events, spoken), seconds)))


def test_each_of_64_disks_is_lower_than_the_last_and_can_be_heard_on_a_phone():
    notes = [played([(0, Event("landing", disk))], 1) for disk in range(1, 65)]
    spectra = [np.abs(np.fft.rfft(note * np.hanning(RATE), 4 * RATE)) for note in notes]
    pitches = [spectrum.argmax() / 4 for spectrum in spectra]
    assert all(low < high for high, low in pairwise(pitches)) and pitches[-1] > 50
    semitones = 12 * np.log2(np.array(pitches[:16]) / 440)
    assert semitones == pytest.approx(np.round(semitones), abs=0.05)
    assert set(np.round(semitones) % 12) == {0, 2, 5, 7, 9}  # A, B, D, E and F♯.
    hertz = np.arange(RATE // 2 + 1)
    speaker = hertz**4 / np.hypot(hertz**4, 600**4)  # It falls by 24 dB an octave below 600 Hz.
    on_a_phone = [np.linalg.norm(np.fft.rfft(note) * speaker) for note in notes]
    assert min(on_a_phone) > 0.4 * max(on_a_phone)


def test_a_refusal_falls_and_a_finish_rises():
    refusal, finish = (played([(0, Event(kind))], 1) for kind in ("refusal", "finish"))
    assert strongest(refusal[:4000], RATE) > 1.3 * strongest(refusal[8000:12000], RATE)
    assert 1.9 * strongest(finish[15500:19500], RATE) < strongest(finish[28500:32500], RATE)


@given(st.lists(st.tuples(st.floats(0, 1.5), EVENTS), max_size=60), st.booleans())
def test_nothing_clips_even_under_the_loudest_speech(events, spoken):
    loudest = sound.clip(np.full(2 * RATE, 10 ** (-4 / 20)))
    cues = [TimedCue("", "", 0, 2, loudest)] if spoken else []
    samples = played(events, 2, cues, spoken)
    assert np.abs(samples).max() < 0.9 and abs(samples[-1]) < 0.001


@pytest.mark.slow
def test_notes_stay_well_under_speech_at_any_pace():
    speech = synthesized({"line": "The smallest disk moves on every other turn."}, "en", None)["line"]
    for pace in (1.3, 0.4, 0.12, 0.01):
        events = [(pace * at, Event("landing", disk)) for at, disk in enumerate(ruler(int(6 / pace)))]
        assert -22 < loudness(sound.clip(played(events, 6, spoken=True))) - loudness(speech) < -12
