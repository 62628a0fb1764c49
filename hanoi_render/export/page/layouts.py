"""Packs a page's wide layout and its tall one, on all cores if there is enough to do."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NamedTuple

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.page import PageExtras
from hanoi_render.export.page.segments import Report, Segment, segments_of
from hanoi_render.support import cache
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.progress import progress
from hanoi_render.support.workers import TaskFailure, cores, on_all_cores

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

    layout: int
    make: Callable[[], Timeline]
    numbers: range


@contextmanager
def packing(timeline: Timeline, fps: float, extras: PageExtras) -> Iterator[Callable[[], list[PackedLayout]]]:
    """Yields a function that waits for the layouts, the wide one first. Workers go on during the block."""
    first, count = extras.chapter or 0, len(timeline.chapters())
    is_long = cores() > 1 and timeline.count(fps) >= _WORTH_A_WORKER
    ways = min(cores() // 2, count, _MOST_SHARES) if is_long and extras.again else 1
    turns = [range(first + turn, first + count, ways) for turn in range(ways)]
    shares = [_Share(0, extras.again, each) for each in turns[1:] if extras.again]
    shares += [_Share(1, extras.tall, each) for each in turns if extras.tall]

    def waited(wide: PackedLayout, done: dict[int, PackedLayout | TaskFailure]) -> list[PackedLayout]:
        layouts = {0: wide}
        try:
            for index, share in enumerate(shares):
                # What failed in a worker is tried again here, where an error can be told properly.
                part = each if isinstance(each := done.get(index), PackedLayout) else _remade(fps, share)
                layouts.setdefault(share.layout, part).chapters.update(part.chapters)
            if any(layout.stop_count != wide.stop_count for layout in layouts.values()):
                raise HanoiError("It has other steps in a tall frame.")
        except HanoiError as error:
            if wide.stop_count != timeline.stop_count:
                raise
            log.warning(f"The page has no layout for upright phones. {error}")
            return [wide]
        finally:
            cache.trim("pages")
        return list(layouts.values())

    with ExitStack() as stack:
        results = stack.enter_context(on_all_cores(partial(_remade, fps), shares)) if is_long else iter(())
        chapters = {number: timeline.chapters()[number - first] for number in turns[0]}
        with progress("Drawing", round(sum(each.seconds for each in chapters.values()))) as report:
            wide = _packed(chapters, fps, lambda seconds: report(round(seconds)))
        yield lambda: waited(wide, dict(results))


def _remade(fps: float, share: _Share) -> PackedLayout:
    was_disabled, log.disabled = log.disabled, True  # Its notes were given when it was first made.
    try:
        chapters = share.make().chapters()
    finally:
        log.disabled = was_disabled
    return _packed({number: chapters[number] for number in share.numbers}, fps, lambda _: None)


def _packed(chapters: dict[int, Timeline], fps: float, report: Report) -> PackedLayout:
    packed, done = {}, 0.0

    def report_within(seconds: float) -> None:
        report(done + seconds)

    for number, chapter in chapters.items():
        packed[number] = list(segments_of(chapter, fps, report_within))
        done += chapter.seconds
    return PackedLayout(chapter.canvas.size, packed)
