"""From a run to picture files: one, one for each state, or one made to fit a number of bytes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from hanoi_render.drawing.timeline import Still, Timeline
from hanoi_render.export import page
from hanoi_render.export.formats import FORMATS, MOST_FPS, Format
from hanoi_render.puzzle import Run
from hanoi_render.support.errors import HanoiError, ignoring, log
from hanoi_render.support.files import Draft
from hanoi_render.support.progress import tracked
from hanoi_render.views.cycle import timeline_of
from hanoi_render.views.look import SIDES, Look
from hanoi_render.views.run_timeline import RunTimeline, picture_type, still
from hanoi_render.views.timing import FEWEST_FRAMES, Moment, Timing

SMOOTH_FPS = 25
MOST_FILES = 10_000
HEAVY = 5_000_000
"""Bytes. GitHub's image proxy is reported to refuse more."""
LEAST_WIDTH = 240

_MOVE = re.compile(r"\{move(?::0?(\d)d?)?\}")


def picture_fps(timing: Timing) -> float:
    return timing.fps or (SMOOTH_FPS if timing.smooth else MOST_FPS)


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
    return document(picture_timeline(run, look, timing), picture_fps(timing), stop=stop)


def _checked(run: Run, look: Look, timing: Timing, kind: Format) -> Timeline:
    timeline = picture_timeline(run, look, timing)
    if kind == FORMATS[".png"] and isinstance(timeline, RunTimeline) and timeline.stop_count > 1:
        from hanoi_render.views.sheet import sheet

        kind._replace(most_frames=MOST_FILES).check(timeline, picture_fps(timing))
        return sheet(timeline)
    kind.check(timeline, picture_fps(timing))
    return timeline


def timing_for(path: Path, timing: Timing) -> Timing:
    """Drops, with a note, what cannot apply to this file."""
    ending, is_still = path.suffix.lower(), timing.range[0] == timing.range[1]
    if FORMATS[ending].animated and not _MOVE.search(path.name) and not is_still:
        if ending == ".html" and timing.fps and timing.fps < page.LEAST_FPS:
            log.warning(
                f"A page glides between samples, of which it needs {page.LEAST_FPS} a second: raising --fps."
            )
            return replace(timing, fps=page.LEAST_FPS)
        return timing
    timing, options = timing.unanimated()
    if is_still and timing.steps != "moves":
        timing, options = replace(timing, steps="moves"), [*options, "--steps"]
    ignoring(f"{path} is not an animation", options)
    return timing


def save_picture(
    run: Run, path: Path, look: Look, timing: Timing, max_bytes: int | None, draft: Draft
) -> list[Path]:
    kind = FORMATS[path.suffix.lower()]
    if max_bytes is not None and max_bytes < 1:
        raise HanoiError(f"Nothing fits in {max_bytes} bytes: raise --max-bytes.")
    if "{move" in _MOVE.sub("", path.name):
        raise HanoiError(
            f"{path.name} has a field that is not understood: write {{move}}, or {{move:03}} to pad."
        )
    timing = timing_for(path, timing)
    if _MOVE.search(path.name):
        if max_bytes:
            raise HanoiError("--max-bytes fits one file, and {move} makes many: lower --size instead.")
        return list(_each_state(run, look, timing, kind, path, draft))
    if kind == FORMATS[".html"]:
        timing = page_timing(timing)
    timeline, fps = _checked(run, look, timing, kind), picture_fps(timing)
    if isinstance(timeline, RunTimeline) and kind.animated and (note := timeline.schedule(fps).note):
        log.warning(note)
    kind.write(timeline, draft(path), fps)
    if max_bytes:
        _fit(kind, timeline, (run, look, timing), draft(path), max_bytes)
    if (size := draft(path).stat().st_size) > HEAVY and kind.inline:
        log.warning(f"{path} is {size / 1e6:.1f} MB, and GitHub may not show over 5 MB: try --max-bytes 5M.")
    return [path]


def _each_state(
    run: Run, look: Look, timing: Timing, kind: Format, pattern: Path, draft: Draft
) -> Iterator[Path]:
    def saved(timeline: Still, number: int, suffix: str) -> Path:
        path = pattern.with_name(_MOVE.sub(lambda field: f"{number:0{field[1] or 1}}{suffix}", pattern.name))
        kind.write(timeline, draft(path, derived=True), MOST_FPS)
        return path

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


def _fit(kind: Format, timeline: Timeline, job: tuple[Run, Look, Timing], file: Path, max_bytes: int) -> None:
    """Rewrites the file until it is small enough: with fewer frames a second, then with fewer pixels."""
    run, look, timing = job
    slowest = fps = first_fps = timing.fps or SMOOTH_FPS
    if timing.smooth and isinstance(timeline, RunTimeline):
        least = page.LEAST_FPS if kind == FORMATS[".html"] else 10
        slowest = max(least, FEWEST_FRAMES / timeline.schedule(fps).move_time)
    size = first_size = timeline.canvas.size if kind.raster else (0, 0)
    while (excess := file.stat().st_size / max_bytes) > 1:
        width, height = size
        too_large = HanoiError(
            f"The picture takes {file.stat().st_size:,} bytes at the least, over {max_bytes:,}: "
            "raise --max-bytes, or show fewer moves with --range or --duration."
        )
        if fps > slowest:
            fps = max(slowest, min(fps - 1, int(fps / excess)))
            timing = replace(timing, fps=fps)
        elif width > LEAST_WIDTH:
            scale = max(LEAST_WIDTH / width, 0.7, min(0.95, excess**-0.7))
            size = round(width * scale), max(SIDES[0], round(height * scale))
            look = replace(look, size=size)
        else:
            raise too_large
        try:
            kind.write(_checked(run, look, timing, kind), file, picture_fps(timing))
        except HanoiError:  # It cannot be read at this size.
            raise too_large from None
    changes = [f"the frame rate from {first_fps:g} to {fps:.3g}"] if fps != first_fps else []
    if size != first_size:
        changes.append("the size from {}x{} to {}x{}".format(*first_size, *size))
    if changes:
        log.warning(f"To fit in {max_bytes:,} bytes, lowered {' and '.join(changes)}.")
