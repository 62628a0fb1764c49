"""How near a finished video is to the frames that were drawn, and how long encoding them alone takes."""

import math
import time
from typing import NamedTuple

import av
import numpy as np
from av.video.reformatter import Interpolation
from manim import tempconfig
from numpy.lib.stride_tricks import sliding_window_view

from hanoi_render.drawing.timeline import at_constant_rate, video_frames
from hanoi_render.export.video.clock import segments
from hanoi_render.export.video.encoder import Encoder
from hanoi_render.export.video.renderer import FastRenderer
from hanoi_render.export.video.worker import FilmScene, settings

EXACT = Interpolation.BICUBIC | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INT
BLOCK = 8


class Fidelity(NamedTuple):
    psnr: float
    """In dB, over the RGB values of all frames."""
    worst_psnr: float
    blotches: int
    """Pixels of the background that are two levels or more off, in the frame that has most."""


class Comparer:
    """Takes the encoder's place, and compares each frame that is drawn with the next one of a video."""

    def __init__(self, screen, decoded, every):
        self.drawn = np.zeros((*screen.size[::-1], 4), np.uint8)
        self.background = np.array([*screen.background, 255], np.uint8).view(np.uint32)[0]
        self.decoded, self.every = enumerate(decoded), every
        self.errors, self.blotches = [], []

    def update(self, pixels, left, top):
        self.drawn[top:, left:][: pixels.shape[0], : pixels.shape[1]] = pixels

    def emit(self, frames):
        for _ in range(frames):
            number, frame = next(self.decoded)
            if number % self.every == 0:
                self.compare(
                    frame.to_ndarray(format="rgb24", interpolation=EXACT, threads=1).astype(np.int16)
                )

    def compare(self, seen):
        self.errors.append(np.square(seen - self.drawn[..., :3], dtype=np.float32).mean())
        # Every codec blurs the edges of things, so only what lies two blocks away counts as background.
        inked = self.drawn.view(np.uint32)[..., 0] != self.background
        blocks = (
            inked.reshape(-1, BLOCK, inked.shape[1]).any(1).reshape(len(inked) // BLOCK, -1, BLOCK).any(2)
        )
        clear = ~sliding_window_view(np.pad(blocks, 2), (5, 5)).any(axis=(2, 3))
        # YUV cannot hold every colour, so the background is taken as it usually comes out.
        off = np.abs(seen - np.median(seen[::BLOCK, ::BLOCK][clear], axis=0).astype(np.int16)) >= 2
        anywhere = off[..., 0] | off[..., 1] | off[..., 2]
        self.blotches.append(np.count_nonzero(anywhere & clear.repeat(BLOCK, 0).repeat(BLOCK, 1)))


def fidelity(film, screen, path, every=1):
    with av.open(str(path)) as file, tempconfig(settings(screen)):
        comparer, fps = Comparer(screen, file.decode(video=0), every), float(screen.fps)
        for part in segments(film):
            FilmScene(
                FastRenderer(comparer), screen, at_constant_rate(part, fps), video_frames(part, fps)
            ).render()
    errors = np.mean(comparer.errors), max(comparer.errors)
    return Fidelity(*(10 * math.log10(255**2 / error) for error in errors), max(comparer.blotches))


def encoding_seconds(screen, path, threads):
    """The time for the product's encoder to take the video's frames, already drawn and converted."""
    with av.open(str(path)) as file:
        frames = list(file.decode(video=0))
    start = time.perf_counter()
    with Encoder(path.with_stem("again"), "mp4", screen, threads) as encoder:
        for frame in frames:
            frame.pict_type = av.video.frame.PictureType.NONE
            encoder.frame = frame
            encoder.emit(1)
    return time.perf_counter() - start
