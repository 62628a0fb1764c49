"""Every writer shows the same timeline alike."""

import re
import subprocess

import numpy as np
import pytest
from PIL import Image

from hanoi_render import HanoiError, Look, Puzzle, Timing, Video, save, save_lecture, solve
from hanoi_render.api.pictures import picture_fps, picture_timeline
from hanoi_render.drawing.shapes import Box, Layer, Shape
from hanoi_render.drawing.timeline import About, Canvas, Still, Stop
from hanoi_render.export.formats import FORMATS
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.films import lecture_film
from hanoi_render.lecture.timelines import Beat, Chapter, Cue, Shot
from tests.browser import in_chromium, paused
from tests.drawing.filming import BLUE, GREEN, RED
from tests.seeing import frames_of

SIZE, WHITE = (200, 100), (255, 255, 255)
CANVAS, ABOUT = Canvas(SIZE, WHITE, (0, 0, 0), (RED, GREEN, BLUE)), About("", "", "en")


def square(x, colour, key="", opacity=1):
    return Shape(Box(60, 60, 0, colour), x, 20, Layer.DISK, key, opacity)


def decoded(path):
    """The first frame or page."""
    if path.suffix == ".svg":
        return in_chromium(path.parent, [path.name], size=SIZE)[0]
    if path.suffix == ".pdf":
        subprocess.run(
            ["pdftoppm", "-scale-to", "200", "-singlefile", "-png", path, path.parent / "page"], check=True
        )
        return frames_of(path.parent / "page.png")[0][0]
    if path.suffix == ".mp4":
        from tests.watching import pictures

        return next(pictures(path))
    return frames_of(path)[0][0]


@pytest.mark.parametrize(
    "ending",
    [
        "gif",
        "webp",
        "apng",
        "png",
        "pdf",
        pytest.param("svg", marks=pytest.mark.slow),
        pytest.param("mp4", marks=pytest.mark.extras),
    ],
)
def test_later_shapes_lie_on_top_and_opacity_shows_what_is_under(tmp_path, ending, request):
    if ending == "mp4":
        request.getfixturevalue("filming_in_process")
    drawing = square(50, RED), square(10, GREEN), square(90, BLUE, opacity=0.5)
    still, path = Still(CANVAS, ABOUT, Stop(1, "page", "", drawing)), tmp_path / f"x.{ending}"
    FORMATS[path.suffix].write(still, path, 10)
    expected = [GREEN, RED, (125, 0, 125), (127, 127, 252), WHITE]
    assert np.abs(decoded(path)[50, [60, 80, 100, 130, 180], :3].astype(int) - expected).max() <= 8


@pytest.mark.parametrize("ending", ["gif", "apng", pytest.param("svg", marks=pytest.mark.slow)])
def test_a_change_of_paint_order_alone_is_shown(tmp_path, ending):
    red, green = square(50, RED, "red"), square(10, GREEN, "green")
    shots = [Shot(1, lambda _: (red, green), still=True), Shot(1, lambda _: (green, red), still=True)]
    path = tmp_path / f"x.{ending}"
    FORMATS[path.suffix].write(Chapter(CANVAS, ABOUT, [Beat(Cue("", "", ""), shots, "")]), path, 10)
    if ending == "svg":
        frames = in_chromium(tmp_path, [paused(path, time) for time in (0.5, 1.5)], size=SIZE)
    else:
        frames = [pixels for pixels, _ in frames_of(path)[:2]]
    assert [tuple(frame[50, 60, :3]) for frame in frames] == [GREEN, RED]


@pytest.fixture(scope="module")
def chapter():
    """Its look, its film, and each stop as the painter shows it."""
    look = Look(size=(480, 270))
    film = lecture_film(Puzzle(3), "compare", look, Video())
    painter = ColourPainter(film.canvas)
    return look, film, [np.array(painter.paint(stop.drawing)) for stop in film.stops()]


@pytest.mark.parametrize("ending", ["gif", "webp", "apng", pytest.param("svg", marks=pytest.mark.slow)])
def test_a_chapter_is_a_picture_that_shows_each_stop_at_its_time(tmp_path, ending, chapter):
    look, film, painted = chapter
    (path,) = save_lecture(Puzzle(3), tmp_path / f"x.{ending}", chapters=["compare"], look=look, fps=5)
    times = [round(stop.time * 5 + 1e-4) / 5 - 0.1 for stop in film.stops()]
    if ending == "svg":
        shown = in_chromium(tmp_path, [paused(path, time) for time in times], size=look.size)
    else:
        frames, delays = zip(*frames_of(path), strict=True)
        assert sum(delays) == pytest.approx(film.seconds * 1000, abs=10)
        shown = [frames[np.searchsorted(np.cumsum(delays), time * 1000)] for time in times]
    for stop, pixels, expected in zip(film.stops(), shown, painted, strict=True):
        wrong = np.abs(pixels[..., :3].astype(int) - expected).max(axis=2) > (128 if ending == "svg" else 48)
        assert wrong.mean() < (0.008 if ending == "svg" else 0.001), stop.notes


@pytest.mark.slow
def test_the_gif_of_a_chapter_is_sharp_and_under_2_megabytes(hanoi_in_process, tmp_path):
    hanoi_in_process("lecture", "--chapters", "compare", "-o", "c.gif", check=True)
    assert (tmp_path / "c.gif").stat().st_size < 2_000_000
    film = lecture_film(Puzzle(3), "compare", Look(size=(960, 540)), Video(), vary_disks=True)
    *_, last = film.stops()
    with Image.open(tmp_path / "c.gif") as image:
        image.seek(image.n_frames - 1)
        error = np.asarray(image.convert("RGB")).astype(int) - np.asarray(
            ColourPainter(film.canvas).paint(last.drawing)
        )
    assert 10 * np.log10(255**2 / np.square(error).mean()) > 38


def test_chapters_make_a_pdf_with_a_page_for_each_stop_and_can_be_split(tmp_path):
    paths = save_lecture(Puzzle(3), tmp_path / "x.pdf", chapters=["plateau", "compare"], split=True)
    pages = [
        int(re.search(rb"Pages: +(\d+)", subprocess.check_output(["pdfinfo", path]))[1]) for path in paths
    ]
    film = lecture_film(Puzzle(3), "plateau,compare", Look(), Video())
    assert pages == [len(list(each.stops())) for each in (film, *film.chapters())]
    assert pages[0] >= len(list(film.cues()))


def test_a_lecture_too_large_for_its_format_is_refused_with_chapters_that_fit(tmp_path):
    with pytest.raises(HanoiError, match="--chapters") as refusal:
        save_lecture(Puzzle(3), tmp_path / "x.webp", look=Look(size=(1920, 1080)))
    fitting = re.search(r"--chapters ([\w,]+)", str(refusal.value))[1]
    FORMATS[".webp"].check(lecture_film(Puzzle(3), fitting, Look(size=(1920, 1080)), Video()), 12.5)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("timing", [{}, {"smooth": True, "move_time": 1}, {"steps": "calls"}])
def test_a_run_too_large_is_refused_with_a_range_that_fits(tmp_path, timing):
    run = solve(Puzzle(64))
    with pytest.raises(HanoiError, match="--range") as refusal:
        save(run, tmp_path / "x.gif", timing=Timing(**timing, range=(7, None)))
    span = tuple(map(int, re.search(r"--range (\d+):(\d+)", str(refusal.value)).groups()))
    timing = Timing(**{"move_time": 0.1, **timing}, range=span)
    assert 90_000 < picture_timeline(run, Look(), timing).count(picture_fps(timing)) <= 100_000


def test_a_picture_of_the_lecture_has_no_sound(tmp_path):
    with pytest.raises(HanoiError, match="has no sound"):
        save_lecture(Puzzle(3), tmp_path / "x.gif", video=Video(narrate=True))
