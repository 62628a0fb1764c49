from dataclasses import replace
from fractions import Fraction

import av
import numpy as np
import pytest
from manim import CairoRenderer, tempconfig

from hanoi_render import HanoiError, Look, Puzzle, Timing, Video, save, solve
from hanoi_render.drawing.theme import THEMES
from hanoi_render.drawing.timeline import at_constant_rate, video_frames
from hanoi_render.export.formats import FORMATS
from hanoi_render.export.video.figure import BitmapCamera
from hanoi_render.export.video.renderer import FastRenderer
from hanoi_render.export.video.screen import Screen
from hanoi_render.export.video.worker import FilmScene, settings
from hanoi_render.lecture.films import explained_film, lecture_film
from hanoi_render.support.files import replacing
from hanoi_render.views.run_timeline import RunTimeline
from tests.seeing import disks_seen, shortest_way, state_seen, without_repeats
from tests.watching import pictures, times

SMALL = Look(size=(640, 360))


@pytest.mark.parametrize(("ending", "codec"), [("mp4", "h264"), ("webm", "vp9")])
@pytest.mark.usefixtures("filming_in_process")
def test_a_plain_video_shows_the_shortest_way_in_the_themes_colours(
    tmp_path, tmp_path_factory, ending, codec
):
    timing = Timing(move_time=0.8, fps=10)
    (path,) = save(
        solve(Puzzle(3)), tmp_path / f"x.{ending}", look=SMALL, timing=timing, video=Video(plain=True)
    )
    frames = list(pictures(path))
    assert [state_seen(frames[11 + 8 * move], 3, tolerance=12) for move in range(8)] == shortest_way(3)
    assert times(path) == pytest.approx(np.arange(92) / 10)
    assert np.abs(frames[0][4, 4].astype(int) - THEMES["dark"].background).max() <= 3
    # A lit disk has many shades, so the theme's own colours are looked for on flat ones.
    flat, short = replace(SMALL, style="flat"), Timing(fps=10, range=(0, 1))
    (other,) = save(
        solve(Puzzle(3)),
        tmp_path_factory.mktemp("flat") / path.name,
        look=flat,
        timing=short,
        video=Video(plain=True),
    )
    first = next(iter(pictures(other)))
    colours = {
        disk: first[(top + bottom) // 2, left + 14].astype(int)
        for disk, (left, top, _, bottom) in disks_seen(first, 3, tolerance=12).items()
    }
    assert all(np.abs(colours[disk] - THEMES["dark"].disk(disk)).max() <= 4 for disk in (1, 2, 3))
    with av.open(str(path)) as file:
        stream = file.streams.video[0].codec_context
        assert (stream.name, stream.pix_fmt, stream.colorspace, stream.color_range) == (
            codec,
            "yuv420p",
            1,
            1,
        )
        assert (stream.color_primaries, stream.color_trc) == (1, 13)
    if ending == "mp4":
        assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.usefixtures("filming_in_process")
def test_an_explained_video_goes_from_the_task_to_the_count(tmp_path):
    (path,) = save(solve(Puzzle(3), "iterative"), tmp_path / "x.mp4", look=SMALL, timing=Timing(fps=4))
    frames = list(pictures(path))
    ends = [state_seen(frame, 3, tolerance=12) for frame in (frames[0], frames[-1][:200, :370])]
    assert ends == shortest_way(3)[::7]
    with av.open(str(path)) as file:
        assert [each["metadata"]["title"] for each in file.chapters()] == [
            "The puzzle",
            "Without recursion",
            "The count",
        ]


@pytest.mark.usefixtures("filming_in_process")
def test_an_odd_size_is_made_even_and_the_user_is_told(tmp_path, caplog):
    timing = Timing(duration=0.5, fps=29.97)
    (path,) = save(
        solve(Puzzle(1)),
        tmp_path / "x.mp4",
        look=Look(size=(201, 333)),
        timing=timing,
        video=Video(plain=True),
    )
    assert next(pictures(path)).shape == (334, 202, 3)
    assert np.diff(times(path)) == pytest.approx(1 / 29.97, abs=1e-4)
    assert "202x334" in caplog.text


class Keeper:
    """Builds its frames only from the areas that it is told about, as the encoder does."""

    def __init__(self, size):
        self.frame, self.frames = np.zeros((size[1], size[0], 4), np.uint8), []

    def update(self, pixels, left, top):
        self.frame = self.frame.copy()
        self.frame[top : top + pixels.shape[0], left : left + pixels.shape[1]] = pixels

    def emit(self, frames):
        self.frames += [self.frame] * frames


class Stock(CairoRenderer):
    def add_frame(self, frame, num_frames=1):
        self.frames = getattr(self, "frames", []) + [frame] * num_frames


@pytest.mark.parametrize("name", ["plain", "recursion", "graph"])
def test_the_fast_renderer_makes_the_same_frames_as_the_stock_one(name):
    look = Look(size=(480, 270))
    if name == "plain":
        film, fps = RunTimeline(solve(Puzzle(2)), look, Timing(smooth=True), "dark"), 15
    else:
        film, fps = lecture_film(Puzzle(2), name, look, Video()), 1
    screen, frames = Screen(look.size, Fraction(fps), film.canvas.background), video_frames(film, fps)
    keeper = Keeper(look.size)
    with tempconfig(settings(screen)):
        stock = Stock(camera_class=BitmapCamera)
        for renderer in (stock, FastRenderer(keeper)):
            FilmScene(renderer, screen, at_constant_rate(film, fps), frames).render()
    assert len(stock.frames) == len(keeper.frames) == frames
    assert [
        i for i, pair in enumerate(zip(stock.frames, keeper.frames, strict=True)) if not np.array_equal(*pair)
    ] == []
    assert len(without_repeats(frame.tobytes() for frame in stock.frames)) > 20


def test_a_failed_chapter_names_itself_and_leaves_the_old_file(tmp_path):
    film = lecture_film(Puzzle(3), "compare,binary", SMALL, Video())
    assert film.canvas.size == SMALL.size
    shots = film.chapters()[1].beats[2].shots
    shots[:] = [shot._replace(draw=lambda _: ("not a shape",)) for shot in shots]
    del vars(film.chapters()[1])["_spans"]
    (tmp_path / "x.mp4").write_text("old")
    with pytest.raises(HanoiError, match="chapter 'binary' failed"), replacing() as draft:
        FORMATS[".mp4"].write(film, draft(tmp_path / "x.mp4"), 2)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"x.mp4": "old"}


@pytest.mark.parametrize(
    ("quality", "size", "fps"),
    [("draft", (854, 480), 15), ("hd", (1920, 1080), 30), ("4k", (3840, 2160), 60)],
)
@pytest.mark.usefixtures("filming_in_process")
def test_each_quality_has_its_size_and_rate(quality, size, fps, tmp_path):
    video = Video(quality=quality, plain=True)
    (path,) = save(solve(Puzzle(1)), tmp_path / "x.mp4", timing=Timing(duration=0.2), video=video)
    assert next(pictures(path)).shape[1::-1] == size
    assert np.diff(times(path)) == pytest.approx(1 / fps)


@pytest.mark.parametrize("solver", ["recursive", "iterative", "binary", "shortest"])
def test_the_users_pace_holds_in_an_explained_video(solver, tmp_path):
    run = solve(Puzzle(5), solver)

    def seconds(**timing):
        return explained_film(run, Look(), Timing(**timing), Video()).seconds

    assert seconds(duration=50) - seconds(duration=10) == pytest.approx(40, abs=0.1)
    assert seconds(move_time=2, range=(5, 25)) - seconds(move_time=1, range=(5, 25)) == pytest.approx(
        20, abs=0.1
    )
    with pytest.raises(HanoiError, match="two hours"):
        save(run, tmp_path / "x.mp4", timing=Timing(move_time=600))
