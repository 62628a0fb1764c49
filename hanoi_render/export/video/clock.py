"""Where chapters and cues fall in a video, in whole frames."""

from collections.abc import Iterator
from fractions import Fraction

from hanoi_render.drawing.timeline import TimedCue, Timeline, video_frames


def chapter_frames(timeline: Timeline, fps: Fraction) -> Iterator[tuple[Timeline, int, int]]:
    """Each chapter, with its first frame and the first after it."""
    start = 0
    for chapter in timeline.chapters():
        end = start + video_frames(chapter, float(fps))
        yield chapter, start, end
        start = end


def cues_on_frames(timeline: Timeline, fps: Fraction) -> Iterator[TimedCue]:
    """The cues, each starting and ending just as its caption does."""
    for chapter, first, _ in chapter_frames(timeline, fps):
        for cue in chapter.cues():
            start, end = (float((first + round(time * float(fps))) / fps) for time in (cue.start, cue.end))
            yield cue._replace(start=start, end=end)
