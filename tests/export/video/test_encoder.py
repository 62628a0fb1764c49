from fractions import Fraction

import av
import numpy as np
import pytest

from hanoi_render.export.video.encoder import QUICK_H264, Encoder, QuickEncoder
from hanoi_render.export.video.screen import Screen
from tests.watching import pictures, times

SCREEN = Screen((330, 186), Fraction(5), (18, 22, 33))
BLANK = np.full((186, 330, 4), (*SCREEN.background, 255), np.uint8)


def play(encoder, shots):
    with encoder:
        for pixels, frames in shots:
            encoder.update(pixels, 0, 0)
            for _ in range(frames):
                encoder.emit(1)


def lettering(seed):
    """Strokes in several colours, as hard to encode as text."""
    random, pixels = np.random.default_rng(seed), BLANK.copy()
    for x, y, width, height in random.integers((10, 10, 2, 2), (290, 150, 30, 12), (60, 4)):
        pixels[y : y + height, x : x + width, :3] = random.integers(60, 256, 3)
    return pixels


@pytest.mark.parametrize("threads", [1, 3])
def test_holds_that_are_not_encoded_keep_every_frame_and_spoil_none_that_follow(tmp_path, threads):
    lengths = [1, 19, 20, 21, *[2] * 9, 36, 1, 1, 100, *[3] * 11, 53, 1, 40]
    shots = [(np.roll(lettering(0), 3 * index, axis=1), frames) for index, frames in enumerate(lengths)]
    play(QuickEncoder(path := tmp_path / "x.mp4", SCREEN, threads), shots)
    play(Encoder(plain := tmp_path / "plain.mp4", "mp4", SCREEN, threads, QUICK_H264), shots)
    assert times(path) == pytest.approx(np.arange(sum(lengths)) / 5)
    meant = [pixels[..., :3].astype(int) for pixels, frames in shots for _ in range(frames)]
    ours, theirs = (
        np.array([np.abs(a - b).mean() for a, b in zip(pictures(each), meant, strict=True)])
        for each in (path, plain)
    )
    assert (ours < 1.15 * theirs).all()
    # A decoder may hide a wrong number, so they are read from the slices' headers.
    with av.open(str(path)) as file:
        for index, packet in enumerate(filter(lambda packet: packet.size, file.demux())):
            assert packet.is_keyframe == (index % 40 == 0)
            number = index % 40 % 16
            assert packet.is_keyframe or int.from_bytes(bytes(packet)[5:7]) >> 5 == 0b1001101_0000 + number


def test_a_fade_leaves_no_ghost_in_a_long_film_as_it_does_when_coarsely_encoded(tmp_path):
    ink = lettering(1).astype(float) - BLANK
    fade = [((BLANK + ink * share**2).round().astype(np.uint8), 1) for share in np.linspace(1, 0, 24)]
    path = tmp_path / "x.mp4"

    def ghost(encoder):
        play(encoder, [*fade, (BLANK, 5)])
        *_, last = pictures(path)
        return np.count_nonzero(np.abs(last.astype(int) - np.median(last, axis=(0, 1))).max(axis=2) > 2)

    coarse = ghost(Encoder(path, "mp4", SCREEN, 1, QUICK_H264 | {"qp": "24"}))
    assert ghost(QuickEncoder(path, SCREEN, 1)) < 0.002 * 330 * 186 < coarse / 5
