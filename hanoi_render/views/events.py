"""What is heard of a run."""

from collections.abc import Iterable, Iterator

from hanoi_render.drawing.timeline import Event, TimedEvent
from hanoi_render.puzzle import Run
from hanoi_render.views.timing import Moment


def landings(run: Run, before: int, after: int) -> Iterator[Event]:
    """For the moves after one number and up to another, all made in an instant.

    One stands for them all: that whose number ends in the most binary zeros. In the classic solution it is
    the largest disk's, so a run too fast to hear still plays its own tune, lower down.
    """
    if after <= before:
        return
    zeros = (before ^ after).bit_length() - 1
    yield Event("landing", run.move(after >> zeros << zeros).disk)
    if after == run.count and run.solved and not (run.fault and run.taken_over is None):
        yield Event("finish")


def events_of(run: Run, moments: Iterable[tuple[Moment, float]], fps: float) -> Iterator[TimedEvent]:
    """Each moment comes with the time at which it ends."""
    landed, start = None, 0.0
    for moment, end in moments:
        time, start = (start + min(end, start + 1 / fps)) / 2, end
        if moment.refused:
            yield time, Event("refusal")
        elif moment.flight is None:
            if landed is not None:
                yield from ((time, event) for event in landings(run, landed, moment.number))
            landed = moment.number
