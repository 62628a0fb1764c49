"""What a chapter is written with: say this, play that. It adds the heading, captions and credits."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path

from hanoi_render.drawing.group import Group, KeyPath, Node, bounds, flattened, key_paths
from hanoi_render.drawing.layout import Layout
from hanoi_render.drawing.motion import Motion, cut, focus, morph_all, together, zoom
from hanoi_render.drawing.pen import LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.scene import OVERLAY_LIFT, Scene, Viewport
from hanoi_render.drawing.shapes import Drawing, Rect, Shape
from hanoi_render.drawing.timeline import CREDITS, Choice
from hanoi_render.drawing.transform import Transform
from hanoi_render.lecture.stage.passing import dissolving, giving_way
from hanoi_render.lecture.stage.question import Offer, QuestionSign
from hanoi_render.lecture.timelines import THINKING, TICK, Beat, Cue, Shot, usual_name
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.puzzle.names import peg_names
from hanoi_render.views.board import triangle
from hanoi_render.views.look import Credits
from hanoi_render.views.timing import Timing

SHORT_SIDE, UNIT = 1080, 3
"""Chapters are laid out in a frame whose shorter side is this long, and then scaled to the size asked for."""
SMALL, NORMAL, LARGE, HUGE = 28, 36, 54, 84
"""Text sizes. On a phone 390 pixels wide, the smallest comes to 10 in a tall frame."""
LEAST_CODE = 34
"""In a tall frame, of code and captions: 12 pixels on that phone."""
GAP = 32
"""Between the places of a layout."""

_LONGEST_SIDE = 2520
_HEADER_ROW, _TITLE, _CAPTION = 64, 45, 39
_BYLINE_Y, _UNDER_BYLINE = 34, 16
_DISSOLVE = 0.6
_NO_CREDITS = Credits()


@dataclass(frozen=True)
class Hold:
    """The picture stays as it is."""

    seconds: float


STOP = Hold(0)
"""Makes the picture as it stands a page or a slide, in the middle of a beat."""
REST = Hold(1.8)
"""After a result. With the pause that ends its beat, that is two to four seconds."""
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
    recursion_disks: int = 4
    """In the chapter of that name, with `vary_disks`."""
    timing: Timing | None = None
    """The moves and the pace that the user chose for the solution, if they did."""
    credits: Credits = _NO_CREDITS
    code: str | Path | None = None
    """What --code names."""
    cut: Sequence[str] | None = None
    """For a short film, the lines that each of its stops has, as in `short.py`."""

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
        # In a narrow frame the title has a row to itself, and a caption may take three lines, or four.
        self._title_row = inside._replace(bottom=inside.top + _HEADER_ROW)
        below = inside._replace(top=self._title_row.bottom, bottom=self._title_row.bottom + _HEADER_ROW)
        self._aside_row = self._title_row if wide else below
        height = 136 if wide else 236 if frame.height >= 1.5 * frame.width else 190
        self._caption = inside._replace(top=frame.bottom - height, bottom=frame.bottom - 24)
        bottom = self._caption.top - GAP if production.captions else frame.bottom - 50
        self.body = inside._replace(top=self._aside_row.bottom + 24, bottom=bottom)
        self.layout, self.tall = Layout.of(frame, self.body, GAP), self.body.height > self.body.width
        self.scene = before or Scene(Viewport(frame, self.body.inset(-4, -4), self.theme, SMALL))
        self.beats: list[Beat] = []
        self.shown = self.scene
        """What the viewer saw last. The scene runs ahead of it through lines that are cut."""
        self._beat = Beat(Cue("", "", ""), [], title)
        self._said = Counter[str]()
        self._credits = self._make_room_for_credits(wide)
        style, row = TextStyle(_TITLE, "bold", align=LEFT, role="heading"), self._title_row
        self._heading = self.pen.text(
            title, row.left, row.y, style, row.width * (0.4 if wide else 0.55), "title"
        )
        self._note: Node = ()
        self._words: Drawing = ()
        self._fitting = Transform.fitting(frame, Rect(0, 0, *production.size))
        self._to_size = lru_cache(4096)(self._fitting.shapes)

    def _make_room_for_credits(self, wide: bool) -> Node:
        """The logo and the byline. The header moves to make room for them; the body stays where it is."""
        pen, credits = self.pen, self.production.credits
        names = credits.course, credits.title.removeprefix(credits.course).removeprefix(" · "), credits.author
        byline = [*filter(None, names)]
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
        # A long title leaves the names after it up to half of the line.
        title, *others = byline
        rest = "".join(f" · {each}" for each in others)
        title = pen.shortened(title, style, max(room / 2, room - pen.width(rest, style)))
        return logo, pen.text(title + rest, left, _BYLINE_Y, style, room, "byline")

    @property
    def code_pen(self) -> Pen:
        return replace(self.pen, smallest=LEAST_CODE) if self.tall else self.pen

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
        """Begins a beat. It lasts until its line is read or spoken, and what is played after it is over.

        For the line `rules.goal`, its stop has the title `stop.rules_goal`.
        """
        key = usual_name(name).replace(".", "_")
        self._begin_line(name, self.pen.words(f"script.stop.{key}", **fields), fields)
        self.play(shown)

    def _begin_line(self, name: str, title: str, fields: dict[str, object]) -> None:
        words, key = self.pen.words, f"script.{name}"
        marked = {
            field: f"⟦{value}⟧" if isinstance(value, PegName) else value for field, value in fields.items()
        }
        self.begin(name, words(key, **fields), words(key, **marked), title)

    def begin(self, name: str, text: str, marked: str, title: str = "") -> None:
        """The beat of a line that is filled in already."""
        self._said[name] += 1
        unique = name if self._said[name] == 1 else f"{name}.{self._said[name]}"
        cue = Cue(unique, text, marked, self.pen.words.language.reading_time(text))
        self._beat = Beat(cue, [], title or self.title)
        if not text or self._stop_of(unique) is None:
            return
        self.beats.append(self._beat)
        words = self._words = (*flattened((self._heading, self._note)), *self._captioned(text))
        if self.shown is not self.scene and self.shown.things:
            before, after = (self._drawn(scene, words) for scene in (self.shown, self.scene))
            self._beat.shots.append(Shot(_DISSOLVE, lambda t: dissolving(before, after, t)))
        self.wait(0)

    def _stop_of(self, line: str) -> int | None:
        """Which stop of a short film has this line. None if it is cut."""
        stops = enumerate(["*"] if self.production.cut is None else self.production.cut)
        return next(
            (at for at, names in stops if any(fnmatchcase(line, each) for each in names.split())), None
        )

    def finished(self) -> list[Beat]:
        if self.production.cut is not None:
            for beat, following in pairwise(self.beats):
                beat.stops = self._stop_of(beat.cue.name) != self._stop_of(following.cue.name)
        return self.beats

    def ask(self, name: str, offered: Sequence[Offer], **fields: object) -> None:
        """A beat of its own that holds the picture, with a ring that runs down. --no-questions leaves it out.

        For the line `trace.ask`, the label `trace_ask` is the short form that stands beside the ring, and
        `reply.trace_ask_right` and so on answer each kind of choice.
        """
        if not self.production.questions:
            return
        key, fitted = name.replace(".", "_"), self._fitting.point
        self._begin_line(name, short := self.label(key, **fields), fields)
        self._beat.choices = tuple(
            Choice(
                text,
                None if kind == "guess" else kind == "right",
                self.pen.words(f"script.reply.{key}_{kind}", **fields),
                place and Rect(*fitted(place[:2]), *fitted(place[2:])),
            )
            for kind, text, place in offered
        )
        self.pose(short)

    def pose(self, short: str) -> None:
        """Makes a question of the beat that has just begun."""
        beat, scene = self._beat, self.scene
        choices = [choice.text for choice in beat.choices]
        sign = QuestionSign(self.pen, self._title_row, self._aside_row, short, choices)
        held = self._drawn(scene.edited(cut(aside=()).planned(scene).end), self._captioned(beat.cue.text))
        beat.question = True
        beat.shots = [
            Shot(
                THINKING,
                lambda t: (*held, *self._sized(sign.at(t))),
                paths=partial(self._key_paths, scene, self._captioned(beat.cue.text), ()),
            )
        ]

    def hand_over(self) -> None:
        """After this beat, a page may invite the viewer to play."""
        self._beat.your_turn = True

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
        start, plan, words = self.scene, motion.planned(self.scene), self._words
        self.scene = start.edited(plan.end)

        def draw(t: float) -> Drawing:
            drawing = start.edited(plan.at(t)).drawing(words)
            return self._sized(giving_way(drawing) if t < 1 else drawing)

        self._shoot(Shot(motion.seconds, draw, events=motion.events and motion.heard))

    def wait(self, seconds: float) -> None:
        scene, words = self.scene, self._words
        self._shoot(Shot(seconds, lambda _: self._drawn(scene, words), still=True))

    def _stop(self) -> None:
        if self.production.cut is None and self._beat.cue.text:
            shots = self._beat.shots
            if shots[-1].seconds < TICK:  # A cut alone would be in no frame.
                self.wait(TICK)
            shots[-1] = shots[-1]._replace(stop=True)

    def _shoot(self, shot: Shot) -> None:
        self._beat.shots.append(
            shot._replace(paths=partial(self._key_paths, self.scene, self._words, self._note))
        )
        if self._beat in self.beats[-1:]:
            self.shown = self.scene

    def _key_paths(self, scene: Scene, words: Drawing, note: Node) -> dict[Shape, KeyPath]:
        paths = scene.key_paths() | key_paths(Group("", words, lift=OVERLAY_LIFT))
        for name, node in (("title", note), (CREDITS, self._credits)):
            paths |= key_paths(Group("", node, lift=OVERLAY_LIFT), name)
        return {each: path for shape, path in paths.items() for each in self._sized((shape,))}

    def _captioned(self, text: str) -> Drawing:
        pen, wanted = self.code_pen, self.production.captions
        lines = pen.paragraph(text, self._caption, TextStyle(_CAPTION)) if wanted else ()
        return flattened((self._credits, Group("caption", lines)))

    def _drawn(self, scene: Scene, words: Drawing) -> Drawing:
        return self._sized(scene.drawing(words))

    def _sized(self, drawing: Drawing) -> Drawing:
        if self._fitting.does_nothing:
            return drawing
        return tuple(each for shape in drawing for each in self._to_size(shape))


Story = Callable[[Stage], object]
"""Plays one chapter on a stage."""
