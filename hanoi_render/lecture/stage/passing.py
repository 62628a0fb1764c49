"""Keeps text off text while a picture changes."""

from hanoi_render.drawing.remembering import Remembering
from hanoi_render.drawing.shapes import Drawing, Shape, Text

_SLACK, _GONE = 0.05, 0.2
"""How deep one text may reach into another, in text sizes, as the lower one begins and ends its fade."""


def giving_way(drawing: Drawing) -> Drawing:
    """Text fades while other text passes over it."""
    places = [at for at, shape in enumerate(drawing) if type(shape[0]) is Text]
    texts = sorted(zip(_RECTS.map(map(drawing.__getitem__, places)), places, strict=True))
    kept: dict[int, float] = {}
    for index, ((top, left, bottom, right), one) in enumerate(texts):
        for (other_top, other_left, other_bottom, other_right), other in texts[index + 1 :]:
            if other_top >= bottom:
                break
            if other_left < right and left < other_right:
                across = min(right, other_right) - max(left, other_left)
                depth = min(across, min(bottom, other_bottom) - other_top)
                depth /= min(bottom - top, other_bottom - other_top)
                under, over = sorted((one, other))
                hidden = min(1, (depth - _SLACK) / (_GONE - _SLACK)) * min(1, 3 * drawing[over].opacity)
                if hidden > 0:
                    kept[under] = min(kept.get(under, 1), 1 - hidden)
    if not kept:
        return drawing
    return tuple(
        shape._replace(opacity=shape.opacity * kept[at]) if at in kept else shape
        for at, shape in enumerate(drawing)
        if kept.get(at, 1)
    )


def _rect(text: Shape) -> tuple[float, float, float, float]:
    """Its top comes first, so that texts sort by their rows."""
    left, top, right, bottom = text.bounds
    return top, left, bottom, right


_RECTS = Remembering(_rect)


def dissolving(before: Drawing, after: Drawing, t: float) -> Drawing:
    """What differs fades out, and only then its successor fades in."""
    shown, other = (before, set(after)) if t < 0.5 else (after, set(before))
    share = abs(1 - 2 * t)
    return tuple(each if each in other else each._replace(opacity=each.opacity * share) for each in shown)
