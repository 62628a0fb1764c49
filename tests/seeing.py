"""Reads pictures as a person would, from their pixels, and finds faults in a layout."""

from functools import cache, lru_cache
from itertools import combinations, groupby, pairwise

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageSequence

from hanoi_render.drawing.shapes import Artwork, Box, Rect, Strokes, Text
from hanoi_render.drawing.theme import THEMES, contrast
from hanoi_render.drawing.typeface import typeset
from hanoi_render.export.raster.shading import shaded
from hanoi_render.views.board.light import PAINT, lit
from tests import oracle


def frames_of(path):
    """Each frame as RGBA pixels, with its delay in milliseconds."""
    with Image.open(path) as image:
        return [
            (np.asarray(each.convert("RGBA")), each.info.get("duration"))
            for each in ImageSequence.Iterator(image)
        ]


def _alike(pixels, colour, tolerance):
    channels = [np.abs(pixels[..., c].astype(np.int16) - colour[c]) <= tolerance for c in range(3)]
    return np.logical_and.reduce(channels)


def disks_seen(pixels, n, theme="light", tolerance=0):
    """For each disk, the box (left, top, right, bottom) of the broad runs of its colour or its lit top."""
    boxes = {}
    for disk in range(1, n + 1):
        colour = THEMES[theme].disks[disk - 1]
        mask = _alike(pixels, colour, tolerance) | _alike(pixels, lit(colour, PAINT.top), tolerance)
        rows = np.flatnonzero(mask.sum(axis=1) > pixels.shape[1] / 80)
        columns = np.flatnonzero(mask[rows].sum(axis=0) > 2)
        boxes[disk] = columns[0], rows[0], columns[-1] + 1, rows[-1] + 1
    return boxes


def state_seen(pixels, n, pegs=3, theme="light", tolerance=0):
    """The plateau that a picture of a row of pegs shows, by where each disk's colour lies."""
    stacks = [[] for _ in range(pegs)]
    boxes = disks_seen(pixels, n, theme, tolerance)
    for disk in sorted(boxes, key=lambda disk: -boxes[disk][3]):
        stacks[int((boxes[disk][0] + boxes[disk][2]) / 2 / pixels.shape[1] * pegs)].append(disk)
    return tuple(map(tuple, stacks))


def shortest_way(n, source=0, target=2):
    """The states of the classic solution, by breadth-first search."""
    ways = [[oracle.placed([source] * n)]]
    seen = {ways[0][0]}
    for way in ways:
        if way[-1] == oracle.placed([target] * n):
            return way
        fresh = set(oracle.successors(way[-1]).values()) - seen
        seen |= fresh
        ways += [[*way, state] for state in fresh]
    raise AssertionError("no way")


def without_repeats(items):
    return [item for item, _ in groupby(items)]


@cache
def _characters(font):
    return set(TTFont(font).getBestCmap())


def _crosses(shape, rect):
    left, top, right, bottom = (
        rect.left - shape.x,
        rect.top - shape.y,
        rect.right - shape.x,
        rect.bottom - shape.y,
    )
    for line in shape.form.lines:
        for (x0, y0), (x1, y1) in pairwise(line):
            if Rect(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)).meets((left, top, right, bottom)):
                steps = int(max(abs(x1 - x0), abs(y1 - y0)) / 4) + 1
                points = ((x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps) for i in range(steps + 1))
                if any(left < x < right and top < y < bottom for x, y in points):
                    return True
    return False


def _inside(inner, outer):
    return Rect.holding([inner.inset(1, 1), outer]) == outer


@lru_cache(256)
def _pixels(artwork):
    return shaded(artwork, None)


def _behind(rect, shape):
    """An artwork's RGBA pixels behind the capitals of a text."""
    left, top, image = _pixels(shape.form)
    x, y = shape.x + left, shape.y + top
    room = rect.inset(0, rect.height * 0.1)
    return np.asarray(image.crop((room.left - x, room.top - y, room.right - x + 1, room.bottom - y)))


def _ground(rect, shape):
    """The colour that a shape gives a text to stand on, if it is all behind it."""
    if isinstance(shape.form, Artwork) and (pixels := _behind(rect, shape))[..., 3].min() == 255:
        return tuple(map(int, np.median(pixels[..., :3], axis=(0, 1))))
    return isinstance(shape.form, Box) and _inside(rect, shape.bounds) and shape.form.fill


def _touches(rect, shape):
    if isinstance(shape.form, Artwork):
        return _behind(rect, shape)[..., 3].max() > 127
    return not isinstance(shape.form, Strokes) or _crosses(shape, rect)


def layout_faults(shapes, size, least, background):
    """What is clipped, covered, tiny or faint in a drawing."""
    canvas, order = Rect(0, 0, *size), {shape: index for index, shape in enumerate(shapes)}
    if not any(shape.key == "mask" for shape in shapes):  # A camera that is zoomed in may crop.
        yield from (
            f"{_name(shape)} leaves the frame" for shape in shapes if not _inside(shape.bounds, canvas)
        )
    texts = [
        (shape, shape.bounds.inset(0.5, shape.form.size * 0.1))
        for shape in shapes
        if isinstance(shape.form, Text) and shape.form.text
    ]
    for (one, a), (other, b) in combinations(texts, 2):
        if a.meets(b):
            yield f"{one.form.text!r} overlaps {other.form.text!r}"
    others = [(shape, shape.bounds) for shape in shapes if not isinstance(shape.form, Text)]
    for text, rect in texts:
        form = text.form
        if form.size < least:
            yield f"{form.text!r} is only {form.size:.3g} high"
        if any(
            ord(glyph.character) not in _characters(glyph.font)
            if isinstance(glyph.character, str)
            else glyph.character.number == 0
            for glyph in typeset(form.text, form.face).glyphs
        ):
            yield f"{form.text!r} lacks a glyph"
        under = [shape for shape, room in others if room.meets(rect)]
        grounds = [s for s in under if _ground(rect, s)]
        ground = max((s for s in grounds if order[s] < order[text]), key=order.get, default=None)
        if contrast(form.colour, _ground(rect, ground) if ground else background) < 4.5:
            yield f"{form.text!r} has too little contrast"
        for shape in under:
            hidden = ground and order[shape] <= order[ground]
            framed = isinstance(shape.form, Box) and shape.form.fill is None and _inside(rect, shape.bounds)
            if not (hidden or framed) and _touches(rect, shape):
                yield f"{form.text!r} overlaps a {_name(shape)}"


def _name(shape):
    return f"{type(shape.form).__name__} {shape.key or getattr(shape.form, 'text', '')}"
