"""Plays a run on a board of the stage: one move, a few, or trillions."""

import math
from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass, field, replace

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.motion import Motion, Parts, cut, fade, follow, in_turn, pause, together
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.lecture.stage import NORMAL, Stage
from hanoi_render.puzzle import Run
from hanoi_render.views.board import Board
from hanoi_render.views.events import landings
from hanoi_render.views.timing import FLIGHT, Moment

SLOW, USUAL = 1.3, 0.85
"""Seconds for a move."""
STEADY_MOVES = 15
"""More moves than this in one go speed up."""
_BLUR = 7
"""Moves a second past which disks jump: a flight of a frame or two is only flicker."""


def _nothing(_: Moment) -> Parts:
    return {}


@dataclass
class Player:
    """Its methods give motions, and count the moves as made. They redraw the parts `disks` and `aside`."""

    stage: Stage
    run: Run
    board: Board
    beside: Callable[[Moment], Parts] = field(default=_nothing)
    """The other parts that follow the moves."""
    made: int = 0
    counted: bool = True
    """Whether the move's number shows in the corner."""
    dim: Collection[int] = ()
    _move_time: float | None = None

    def parts(self, moment: Moment | None = None, fast: bool = False) -> Parts:
        moment = moment or Moment.after(self.run, self.made)
        counter = self.stage.counter(self.run, moment.number, fast) if moment.number and self.counted else ()
        return {"disks": self.board.showing(moment, self.dim), "aside": counter, **self.beside(moment)}

    def next(self, moves: int = 1, seconds: float = USUAL) -> Motion:
        """Plays some more moves at a steady pace."""
        moves = min(moves, self.run.count - self.made)
        return self._play(moves, moves * seconds, lambda t: moves * t, lambda _: 1 / seconds)

    def within(self, seconds: float, slowest: float = USUAL) -> Motion:
        """Plays the whole run in this time, or in less if its moves are few."""
        return self.next(self.run.count, min(slowest, seconds / self.run.count))

    def until(self, last: int) -> Motion:
        """Plays on to a move: slowly at first, and then ever faster if there are many."""
        short = self.stage.production.cut is not None
        if self._move_time or last - self.made <= (STEADY_MOVES // 2 if short else STEADY_MOVES):
            return self.next(last - self.made, self._move_time or USUAL)
        steady = self.next(3)
        moves = last - self.made
        seconds = min(5 if short else 18, 1.6 * math.log2(moves), 0.7 * USUAL * moves)
        growth = _growth(moves * USUAL / seconds)
        quickening = self._play(
            moves,
            seconds,
            lambda t: moves * math.expm1(growth * t) / math.expm1(growth),
            lambda t: math.exp(growth * t) / USUAL,
        )
        return in_turn(steady, quickening)

    def rewind(self, to: int = 0, seconds: float = 1.2) -> Motion:
        """Takes moves back, quickly, under a sign that says so."""
        last, run, parts = self.made, self.run, replace(self, counted=False).parts
        self.made, speed = to, (last - to) / seconds
        backwards = follow(seconds, lambda t: parts(_moment(run, to, (last - to) * (1 - t), speed < _BLUR)))
        return rewinding(self.stage, backwards)

    def share(self, moves: int) -> None:
        """From now on `until` keeps the user's pace, if they set one, for this many moves in all."""
        if timing := self.stage.timing:
            self._move_time = timing.duration / max(1, moves) if timing.duration else timing.move_time

    def finish(self, line: str | None = None) -> None:
        """Plays the remaining moves under a line; or starts over, if the user chose the moves or the pace."""
        last = self.run.count
        if self.stage.timing:
            self.made, last = self.stage.timing.span(self.run)
            self.share(last - self.made)
            self.stage.say("solution.watch", fade(**self.parts()))
        elif line and self.made < last:
            self.stage.say(line)
        self.stage.play(self.until(last))

    def _play(
        self, moves: int, seconds: float, progress: Callable[[float], float], speed: Callable[[float], float]
    ) -> Motion:
        # A copy, since the shot is drawn later, when this player has moved on.
        first, run, parts = self.made, self.run, copy(self).parts
        self.made += moves

        def parts_at(t: float) -> Parts:
            done = moves if t >= 1 else min(moves, progress(t))
            return parts(_moment(run, first, done, speed(t) < _BLUR), t < 1 and speed(t) > 2 * speed(0))

        def landed(t: float) -> int:
            early = 1 - FLIGHT if speed(t) < _BLUR else 0
            return first + (moves if t >= 1 else min(moves, int(progress(t) + early)))

        return follow(seconds, parts_at, lambda start, end: landings(run, landed(start), landed(end)))


def _moment(run: Run, first: int, done: float, gliding: bool) -> Moment:
    """Once `done` more moves are made, of which the last may be under way."""
    whole, share = divmod(done, 1)
    number = min(run.count, first + int(whole))
    if not (share and gliding):
        return Moment.after(run, number)
    return Moment.after(run, number + 1).under_way(run.state(number), share)


def _growth(gain: float) -> float:
    """The g for which a speed that grows as exp(g t), from t = 0 to 1, covers `gain` times the distance."""
    growth = 1.0
    for _ in range(60):
        growth = math.log1p(gain * growth)
    return growth


def rewinding(stage: Stage, backwards: Motion) -> Motion:
    """A motion that takes moves back, with a player's rewind sign in the corner while it lasts."""
    pen, room, colour = stage.pen, stage.corner, stage.theme.accent
    word = pen.text(
        stage.label("rewind"), room.right, room.y, TextStyle(NORMAL, "bold", colour, RIGHT), room.width - 90
    )
    tips = (word.bounds.left - 84, word.bounds.left - 52)
    arrows: Node = [
        pen.polygon([(x, room.y), (x + 32, room.y - 22), (x + 32, room.y + 22)], colour) for x in tips
    ]
    sign = together(backwards, cut(aside=(), rewind=Group("", (word, arrows), pinned=True)))
    return in_turn(sign, pause(0.2), cut(rewind=()))
