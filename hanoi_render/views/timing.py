"""Which moments of a run are shown, and until when."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hanoi_render.errors import HanoiError
from hanoi_render.puzzle import Move, Run, State

FIRST_HOLD, LAST_HOLD, FAULT_HOLD = 1.2, 2.4, 4.0
FLIGHT = 0.75
"""The share of a smooth move spent in the air. For the rest of it the board is still."""
FEWEST_STEPS = 4
LONGEST_MOVE = 600
"""Seconds. One frame of a GIF can last no longer than 655."""


@dataclass(frozen=True, kw_only=True)
class Timing:
    """The choices that the Time options of the command line make."""

    smooth: bool = False
    move_time: float | None = None
    duration: float | None = None
    fps: float | None = None
    range: tuple[int, int | None] = (0, None)
    """From the state after one move to the state after another; None stands for the last."""
    loop: bool = True

    def __post_init__(self) -> None:
        if self.move_time is not None and self.duration is not None:
            raise HanoiError("--move-time and --duration both set the pace: give only one.")
        bounds = {"move_time": (0.001, LONGEST_MOVE), "duration": (0.2, 86_400), "fps": (1, 120)}
        for name, (least, most) in bounds.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                option = "--" + name.replace("_", "-")
                raise HanoiError(f"{option} cannot be {value:g}: choose from {least:g} to {most:g}.")

    def span(self, run: Run) -> tuple[int, int]:
        first, last = self.range[0], run.count if self.range[1] is None else self.range[1]
        if not 0 <= first <= last <= run.count:
            if self.range[1] in (first, None):
                raise HanoiError(f"This run has no move {first}: choose from 0 to {run.count}.")
            raise HanoiError(
                f"This run has no moves {first}:{last}: choose from 0 to {run.count}, the smaller first."
            )
        return first, last


class Moment(NamedTuple):
    """What one frame shows."""

    number: int
    """The moves made, counting one that is under way."""
    state: State
    """After that move, or before it while the disk is in the air."""
    move: Move | None = None
    flight: float | None = None
    """How far along the disk is, from 0 to 1; None once it rests."""
    refused: bool = False
    """Whether the illegal move that follows is being shown."""

    @classmethod
    def after(cls, run: Run, number: int) -> "Moment":
        return cls(number, run.state(number), run.move(number) if number else None)


class Schedule:
    """The moments of a run with the time at which each ends. Counting them costs nothing."""

    def __init__(self, run: Run, timing: Timing, fps: float) -> None:
        self.run = run
        self.first, self.last = timing.span(run)
        moves = self.last - self.first
        stop = own_moves(run)
        self._fault_at = stop if run.fault and self.first <= stop <= self.last else None
        self._closing = self._fault_at == self.last
        holds = [FIRST_HOLD, LAST_HOLD * (not self._closing), FAULT_HOLD * (self._fault_at is not None)]
        if timing.duration is None:
            move_time = timing.move_time or _usual_move_time(moves, timing.smooth)
        else:
            share = min(1, 0.3 * timing.duration / sum(holds)) if moves else timing.duration / sum(holds)
            holds = [hold * share for hold in holds]
            move_time = (timing.duration - sum(holds)) / (moves or 1)
        if moves and move_time > LONGEST_MOVE:
            raise HanoiError(f"A move would last over {LONGEST_MOVE} seconds: lower --duration.")
        self._first_hold, _, self._fault_hold = holds
        self.move_time, self._playing = move_time, move_time * moves
        self.seconds = self._playing + sum(holds)
        steps = math.floor(move_time * fps + 1e-9)
        self.shown = moves if steps or not moves else max(1, math.floor(self._playing * fps + 1e-9))
        """How many of the moves' states are shown: all, unless there is less than a frame for each."""
        self._steps = steps
        self._flight = round(steps * FLIGHT) if timing.smooth and steps >= FEWEST_STEPS else 0
        self.count = 1 + self.shown * max(1, self._flight) + (self._fault_at is not None)
        self.note = None
        """What the user should be told about a pace that is too quick."""
        if self.shown < moves:
            self.note = (
                f"There is less than a frame for each move: showing {self.shown:,} of {moves:,} states."
            )
        elif timing.smooth and moves and not self._flight:
            self.note = f"Disks jump instead of gliding, which takes {FEWEST_STEPS} frames for each move."

    def __iter__(self) -> Iterator[tuple[Moment, float]]:
        # Times come from the count, not from a running sum, so they never drift.
        start, each = self._first_hold, self._playing / (self.shown or 1)
        before, fault_at = None, self._fault_at
        for index, moment in enumerate(self._rests()):
            if fault_at is not None and fault_at < moment.number:  # Sampling skipped its state.
                yield self._refusal(fault_at), start + (index - 1) * each + self._fault_hold
                start, fault_at = start + self._fault_hold, None
            if before:
                for step in range(1, self._flight):
                    flying = Moment(moment.number, before.state, moment.move, step / self._flight)
                    yield flying, start + (index - 1 + step / self._steps) * each
            last = index == self.shown
            yield moment, self.seconds if last and not self._closing else start + index * each
            if fault_at == moment.number:
                start, fault_at = start + self._fault_hold, None
                yield self._refusal(moment.number), start + index * each
            before = moment

    def _refusal(self, number: int) -> Moment:
        return Moment.after(self.run, number)._replace(refused=True)

    def _rests(self) -> Iterator[Moment]:
        moves, moment = self.last - self.first, Moment.after(self.run, self.first)
        yield moment
        if self.shown < moves:
            for index in range(1, self.shown + 1):
                yield Moment.after(self.run, self.first + moves * index // self.shown)
            return
        for number, move in zip(range(self.first, self.last), self.run.moves(self.first), strict=False):
            moment = Moment(number + 1, moment.state.after(move), move)
            yield moment


class Still(Schedule):
    """One moment alone."""

    def __init__(self, run: Run, moment: Moment) -> None:
        super().__init__(run, Timing(range=(moment.number, moment.number)), fps=1)
        self._moment, self.count = moment, 1

    def __iter__(self) -> Iterator[tuple[Moment, float]]:
        yield self._moment, self.seconds


def own_moves(run: Run) -> int:
    """How many moves come before the fault, or before a solver takes over."""
    return run.count if run.taken_over is None else run.taken_over


def _usual_move_time(moves: int, smooth: bool) -> float:
    """Slow enough to read when moves are few; when they are many, as quick as can still be followed."""
    return max(0.4 if smooth else 0.1, min(0.8, round(48 / (moves or 1), 1)))
