"""Remakes docs/pictures: the gallery from its own commands, and a still of each chapter."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from manim import Camera, ManimColor

from hanoi_render import Look, Puzzle, Video
from hanoi_render.export.video.figure import Figure
from hanoi_render.lecture.films import film_of_lecture

DOCS = Path(__file__).resolve().parents[1] / "docs"
PICTURES = DOCS / "pictures"
STILLS = [
    "rules.refused",
    "walkthrough.pattern",
    "plateau.pop",
    "recursion.back",
    "trace.second",
    "counting.closed",
    "iterative.repeat",
    "compare.stack",
    "binary.second",
    "graph.detour",
    "legend.life",
]
"""The cue at whose end each chapter is shown."""

shutil.rmtree(PICTURES, ignore_errors=True)
PICTURES.mkdir()
env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
for command in re.findall(r"^\$ (.+)", (DOCS / "gallery.md").read_text(encoding="utf-8"), re.MULTILINE):
    subprocess.run(command, shell=True, cwd=PICTURES, env=env, check=True)

film = film_of_lecture(Puzzle(4), "", Look(), Video(), None)
for chapter, cue in zip(film.chapters, STILLS, strict=True):
    camera = Camera(pixel_width=960, pixel_height=540, background_color=ManimColor(film.screen.background))
    figure = Figure(film.screen.canvas, camera.frame_width)
    figure.draw(next(beat.rest for beat in chapter.beats if beat.cue.name == cue))
    camera.capture_mobjects([figure])
    camera.get_image().convert("RGB").save(PICTURES / f"chapter-{chapter.name}.png", optimize=True)
