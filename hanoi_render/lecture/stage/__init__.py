"""What a chapter is written with: say this, play that. It adds the heading, captions and credits."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from hanoi_render.drawing.group import Group, Node, bounds, flattened
from hanoi_render.drawing.layout import Layout
from hanoi_render.drawing.motion import Events, Motion, cut, focus, morph_all, together, zoom
from hanoi_render.drawing.pen import LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.scene import Scene, Viewport
from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.drawing.transform import Transform
from hanoi_render.lecture.stage.question import QuestionSign
from hanoi_render.lecture.timelines import THINKING, TICK, Beat, Cue, Shot
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.puzzle.names import peg_names
from hanoi_render.views.board import triangle
from hanoi_render.views.look import Credits
from hanoi_render.views.timing import Timing

SHORT_SIDE, UNIT = 1080, 3
"""Chapters are laid out in a frame whose shorter side is this long, and then scaled to the size asked for."""
SMALL, NORMAL, LARGE, HUGE = 27, 36, 54, 84
"""Text sizes. The smallest is a fortieth of the shorter side."""
GAP = 32
"""Between the places of a layout."""

_LONGEST_SIDE = 2520
_HEADER_ROW, _TITLE, _CAPTION = 64, 45, 39
_BYLINE_Y, _UNDER_BYLINE = 34, 16
_NO_CREDITS = Credits()


@dataclass(frozen=True)
class Hold:
    """The picture stays as it is."""

    seconds: float


STOP = Hold(0)
"""Makes the picture as it stands a page or a slide, in the middle of a beat."""
Show = Motion | Hold | Iterable["Show"]
Shots = Iterator[Show]
"""What is shown under one line. Each is played before the next is asked for."""


class PegName(str):
    """Tells a cue that this field is to be read out as a name."""


@dataclass(frozen=True)
class Production:
    """What all the chapters of a film share."""

    pen: Pen
    size: tuple[int, int]
    title: str
    captions: bool = True
    questions: bool = True
    vary_disks: bool = False
    timing: Timing | None = None
    """The moves and the pace that the user chose for the solution, if they did."""
    credits: Credits = _NO_CREDITS
    code: str | Path | None = None
    """What --code names."""

    @property
    def frame(self) -> Rect:
        width, height = (min(_LONGEST_SIDE, round(side * SHORT_SIDE / min(self.size))) for side in self.size)
        return Rect(0, 0, width, height)


class Stage:
    def __init__(
        self, production: Production, puzzle: Puzzle, title: str, before: Scene | None = None
    ) -> None:
        """`before` is what the previous chapter left on screen."""
        self.production, self.puzzle, self.title = production, puzzle, title
        self.pen, self.theme, self.timing = production.pen, production.pen.theme, production.timing
        frame = production.frame
        wide = frame.width >= 1.6 * frame.height
        inside = frame.inset(72 if wide else 48, 36)
        # In a narrow frame the title has a row to itself, and a caption may take three lines.
        self._title_row = inside._replace(bottom=inside.top + _HEADER_ROW)
        below = inside._replace(top=self._title_row.bottom, bottom=self._title_row.bottom + _HEADER_ROW)
        self._aside_row = self._title_row if wide else below
        self._caption = inside._replace(top=frame.bottom - (136 if wide else 190), bottom=frame.bottom - 24)
        bottom = self._caption.top - GAP if production.captions else frame.bottom - 50
        self.body = inside._replace(top=self._aside_row.bottom + 24, bottom=bottom)
        self.layout, self.tall = Layout.of(frame, self.body, GAP), self.body.height > self.body.width
        self.scene = before or Scene(Viewport(frame, self.body.inset(-4, -4), self.theme, SMALL))
        self.beats: list[Beat] = []
        self._said = Counter[str]()
        self._credits = self._make_room_for_credits(wide)
        style, row = TextStyle(_TITLE, "bold", align=LEFT, role="heading"), self._title_row
        self._heading = self.pen.text(
            title, row.left, row.y, style, row.width * (0.4 if wide else 0.55), "title"
        )
        self._note: Node = ()
        self._words: Drawing = ()
        self._to_size = lru_cache(4096)(Transform.fitting(frame, Rect(0, 0, *production.size)).shapes)

    def _make_room_for_credits(self, wide: bool) -> Node:
        """The logo and the byline. The header moves to make room for them; the body stays where it is."""
        pen, credits = self.pen, self.production.credits
        byline = [*filter(None, (credits.title, credits.author))]
        down = _UNDER_BYLINE if byline else 0
        row, aside = (
            each._replace(top=each.top + down, bottom=each.bottom + down)
            for each in (self._title_row, self._aside_row)
        )
        # In a narrow frame the byline needs the whole width, so the logo stands under it.
        under = row._replace(right=row.left + 140).inset(0, 5)
        place = Rect(row.left, 22, row.left + 200, 108) if wide else under
        logo = credits.logo.drawn(pen, place) if credits.logo else ()
        self._title_row = row._replace(left=bounds(logo).right + 24) if logo else row
        self._aside_row, left = (self._title_row, self._title_row.left) if wide else (aside, row.left)
        if not byline:
            return logo
        style, room = TextStyle(SMALL, colour=self.theme.muted, align=LEFT), row.right - left
        # A long title leaves the name after it up to half of the line.
        title, *others = byline
        rest = "".join(f" · {each}" for each in others)
        title = pen.shortened(title, style, max(room / 2, room - pen.width(rest, style)))
        return logo, pen.text(title + rest, left, _BYLINE_Y, style, room, "byline")

    def peg(self, index: int) -> PegName:
        return PegName(peg_names(self.puzzle)[index])

    def way_round(self, tower: Puzzle) -> dict[str, PegName]:
        """The fields of a line that names the pegs in the order in which disk 1 visits them."""
        return dict(zip(("first", "second", "third"), map(self.peg, triangle(tower)), strict=True))

    def label(self, name: str, **fields: object) -> str:
        return self.pen.words(f"script.label.{name}", **fields)

    def tower(self, n: int) -> Puzzle:
        """The teacher's puzzle with another number of disks."""
        source, target = self.puzzle.start.places[0], self.puzzle.goal.places[0]
        return Puzzle(n, source=source, target=target, labels=self.puzzle.labels)

    def use_disks(self, best: int, least: int, most: int) -> None:
        """Takes the chapter's best number; or the nearest to the teacher's, saying so if it differs."""
        n = self.puzzle.n
        self.puzzle = self.tower(best if self.production.vary_disks else min(most, max(least, n)))
        if self.puzzle.n != n and not self.production.vary_disks:
            row, left = self._title_row, self._heading.bounds.right + NORMAL
            room = row.right - left - (560 if self._aside_row == row else 0)
            style = TextStyle(SMALL, colour=self.theme.muted, align=LEFT)
            self._note = self.pen.text(
                self.label("other_n", count=self.puzzle.n, n=n), left, row.y + 6, style, room
            )

    @property
    def corner(self) -> Rect:
        """The free room at the top right, for the part `aside`."""
        row, left = self._aside_row, bounds((self._heading, self._note)).right + NORMAL
        return row._replace(left=left) if row == self._title_row else row

    def aside(self, text: str) -> Group:
        """A few words in that corner."""
        style, room = TextStyle(33, colour=self.theme.muted, align=RIGHT), self.corner
        return Group("aside", self.pen.text(text, room.right, room.y + 4, style, room.width), pinned=True)

    def counter(self, run: Run, number: int, fast: bool = False) -> Group:
        text = self.label("counter", number=number, total=run.count)
        return self.aside(self.label("sped_up", counter=text) if fast else text)

    def say(self, name: str, /, *shown: Show, **fields: object) -> None:
        """Begins a beat. It lasts until its line is read or spoken, and what is played after it is over."""
        words, key = self.pen.words, f"script.{name}"
        marked = {
            field: f"⟦{value}⟧" if isinstance(value, PegName) else value for field, value in fields.items()
        }
        self.begin(name, words(key, **fields), words(key, **marked))
        self.play(shown)

    def begin(self, name: str, text: str, marked: str) -> None:
        """The beat of a line that is filled in already."""
        self._said[name] += 1
        unique = name if self._said[name] == 1 else f"{name}.{self._said[name]}"
        cue = Cue(unique, text, marked, self.pen.words.language.reading_time(text))
        self._words = self._captioned(cue.text, self._note)
        self.beats.append(Beat(cue, []))
        self.wait(0)

    def ask(self, name: str, **fields: object) -> None:
        """A beat of its own that holds the picture, with a ring that runs down. --no-questions leaves it out.

        For the line `rules.ask`, the label `rules_ask` is the short form that stands beside the ring.
        """
        if self.production.questions:
            self.say(name, **fields)
            self.pose(self.label(name.replace(".", "_"), **fields))

    def pose(self, short: str) -> None:
        """Makes a question of the beat that has just begun."""
        beat, row = self.beats[-1], self._aside_row
        room = row._replace(left=self._heading.bounds.right + NORMAL) if row == self._title_row else row
        sign = QuestionSign(self.pen, room, short)
        words, scene = self._captioned(beat.cue.text, ()), self.scene
        scene = scene.edited(cut(aside=()).planned(scene).end)
        beat.question = True
        beat.shots = [Shot(THINKING, lambda t: self._drawn(scene, (*words, *sign.at(t))))]

    def opening(self, **parts: Node) -> Motion:
        """A chapter's first picture. By their keys, it comes out of the previous chapter's last."""
        return together(focus(), zoom().lasting(1), morph_all(**parts)) if self.scene.things else cut(**parts)

    def play(self, *shown: Show) -> None:
        """One after another."""
        for each in shown:
            if isinstance(each, Motion):
                self._move(each)
            elif each is STOP:
                self._stop()
            elif isinstance(each, Hold):
                self.wait(each.seconds)
            else:
                for part in each:
                    self.play(part)

    def _move(self, motion: Motion) -> None:
        start, plan = self.scene, motion.planned(self.scene)
        self.scene = start.edited(plan.end)
        self._shoot(motion.seconds, lambda t: start.edited(plan.at(t)), events=motion.events and motion.heard)

    def wait(self, seconds: float) -> None:
        scene = self.scene
        self._shoot(seconds, lambda _: scene, still=True)

    def _stop(self) -> None:
        shots = self.beats[-1].shots
        if shots[-1].seconds < TICK:  # A cut alone would be in no frame.
            self.wait(TICK)
        shots[-1] = shots[-1]._replace(stop=True)

    def _shoot(
        self,
        seconds: float,
        scene_at: Callable[[float], Scene],
        still: bool = False,
        events: Events | None = None,
    ) -> None:
        words = self._words
        self.beats[-1].shots.append(
            Shot(seconds, lambda t: self._drawn(scene_at(t), words), still, events=events)
        )

    def _captioned(self, text: str, header: Node) -> Drawing:
        lines = (
            self.pen.paragraph(text, self._caption, TextStyle(_CAPTION)) if self.production.captions else ()
        )
        return flattened((self._heading, self._credits, header, Group("caption", lines)))

    def _drawn(self, scene: Scene, words: Drawing) -> Drawing:
        drawing = scene.drawing(words)
        return tuple(each for shape in drawing for each in self._to_size(shape))


Story = Callable[[Stage], object]
"""Plays one chapter on a stage."""
