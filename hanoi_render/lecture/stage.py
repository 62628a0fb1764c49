"""What a chapter is written with: say this, show that. Placement and timing live here."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain

from hanoi_render.drawing.pen import LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.lecture.storyboard import Beat, Cue, Shot
from hanoi_render.lecture.tween import Tween
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.views.names import peg_names
from hanoi_render.views.timing import Timing

CANVAS = (1920, 1080)
UNIT = 3
SMALL, NORMAL, LARGE, HUGE = 27, 36, 54, 84
"""Text sizes. The smallest is a fortieth of the height."""
CHANGE = 0.6
"""Seconds for one drawing to turn into the next."""

_HEADER = Rect(72, 36, 1848, 100)
_CAPTION = Rect(130, 944, 1790, 1056)

Parts = Mapping[str, Drawing]
"""What is on screen, in named parts that can be changed one by one."""


class PegName(str):
    """Tells a cue that this field is to be read out as a name."""


@dataclass
class Stage:
    pen: Pen
    puzzle: Puzzle
    title: str
    film_title: str
    captions: bool = True
    timing: Timing | None = None
    """The moves and the pace that the user chose for the solution, if they did."""

    def __post_init__(self) -> None:
        pen, title, self.theme = self.pen, self.title, self.pen.theme
        self.body = Rect(_HEADER.left, 124, _HEADER.right, 912 if self.captions else 1030)
        self.beats: list[Beat] = []
        self._said = Counter[str]()
        heading = pen.text(
            title, _HEADER.left, _HEADER.y, TextStyle(45, "bold", align=LEFT), _HEADER.width * 0.4
        )
        self._fixed: dict[str, Drawing] = {"title": (heading,)}
        self._parts: Parts = {}

    def peg(self, index: int) -> PegName:
        return PegName(peg_names(self.puzzle)[index])

    def label(self, name: str, **fields: object) -> str:
        return self.pen.words(f"script.label.{name}", **fields)

    def tower(self, n: int) -> Puzzle:
        """The teacher's puzzle with another number of disks."""
        source, target = self.puzzle.start.places[0], self.puzzle.goal.places[0]
        return Puzzle(n, source=source, target=target, labels=self.puzzle.labels)

    def keep_within(self, least: int, most: int) -> None:
        """Goes on with the nearest number of disks that this chapter can show, and says so if it differs."""
        n = self.puzzle.n
        if (count := min(most, max(least, n))) != n:
            self.puzzle = self.tower(count)
            note = self.label("other_n", count=count, n=n)
            left = self._fixed["title"][0].bounds.right + NORMAL
            style = TextStyle(SMALL, colour=self.theme.muted, align=LEFT)
            self._fixed["title"] += (
                self.pen.text(note, left, _HEADER.y + 6, style, _HEADER.right - 560 - left),
            )

    def counter(self, run: Run, number: int, fast: bool = False) -> Drawing:
        text = self.label("counter", number=number, total=run.count)
        return self.aside(self.label("sped_up", counter=text) if fast else text)

    def aside(self, text: str) -> Drawing:
        """A few words in the top right corner."""
        style, taken = (
            TextStyle(33, colour=self.theme.muted, align=RIGHT),
            self._fixed["title"][-1].bounds.right,
        )
        return (self.pen.text(text, _HEADER.right, _HEADER.y + 4, style, _HEADER.right - taken - NORMAL),)

    def say(self, name: str, **fields: object) -> None:
        """Begins a beat. It lasts until its line is read or spoken, and what is shown after it has played."""
        words, key = self.pen.words, f"script.{name}"
        marked = {
            field: f"⟦{value}⟧" if isinstance(value, PegName) else value for field, value in fields.items()
        }
        self._said[name] += 1
        unique = name if self._said[name] == 1 else f"{name}.{self._said[name]}"
        cue = Cue(unique, words(key, **fields), words(key, **marked))
        if self.captions:
            self._fixed["caption"] = self.pen.paragraph(cue.text, _CAPTION, TextStyle(39))
        self.beats.append(Beat(cue, _flat(self._fixed, self._parts)))

    def show(self, seconds: float = CHANGE, /, **parts: Drawing) -> None:
        """Turns the named parts into these drawings. An empty one takes a part away."""
        self._change(seconds, parts, glide=True)

    def dissolve(self, **parts: Drawing) -> None:
        """Like `show`, but nothing travels: for disks that are to be elsewhere without making moves."""
        self._change(CHANGE, parts, glide=False)

    def only(self, **parts: Drawing) -> None:
        """Takes everything else away."""
        self._change(CHANGE * 1.3, dict.fromkeys(self._parts, ()) | parts, glide=False)

    def cut(self, **parts: Drawing) -> None:
        """Changes parts from one frame to the next."""
        self.animate(0, lambda _: parts)

    def wait(self, seconds: float) -> None:
        self.animate(seconds, lambda _: {})

    def animate(self, seconds: float, parts_at: Callable[[float], Parts]) -> None:
        """Shows the parts that a function gives for each time from 0 to 1. Filming calls it later."""
        fixed, before = dict(self._fixed), self._parts
        self._parts = {**before, **parts_at(1)}
        self.beats[-1].shots.append(Shot(seconds, lambda t: _flat(fixed, {**before, **parts_at(t)})))
        self.beats[-1].rest = _flat(fixed, self._parts)

    def _change(self, seconds: float, parts: Parts, glide: bool) -> None:
        tweens = {name: Tween(self._parts.get(name, ()), new, glide) for name, new in parts.items()}
        leaving = any(tween.leaving for tween in tweens.values())
        entering = any(tween.entering for tween in tweens.values())
        turn = 0.4 if leaving and entering else float(leaving)
        self.animate(seconds, lambda t: {name: tween.at(t, turn) for name, tween in tweens.items()})


def _flat(fixed: Parts, parts: Parts) -> Drawing:
    return tuple(chain(*fixed.values(), *parts.values()))
