"""Where segments, chapters and cues fall in a video, in whole frames."""

from collections.abc import Iterator
from fractions import Fraction

from hanoi_render.drawing.timeline import Clippable, TimedCue, TimedEvent, Timeline, video_frames


def exact_rate(fps: float) -> Fraction:
    return Fraction(fps).limit_denominator(1001)


def segments(timeline: Timeline) -> list[Timeline]:
    """The stretches that are encoded apart: one for each cue, so that a reworded line spoils only its own."""
    found: list[Timeline] = []
    for chapter in timeline.chapters():
        if isinstance(chapter, Clippable):
            found += (chapter.clipped(cue.start, cue.end) for cue in chapter.cues())
        else:
            found.append(chapter)
    return found


def chapter_frames(timeline: Timeline, fps: Fraction) -> Iterator[tuple[Timeline, int, int]]:
    """Each chapter, with its first frame and the first after it."""
    start = 0
    for chapter in timeline.chapters():
        end = start + sum(video_frames(segment, float(fps)) for segment in segments(chapter))
        yield chapter, start, end
        start = end


def cues_on_frames(timeline: Timeline, fps: Fraction) -> Iterator[TimedCue]:
    """The cues, each starting and ending just as its caption does."""
    for segment, start, end in _segment_times(timeline, fps):
        yield from (cue._replace(start=start, end=end) for cue in segment.cues())


def events_on_frames(timeline: Timeline, fps: Fraction) -> Iterator[TimedEvent]:
    for segment, start, _ in _segment_times(timeline, fps):
        yield from ((start + time, event) for time, event in segment.events(float(fps)))


def _segment_times(timeline: Timeline, fps: Fraction) -> Iterator[tuple[Timeline, float, float]]:
    """Each is rounded to whole frames, so in a video it may start at another time than on the timeline."""
    start = 0
    for segment in segments(timeline):
        end = start + video_frames(segment, float(fps))
        yield segment, float(start / fps), float(end / fps)
        start = end
