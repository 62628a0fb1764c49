"""Pages on a phone: Chromium with touch, at a phone's sizes."""

import pytest

from hanoi_render import Look, Puzzle, Timing, check_programs, save_lecture, solve
from hanoi_render.api.pictures import run_page
from hanoi_render.export.page.writer import document
from tests.seeing import shortest_way, state_seen
from tests.sources.programs.corpus import SAMPLES
from tests.viewing import CONTROLS, PHONE, lesson

pytestmark = pytest.mark.slow

IS_MOBILE = True


def across(first, last, y=150):
    return [(first + (last - first) * step / 6, y) for step in range(7)]


def test_a_finger_steps_once_for_a_swipe_a_tap_or_a_double_tap(visit):
    viewer = visit(run_page(solve(Puzzle(2)), Look(), Timing()), size=PHONE)
    for places, step in ((across(300, 100), 1), ([(300, 150)], 2), (across(100, 300), 1), ([(20, 150)], 0)):
        viewer.touch(places)
        viewer.wait(10)
        assert viewer.step == step
    for _ in range(2):
        viewer.page.touchscreen.tap(300, 150)
        viewer.wait(0.15)
    viewer.wait(10)
    assert viewer.step == 1


@pytest.mark.parametrize("framed", [False, True])
def test_after_a_pinch_a_drag_pans(visit, tmp_path, framed):
    (tmp_path / "lesson.html").write_text(page := document(lesson()), "utf-8")
    site = '<meta name="viewport" content="width=device-width"><body style="margin:0">'
    site += '<iframe src="lesson.html" style="width:100%;height:600px;border:0"></iframe>'
    viewer = visit(site if framed else page, size=PHONE)
    viewer.touch(across(170, 60), across(220, 330))
    scale, left = viewer.page.evaluate("() => [visualViewport.scale, visualViewport.offsetLeft]")
    assert scale > 1.5
    viewer.touch(across(150, 30))
    viewer.wait(10)
    assert viewer.page.evaluate("() => visualViewport.offsetLeft") > left and viewer.step == 0
    for _ in range(2):  # On past the edge, where nothing is left to pan.
        viewer.touch(across(150, 10))
    viewer.wait(10)
    assert viewer.step == 0


def test_turning_the_phone_changes_the_layout_and_keeps_the_step(visit):
    viewer = visit(run_page(solve(Puzzle(3)), Look(), Timing()), "#step=5", size=PHONE)
    for width, height in ((844, 340), (390, 664)):
        viewer.page.set_viewport_size({"width": width, "height": height})
        viewer.frame.wait_for_selector(
            f"#stage[viewBox{'^' if width > height else '$'}='{'0 0 4096' if width > height else '4096'}']"
        )
        assert (viewer.step, state_seen(viewer.pixels(), 3)) == (5, shortest_way(3)[5])
        box = viewer.frame.locator("#stage").bounding_box()
        assert box["height"] == height if width > height else box["width"] == width


def test_upright_a_runs_code_is_twelve_pixels_and_nothing_is_under_ten(visit):
    look = Look(lang="de", show=["code", "stack", "tree", "plateau", "binary"])
    viewer = visit(run_page(solve(Puzzle(2)), look, Timing(steps="calls")), "#step=6", size=PHONE)
    sizes = viewer.text_sizes()
    assert min(size for _, size in sizes) >= 10
    assert min(size for text, size in sizes if "hanoi" in text) >= 12


def test_upright_the_lectures_captions_are_twelve_pixels_and_nothing_is_under_ten(visit, tmp_path):
    (path,) = save_lecture(Puzzle(3), tmp_path / "lecture.html", chapters=["plateau"])
    viewer = visit(path.read_text("utf-8"), size=PHONE)
    while True:
        sizes, said = viewer.text_sizes(), viewer.text("#caption")
        assert min(size for _, size in sizes) >= 10
        assert min(size for text, size in sizes if len(text) > 20 and text in said) >= 12
        if viewer.frame.get_attribute("#forward", "aria-disabled") == "true":
            break
        viewer.press("PageDown", then=100)


def test_a_feedback_page_gives_its_player_the_tall_layout_and_its_transcript_room(visit, tmp_path):
    check_programs(SAMPLES["no-base-case.py"].save(tmp_path), n=2, report=tmp_path / "out")
    viewer = visit((tmp_path / "out" / "no-base-case.html").read_text("utf-8"), size=PHONE)
    sizes = viewer.text_sizes()
    assert min(size for _, size in sizes) >= 10
    assert min(size for text, size in sizes if "hanoi" in text) >= 12
    viewer.frame.tap("#show-transcript")
    assert viewer.frame.locator("#transcript").bounding_box()["width"] == PHONE[0]


def test_a_fix_that_fits_a_phones_line_is_not_broken_in_two(visit, tmp_path):
    check_programs(SAMPLES["second-call-swapped.py"].save(tmp_path), n=3, report=tmp_path / "out")
    viewer = visit((tmp_path / "out" / "second-call-swapped.html").read_text("utf-8"), size=PHONE)
    fix = viewer.frame.page.locator("p code", has_text="hanoi(").first
    assert fix.bounding_box()["height"] < 30


def test_at_360_pixels_every_control_is_there_and_whole(visit):
    viewer = visit(document(lesson("fr", heard=True)), "#step=1", size=(360, 560 - CONTROLS))
    controls = viewer.frame.locator(":is(#controls, #card) :is(button, select):visible").all()
    assert len(controls) == 8 + 4 and viewer.text("#go-on") == "Continuer"
    for control in controls:
        box = control.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= 360 and min(box["width"], box["height"]) >= 40
        assert control.evaluate("each => each.scrollWidth <= each.clientWidth")
