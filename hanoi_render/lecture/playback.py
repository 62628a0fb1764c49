"""Plays a run on a board of the stage: one move, a few, or trillions."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from hanoi_render.board.board import Board
from hanoi_render.board.timing import FLIGHT, Moment, Timing
from hanoi_render.lecture.stage import Parts, Stage
from hanoi_render.puzzle import Run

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

    def parts(self, moment: Moment | None = None) -> Parts:
        moment = moment or Moment.after(self.run, self.made)
        counter = self.stage.counter(self.run, moment.number) if moment.number else ()
        return {"disks": self.board.showing(moment), "counter": counter, **self.beside(moment)}

    def next(self, moves: int = 1, seconds: float = USUAL) -> None:
        """Plays some more moves at a steady pace."""
        moves = min(moves, self.run.count - self.made)
        self._play(moves, moves * seconds, lambda t: moves * t, lambda _: 1 / seconds)

    def until(self, last: int) -> None:
        """Plays on to a move: slowly at first, and then ever faster if there are many."""
        if last - self.made <= STEADY_MOVES:
            self.next(last - self.made)
            return
        self.next(3)
        moves = last - self.made
        seconds = min(22, 2.6 * math.log2(moves), 0.7 * USUAL * moves)
        growth = _growth(moves * USUAL / seconds)
        self._play(
            moves,
            seconds,
            lambda t: moves * math.expm1(growth * t) / math.expm1(growth),
            lambda t: math.exp(growth * t) / USUAL,
        )

    def paced(self, timing: Timing) -> None:
        """Plays the part of the run that the user chose, at the pace that they chose."""
        self.made, last = timing.span(self.run)
        self.stage.dissolve(**self.parts())
        if timing.duration or timing.move_time:
            self.next(last - self.made, timing.move_time or (timing.duration or 0) / max(1, last - self.made))
        else:
            self.until(last)

    def _play(
        self, moves: int, seconds: float, progress: Callable[[float], float], speed: Callable[[float], float]
    ) -> None:
        first, run = self.made, self.run
        self.made += moves

        def parts_at(t: float) -> Parts:
            whole, share = (moves, 0.0) if t >= 1 else divmod(progress(t), 1)
            number = first + min(moves, int(whole))
            if share and speed(t) < _BLUR and number < first + moves:
                if share < FLIGHT:
                    return self.parts(Moment(number + 1, run.state(number), run.move(number + 1), share / FLIGHT))
                number += 1
            return self.parts(Moment.after(run, number))

        if moves:
            self.stage.animate(seconds, parts_at)


def _growth(gain: float) -> float:
    """The g for which a speed that grows as exp(g t), from t = 0 to 1, covers `gain` times the distance."""
    growth = 1.0
    for _ in range(60):
        growth = math.log1p(gain * growth)
    return growth
