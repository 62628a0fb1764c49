"""Sound files to read, and measures that owe nothing to the code under test."""

import av
import numpy as np

from hanoi_render.drawing.timeline import SAMPLE_RATE as RATE


def samples(clip):
    return np.frombuffer(clip, np.int16) / 32768


def seconds(clip):
    return len(clip) / 2 / RATE


def decibels(amplitude):
    return 20 * np.log10(np.maximum(amplitude, 1e-9))


def levels(clip):
    """Decibels in each 10 ms."""
    wave = samples(clip)
    return decibels(wave[: len(wave) // 480 * 480].reshape(-1, 480).std(axis=1))


def loudness(clip):
    """LUFS, by FFmpeg's meter."""
    graph = av.filter.Graph()
    source = graph.add_abuffer(sample_rate=RATE, format="s16", layout="mono")
    graph.link_nodes(source, graph.add("ebur128", "metadata=1"), graph.add("abuffersink")).configure()
    frame = av.AudioFrame.from_ndarray(np.frombuffer(clip, np.int16)[None], "s16", "mono")
    frame.sample_rate = RATE
    graph.push(frame)
    graph.push(None)
    readings = {}
    while True:
        try:
            readings |= graph.pull().metadata
        except EOFError:
            return float(readings["lavfi.r128.I"])


def tone(length=1.0, volume=0.3, rate=RATE):
    return volume * np.sin(2 * np.pi * 440 * np.arange(round(length * rate)) / rate)


def write(path, wave, rate=RATE, layout="mono", codec="pcm_s16le"):
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, rate, layout=layout)
        channels = np.tile(wave.astype(np.float32), (stream.layout.nb_channels, 1))
        frame = av.AudioFrame.from_ndarray(channels.T.reshape(1, -1).copy(), "flt", layout)
        frame.sample_rate, frame.pts = rate, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])


def read(path):
    with av.open(str(path)) as file:
        return np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])
