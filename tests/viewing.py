"""Somebody in front of a page in real Chromium. Its clock is the test's, so nothing waits for motion."""

import base64
import io
import shutil

import numpy as np
import pytest
from PIL import Image

from hanoi_render.drawing.shapes import Box, Layer, Rect, Shape
from hanoi_render.drawing.timeline import About, Canvas, Choice, Event
from hanoi_render.lecture.timelines import Beat, Chapter, Cue, Film, Shot
from tests.browser import QUIET

CONTROLS = 78
PHONE = 390, 664 - CONTROLS
CANVAS = Canvas((640, 360), (255, 255, 255), (0, 0, 0))
RED, BLUE = (220, 30, 30), (30, 30, 220)
AWKWARD = """</script><b id="x">"a" & 'b' $title <!--"""


class Viewer:
    """Somebody in front of the page, or of the iframe that holds it."""

    def __init__(self, page):
        self.page = page
        self.frame = page.frames[-1]
        self.frame.wait_for_selector("main:not([aria-busy])")

    def press(self, *keys, then=10):
        for key in keys:
            self.page.keyboard.press(key)
        self.wait(then)

    def wait(self, seconds):
        self.page.clock.fast_forward(round(seconds * 1000))

    def scrub(self, seconds):
        self.frame.fill("#scrubber", str(round(seconds * 1000)))

    def text(self, selector):
        return self.frame.text_content(selector)

    @property
    def step(self):
        return int(self.text("#counter").split()[0])

    @property
    def drawn(self):
        return self.frame.inner_html("#stage")

    def touch(self, *fingers):
        """Each is the places that one finger passes, all in step."""
        session = self.page.context.new_cdp_session(self.page)
        for index, places in enumerate(zip(*fingers, strict=True)):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
            kind = "touchMove" if index else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    @property
    def focus(self):
        return self.frame.evaluate("() => document.activeElement.id || document.activeElement.textContent")

    def text_sizes(self):
        """Each line of the picture, and its height in CSS pixels."""
        return self.frame.eval_on_selector_all(
            "svg text", "lines => lines.map(line => [line.textContent, 1000 * line.getScreenCTM().a])"
        )

    def pixels(self, selector="#stage"):
        box = self.frame.locator(selector).bounding_box()
        return np.asarray(Image.open(io.BytesIO(self.page.screenshot(clip=box))).convert("RGB"))


@pytest.fixture(scope="module")
def tab(request):
    """One for all of a file's tests, since opening another costs more than most tests do."""
    # Imported here, as the quick tests also run where it is not installed.
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=QUIET.split()) as browser,
    ):
        page = browser.new_page(has_touch=True, is_mobile=getattr(request.module, "IS_MOBILE", False))
        page.set_default_timeout(20_000)
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        yield page


@pytest.fixture
def visit(tab, tmp_path):
    """Opens a page from disk. Every test also checks that nothing was fetched and the console is clean."""
    faults, own = [], ("data:", "blob:", tmp_path.as_uri())
    listeners = {
        "request": lambda request: request.url.startswith(own) or faults.append(request.url),
        "console": lambda message: faults.append(message.text),
        "pageerror": lambda error: faults.append(error),
    }

    def opened(html, address="", size=(640, 360), reduced_motion="no-preference"):
        """What earlier visits kept is forgotten."""
        if tab.url.startswith("file:"):
            tab.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
            tab.goto("about:blank")
        (tmp_path / "page.html").write_text(html, "utf-8")
        tab.set_viewport_size({"width": size[0], "height": size[1] + CONTROLS})
        tab.emulate_media(reduced_motion=reduced_motion)
        tab.goto((tmp_path / "page.html").as_uri() + address)
        return Viewer(tab)

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield opened
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults


def sliding(start, text, events=None, **more):
    """A square that goes 100 pixels to the right."""
    square = Shape(Box(40, 40, 0, RED), 0, 50, Layer.DISK, "square")
    shot = Shot(1, lambda t: (square._replace(x=start + 100 * t),), events=events)
    return Beat(Cue(text, text, text), [shot], text, **more)


def lesson(lang="en", sound=None, turn=False, heard=False):
    choices = (
        Choice("Left", False, "It came from there."),
        Choice("Right", True, "It goes on.", Rect(300, 50, 340, 90)),
        Choice("Up", False, "It is too heavy."),
    )
    beats = [
        sliding(0, "One.", lambda _, t: [Event("finish")] if heard and t == 1 else []),
        sliding(100, "Why?", question=True, choices=choices),
        sliding(200, AWKWARD, your_turn=turn),
        sliding(300, "Four."),
    ]
    first = Chapter(CANVAS, About("First", "", lang, name="first"), beats[:2], sound or {})
    second = Chapter(CANVAS, About(AWKWARD, "", lang, name="second"), beats[2:])
    return Film(About(AWKWARD, AWKWARD, lang), [first, second])


RECORDER = """() => {
  const start = performance.now();
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 12 * 16000, 16000); window.recording = this; }
    get currentTime() { return (performance.now() - start) / 1000; }
    get state() { return "running"; }
  };
}"""

SAMPLES = """async () => {
  const bytes = new Uint8Array((await recording.startRendering()).getChannelData(0).buffer);
  return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
}"""


def listen(viewer, *presses):
    """What the page plays in twelve seconds. Each key comes with the seconds until the next."""
    viewer.frame.evaluate(RECORDER)
    viewer.page.clock.run_for(100)
    assert viewer.frame.evaluate("() => window.recording") is None  # Nothing starts before a gesture.
    for key, seconds in presses:
        viewer.page.keyboard.press(key)
        viewer.page.clock.run_for(round(seconds * 1000))
    # As one text, since Playwright takes seconds to hand over so many numbers.
    return np.frombuffer(base64.b64decode(viewer.frame.evaluate(SAMPLES)), np.float32)
