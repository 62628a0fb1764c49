"""Questions, lists, keys and full screen, in real Chromium."""

import pytest

from hanoi_render import Look, Puzzle, Timing, solve
from hanoi_render.api.pictures import run_page
from hanoi_render.export.page import PageExtras
from hanoi_render.export.page.writer import document
from hanoi_render.play.page.turn import lecture_game
from tests.viewing import Viewer, lesson

pytestmark = pytest.mark.slow

SCROLLED = "() => document.querySelector('#transcript').scrollTop"
FOCUS_IS_SEEN = """() => {
  const [line, list] = [document.activeElement, document.querySelector('#transcript')].map(
    each => each.getBoundingClientRect());
  return line.top >= list.top && line.bottom <= list.bottom;
}"""


@pytest.fixture(scope="module")
def six_disks():
    return run_page(solve(Puzzle(6)), Look(bare=True), Timing(fps=25))


def test_a_wrong_answer_gets_its_own_line_and_another_try(visit):
    viewer = visit(document(lesson()), "#step=1")
    assert viewer.frame.locator("#choices button").all_text_contents() == ["Left", "Right", "Up"]
    viewer.frame.click("#stage", position={"x": 600, "y": 200})
    viewer.wait(10)
    assert viewer.step == 1, "a tap beside the choices must not skip the question"
    viewer.frame.get_by_role("button", name="Left").click()
    assert viewer.text("#reply") == "Not quite. It came from there."
    viewer.press("3")
    assert viewer.text("#reply") == "Not quite. It is too heavy."
    viewer.page.mouse.click(320, 70)  # The place that the right choice names.
    assert (viewer.step, viewer.text("#reply")) == (1, "Right. It goes on.")
    assert viewer.frame.locator("#choices .wrong").count() == 2


def test_going_on_keeps_a_presenter_stepping_and_the_focus_in_the_player(visit):
    viewer = visit(document(lesson()))
    viewer.press("PageDown", then=0.1)
    viewer.frame.click("#go-on")
    viewer.wait(100)
    viewer.wait(100)
    assert viewer.step == 2
    viewer.press("PageUp", "b", then=10)
    viewer.press("Home", "PageDown")
    viewer.press("b", "b")
    viewer.frame.focus("#go-on")
    assert viewer.focus == "go-on"
    viewer.press("ArrowRight")
    assert (viewer.step, viewer.focus) == (2, "screen")
    ring = viewer.frame.locator("#marks .question").bounding_box()
    viewer.page.mouse.click(ring["x"] + 8, ring["y"] + 5)
    assert (viewer.step, viewer.frame.is_visible("#go-on")) == (1, True)


def test_the_transcript_keeps_an_answer_back_until_its_question_is_passed(visit):
    viewer = visit(document(lesson()))
    viewer.press("t", "PageDown")
    assert "Why?" in (shown := viewer.frame.inner_text("#transcript")) and "Four." not in shown
    viewer.press("PageDown")
    assert "Four." in viewer.frame.inner_text("#transcript")
    viewer = visit(document(lesson()))
    viewer.press("t", "End", "Enter")
    assert viewer.step == 0 and "Four." in viewer.frame.inner_text("#transcript")


def test_a_viewer_gets_their_turn_and_a_presenter_may_pass_it(visit):
    page = document(lesson(turn=True), extras=PageExtras(game=lambda: lecture_game(Puzzle(1), Look(), False)))
    viewer = visit(page, "#step=1", size=(800, 500))
    viewer.press("PageDown")
    assert viewer.frame.is_visible("text=Play the puzzle") and len(viewer.page.frames) == 1
    viewer.press("PageUp")
    viewer.press("Space", then=100)
    game = viewer.frame.frame_locator("#prompt iframe")
    assert game.locator("#score").text_content() == "Moves: 0"
    for peg in "AC":
        game.get_by_role("button", name=f"Peg {peg}").click()
    assert game.locator("#message").text_content().startswith("Solved in 1 move.")
    viewer.press("PageDown")
    assert (viewer.step, viewer.frame.is_visible("#prompt")) == (3, False)


def test_the_transcript_is_one_tab_stop_and_can_be_browsed_while_playing(visit, six_disks):
    viewer = visit(six_disks)
    viewer.frame.dispatch_event("body", "keydown", {"key": "е", "code": "KeyT"})  # On a Russian keyboard.
    assert viewer.focus.startswith("0 / 63")
    assert viewer.frame.locator("#transcript button[tabindex='0']").count() == 1
    viewer.press(*["ArrowRight"] * 20)
    assert viewer.focus.startswith("20 / 63") and viewer.frame.evaluate(FOCUS_IS_SEEN)
    viewer.press("Space", then=0)
    viewer.page.clock.run_for(100)
    before = viewer.frame.evaluate(SCROLLED)
    viewer.wait(10)
    assert viewer.frame.evaluate(SCROLLED) > before, "left alone, it follows"
    viewer.frame.evaluate("() => document.querySelector('#transcript').scrollTop = 0")
    viewer.wait(5)
    assert viewer.step > 35 and viewer.frame.evaluate(SCROLLED) == 0


def test_letter_keys_can_be_turned_off(visit):
    viewer = visit(document(lesson()))
    viewer.press("t")
    viewer.frame.uncheck("#letters input")
    viewer.press("Escape", "c", "PageDown")
    assert (viewer.frame.is_visible("#chapters"), viewer.step) == (False, 1)


def test_in_full_screen_the_controls_leave_take_no_taps_and_stay_away(visit):
    viewer = visit(document(lesson()), reduced_motion="reduce")

    def opacity():
        return viewer.frame.evaluate("() => getComputedStyle(document.querySelector('#controls')).opacity")

    viewer.press("Shift+Tab", "Enter", then=0)
    viewer.frame.wait_for_selector("#full-screen[aria-pressed=true]")
    viewer.wait(3)
    assert (opacity(), viewer.focus) == ("0", "screen")
    bar = viewer.frame.locator("#scrubber").bounding_box()
    viewer.page.touchscreen.tap(bar["x"] + bar["width"] - 30, bar["y"] + 14)
    assert (viewer.step, opacity()) == (0, "1")
    viewer.wait(3)
    viewer.page.touchscreen.tap(400, 100)
    viewer.wait(1)
    assert (viewer.step, opacity()) == (1, "0")
    viewer.frame.tap("#go-on")
    viewer.wait(1)
    assert (viewer.step, opacity()) == (2, "0")
    viewer.press("f")
    viewer.frame.wait_for_selector("#player:not(:fullscreen)")


def test_reloading_a_course_page_keeps_the_step_and_speed_of_each_iframe(visit, tmp_path):
    (tmp_path / "lesson.html").write_text(document(lesson()), "utf-8")
    viewer = visit(
        '<iframe src="lesson.html"></iframe><iframe src="lesson.html#second" width="600"></iframe>'
    )
    viewer.frame.click("#forward")
    viewer.press("+")
    viewer.page.reload()
    viewer = Viewer(viewer.page)
    assert (viewer.step, viewer.frame.input_value("#speed")) == (3, "1.25")
    viewer.page.frames[1].wait_for_selector("#counter:text('0 / 3')")
