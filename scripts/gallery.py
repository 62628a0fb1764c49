"""Remakes docs/pictures: the gallery from its own commands, and a still of each chapter."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from hanoi_render import Look, Puzzle, Video
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.films import lecture_film

DOCS = Path(__file__).resolve().parents[1] / "docs"
PICTURES = DOCS / "pictures"
STILLS = [
    "rules.temple",
    "walkthrough.ruler",
    "plateau.pop",
    "recursion.climb",
    "trace.deeper",
    "mistakes.endless",
    "counting.closed",
    "shortest.inequality",
    "iterative.other_way",
    "compare.turn",
    "binary.repeat",
    "graph.grow",
    "legend.life",
    "pegs.layers",
]
"""The cue at whose end each chapter is shown."""

shutil.rmtree(PICTURES, ignore_errors=True)
PICTURES.mkdir()
env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
for command in re.findall(r"^\$ (.+)", (DOCS / "gallery.md").read_text(encoding="utf-8"), re.MULTILINE):
    subprocess.run(command, shell=True, cwd=PICTURES, env=env, check=True)

film = lecture_film(Puzzle(3), "", Look(size=(960, 540)), Video(), vary_disks=True)
for chapter, cue in zip(film.chapters(), STILLS, strict=True):
    drawing = next(beat.rest for beat in chapter.beats if beat.cue.name == cue)
    ColourPainter(film.canvas).paint(drawing).save(
        PICTURES / f"chapter-{chapter.about.name}.png", optimize=True
    )
