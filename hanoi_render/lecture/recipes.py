"""Sums up all that a film is made from, so that the cache can know a segment without drawing it."""

import hashlib
import os
from dataclasses import replace
from pathlib import Path

from hanoi_render.lecture.timelines import Film
from hanoi_render.views.look import Look


def with_inputs(film: Film, look: Look, inputs: object) -> Film:
    """Adds to each chapter's origin. `inputs` is all else that it was given; None if that has no summary.

    The spoken lines are left out: each shows only in its own beat, whose recipe has it.
    """
    assert film.about.words
    spoken = {f"script.{beat.cue.name}" for chapter in film.parts for beat in chapter.beats}
    labels = sorted(each for each in film.about.words.reworded.items() if each[0] not in spoken)
    look = replace(look, script=None)
    names = [each for each in vars(look).values() if isinstance(each, str | Path)]
    files = [hashlib.sha256(Path(name).read_bytes()).digest() for name in filter(os.path.isfile, names)]
    whole = digest(look, labels, inputs, files)
    parts = [
        replace(each, origin=digest(whole, each.origin) if each.origin and inputs else "")
        for each in film.parts
    ]
    return replace(film, parts=parts)


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()
