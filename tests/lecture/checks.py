"""Walks a film shot by shot."""

from itertools import combinations
from statistics import fmean

from hanoi_render.drawing.shapes import Box, Rect, Text
from tests.seeing import layout_faults

SEEN = 0.3
"""The least opacity at which something counts as being there."""


def faults_in(film, steps=0):
    """In every picture that is held, at a stop or in a wait; and so many times a second while things move."""
    canvas, found = film.canvas, set()
    for chapter in film.chapters():
        held = {}
        for beat in chapter.beats:
            shots = [shot for shot in beat.shots if shot.stop or (shot.still and shot.seconds)]
            held |= dict.fromkeys([beat.rest, *(shot.draw(1) for shot in shots)], beat.cue.name)
            for shot in (shot for shot in beat.shots if steps and shot.seconds and not shot.still):
                count = round(shot.seconds * steps) or 1
                for step in range(count):
                    drawing = shot.draw((step + 0.55) / count)
                    found |= {
                        f"{beat.cue.name}, moving: {fault}" for fault in collisions(drawing, canvas.size)
                    }
        for drawing, name in held.items():
            faults = layout_faults(drawing, canvas.size, min(canvas.size) / 39, canvas.background)
            found |= {f"{name}: {fault}" for fault in (*faults, *too_small_for_a_phone(drawing, canvas.size))}
    return sorted(found)


def collisions(drawing, size):
    """Text that meets other text, or leaves its box or the frame."""
    seen = [shape for shape in drawing if shape.opacity >= SEEN]
    texts = [(s, s.bounds.inset(s.form.size * 0.1, s.form.size * 0.12)) for s in seen if type(s.form) is Text]
    for (one, a), (other, b) in combinations(texts, 2):
        if a.meets(b):
            yield f"{one.form.text!r} meets {other.form.text!r}"
    boxes = [(shape, shape.bounds) for shape in seen if type(shape.form) is Box and shape.form.fill]
    zoomed = any(box.key == "mask" for box, _ in boxes)
    for text, rect in texts:
        own = [room for box, room in boxes if text.form.ground and box.key == text.key and room.meets(rect)]
        if own and not any(Rect.holding([rect, room]) == room for room in own) and not zoomed:
            yield f"{text.form.text!r} leaves its box"
        if Rect.holding([rect, Rect(0, 0, *size)]) != Rect(0, 0, *size) and not zoomed:
            yield f"{text.form.text!r} leaves the frame"


def too_small_for_a_phone(drawing, size):
    """In a tall frame shown 390 pixels wide, code and captions must come to 12."""
    for shape in drawing if size[1] > 1.5 * size[0] else ():
        form = shape.form
        is_read = isinstance(form, Text) and (shape.key == "caption" or form.face.weight == "mono")
        if is_read and form.size < size[0] / 32:
            yield f"{form.text!r} is only {form.size:.3g} high"


def cut_short(film):
    """The texts at its stops that end in an ellipsis, for want of room."""
    return {text for stop in film.stops() for text in words_in(stop.drawing) if text[1:].endswith("…")}


def height_used(film):
    """For each chapter, the mean share of the frame's height that the picture spans at its stops."""
    furniture = "title", "caption", "question", "ring", "aside", "mask"

    def share(drawing):
        return (
            Rect.holding(each.bounds for each in drawing if each.key not in furniture).height
            / film.canvas.size[1]
        )

    return {each.about.name: fmean(share(stop.drawing) for stop in each.stops()) for each in film.chapters()}


def words_in(drawing):
    return [shape.form.text for shape in drawing if isinstance(shape.form, Text)]
