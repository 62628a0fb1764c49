"""The monks' time as a bar that doubles with each disk, and then as ages of the universe."""

import math
from itertools import zip_longest

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.lecture.figures.story_props import guesses
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS, Temple
from hanoi_render.lecture.stage import HUGE, LARGE, NORMAL, Stage

DAY = 24 * 60 * 60
YEAR = DAY * 1461 // 4
LIFETIME, UNIVERSE = 80, 13_800_000_000
"""In years."""
LIFE, HISTORY, DINOSAURS, COSMOS = (years * YEAR for years in (LIFETIME, 5000, 66_000_000, UNIVERSE))
TOTAL = 2**TEMPLE_DISKS - 1
AGES = TOTAL / COSMOS
YEARS = {"billions": round(TOTAL / YEAR / 1e9), "hundred_millions": round(TOTAL / YEAR / 1e8)}
"""The total, in the units in which each language counts it."""

FIRST_SECONDS = 3
"""So many fit before the view has to widen."""
_REACH = 0.33
"""How much of the width the bar then takes, until the end is in view: more would look like progress."""
_AHEAD = 0.6
"""How far along the width some words begin."""


class TimeBar:
    """A disk's piece of it is the time that this disk adds to a tower's solution."""

    def __init__(self, stage: Stage, rect: Rect, temple: Temple) -> None:
        self.stage, self.pen, self.theme, self.temple = stage, stage.pen, stage.theme, temple
        at = Layout(rect, 6, stage.layout.wide).above(labels=Fixed(64), track=Fixed(60), key=1)
        self._labels, self.track, self._key = at.labels, at.track, at.key
        self._landmarks = {
            1: stage.label("legend_second"),
            60: stage.label("legend_minute"),
            3600: stage.label("legend_hour"),
            DAY: stage.label("day"),
            YEAR: stage.label("year"),
            LIFE: stage.label("life", years=LIFETIME),
            HISTORY: stage.label("legend_history"),
            DINOSAURS: stage.label("legend_dinosaurs"),
            COSMOS: stage.label("legend_universe"),
            TOTAL: stage.label("years", **YEARS),
        }

    def after(self, seconds: float, zooming: bool = False) -> Group:
        track, span = self.track, min(TOTAL, max(seconds, FIRST_SECONDS) / _REACH)
        scale = track.width / span
        members: list[Node] = [self._ticks(span), self._rest(span, zooming)]
        for disk in range(1, math.ceil(seconds).bit_length() + 1):
            start, end = 2 ** (disk - 1) - 1, min(seconds, 2**disk - 1)
            piece = track._replace(left=track.left + start * scale, right=track.left + end * scale)
            if piece.width >= 1:
                members.append(self._piece(disk, piece))
        if seconds:  # Under the pieces, for where their edges fall between pixels.
            gone = track._replace(right=track.left + seconds * scale)
            members.append(self.pen.box(gone, Box(0, 0, 0, self.temple.gold(2)), Layer.STAND, "gone"))
        for time, following in zip_longest(self._landmarks, list(self._landmarks)[1:], fillvalue=math.inf):
            # A landmark comes on arrival, and fades as the next one nears, so that two names never meet.
            opacity = min(1, following / max(1, seconds) / 2 - 1)
            if opacity > 0 and time <= seconds:
                members.append(self._landmark(self._landmarks[int(time)], track.left + time * scale, opacity))
        return Group("", members)

    def _rest(self, span: float, zooming: bool) -> Node:
        """The time still to come, which runs on out of the picture."""
        pen, track, colour = self.pen, self.track, self.theme.accent if zooming else self.theme.muted
        if span == TOTAL:
            return Group("rest", pen.slab(track, self.theme.panel))
        text, right = self.stage.label("legend_zoom" if zooming else "legend_to_come"), track.right - 120
        style, y = TextStyle(NORMAL, "bold", colour, RIGHT), track.y - 6
        words = pen.text(text, right, y, style, right - track.left - track.width * _AHEAD)
        return Group("rest", (words, pen.arrow([(right + 20, y), (track.right, y)], 1.8, colour)))

    def _ticks(self, span: float) -> Group:
        """A scale in powers of ten, whose marks crowd together and fade as the view widens."""
        pen, track, coarse = self.pen, self.track, math.floor(math.log10(span))
        shapes = [pen.strokes([[(track.left, track.bottom), track[2:]]], 1, self.theme.muted, Layer.PANEL)]
        for step in (10**power for power in (coarse - 1, coarse) if power >= 0):
            pitch = track.width * step / span
            xs = [track.left + pitch * index for index in range(1, int(span / step) + 1)]
            lines = [[(x, track.bottom - min(14, pitch / 5)), (x, track.bottom)] for x in xs]
            marks = pen.strokes(lines, 1, self.theme.muted, Layer.PANEL)
            shapes.append(marks._replace(opacity=min(1, span / step - 0.9, (100 - span / step) / 50)))
        return Group("scale", shapes)

    def meaning(self, name: str) -> Group:
        """Under the bar, a label: what it measures, or what its pieces are."""
        style = TextStyle(NORMAL + 3, "bold", align=LEFT)
        return Group(name, self.pen.paragraph(self.stage.label(name), self._key, style))

    def depth(self, time: int) -> Group:
        """A line under the largest disk that has moved by then, with that disk's number."""
        pen, theme, at, disks = self.pen, self.theme, self.temple.geometry, time.bit_length()
        y = at.floors[0] - at.pitch * (TEMPLE_DISKS - disks)
        line = pen.strokes([[(at.rect.left, y), (at.rect.right, y)]], 0.7, theme.accent, Layer.PANEL)
        tag = Rect.around(at.rect.left + NORMAL, y, 2 * NORMAL, NORMAL * 1.25)
        return Group(
            f"depth {disks}", (line, Group("", pen.chip(str(disks), tag, NORMAL, theme.accent), lift=1))
        )

    def guesses(self) -> Group:
        """Under the bar, the opening's guesses: all but the last are crossed out."""
        pen, texts = self.pen, guesses(self.stage)
        rooms, chips = self._key.inset(0, 2).columns(*[1] * len(texts), gap=12), []
        for text, room in zip(texts, rooms, strict=True):
            right = text == texts[-1]
            fill = self.theme.accent if right else self.theme.panel
            chips.append(pen.chip(f"{'✓' if right else '✗'} {text}", room, NORMAL + 6, fill, f"guess {text}"))
        return Group("", chips)

    def _piece(self, disk: int, rect: Rect) -> Group:
        pen, fill = self.pen, self.temple.gold(disk)
        style = TextStyle(NORMAL, "bold", ground=fill)
        shapes = [pen.box(rect, Box(0, 0, 0, fill), Layer.MARK)]
        names = self.stage.label("legend_disk", disk=disk), str(disk)
        if name := next((name for name in names if pen.width(name, style) + 24 <= rect.width), None):
            shapes.append(pen.text(name, *rect.centre, style))
        return Group(f"piece {disk}", shapes)

    def _landmark(self, name: str, x: float, opacity: float) -> Group:
        pen, row, style = self.pen, self._labels, TextStyle(LARGE - 6, "bold")
        half = min(row.width, pen.width(name, style)) / 2
        label = pen.text(name, min(max(x, row.left + half), row.right - half), row.y, style, row.width)
        line = pen.strokes([[(x, row.bottom - 4), (x, self.track.bottom)]], 1.6, self.theme.text, Layer.SIGN)
        return Group("", (label._replace(key=name), line._replace(key=f"at {name}")), opacity=opacity)

    def ages(self, room: Rect | None = None, grown: bool = False) -> Group:
        """The bar cut into ages of the universe: in place, or spread over a room, and grown to fill it."""
        pen, track, count = self.pen, self.track, math.ceil(AGES)
        pitch, blocks = track.width / AGES, []
        cells = track._replace(right=track.left + pitch * count).columns(*[1] * count)
        for index, cell in enumerate(Layout(room, 12, True).grid(count, aspect=1.15) if room else cells):
            share, fill = min(1, AGES - index), self.temple.gold(1) if index else self.theme.accent
            rect = cell if grown else Rect.around(*cell.centre, pitch - 3, min(cell.height, track.height))
            rect = rect._replace(right=rect.left + rect.width * share)
            shapes = [pen.box(rect, Box(0, 0, 14 if grown else 0, fill), Layer.DISK)]
            if grown and share == 1:
                style = TextStyle(min(LARGE, max(pen.least, int(cell.height * 0.5))), "bold", ground=fill)
                shapes.append(pen.text(str(index + 1), *rect.centre, style))
            blocks.append(Group(f"age {index + 1}", shapes))
        return Group("", blocks)

    def total(self) -> Shape:
        """The whole time, where the bar was."""
        room, style = Rect.holding((self._labels, self.track)), TextStyle(HUGE, "bold")
        return self.pen.text(self._landmarks[TOTAL], *room.centre, style, room.width, "total")

    def key(self) -> Group:
        """Says what one of those blocks is."""
        age = f"{UNIVERSE / 1e9:g}".replace(".", self.pen.words.language.decimal)
        text = self.stage.label("universe", age=age, age_hundred_millions=round(UNIVERSE / 1e8))
        style = TextStyle(NORMAL + 6, "bold", self.theme.accent, align=0)
        return Group("key", self.pen.paragraph(text, self._key, style))
