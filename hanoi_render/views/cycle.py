"""A run that goes on round the pegs until its tower is home, so that a loop has no jump."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from hanoi_render.drawing.timeline import About, Frame, Stop, TimedEvent
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.solvers import solve
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.look import Look
from hanoi_render.views.run_timeline import RunTimeline
from hanoi_render.views.timing import SHORTEST_DURATION, Timing


class CycleTimeline(RunTimeline):
    """Each leg, from one peg to the next, is a run of its own, with its captions, panels and pauses."""

    def __init__(self, run: Run, look: Look, timing: Timing, default_theme: str = "light") -> None:
        runs = _legs(run)
        timings = [_leg_timing(timing, each, runs) for each in runs]
        super().__init__(run, look, timings[0], default_theme)
        ring = self.picture.board.geometry.ring
        self._legs = [
            RunTimeline(each, look, its_timing, default_theme, ring)
            for each, its_timing in zip(runs, timings, strict=True)
        ]
        *self._starts, self.seconds = accumulate((leg.seconds for leg in self._legs), initial=0.0)
        self.stop_count = sum(leg.stop_count for leg in self._legs)

    @property
    def about(self) -> About:
        return super().about._replace(description=self.picture.captions.description(0, 0, cycle=True))

    def count(self, fps: float) -> int:
        return sum(leg.count(fps) for leg in self._legs)

    def frames(self, fps: float) -> Iterator[Frame]:
        for leg, start in zip(self._legs, self._starts, strict=True):
            yield from (frame._replace(end=start + frame.end) for frame in leg.frames(fps))

    def stops(self) -> Iterator[Stop]:
        for leg, start in zip(self._legs, self._starts, strict=True):
            yield from (stop._replace(time=start + stop.time) for stop in leg.stops())

    def events(self, fps: float) -> Iterator[TimedEvent]:
        for leg, start in zip(self._legs, self._starts, strict=True):
            yield from ((start + time, event) for time, event in leg.events(fps))

    def shorter(self, share: float, fps: float | None) -> str:
        return "use fewer disks" + (", or fit the cycle to a short --duration" if fps else "")


def timeline_of(run: Run, look: Look, timing: Timing, default_theme: str = "light") -> RunTimeline:
    return (CycleTimeline if timing.cycle else RunTimeline)(run, look, timing, default_theme)


def _legs(run: Run) -> list[Run]:
    """Each goes as many pegs on as the first."""
    puzzle = run.puzzle
    if not (puzzle.ends and run.solver):
        raise HanoiError(
            "--cycle has a solver carry a whole tower from peg to peg: "
            "leave it out for other moves, starts and goals."
        )
    (home, here), runs = puzzle.ends, [run]
    step = here - home
    while here != home:
        source, here = here, (here + step) % puzzle.pegs
        leg = Puzzle(
            puzzle.n, pegs=puzzle.pegs, source=source, target=here, rule=puzzle.rule, labels=puzzle.labels
        )
        runs.append(solve(leg, run.solver))
    return runs


def _leg_timing(timing: Timing, run: Run, runs: list[Run]) -> Timing:
    if timing.duration:
        share = run.count / sum(each.count for each in runs)
        return replace(timing, duration=max(SHORTEST_DURATION, timing.duration * share))
    return timing
