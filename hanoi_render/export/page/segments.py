"""A chapter's drawings, packed for the page. Each cue's are packed apart, and kept in the cache."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.drawing.timeline import Clippable, Stop, Timeline
from hanoi_render.export.fingerprint import digest_of, program
from hanoi_render.export.page import LIBRARIES
from hanoi_render.export.page.document import as_json
from hanoi_render.export.page.forms import Kind, Rows
from hanoi_render.export.page.samples import samples
from hanoi_render.export.page.tables import Entries
from hanoi_render.export.page.tracks import Tracks
from hanoi_render.support.cache import cached

_SLACK = 1e-4
"""Seconds by which a stop at the end of a cue may seem to lie past it."""

Report = Callable[[float], None]
"""Is told how many seconds of a timeline are done."""


class Segment(NamedTuple):
    """Times are in milliseconds from its start."""

    length: int
    stops: list[dict[str, Any]]
    """What playback.js calls a Stop, with the `places` of its choices."""
    own: str
    """As JSON: its intervals, tracks and pairs."""
    entries: Entries


def segments_of(chapter: Timeline, size: tuple[int, int], fps: float, report: Report) -> Iterator[Segment]:
    # Without a recipe only the frames could tell what has changed, and drawing them is most of the work.
    if not (isinstance(chapter, Clippable) and chapter.recipe):
        yield _packed(chapter, chapter.stops(), size, fps, report)
        return
    stops = list(chapter.stops())
    for cue in chapter.cues():
        inside = (stop for stop in stops if cue.start + _SLACK < stop.time <= cue.end + _SLACK)
        own = [stop._replace(time=round(stop.time - cue.start, 6)) for stop in inside]
        part = chapter.clipped(cue.start, cue.end)
        assert isinstance(part, Clippable)
        yield _remembered(part, own, size, fps)
        report(cue.end)


def _remembered(part: Clippable, stops: list[Stop], size: tuple[int, int], fps: float) -> Segment:
    """As for a video, the stops are drawn even so, since a process keeps the fonts that it has read."""
    drawn = digest_of((stop.drawing, 1) for stop in stops or part.stops())
    told = [stop._replace(drawing=()) for stop in stops]
    key = f"{program(*LIBRARIES)} {fps} {size} {part.recipe} {told} {drawn}"
    data = cached("pages", key, lambda: zlib.compress(as_json(_packed(part, stops, size, fps)).encode(), 1))
    length, stored, own, entries = json.loads(zlib.decompress(data))
    return Segment(length, stored, own, Entries(*entries))


def _packed(
    timeline: Timeline,
    stops: Iterable[Stop],
    size: tuple[int, int],
    fps: float,
    report: Report = lambda _: None,
) -> Segment:
    rows = Rows(size)
    tracks, times, stored = Tracks(rows), [0], []
    last: Drawing | None = None
    still_since = 0
    for time, drawing, stop in samples(timeline, stops, fps):
        report(time)
        tracks.add(drawing)
        times.append(max(times[-1] + 1, round(time * 1000)))
        if last is not None and drawing != last:
            still_since = times[-1]
        last = drawing
        if stop:
            stored.append({"time": times[-1], "rest": still_since, **_told(stop, rows.scale)})
            still_since = times[-1] + 1
    kinds: dict[Kind, int] = {}
    own = {
        "intervals": [b - a for a, b in pairwise(times)],
        "tracks": [[kinds.setdefault(track.kind, len(kinds)), *track.packed()] for track in tracks],
        "pairs": list(rows.pairs),
    }
    return Segment(times[-1], stored, as_json(own), Entries.of(kinds, rows))


def _told(stop: Stop, scale: float) -> dict[str, Any]:
    def places(number: int, named: Rect | None) -> list[list[int]]:
        shown = [shape.bounds for shape in stop.drawing if shape.key == f"choice {number}"]
        rects = filter(None, (named, Rect.holding(shown) if shown else None))
        return [[round(each * scale) for each in (*rect[:2], rect.width, rect.height)] for rect in rects]

    return {
        "title": stop.title,
        "notes": stop.notes,
        "question": stop.question,
        "turn": stop.your_turn,
        "choices": [{"text": text, "right": right, "reply": reply} for text, right, reply, _ in stop.choices],
        "places": [places(number, choice.place) for number, choice in enumerate(stop.choices, 1)],
    }
