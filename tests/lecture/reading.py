"""Reads a chapter's pictures as a viewer would: by where the shapes are."""

from pathlib import Path

from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.shapes import Artwork, Box, Text
from hanoi_render.lecture.films import lecture_film

JAVA = Path(__file__).with_name("Towers.java")
"""As a textbook has it: with long names, the spare peg last, and a counter."""


def stops_of(chapter, puzzle=None, code=None):
    """For each cue, the drawings at which it pauses."""
    film = lecture_film(
        puzzle or Puzzle(3), chapter, Look(size=(1920, 1080), code=code), Video(captions=False)
    )
    return {
        beat.cue.name: [*(shot.draw(1) for shot in beat.shots if shot.stop), beat.rest]
        for beat in film.chapters()[0].beats
    }


def keyed(drawing, word, form=Box | Artwork):
    return [shape for shape in drawing if shape.key.startswith(f"{word} ") and isinstance(shape.form, form)]


def board_in(drawing):
    """The disks on each peg from the bottom up, numbered by their widths."""
    pegs, disks = sorted(shape.bounds.x for shape in keyed(drawing, "peg")), keyed(drawing, "disk")
    widths = sorted(shape.bounds.width for shape in disks)
    lowest_first = sorted(disks, key=lambda shape: -shape.y)
    return tuple(
        tuple(widths.index(shape.bounds.width) + 1 for shape in lowest_first if abs(shape.bounds.x - x) < 2)
        for x in pegs
    )


def line_at(drawing, y, left=0):
    """The text at one height, from left to right."""
    texts = [shape for shape in drawing if isinstance(shape.form, Text) and shape.x >= left]
    row = sorted((shape for shape in texts if shape.bounds.top < y < shape.bounds.bottom), key=lambda s: s.x)
    return "".join(shape.form.text for shape in row)
