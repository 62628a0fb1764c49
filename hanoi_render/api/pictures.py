"""From a run to picture files: one for the whole run, or one for each state."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from hanoi_render.api.output import OutFile
from hanoi_render.api.pages import extras_of
from hanoi_render.drawing.timeline import Still, Timeline
from hanoi_render.export import page
from hanoi_render.export.formats import FORMATS, MOST_FPS
from hanoi_render.puzzle import Run
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import Draft
from hanoi_render.support.progress import tracked
from hanoi_render.views.cycle import timeline_of
from hanoi_render.views.look import Look
from hanoi_render.views.run_timeline import RunTimeline, picture_type, still
from hanoi_render.views.timing import FEWEST_FRAMES, Moment, Timing

SMOOTH_FPS = 25
MOST_FILES = 10_000

_MOVE = re.compile(r"\{move(?::0?(\d)d?)?\}")


def picture_fps(timing: Timing) -> float:
    return timing.fps or (SMOOTH_FPS if timing.smooth else MOST_FPS)


def _fps_for(run: Run, look: Look, timing: Timing) -> float:
    """A quick pace gets more frames a second, if none was asked for, so that disks still glide."""
    if timing.smooth and not timing.fps and (timing.duration or timing.move_time):
        timeline = picture_timeline(run, look, timing)
        if isinstance(timeline, RunTimeline):
            move_time = timeline.schedule(SMOOTH_FPS).move_time
            if move_time * SMOOTH_FPS < 1.5 * FEWEST_FRAMES and move_time * MOST_FPS >= FEWEST_FRAMES:
                return MOST_FPS
    return picture_fps(timing)


def page_timing(timing: Timing) -> Timing:
    """A page always glides. It is sampled often enough to keep the corners of a disk's way."""
    return replace(timing, smooth=True, fps=max(page.LEAST_FPS, timing.fps or MOST_FPS))


def picture_timeline(run: Run, look: Look, timing: Timing) -> RunTimeline | Still:
    """A range of one move is a still: the state after it or, for the move that ends a run, its refusal."""
    first, last = timing.range
    if first != last:
        return timeline_of(run, look, timing)
    if run.fault and run.taken_over is None and first == run.count + 1:
        moment = Moment.after(run, run.count)._replace(refused=True)
    else:
        moment = Moment.after(run, timing.span(run)[0])
    return still(picture_type(look)(run, look, (moment.number, moment.number)), moment)


def run_page(run: Run, look: Look, timing: Timing, stop: int = 0) -> str:
    """The player of a run, which opens at this stop. The last is -1."""
    from hanoi_render.export.page.writer import document

    timing = page_timing(timing)
    FORMATS[".html"].check(timeline := picture_timeline(run, look, timing), picture_fps(timing))
    extras = extras_of(partial(picture_timeline, run), look, timing)
    return document(timeline, picture_fps(timing), stop=stop, extras=extras)


def save_picture(run: Run, output: OutFile, look: Look, timing: Timing, draft: Draft) -> list[Path]:
    kind = output.format
    if output.numbered:
        return list(_each_state(run, output, look, timing, draft))
    timing = page_timing(timing) if kind.least_fps else replace(timing, fps=_fps_for(run, look, timing))
    make = partial(_contact_sheet if kind == FORMATS[".png"] else picture_timeline, run)
    return output.write(draft, make, look, timing, subtitled=False)


def _contact_sheet(run: Run, look: Look, timing: Timing) -> Timeline:
    """A single state stands alone."""
    timeline = picture_timeline(run, look, timing)
    if not (isinstance(timeline, RunTimeline) and timeline.stop_count > 1):
        return timeline
    from hanoi_render.views.sheet import sheet

    FORMATS[".png"]._replace(most_frames=MOST_FILES).check(timeline, MOST_FPS)
    return sheet(timeline)


def _each_state(run: Run, output: OutFile, look: Look, timing: Timing, draft: Draft) -> Iterator[Path]:
    def saved(timeline: Still, number: int, suffix: str) -> Path:
        path = pattern.with_name(_MOVE.sub(lambda field: f"{number:0{field[1] or 1}}{suffix}", pattern.name))
        kind.write(timeline, draft(path, derived=True), MOST_FPS)
        return path

    kind, pattern = output.format, output.path
    if "{move" in _MOVE.sub("", pattern.name):
        raise HanoiError(f"{pattern.name} has an unknown field: write {{move}}, or {{move:03}} to pad.")
    whole = picture_timeline(run, look, timing)
    if isinstance(whole, Still):
        yield saved(whole, timing.range[0], "-refused" if timing.range[0] > run.count else "")
        return
    kind._replace(animated=False, most_frames=MOST_FILES, most_pixels=None).check(whole, MOST_FPS)
    for moment in tracked("Drawing", whole.moments(), whole.stop_count):
        if moment.refused:
            yield saved(still(whole.picture, moment), moment.number + 1, "-refused")
        else:
            step = "" if moment.step is None else f"-step-{moment.step:04}"
            yield saved(still(whole.picture, moment), moment.number, step)
