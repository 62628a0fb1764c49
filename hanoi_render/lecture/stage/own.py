"""The small part of the stage that teachers write their own chapters with."""

import re
from collections.abc import Callable
from pathlib import Path

from hanoi_render.drawing.group import Group, Node, bounds
from hanoi_render.drawing.motion import Motion, Parts
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.stage import HUGE, LARGE, NORMAL, Stage, content
from hanoi_render.lecture.stage.playback import USUAL, Player
from hanoi_render.lecture.stage.ties import Ties
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.errors import HanoiError, unknown
from hanoi_render.views.board import Board
from hanoi_render.views.calls import with_code_if_it_fits
from hanoi_render.views.panels import KINDS
from hanoi_render.views.ruler import Ruler, check_bars
from hanoi_render.views.timing import Moment


class OwnPlayer:
    """A run on a board, with the views that follow it."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def parts(self) -> Parts:
        """As they stand after the moves played so far."""
        return self._player.parts()

    def next(self, moves: int = 1, seconds: float = USUAL) -> Motion:
        """Plays some more moves, each in this time."""
        if moves < 1 or seconds <= 0:
            raise HanoiError("next() plays one move or more, in a time above 0; rewind() goes back.")
        return self._player.next(moves, seconds)

    def finish(self) -> Motion:
        """Plays the rest, ever faster if there are many."""
        return self._player.until(self._player.run.count)

    def rewind(self) -> Motion:
        return self._player.rewind()


class OwnStage:
    def __init__(self, stage: Stage, name: str, folder: Path) -> None:
        """`folder` is that of the chapter's file."""
        self._stage, self._name, self._folder = stage, name, folder
        self._ties = Ties(stage.pen, stage.body)
        self.puzzle, self.layout, self.lang = stage.puzzle, stage.layout, stage.pen.words.lang
        self._opened = False

    def tower(self, n: int) -> Puzzle:
        """The lecture's puzzle, with its peg names, for n disks."""
        return self._stage.tower(n)

    def peg(self, index: int) -> str:
        """A peg's name for use in a line, marked so that a voice reads it as a name."""
        return f"⟦{self._stage.peg(index)}⟧"

    def say(self, name: str, text: str, title: str = "") -> None:
        """Begins a line. It lasts until it is read or spoken, and what is played after it is over.

        `title` is that of its slide.
        """
        if not re.fullmatch(r"\w+", name) or name != name.lower():
            raise HanoiError(f"{name!r} cannot name a line: use small letters, digits and _.")
        if not (marked := re.sub(r"[ \t\r\n]+", " ", text).strip()):
            raise HanoiError(f"The line {name!r} is empty: give it some words.")
        self._stage.begin(
            f"{self._name}.{name}", _unmarked(marked), marked, " ".join(_unmarked(title).split())
        )

    def ask(self, name: str, text: str, sign: str = "?") -> None:
        """A line that holds the picture while viewers think, under a sign with a few words."""
        if self._stage.production.questions:
            self.say(name, text, "" if sign == "?" else sign)
            self._stage.pose(_unmarked(sign))

    def open(self, **parts: Node) -> None:
        """The first picture. It comes out of the last one of the chapter before."""
        self._check_line()
        self._opened = True
        self._stage.play(self._ties.following(self._stage.opening(**parts)))

    def play(self, *motions: Motion) -> None:
        """One after another."""
        if not all(isinstance(motion, Motion) for motion in motions):
            raise HanoiError("play() takes motions, such as morph(note=...) or player.next().")
        self._check_line()
        if not self._opened:
            self.open()
        self._stage.play(*map(self._ties.following, motions))

    def wait(self, seconds: float) -> None:
        self._check_line()
        self._stage.wait(max(0, seconds))

    def _check_line(self) -> None:
        if not self._stage.beats or self._stage.beats[-1].question:
            raise HanoiError("Pictures go with a line: call stage.say() first, and again after stage.ask().")

    def text(self, text: str, place: Rect, size: float = LARGE) -> Node:
        """In the middle of a place, wrapped and shrunk to fit. The frame's shorter side is 1080.

        Each line is a paragraph, or an item of a list if it begins with "- " or "1. ".
        """
        return content.prose(self._stage.pen, _unmarked(text), place, size)

    def formula(self, text: str, place: Rect, size: float = HUGE) -> Node:
        """Typed as in "T(n) = 2^n - 1"."""
        return content.formula(self._stage.pen, _unmarked(text), place, size)

    def picture(self, file: str | Path, place: Rect) -> Node:
        """As large as fits. A relative path starts from the chapter's file."""
        from hanoi_render.drawing.picture_file import PictureFile  # It needs Pillow; most formats do not.

        shapes = PictureFile(self._folder / file, "picture").drawn(self._stage.pen, place, Path(file).stem)
        return Group("", shapes).moved(round(place.x - bounds(shapes).x), 0)

    def label(self, key: str, text: str, side: str = "above", size: float = NORMAL) -> Node:
        """A few words that point at what has this key, wherever that goes."""
        return self._ties.label(key, " ".join(_unmarked(text).split()), side, size)

    def arrow(self, source: str, target: str) -> Node:
        """From what has one key to what has another, wherever those go."""
        return self._ties.arrow(source, target)

    def player(self, run: Run, board: Rect, **places: Rect) -> OwnPlayer:
        """Each other place is named after the view that goes there: the ruler, or a panel of --show."""
        stage = self._stage
        run = with_code_if_it_fits(run, stage.production.code)
        views = {name: self._view(name, place, run) for name, place in places.items()}
        pegs = Board(stage.pen, board, run.puzzle)
        stand = pegs.stand()

        def beside(moment: Moment) -> Parts:
            return {"stand": stand} | {name: view(moment) for name, view in views.items()}

        return OwnPlayer(Player(stage, run, pegs, beside))

    def _view(self, name: str, place: Rect, run: Run) -> Callable[[Moment], Node]:
        pen = self._stage.pen
        if name == "ruler":
            check_bars(run)
            return Ruler(pen, place, run).growing
        if name not in KINDS:
            raise unknown("view", name, ["board", "ruler", *KINDS])
        kind = KINDS[name]
        kind.check(run, name, "leave it out")
        return kind.centred(pen, place, run, NORMAL).at


def _unmarked(text: str) -> str:
    return re.sub("[⟦⟧]", "", text)
