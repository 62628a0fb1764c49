"""Decodes videos as a player does."""

import re

import av
import numpy as np


def pictures(path):
    """Each frame in RGB, converted by the colour matrix that the stream names."""
    with av.open(str(path)) as file:
        for frame in file.decode(video=0):
            yield frame.to_ndarray(format="rgb24", interpolation="BICUBIC")


def times(path):
    with av.open(str(path)) as file:
        return [frame.time for frame in file.decode(video=0)]


def sound(path):
    """The samples, from -1 to 1, and their rate."""
    with av.open(str(path)) as file:
        frames = list(file.decode(audio=0))
    return np.concatenate([frame.to_ndarray()[0] for frame in frames]), frames[0].sample_rate


def subtitles(path):
    """(start, end, text) of each entry in a .srt or .vtt file."""
    clock = r"(\d\d):(\d\d):(\d\d)[.,](\d{3})"
    found = re.findall(rf"{clock} --> {clock}\n((?:.+\n)+)", path.read_text(encoding="utf-8"))
    scale = 3600, 60, 1, 0.001
    return [
        (np.dot([*map(int, row[:4])], scale), np.dot([*map(int, row[4:8])], scale), row[8].strip())
        for row in found
    ]
