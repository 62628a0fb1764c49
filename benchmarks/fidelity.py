"""How near a finished video is to the stock renderer's frames, and how long encoding them alone takes."""

import math
import time

import av
import numpy as np
from manim import CairoRenderer, tempconfig

from hanoi_render.drawing.timeline import at_constant_rate, video_frames
from hanoi_render.export.video.encoder import Encoder
from hanoi_render.export.video.worker import FilmScene, settings


def psnr(film, screen, path):
    """In dB, over the RGB values of all frames; and of the worst frame."""
    errors = []

    class Comparing(CairoRenderer):
        def add_frame(self, frame, num_frames=1):
            for _ in range(num_frames):
                decoded = next(frames).to_ndarray(format="rgb24", interpolation=exact)
                errors.append(np.square(decoded.astype(np.float32) - frame[..., :3]).mean())

    flags = av.video.reformatter.Interpolation
    exact = flags.BICUBIC | flags.ACCURATE_RND | flags.FULL_CHR_H_INT
    with av.open(str(path)) as file, tempconfig(settings(screen)):
        frames = file.decode(video=0)
        FilmScene(
            Comparing(), screen, at_constant_rate(film, screen.fps), video_frames(film, screen.fps)
        ).render()
    return [10 * math.log10(255**2 / error) for error in (np.mean(errors), max(errors))]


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
