"""Plays drawings in a Manim scene, frame for frame."""

from collections.abc import Iterable
from itertools import chain, repeat

from manim import Camera, ManimColor, Scene

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.drawing.theme import Colour
from hanoi_render.export.video.figure import DrawingMobject, Redraw
from hanoi_render.export.video.screen import Screen


def play_drawings(scene: Scene, screen: Screen, drawings: Iterable[tuple[Drawing, int]], frames: int) -> None:
    """Each drawing comes with the number of frames that it lasts, and `frames` is their sum."""
    set_background(scene, screen.background)
    camera, (width, height) = _camera(scene), screen.size
    figure = DrawingMobject(screen.size, min(camera.frame_width, camera.frame_height * width / height))
    scene.add(figure)
    # Manim rounds an animation's frames up, so this asks for half a frame less.
    scene.play(
        Redraw(figure, _Reader(drawings, frames).at), run_time=max(1, frames - 0.5) / float(screen.fps)
    )


def set_background(scene: Scene, colour: Colour) -> None:
    _camera(scene).background_color = ManimColor(colour)


class _Reader:
    """Hands out the drawings in order, by Manim's clock."""

    def __init__(self, drawings: Iterable[tuple[Drawing, int]], frames: int) -> None:
        self._frames, self._read = frames, 0
        self._drawings = chain.from_iterable(repeat(drawing, count) for drawing, count in drawings)
        self._current: Drawing = ()

    def at(self, alpha: float) -> Drawing:
        while self._read <= min(self._frames - 1, round(alpha * (self._frames - 0.5))):
            self._current, self._read = next(self._drawings), self._read + 1
        return self._current


def _camera(scene: Scene) -> Camera:
    camera = scene.renderer.camera
    assert isinstance(camera, Camera), "these scenes need the Cairo renderer"
    return camera
