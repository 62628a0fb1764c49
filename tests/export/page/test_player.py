"""The page in real Chromium. Its clock is the test's, so nothing here waits for motion."""

from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import hanoi_render
from hanoi_render import Look, Puzzle, Timing, Video, player, save, solve
from hanoi_render.api.pictures import picture_timeline, run_page
from hanoi_render.drawing.shapes import Box, Layer, Lines, Polygon, Shape, Strokes, Text
from hanoi_render.drawing.timeline import SAMPLE_RATE, About, Event
from hanoi_render.drawing.transform import Transform
from hanoi_render.drawing.typeface import Face
from hanoi_render.export.page.writer import document
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.films import lecture_film
from hanoi_render.lecture.timelines import Beat, Chapter, Cue, Shot
from hanoi_render.views.run_timeline import RunTimeline
from hanoi_render.voice.notes import score
from tests.hearing import HERTZ, notes_heard, ruler
from tests.seeing import disks_seen, shortest_way, state_seen
from tests.viewing import AWKWARD, BLUE, CANVAS, RED, Viewer, lesson, listen

pytestmark = pytest.mark.slow

STATES = shortest_way(3)


@pytest.fixture(scope="module")
def three_disks():
    return run_page(solve(Puzzle(3)), Look(size=(640, 360)), Timing())


def mismatch(pixels, canvas, drawing):
    """The share of pixels whose colour is not within a pixel of there in the other picture.

    Pillow puts edges on whole pixels, so it paints at twice the size.
    """
    painter = ColourPainter(canvas._replace(size=tuple(2 * side for side in canvas.size)))
    doubled = tuple(each for shape in drawing for each in Transform(2).shapes(shape))
    painted = np.asarray(painter.paint(doubled).convert("RGB").reduce(2))
    wrong = 0
    for one, other in ((pixels, painted), (painted, pixels)):
        height, width, _ = one.shape
        around = [other[y : height - 2 + y, x : width - 2 + x] for y in range(3) for x in range(3)]
        off = np.clip(one[1:-1, 1:-1], np.min(around, axis=0), np.max(around, axis=0)).astype(np.int16)
        wrong += np.count_nonzero(np.abs(off - one[1:-1, 1:-1]) > 96) / one.size
    return wrong


def test_each_step_of_a_run_is_pillows_picture_and_the_same_on_the_way_back(visit, tmp_path):
    run, timing = solve(Puzzle(2)), Timing(steps="calls")
    look = Look(lang="zh", show=["code", "stack", "tree"], size=(900, 420))
    timeline = RunTimeline(run, look, timing)
    (path,) = save(run, tmp_path / "run.html", look=look, timing=timing)
    viewer, seen = visit(path.read_text("utf-8"), size=timeline.canvas.size), []
    for number, stop in enumerate(timeline.stops()):
        assert viewer.step == number
        if number % 7 == 0:
            assert mismatch(viewer.pixels(), timeline.canvas, stop.drawing) < 0.0005
        seen.append(viewer.drawn)
        viewer.press(("ArrowRight", "PageDown", "ArrowDown")[number % 3])
    assert viewer.frame.get_attribute("#forward", "aria-label") == "下一步"
    assert len(set(seen)) == timeline.stop_count
    for number in reversed(range(len(seen))):
        assert (viewer.step, viewer.drawn) == (number, seen[number])
        viewer.press(("ArrowLeft", "PageUp", "ArrowUp")[number % 3])


def test_a_chapter_is_pillows_picture_at_its_stops_and_in_motion(visit):
    film = lecture_film(Puzzle(3), ["recursion"], Look(lang="fr", size=(960, 540)), Video())
    page, stops = document(film), list(film.stops())
    assert len(page.encode()) * 13 * 60 / film.seconds < 3_000_000, "13 minutes of this must fit in 3 MB"
    viewer = visit(page, size=(960, 540))
    for number in range(1, len(stops), len(stops) // 2):
        viewer.frame.evaluate(f"location.hash = 'step={number}'")
        viewer.frame.wait_for_selector(f"#counter:text-matches('^{number} ')")
        assert mismatch(viewer.pixels(), film.canvas, stops[number].drawing) < 0.0005
        assert stops[number].notes in viewer.text("#caption")
    frame = next(islice(film.frames(25), film.count(25) // 3, None))
    viewer.scrub(frame.end)
    assert mismatch(viewer.pixels(), film.canvas, frame.drawing) < 0.0005
    assert viewer.frame.get_by_role("button", name="Étape suivante").count() == 1


def test_between_samples_shapes_are_where_their_motion_puts_them(visit):
    def draw(t):
        arrow = Polygon(((0, -30), (90, 0), (0, 30), (20, 0)), BLUE)
        turned = Transform.about((0, 0), 1 + t, t / 4).shapes(Shape(arrow, 0, 0, Layer.SIGN))[0]
        line = Lines([tuple((x, 0) for x in (*range(0, int(500 * t), 50), 500 * t))])
        # They share a key, and leave the frame one by one.
        row = [Shape(Box(20, 20 + i, 5, RED), 60 * i - 500 * t, 10, Layer.DISK, "row") for i in range(11)]
        return (
            *(shape for shape in row if shape.x > -40),
            turned._replace(x=100 + 400 * t, y=100),
            Shape(Strokes(line, 12, RED), 50, 330, Layer.DISK),
            Shape(Box(90, 60, 20, None, BLUE, 8), 500 * t, 240, Layer.DISK, opacity=1 - t / 2),
            Shape(Text("Zoom", 30 + 60 * t, Face("bold"), (0, 0, 0)), 300 * t, 220, Layer.TEXT),
        )

    chapter = Chapter(CANVAS, About("", "", "en"), [Beat(Cue("", "", ""), [Shot(1, draw)], "")])
    viewer = visit(document(chapter))
    for time in (0.22, 0.58, 0.86):
        viewer.scrub(time)
        pixels = viewer.pixels()
        assert mismatch(pixels, CANVAS, draw(time)) < 0.0005 < mismatch(pixels, CANVAS, draw(time + 0.02))


def test_a_disk_glides_both_ways_and_each_quick_press_counts(visit, three_disks):
    viewer = visit(three_disks)
    resting = disks_seen(viewer.pixels(), 3)[1]
    for key, state in (("PageDown", STATES[1]), ("PageUp", STATES[0])):
        viewer.press(key, then=0.3)
        left, top, *_ = disks_seen(viewer.pixels(), 3)[1]
        assert left > resting[0] + 50 and top < resting[1] - 20
        viewer.wait(1)
        assert state_seen(viewer.pixels(), 3) == state
    viewer.press(*["PageDown"] * 5, "PageUp", "PageUp", "PageDown")
    assert (viewer.step, state_seen(viewer.pixels(), 3)) == (4, STATES[4])
    viewer.press("b")
    assert not viewer.frame.is_visible("#stage")
    viewer.press("PageUp")
    assert (viewer.step, viewer.frame.is_visible("#stage")) == (3, True)


def test_with_reduced_motion_it_cuts_from_step_to_step(visit, three_disks):
    viewer = visit(three_disks, reduced_motion="reduce")
    for key, step in (("PageDown", 1), ("PageUp", 0), ("Space", 1)):
        viewer.press(key, then=0.3)
        early = viewer.drawn
        viewer.wait(0.4)
        assert (viewer.step, viewer.drawn) == (step, early)
    assert state_seen(viewer.pixels(), 3) == STATES[1]


def test_the_address_names_the_step_and_wins_over_the_opening_one(visit):
    page = run_page(solve(Puzzle(3)), Look(size=(640, 360)), Timing(), stop=-1)
    viewer = visit(page, "#step=nonsense")
    assert viewer.step == 7
    viewer.press("PageUp", "PageUp")
    assert viewer.page.url.endswith("#step=5")
    viewer.page.reload()
    assert state_seen(Viewer(viewer.page).pixels(), 3) == STATES[5]


def test_playing_follows_the_speed_and_waits_at_a_question(visit):
    viewer = visit(document(lesson()))
    viewer.frame.select_option("#speed", "0.25")
    viewer.press("Space", then=1)
    assert float(viewer.frame.input_value("#scrubber")) == pytest.approx(250, abs=10)
    viewer.frame.get_by_role("button", name="Pause").click()
    paused = viewer.drawn
    viewer.wait(5)
    assert viewer.drawn == paused
    viewer.press("Space", then=100)
    viewer.wait(100)
    assert (viewer.step, viewer.text("[aria-live]")) == (1, "Why? Paused for your answer.")
    viewer.frame.get_by_role("button", name="Go on").click()
    viewer.wait(100)
    assert (viewer.step, viewer.frame.is_visible("#go-on")) == (3, False)


def test_the_lists_seek_and_awkward_text_stays_text(visit):
    viewer = visit(document(lesson()), "#second")
    assert (viewer.step, viewer.page.title(), viewer.text("#caption")) == (2, AWKWARD, AWKWARD)
    assert viewer.frame.locator("#x").count() == 0
    assert viewer.frame.locator("#marks .chapter").count() == 1
    viewer.press("c")
    viewer.frame.click("#chapters >> text=First")
    assert viewer.step == 0
    viewer.press("t")
    assert viewer.frame.locator("#transcript button:visible").all_text_contents() == [
        "One.",
        "Why?",
        AWKWARD,
        "Four.",
    ]
    viewer.frame.click("#transcript >> text=Four.")
    assert (viewer.step, viewer.text("#transcript [aria-current]")) == (3, "Four.")


def test_tab_reaches_each_control_visibly_and_space_presses_it(visit, three_disks):
    viewer, names = visit(three_disks), []
    for _ in range(8):
        viewer.press("Tab", then=0)
        focused = viewer.frame.locator(":focus")
        assert focused.evaluate("element => getComputedStyle(element).outlineWidth") == "3px"
        names.append(focused.get_attribute("aria-label"))
    assert names == [
        "Position",
        "Step back",
        "Play",
        "Step forward",
        "Speed",
        "Sound",
        "Transcript",
        "Full screen",
    ]
    viewer.press("Space")
    viewer.frame.wait_for_selector("#player:fullscreen")
    assert viewer.step == 0
    viewer.press("f")
    viewer.frame.wait_for_selector("#player:not(:fullscreen)")


@pytest.mark.parametrize("where", ["site", "notebook"])
def test_it_works_in_an_iframe(visit, three_disks, tmp_path, where):
    (tmp_path / "run.html").write_text(three_disks, "utf-8")
    viewer = visit(
        '<iframe src="run.html#step=2" sandbox="allow-scripts" width="600" height="400"></iframe>'
        if where == "site"
        else "<!doctype html><meta charset=utf-8>" + player(solve(Puzzle(3)), step=2)._repr_html_(),
        size=(660, 400),
    )
    viewer.frame.click("#stage")
    viewer.press("PageDown")
    assert (viewer.step, state_seen(viewer.pixels(), 3)) == (4, STATES[4])


def test_text_is_real_and_stands_where_it_was_set_in_the_users_font(visit):
    face = Face(own=str(Path(hanoi_render.__file__).parent / "drawing/fonts/mono.otf"))
    drawing = (Shape(Text("ill 汉诺 " + AWKWARD[:9], 50, face, (0, 0, 0)), 20, 100, Layer.TEXT),)
    chapter = Chapter(CANVAS, About("", "", "en"), [Beat(Cue("", "", ""), [Shot(1, lambda _: drawing)], "")])
    viewer = visit(document(chapter))
    assert viewer.text("#stage text") == drawing[0].form.text
    assert mismatch(viewer.pixels(), CANVAS, drawing) == 0


def test_a_logo_is_shown(visit, tmp_path):
    Image.linear_gradient("L").resize((300, 100)).save(tmp_path / "logo.png")
    run, look = solve(Puzzle(1)), Look(logo=tmp_path / "logo.png", size=(640, 360))
    timeline = picture_timeline(run, look, Timing())
    assert (
        mismatch(
            visit(run_page(run, look, Timing())).pixels(), timeline.canvas, next(timeline.stops()).drawing
        )
        < 1e-4
    )


@pytest.mark.extras
def test_the_sound_follows_the_picture(visit):
    film = lesson(sound={"Why?": bytes(2 * SAMPLE_RATE)})
    viewer = visit(document(film))
    first = next(film.stops()).time
    viewer.frame.wait_for_function("() => document.querySelector('audio').readyState > 1")
    audio = viewer.frame.locator("audio")
    assert audio.evaluate("audio => audio.duration") == pytest.approx(film.seconds, abs=0.2)
    viewer.press("-", "-", "-", "m", "PageDown", then=0)
    state = audio.evaluate("audio => [audio.paused, audio.muted, audio.playbackRate, audio.currentTime]")
    assert state[:3] == [False, True, 0.25] and state[3] >= first - 0.05
    viewer.press("PageUp", then=0)
    assert audio.evaluate("audio => audio.paused")


def test_playing_sounds_each_disk_in_time_and_then_the_finish(visit, three_disks):
    times, pitches = zip(*notes_heard(listen(visit(three_disks), (" ", 7)), 16000), strict=True)
    assert pitches[:8] == pytest.approx([HERTZ[disk] for disk in (*ruler(7), 4)], rel=0.01)
    assert np.diff(times[:7]) == pytest.approx(0.8, abs=0.01)


def test_a_step_sounds_its_own_disk_even_if_hurried_but_not_backwards_or_muted(visit, three_disks):
    on, back = "ArrowRight", "ArrowLeft"
    presses = [(on, 1), (on, 1), (back, 1), (on, 0.2), (on, 1), (on, 1)]
    pitches = [hertz for _, hertz in notes_heard(listen(visit(three_disks), *presses), 16000)]
    assert pitches == pytest.approx([HERTZ[disk] for disk in (1, 2, 2, 1, 3)], rel=0.01)
    assert not listen(visit(three_disks), ("m", 0.1), (on, 1)).any()


@pytest.mark.extras
def test_a_page_plays_the_same_sound_as_a_video(visit, three_disks):
    from hanoi_render.voice.mixing import mixed

    heard = listen(visit(three_disks), ("ArrowRight", 1))
    expected = next(mixed([], score([(0, Event("landing", 1))], spoken=False), 2))[::3]
    # It may start between two samples, so the spectra are compared.
    ours, theirs = (np.abs(np.fft.rfft(each[:16000])) for each in (np.trim_zeros(heard), expected))
    assert np.abs(ours - theirs).max() < 0.03 * theirs.max()


def test_a_muted_page_has_no_sound_button(visit, tmp_path):
    for mute in (False, True):
        (path,) = save(solve(Puzzle(1)), tmp_path / f"{mute}.html", video=Video(mute=mute))
        assert visit(path.read_text("utf-8")).frame.is_hidden("#sound") == mute
