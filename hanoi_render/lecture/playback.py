"""Plays a run on a board of the stage: one move, a few, or trillions."""

import math
from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass, field

from hanoi_render.lecture.stage import Parts, Stage
from hanoi_render.puzzle import Run
from hanoi_render.views.board import Board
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
        return {"disks": self.board.showing(moment, self.dim), "counter": counter, **self.beside(moment)}

    def next(self, moves: int = 1, seconds: float = USUAL) -> None:
        """Plays some more moves at a steady pace."""
        moves = min(moves, self.run.count - self.made)
        self._play(moves, moves * seconds, lambda t: moves * t, lambda _: 1 / seconds)

    def until(self, last: int) -> None:
        """Plays on to a move: slowly at first, and then ever faster if there are many."""
        if self._move_time or last - self.made <= STEADY_MOVES:
            self.next(last - self.made, self._move_time or USUAL)
            return
        self.next(3)
        moves = last - self.made
        seconds = min(18, 1.6 * math.log2(moves), 0.7 * USUAL * moves)
        growth = _growth(moves * USUAL / seconds)
        self._play(
            moves,
            seconds,
            lambda t: moves * math.expm1(growth * t) / math.expm1(growth),
            lambda t: math.exp(growth * t) / USUAL,
        )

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
            self.stage.say("solution.watch")
            self.stage.dissolve(**self.parts())
        elif line and self.made < last:
            self.stage.say(line)
        self.until(last)

    def _play(
        self, moves: int, seconds: float, progress: Callable[[float], float], speed: Callable[[float], float]
    ) -> None:
        # A copy, since the shot is drawn later, when this player has moved on.
        first, run, parts = self.made, self.run, copy(self).parts
        self.made += moves

        def parts_at(t: float) -> Parts:
            whole, share = (moves, 0.0) if t >= 1 else divmod(progress(t), 1)
            fast = t < 1 and speed(t) > 2 * speed(0)
            number = first + min(moves, int(whole))
            if share and speed(t) < _BLUR and number < first + moves:
                if share < FLIGHT:
                    return parts(
                        Moment(number + 1, run.state(number), run.move(number + 1), share / FLIGHT), fast
                    )
                number += 1
            return parts(Moment.after(run, number), fast)

        if moves:
            self.stage.animate(seconds, parts_at)


def _growth(gain: float) -> float:
    """The g for which a speed that grows as exp(g t), from t = 0 to 1, covers `gain` times the distance."""
    growth = 1.0
    for _ in range(60):
        growth = math.log1p(gain * growth)
    return growth
