"""Packs a page's wide layout and its tall one, on all cores if there is enough to do."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, NamedTuple

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.page import PageExtras
from hanoi_render.export.page.segments import Report, Segment, segments_of
from hanoi_render.support import cache
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.garbage import collecting_rarely
from hanoi_render.support.progress import progress
from hanoi_render.support.workers import cores, on_all_cores

_WORTH_A_WORKER = 1500
"""Frames. Fewer are drawn in about the time that a worker takes to start and to make its timeline."""
_MOST_SHARES = 4
"""Of one layout."""


class PackedLayout(NamedTuple):
    size: tuple[int, int]
    chapters: dict[int, list[Segment]]
    """By their numbers."""

    @property
    def segments(self) -> list[Segment]:
        return [segment for _, chapter in sorted(self.chapters.items()) for segment in chapter]

    @property
    def stop_count(self) -> int:
        return sum(len(segment.stops) for segment in self.segments)


class _Share(NamedTuple):
    """Some chapters of one layout. Timelines hold functions, so a worker makes its own."""

    is_tall: bool
    make: Callable[[], Timeline]
    chapters: slice


def _shares(extras: PageExtras, ways: int) -> list[_Share]:
    """All but the first of the wide layout, which is this process's."""
    turns = [slice(turn, None, ways) for turn in range(ways)]
    if extras.chapter is not None:
        turns = [slice(extras.chapter, extras.chapter + 1)]
    wide = [_Share(False, extras.again, each) for each in turns[1:] if extras.again]
    return wide + [_Share(True, extras.tall, each) for each in turns if extras.tall]


@contextmanager
def with_workers(extras: PageExtras, fps: float, chapters: int = _MOST_SHARES) -> Iterator[PageExtras]:
    """Sets them to work. That can be done before the first timeline is made, which takes seconds."""
    if cores() == 1:
        yield extras
        return
    ways = min(cores() // 2, chapters, _MOST_SHARES) if extras.again else 1
    with on_all_cores(partial(_remade, fps), _shares(extras, ways)) as results:
        yield extras._replace(begun=(ways, results))


@contextmanager
def packing(timeline: Timeline, fps: float, extras: PageExtras) -> Iterator[Callable[[], list[PackedLayout]]]:
    """Yields a function that waits for the layouts, the wide one first. Workers go on during the block."""
    with ExitStack() as stack:
        if not extras.begun and timeline.count(fps) >= _WORTH_A_WORKER:
            extras = stack.enter_context(with_workers(extras, fps, len(timeline.chapters())))
        ways, results = extras.begun or (1, iter(()))
        own = slice(0, None, ways)
        with progress("Drawing", round(sum(each.seconds for each in timeline.chapters()[own]))) as report:
            wide = _packed(timeline, own, fps, lambda seconds: report(round(seconds)))
        yield lambda: _gathered(wide, _shares(extras, ways), dict(results), fps)
    cache.trim("pages")


def _gathered(
    wide: PackedLayout, shares: Sequence[_Share], done: dict[int, Any], fps: float
) -> list[PackedLayout]:
    def parts(is_tall: bool) -> Iterator[PackedLayout]:
        for index, share in enumerate(shares):
            if share.is_tall == is_tall:
                # What failed in a worker is tried again here, where an error can be told properly.
                yield part if isinstance(part := done.get(index), PackedLayout) else _remade(fps, share)

    def joined(first: PackedLayout, *others: PackedLayout) -> PackedLayout:
        return first._replace(
            chapters={n: each for part in (first, *others) for n, each in part.chapters.items()}
        )

    wide = joined(wide, *parts(is_tall=False))
    try:
        tall = [joined(*found)] if (found := list(parts(is_tall=True))) else []
        if tall and tall[0].stop_count != wide.stop_count:
            raise HanoiError("It has other steps in a tall frame.")
    except HanoiError as error:
        log.warning(f"The page has no layout for upright phones. {error}")
        return [wide]
    return [wide, *tall]


@collecting_rarely()
def _remade(fps: float, share: _Share) -> PackedLayout:
    was_disabled, log.disabled = log.disabled, True  # Its notes were given when it was first made.
    try:
        timeline = share.make()
    finally:
        log.disabled = was_disabled
    return _packed(timeline, share.chapters, fps, lambda _: None)


def _packed(timeline: Timeline, chosen: slice, fps: float, report: Report) -> PackedLayout:
    layout, done = PackedLayout(timeline.canvas.size, {}), 0.0

    def report_within(seconds: float) -> None:
        report(done + seconds)

    for number, chapter in list(enumerate(timeline.chapters()))[chosen]:
        layout.chapters[number] = list(segments_of(chapter, layout.size, fps, report_within))
        done += chapter.seconds
    return layout
