"""The bases for scenes that plain `manim` renders."""

import math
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
from hanoi_render.support.applicability import flags_of, restrict
from hanoi_render.views.look import Look


class HanoiScene(Scene):
    """A scene on the background of its `look`, whose sounds stay when it comes from Manim's cache."""

    look = Look()

    def setup(self) -> None:
        set_background(self, load_theme(self.look.theme, "dark").background)

    def play(self, *animations: Any, **options: Any) -> None:
        renderer, start = self.renderer, self.time
        super().play(*animations, **options)
        if renderer.skip_animations and renderer.animations_hashes[-1]:
            # It came from the cache. Manim would now drop sounds, and its clock would miss the whole frames.
            step = 1 / config.frame_rate
            frames = (int if self.is_current_animation_frozen_frame() else math.ceil)(self.duration / step)
            renderer.skip_animations, renderer.time = False, start + frames * step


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
        restrict(["lecture"], flags_of(look))
        film = lecture_film(self.puzzle, self.chapters, look, Video(script=self.script))
        screen = Screen(film.canvas.size, Fraction(fps), film.canvas.background)
        play_drawings(self, screen, at_constant_rate(film, fps), video_frames(film, fps))
