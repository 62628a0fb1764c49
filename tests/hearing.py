"""Finds notes in samples, by measures that owe nothing to the code that made them."""

import numpy as np

HERTZ = {1: 880, 2: 740, 3: 659.3, 4: 587.3, 5: 493.9, 6: 440}
"""A5, F♯5, E5, D5, B4 and A4."""


def ruler(moves):
    """The disk of each move of the classic solution."""
    return [(number & -number).bit_length() for number in range(1, moves + 1)]


def strongest(samples, rate):
    """In hertz."""
    return np.abs(np.fft.rfft(samples * np.hanning(len(samples)), rate)).argmax()


def notes_heard(samples, rate):
    """The time and the pitch of each sudden rise in level."""
    block = rate // 200
    peaks = np.abs(samples[: len(samples) // block * block]).reshape(-1, block).max(axis=1)
    found = []
    for index in range(4, len(peaks) - 2):
        rises = peaks[index] > 0.005 + 1.5 * peaks[index - 4 : index - 1].max()
        if rises and not (found and index * block / rate < found[-1][0] + 0.06):
            found.append((index * block / rate, strongest(samples[index * block :][: rate // 12], rate)))
    return found
