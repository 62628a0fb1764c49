"""The file that is asked for: its format, the options that apply to it, and the writing of any timeline."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from hanoi_render.api.pages import Maker, extras_of
from hanoi_render.export.formats import FORMATS
from hanoi_render.export.page import PageExtras
from hanoi_render.lecture.settings import QUALITIES, Video
from hanoi_render.support.applicability import flags_of, restrict, without
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.extras import require_extra
from hanoi_render.support.files import Draft, check_not_foreign, check_writable, is_foreign
from hanoi_render.support.garbage import collecting_rarely
from hanoi_render.views.look import SIDES, Look
from hanoi_render.views.run_timeline import RunTimeline
from hanoi_render.views.timing import FEWEST_FRAMES, Timing

HEAVY = 5_000_000
"""Bytes. GitHub's image proxy is reported to refuse more."""
LEAST_WIDTH, LEAST_FPS = 240, 10
"""As far as --max-bytes goes."""


class OutFile:
    def __init__(
        self, path: str | Path, max_bytes: int | None = None, split: bool = False, mute: bool = False
    ) -> None:
        """Refuses an unknown ending, a format whose extra is missing, or a place that cannot be written."""
        self.path = path = Path(path)
        self.max_bytes, self.split, self.mute = max_bytes, split, mute
        if max_bytes is not None and max_bytes < 1:
            raise HanoiError(f"Nothing fits in {max_bytes} bytes: raise --max-bytes.")
        if path.suffix.lower() not in FORMATS and not path.is_dir():
            raise HanoiError(f"The ending of {path} names no format: end it in one of {', '.join(FORMATS)}.")
        if "{move" in str(path.parent):
            raise HanoiError("{move} can stand only in the file's own name, as in steps/step-{move}.png.")
        check_writable(path)
        self.format, self.numbered = FORMATS[path.suffix.lower()], "{move" in path.name
        if self.format.video:
            if self.numbered:
                raise HanoiError("{move} gives a still for each state: end the name in .png, .svg or .pdf.")
            require_extra("A video", "video", "A page or slides need no extra: -o NAME.html or -o NAME.pptx.")

    def applicable(
        self, subject: str, look: Look, timing: Timing, video: Video, more: Iterable[str] = ()
    ) -> tuple[Look, Timing, Video]:
        """Refuses what cannot apply to this subject here, or drops it with a note. `more` has other flags."""
        kind, is_still = self.format, timing.range[0] == timing.range[1]
        if self.numbered and subject != "picture":
            raise HanoiError("{move} numbers the states of one run: for a film, write a .pdf.")
        traits = {
            subject: True,
            "video": kind.video,
            "silent": not kind.sound,
            "pixels": kind.raster,
            "slides": not kind.sized,
            "numbered": self.numbered,
            "unanimated": not kind.animated or self.numbered or (is_still and subject == "picture"),
            "still": is_still,
            "muted": video.mute,
            "spoken": video.spoken,
            "bare": look.bare,
        }
        look, video = replace(look, script=video.script or look.script), replace(video, script=None)
        flags = {*flags_of(look, timing, video), *more, *(["--max-bytes"] if self.max_bytes else [])}
        ignored = restrict(filter(traits.get, traits), flags, self.path)
        timing = without(ignored, timing)
        if timing.fps and timing.fps < kind.least_fps:
            log.warning(
                f"A page glides, and needs {kind.least_fps} samples a second for that: raising --fps."
            )
            timing = replace(timing, fps=kind.least_fps)
        return look, timing, without(ignored, video)

    def for_film(self, look: Look, timing: Timing, video: Video) -> tuple[Look, Timing]:
        """With the size and the rate filled in."""
        size, fps = video.size_and_rate(self.format.video)
        if self.format.least_fps:  # A page has no pixels, and at this size a film needs no scaling.
            size = QUALITIES["hd"][0]
        width, height = look.size or size
        if self.format.video and (width % 2 or height % 2):
            width, height = width + width % 2, height + height % 2
            log.warning(f"A video's sides must be even: using {width}x{height}.")
        fps = timing.fps or min(fps, self.format.most_fps)
        return replace(look, size=(width, height)), replace(timing, fps=fps)

    @collecting_rarely()
    def write(
        self,
        draft: Draft,
        make: Maker,
        look: Look,
        timing: Timing,
        subtitled: bool,
        extras: PageExtras | None = None,
    ) -> list[Path]:
        """Returns the file, any subtitles, and with `split` a file for each chapter. The rate must be set."""
        path, kind, fps = self.path, self.format, timing.fps
        assert fps
        kind.check(timeline := make(look, timing), fps)
        chapters = enumerate(timeline.chapters() if self.split else (), 1)
        parts = [path.with_stem(f"{path.stem}-{number:02}-{each.about.name}") for number, each in chapters]
        if kind.video:  # It takes too long to be refused only at the end.
            for each in (path, *parts):
                check_not_foreign(each, derived=each != path)
        if isinstance(timeline, RunTimeline) and kind.animated and (note := timeline.schedule(fps).note):
            log.warning(note)
        extras = extras or extras_of(make, look, timing)
        kind.write(
            timeline, draft(path), fps, [draft(each, derived=True) for each in parts], self.mute, extras
        )
        if self.max_bytes:
            self._fit(draft(path), self.max_bytes, make, look, timing, extras)
        if (size := draft(path).stat().st_size) > HEAVY and kind.inline:
            log.warning(f"{path} is {size / 1e6:.1f} MB, which GitHub may not show: try --max-bytes 5M.")
        if not (subtitled and kind.video):
            return [path, *parts]
        from hanoi_render.export.video import subtitles

        texts = subtitles.files(timeline, fps).items()
        return [path, *(_beside(path.with_suffix(ending), text, draft) for ending, text in texts), *parts]

    def _fit(
        self, file: Path, max_bytes: int, make: Maker, look: Look, timing: Timing, extras: PageExtras
    ) -> None:
        """Rewrites the file until it is small enough: with fewer frames a second, then with fewer pixels."""
        kind, timeline = self.format, make(look, timing)
        slowest = fps = first_fps = timing.fps or 0
        if timing.smooth and isinstance(timeline, RunTimeline):
            slowest = max(LEAST_FPS, kind.least_fps, FEWEST_FRAMES / timeline.schedule(fps).move_time)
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
                kind.write(make(look, timing), file, fps, mute=self.mute, extras=extras)
            except HanoiError:  # It cannot be read at this size.
                raise too_large from None
        changes = [f"the frame rate from {first_fps:g} to {fps:.3g}"] if fps != first_fps else []
        if size != first_size:
            changes.append("the size from {}x{} to {}x{}".format(*first_size, *size))
        if changes:
            log.warning(f"To fit in {max_bytes:,} bytes, lowered {' and '.join(changes)}.")


def _beside(usual: Path, text: bytes, draft: Draft) -> Path:
    """Subtitles that the teacher has edited stay, and the new ones go beside them."""
    others = (usual.with_stem(f"{usual.stem}.new{number if number > 1 else ''}") for number in count(1))
    path = next(each for each in chain([usual], others) if not is_foreign(each, text))
    if path != usual:
        log.warning(f"{usual} was edited or written elsewhere, so it stays: the new subtitles are {path}.")
    draft(path, derived=True).write_bytes(text)
    return path
