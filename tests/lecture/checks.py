"""Walks a film shot by shot."""

from statistics import fmean

from hanoi_render.drawing.shapes import Rect, Text
from tests.seeing import layout_faults

LONG_STILL = 3


def faults_in(film):
    """In every picture that is held: at a stop, or in a wait. Elsewhere things may be passing each other."""
    canvas, found = film.canvas, set()
    for chapter in film.chapters():
        held = {}
        for beat in chapter.beats:
            shots = [shot for shot in beat.shots if shot.stop or (shot.still and shot.seconds)]
            held |= dict.fromkeys([beat.rest, *(shot.draw(1) for shot in shots)], beat.cue.name)
            for shot in beat.shots:
                assert shot.draw(0.5), f"the screen is empty in {beat.cue.name}"
        for drawing, name in held.items():
            faults = layout_faults(drawing, canvas.size, min(canvas.size) / 40 - 0.01, canvas.background)
            found |= {f"{name}: {fault}" for fault in faults}
    return sorted(found)


def still_stretches(film, fps=5):
    """(cue, seconds) for each long stretch in which nothing changes but captions and a question's ring."""
    cues, stretches, since, time, shown = list(film.cues()), [], 0, 0, None
    for drawing, end, _ in [*film.frames(fps), ((), film.seconds, False)]:
        picture = {shape for shape in drawing if shape.key not in ("caption", "question", "ring")}
        if picture != shown:
            if time - since >= LONG_STILL:
                middle = (since + time) / 2
                stretches.append((next(cue.name for cue in cues if middle < cue.end), time - since))
            since, shown = time, picture
        time = end
    return stretches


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
