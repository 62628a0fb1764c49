"""Which moments of a run are shown, and until when."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hanoi_render.puzzle import Move, Run, State
from hanoi_render.puzzle.trace import Trace
from hanoi_render.support.errors import HanoiError, unknown

FIRST_HOLD, LAST_HOLD, FAULT_HOLD = 1.2, 2.4, 4.0
CYCLE_HOLD = 0.6
"""Both before and after each leg of a cycle."""
SHORTEST_HOLD, LONGEST_HOLD = 0.02, 50
"""Browsers play no shorter frame. After the longest move, a longer one would not fit in a GIF's."""
SHORTEST_DURATION = 0.2
FLIGHT = 0.75
"""The share of a smooth move spent in the air. For the rest of it the board is still."""
FEWEST_FRAMES = 4
"""For a move, if its disk is to glide."""
STEPS = ("moves", "calls")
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
    steps: str = "moves"
    """Or "calls", to stop at each call, test, line, move and return of the code."""
    first_pause: float | None = None
    last_pause: float | None = None
    cycle: bool = False
    """Whether the tower goes on round the pegs until it is home."""

    def __post_init__(self) -> None:
        if self.move_time is not None and self.duration is not None:
            raise HanoiError("--move-time and --duration both set the pace: give only one.")
        if self.steps not in STEPS:
            raise unknown("kind of steps", self.steps, STEPS)
        if self.cycle and tuple(self.range) != (0, None):
            raise HanoiError("--cycle shows the whole way round: leave out --range and --at, or --cycle.")
        bounds = {
            "move_time": (0.001, LONGEST_MOVE),
            "duration": (SHORTEST_DURATION, 86_400),
            "fps": (1, 120),
        }
        bounds |= dict.fromkeys(("first_pause", "last_pause"), (0, LONGEST_HOLD))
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
    step: int | None = None
    """The index of the trace's step that is shown, if the code is followed step by step."""

    @classmethod
    def after(cls, run: Run, number: int) -> "Moment":
        return cls(number, run.state(number), run.move(number) if number else None)

    @classmethod
    def at_step(cls, run: Run, trace: Trace, index: int) -> "Moment":
        step = trace.step(index)
        move = run.move(step.moves) if step.kind == "move" else None
        return cls(step.moves, run.state(step.moves), move, step=index)

    def under_way(self, before: State, share: float) -> "Moment":
        """This moment's move once a share of its time has passed. Pictures and films both time moves so."""
        if self.move is None or share >= FLIGHT:
            return self
        return Moment(self.number, before, self.move, share / FLIGHT, step=self.step)


class Schedule:
    """The moments of a run with the time at which each ends. Counting them costs nothing.

    It goes from one position to the next: a position is a move's number or, given a trace, a step's index.
    """

    def __init__(self, run: Run, timing: Timing, fps: float, trace: Trace | None = None) -> None:
        self.run, self._trace = run, trace
        first, last = timing.span(run)
        self._first, self._last = self._position(first), self._position(last, onwards=True)
        self.positions = positions = self._last - self._first
        stop = own_moves(run)
        self._fault_at = self._position(stop, onwards=True) if run.fault and first <= stop <= last else None
        self._closing = self._fault_at == self._last
        holds = _holds(timing, self._fault_at is not None, self._closing, bool(positions))
        if timing.duration is None:
            move_time = timing.move_time or _usual_move_time(positions, timing.smooth)
        else:
            move_time = (timing.duration - sum(holds)) / (positions or 1)
        if positions and move_time > LONGEST_MOVE:
            raise HanoiError(f"A move would last over {LONGEST_MOVE} seconds: lower --duration.")
        self._first_hold, _, self._fault_hold = holds
        self.move_time, self._playing = move_time, move_time * positions
        self.seconds = self._playing + sum(holds)
        self._frames = frames = math.floor(move_time * fps + 1e-9)
        self.shown = positions if frames or not positions else max(1, math.floor(self._playing * fps + 1e-9))
        """How many positions are shown: all, unless there is less than a frame for each."""
        self._flight = round(frames * FLIGHT) if timing.smooth and frames >= FEWEST_FRAMES else 0
        self.count = 1 + self.shown + (last - first) * max(0, self._flight - 1) + (self._fault_at is not None)
        self.note = None
        """What the user should be told about a pace that is too quick."""
        if self.shown < positions:
            self.note = (
                f"There is less than a frame for each {'step' if trace else 'move'}: "
                f"showing {self.shown:,} of {positions:,} states."
            )
        elif timing.smooth and positions and not self._flight:
            self.note = f"Disks jump instead of gliding, which takes {FEWEST_FRAMES} frames for each move."

    def _position(self, number: int, onwards: bool = False) -> int:
        """Of a move; `onwards` takes in the steps that follow the run's last."""
        if self._trace is None:
            return number
        return self._trace.last if onwards and number == self.run.count else self._trace.index_of_move(number)

    def _moment(self, position: int) -> Moment:
        run, trace = self.run, self._trace
        return Moment.at_step(run, trace, position) if trace else Moment.after(run, position)

    def __iter__(self) -> Iterator[tuple[Moment, float]]:
        # Times come from the count, not from a running sum, so they never drift.
        start, each = self._first_hold, self._playing / (self.shown or 1)
        before, fault_at = None, self._fault_at
        for index, (position, moment) in enumerate(self._rests()):
            if fault_at is not None and fault_at < position:  # Sampling skipped its state.
                yield self._refusal(fault_at), start + (index - 1) * each + self._fault_hold
                start, fault_at = start + self._fault_hold, None
            if before and moment.move:
                for frame in range(1, self._flight):
                    flying = moment.under_way(before.state, FLIGHT * frame / self._flight)
                    yield flying, start + (index - 1 + frame / self._frames) * each
            last = index == self.shown
            yield moment, self.seconds if last and not self._closing else start + index * each
            if fault_at == position:
                start, fault_at = start + self._fault_hold, None
                yield self._refusal(position), start + index * each
            before = moment

    def _refusal(self, position: int) -> Moment:
        return self._moment(position)._replace(refused=True)

    def _rests(self) -> Iterator[tuple[int, Moment]]:
        moment = self._moment(self._first)
        yield self._first, moment
        if self._trace or self.shown < self.positions:
            for index in range(1, self.shown + 1):
                position = self._first + self.positions * index // self.shown
                yield position, self._moment(position)
            return
        # Making the next move is much quicker than looking its state up.
        for number, move in zip(
            range(self._first + 1, self._last + 1), self.run.moves(self._first), strict=False
        ):
            moment = Moment(number, moment.state.after(move), move)
            yield number, moment


def own_moves(run: Run) -> int:
    """How many moves come before the fault, or before a solver takes over."""
    return run.count if run.taken_over is None else run.taken_over


def _holds(timing: Timing, has_fault: bool, ends_in_it: bool, has_moves: bool) -> list[float]:
    """The first, the last and that of an illegal move. A duration shortens those that were not chosen."""
    first, last = (CYCLE_HOLD, CYCLE_HOLD) if timing.cycle else (FIRST_HOLD, LAST_HOLD)
    usual = [first, 0 if ends_in_it else last, FAULT_HOLD if has_fault else 0]
    pauses = {0: timing.first_pause, 2 if ends_in_it else 1: timing.last_pause}
    chosen = {index: max(SHORTEST_HOLD, pause) for index, pause in pauses.items() if pause is not None}
    share = 1.0
    if timing.duration is not None:
        if (left := timing.duration - sum(chosen.values())) <= 0:
            raise HanoiError("The pauses leave no time for the moves: shorten them, or raise --duration.")
        share = min(1, (0.2 if timing.cycle else 0.3) * left / sum(usual)) if has_moves else left / sum(usual)
    return [chosen.get(index, hold * share) for index, hold in enumerate(usual)]


def _usual_move_time(moves: int, smooth: bool) -> float:
    """Slow enough to read when moves are few; when they are many, as quick as can still be followed."""
    return max(0.4 if smooth else 0.1, min(0.8, round(48 / (moves or 1), 1)))
