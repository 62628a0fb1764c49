"""What makes a timeline a whole page: its layout for phones, and the game for the viewer's turn."""

from collections.abc import Callable
from functools import partial

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.page import PageExtras
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.views.look import Look, pen_for
from hanoi_render.views.timing import Timing

Maker = Callable[[Look, Timing], Timeline]
"""Workers can call one that can be pickled, such as a partial of a module's function."""


def extras_of(make: Maker, look: Look, timing: Timing, game: Callable[[], str] | None = None) -> PageExtras:
    """A picture that has no words, or that its user has made tall, needs no second layout."""
    suits = look.bare or (look.size and look.size[0] < look.size[1])
    tall = None if suits else partial(make, look.for_phone(), timing)
    return PageExtras(partial(make, look, timing), tall, game)


def lecture_game(puzzle: Puzzle, look: Look, mute: bool) -> str:
    from hanoi_render.play.page.tables import MOST_DISKS
    from hanoi_render.play.page.writer import document

    assert puzzle.ends
    source, target = puzzle.ends
    tower = Puzzle(min(puzzle.n, MOST_DISKS), source=source, target=target, labels=puzzle.labels)
    return document(Run.from_moves(tower, []), pen_for(look, "dark"), mute)
