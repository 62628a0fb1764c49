"""The bases for scenes that plain `manim` renders."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from manim import Scene, config

from hanoi_render.drawing.theme import load_theme
from hanoi_render.drawing.timeline import at_constant_rate, video_frames
from hanoi_render.export.video.figure import BitmapCamera
from hanoi_render.export.video.playing import play_drawings, set_background
from hanoi_render.export.video.screen import Screen
from hanoi_render.lecture.films import lecture_film
from hanoi_render.lecture.settings import Video
from hanoi_render.puzzle import Puzzle
from hanoi_render.views.look import Look


class HanoiScene(Scene):
    """A scene on the background of its `look`."""

    look = Look()

    def setup(self) -> None:
        set_background(self, load_theme(self.look.theme, "dark").background)


class ChapterScene(HanoiScene):
    """Chapters of the lecture. Set `chapters` (none: all), `puzzle`, `look` and `script` in a subclass."""

    chapters = ""
    puzzle = Puzzle(3)
    script: str | Path | None = None

    def __init__(
        self, renderer: Any = None, camera_class: Any = BitmapCamera, *args: Any, **options: Any
    ) -> None:
        super().__init__(renderer, camera_class, *args, **options)

    def construct(self) -> None:
        # Manim's cache cannot see what the drawings will be, so it would serve an old video for a new script.
        config.disable_caching = True
        look, fps = replace(self.look, size=(config.pixel_width, config.pixel_height)), config.frame_rate
        film = lecture_film(self.puzzle, self.chapters, look, Video(script=self.script))
        screen = Screen(film.canvas.size, Fraction(fps), film.canvas.background)
        play_drawings(self, screen, at_constant_rate(film, fps), video_frames(film, fps))
