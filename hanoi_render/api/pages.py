"""What makes a timeline a whole page: its layout for phones, and the game for the viewer's turn."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.page import LEAST_FPS, PageExtras
from hanoi_render.lecture.settings import Video
from hanoi_render.puzzle import Puzzle
from hanoi_render.views.look import Look
from hanoi_render.views.timing import Timing

Maker = Callable[[Look, Timing], Timeline]
"""Workers can call one that can be pickled, such as a partial of a module's function."""


def extras_of(make: Maker, look: Look, timing: Timing) -> PageExtras:
    """A picture that has no words, or that its user has made tall, needs no second layout."""
    suits = look.bare or (look.size and look.size[0] < look.size[1])
    tall = None if suits else partial(make, look.for_phone(), timing)
    return PageExtras(partial(make, look, timing), tall)


@contextmanager
def lecture_extras(
    make: Maker, puzzle: Puzzle, look: Look, timing: Timing, video: Video
) -> Iterator[PageExtras]:
    from hanoi_render.export.page.layouts import with_workers  # A small picture starts without it.

    extras, fps = extras_of(make, look, timing), max(LEAST_FPS, timing.fps or 0)
    # A worker must wait for the speech, which it then finds in the cache. Otherwise it would make it too.
    with nullcontext(extras) if video.spoken else with_workers(extras, fps) as ready:
        from hanoi_render.play.page.turn import lecture_game

        yield ready._replace(
            game=partial(lecture_game, puzzle, look, video.mute) if video.questions else None
        )
