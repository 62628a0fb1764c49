"""The Manim scenes: one that films takes, and the bases for scenes that plain `manim` renders."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from manim import Camera, ManimColor, Scene, config

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.drawing.theme import Colour, load_theme
from hanoi_render.export.video.figure import Figure, Redraw
from hanoi_render.lecture.films import film_of_lecture
from hanoi_render.lecture.settings import Video
from hanoi_render.lecture.storyboard import Screen, Take
from hanoi_render.puzzle import Puzzle
from hanoi_render.views.look import Look


class HanoiScene(Scene):
    """A scene on the background of its `look`."""

    look = Look()

    def setup(self) -> None:
        _set_background(self, load_theme(self.look.theme, "dark").background)


class ChapterScene(HanoiScene):
    """Chapters of the lecture. Set `chapters` (none: all), `puzzle`, `look` and `script` in a subclass."""

    chapters = ""
    puzzle = Puzzle(3)
    script: str | Path | None = None

    def construct(self) -> None:
        film = film_of_lecture(
            self.puzzle, self.chapters, self.look, Video(script=self.script), config.frame_rate
        )
        perform(self, film.screen, (take for chapter in film.chapters for take in chapter.takes()))


def perform(scene: Scene, screen: Screen, takes: Iterable[Take]) -> None:
    """Plays takes in a scene, frame for frame."""
    _set_background(scene, screen.background)
    camera = _camera(scene)
    figure = Figure(
        screen.canvas, min(camera.frame_width, camera.frame_height * screen.canvas[0] / screen.canvas[1])
    )
    scene.add(figure)
    for take in takes:
        # Manim rounds a wait's frames down and an animation's up, so each asks for half a frame off.
        if take.held:
            (drawing,) = take.drawings
            figure.draw(drawing)
            scene.wait((take.frames + 0.5) / float(screen.fps), frozen_frame=True)
        else:
            scene.play(
                Redraw(figure, _Reader(take).at), run_time=max(1, take.frames - 0.5) / float(screen.fps)
            )


class _Reader:
    """Hands out a take's drawings in order, by Manim's clock."""

    def __init__(self, take: Take) -> None:
        self._frames, self._read = take.frames, 0
        self._drawings: Iterator[Drawing] = iter(take.drawings)
        self._current: Drawing = ()

    def at(self, alpha: float) -> Drawing:
        while self._read <= min(self._frames - 1, round(alpha * (self._frames - 0.5))):
            self._current, self._read = next(self._drawings), self._read + 1
        return self._current


def _camera(scene: Scene) -> Camera:
    camera = scene.renderer.camera
    assert isinstance(camera, Camera), "these scenes need the Cairo renderer"
    return camera


def _set_background(scene: Scene, colour: Colour) -> None:
    _camera(scene).background_color = ManimColor(colour)
