"""What a worker needs to know about the video that it makes."""

from fractions import Fraction
from typing import NamedTuple

from hanoi_render.drawing.theme import Colour


class Screen(NamedTuple):
    size: tuple[int, int]
    fps: Fraction
    background: Colour


class SegmentJob(NamedTuple):
    container: str
    screen: Screen
    threads: int
    quick: bool
    frames: int
