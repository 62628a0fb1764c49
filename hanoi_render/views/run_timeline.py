"""The picture of a run, as a timeline."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hanoi_render.drawing.group import KeyPath
from hanoi_render.drawing.shapes import Shape
from hanoi_render.drawing.timeline import About, Canvas, Frame, Still, Stop, TimedCue, TimedEvent, Timeline
from hanoi_render.puzzle import Run
from hanoi_render.solvers.registry import Shows, shows
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.bare import BarePicture
from hanoi_render.views.events import events_of
from hanoi_render.views.look import Look, PhoneLook, canvas_for, full_title
from hanoi_render.views.picture import Picture
from hanoi_render.views.timing import LAST_HOLD, Moment, Schedule, Timing

_UNLIMITED_FPS = 1e30
"""For a schedule that skips no state, however quick the pace."""


class RunTimeline:
    def __init__(
        self, run: Run, look: Look, timing: Timing, default_theme: str = "light", ring: Sequence[int] = ()
    ) -> None:
        self.run, self.timing = run, timing
        if timing.steps == "calls":
            look = _with_code(run, look)
        self.picture = picture_type(look)(run, look, timing.span(run), default_theme, ring, timing.smooth)
        self.canvas = _canvas(self.picture)
        self._trace = self.picture.trace if timing.steps == "calls" else None
        self._stops = Schedule(run, replace(timing, smooth=False), _UNLIMITED_FPS, self._trace)
        self.seconds, self.stop_count = self._stops.seconds, self._stops.count

    @property
    def about(self) -> About:
        return _about(self.picture, *self.picture.span)._replace(loop=self.timing.loop)

    def schedule(self, fps: float) -> Schedule:
        return Schedule(self.run, self.timing, fps, self._trace)

    def count(self, fps: float) -> int:
        return self.schedule(fps).count

    def frames(self, fps: float) -> Iterator[Frame]:
        for moment, end in self.schedule(fps):
            yield Frame(self.picture.drawing(moment), end, moment.flight is not None)

    def moments(self) -> Iterator[Moment]:
        """One for each stop."""
        return (moment for moment, _ in self._stops)

    def stops(self) -> Iterator[Stop]:
        return (_stop(self.picture, moment, end) for moment, end in self._stops)

    def key_paths(self) -> Iterator[dict[Shape, KeyPath]]:
        return map(self.picture.key_paths, self.moments())

    def cues(self) -> Iterator[TimedCue]:
        return iter(())

    def events(self, fps: float) -> Iterator[TimedEvent]:
        return events_of(self.run, self.schedule(fps), fps)

    def chapters(self) -> Sequence[Timeline]:
        return [self]

    def shorter(self, share: float, fps: float | None) -> str:
        first, last = self.picture.span
        most = round(share * (self.count(fps) if fps else self.stop_count))
        while last > first + 1:
            last = first + max(1, min(last - first - 1, int((last - first) * share)))
            timing = replace(self.timing, smooth=bool(fps) and self.timing.smooth, range=(first, last))
            part = Schedule(self.run, timing, fps or _UNLIMITED_FPS, self._trace)
            if part.count <= most:
                break
            share = most / part.count
        cure = f"show a part with --range {first}:{last}"
        return f"{cure}, or fit the run to a short --duration" if fps else cure


def picture_type(look: Look) -> type[Picture]:
    if look.bare or not isinstance(look, PhoneLook):
        return BarePicture if look.bare else Picture
    from hanoi_render.views.phone import PhonePicture  # It loads the panels, which most pictures lack.

    return PhonePicture


def still(picture: Picture, moment: Moment) -> Still:
    return Still(
        _canvas(picture),
        _about(picture, moment.number, moment.number),
        _stop(picture, moment, LAST_HOLD),
        lambda: picture.key_paths(moment),
    )


def _canvas(picture: Picture) -> Canvas:
    theme = picture.theme
    disks = map(theme.disk, range(1, picture.run.puzzle.n + 1))
    return canvas_for(picture.size, theme)._replace(
        colours=(*theme.colours, *disks),
        transparent=picture.look.transparent,
        header_rows=picture.header_rows,
    )


def _about(picture: Picture, first: int, last: int) -> About:
    look, words = picture.look, picture.pen.words
    title, description = full_title(look, words), picture.captions.description(first, last)
    return About(title, description, words.lang, name="solution", words=words, author=look.author or "")


def _stop(picture: Picture, moment: Moment, time: float) -> Stop:
    caption = picture.captions.caption(moment)
    return Stop(time, f"{caption.counter}  {caption.headline}", caption.detail, picture.drawing(moment))


def _with_code(run: Run, look: Look) -> Look:
    """Calls cannot be followed on the board alone."""
    from hanoi_render.views.panels import KINDS

    if look.bare:
        raise HanoiError("--steps calls needs the code, which --bare leaves out: give only one.")
    if Shows.CODE not in shows(run):
        raise HanoiError(
            "--steps calls follows the code of a Python program or of the recursive, iterative or binary "
            "solver, and these moves have none: leave out --steps."
        )
    if any(KINDS[name].traced for name in look.show):
        return look
    return replace(look, show=(*look.show, "code", *(["stack"] if Shows.CALLS in shows(run) else [])))
