"""The real window on a display of its own, driven by a real pointer and judged by its pixels."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

from hanoi_render.api.playing import play
from hanoi_render.drawing.theme import THEMES
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.look import Look
from tests import oracle

BUTTONS = ("undo", "hint", "solution", "save", "quit")


def eventually(check):
    deadline = time.monotonic() + 120
    while not (result := check()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@pytest.fixture
def display():
    reading, writing = os.pipe()
    # Without -noreset the server restarts, and refuses callers, whenever its last client leaves.
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-screen",
        "0",
        "1280x800x24",
        "-noreset",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        with os.fdopen(reading) as pipe:
            number = int(pipe.readline())
        yield f":{number}"
        server.terminate()


class Desk:
    def __init__(self, display, theme):
        self.display, self.theme = display, THEMES[theme]
        self.window = eventually(lambda: self.xdotool("search", "--onlyvisible", "--class", "hanoi")).strip()

    def xdotool(self, *words):
        env = {**os.environ, "DISPLAY": self.display}
        return subprocess.run(["xdotool", *map(str, words)], env=env, capture_output=True, text=True).stdout

    def area(self):
        found = dict(
            line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", self.window).split()
        )
        return [int(found[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")]

    def over(self, what):
        *_, width, height = self.area()
        across = (BUTTONS.index(what) + 0.5) / 5 if what in BUTTONS else (what + 0.5) / 3
        return (
            "mousemove",
            "--window",
            self.window,
            int(width * across),
            int(height * (0.92 if what in BUTTONS else 0.5)),
        )

    def click(self, *spots):
        for spot in spots:
            self.xdotool(*self.over(spot), "click", 1)

    def drag(self, source, target):
        self.xdotool(*self.over(source), "mousedown", 1, *self.over(target), "mouseup", 1)

    def thirds(self):
        """For each third of the window, the colours that cover more than a speck of it."""
        x, y, width, height = self.area()
        shot = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)
        parts = (shot.crop((width * peg // 3, 0, width * (peg + 1) // 3, height)) for peg in range(3))
        return [{colour for count, colour in part.getcolors(1 << 20) if count > 50} for part in parts]

    def state(self):
        return tuple(
            tuple(disk for disk in (3, 2, 1) if self.theme.disk(disk) in part) for part in self.thirds()
        )

    def wait_for(self, state):
        eventually(lambda: self.state() == state)


@pytest.mark.slow
def test_a_game_is_played_saved_and_recorded_by_mouse(display, launch):
    options = "--window", "--n", 2, "--theme", "dark", "--lang", "zh", "-o", "game.gif"
    game = launch(*options, env={"DISPLAY": display}, stderr=subprocess.PIPE, text=True)
    desk = Desk(display, "dark")
    desk.wait_for(((2, 1), (), ()))
    assert all(desk.theme.background in part for part in desk.thirds())
    desk.click(0, 2)
    desk.wait_for(((2,), (), (1,)))
    desk.click(0, 2)
    eventually(lambda: desk.theme.error in desk.thirds()[2])
    desk.click("undo")
    desk.wait_for(((2, 1), (), ()))
    for _, source, target in oracle.textbook(2):
        desk.drag(source, target)
    desk.wait_for(((), (), (2, 1)))
    desk.click("save", "quit")
    assert (game.wait(120), game.stderr.read()) == (0, "已录制到 game.gif。\n")
    saved = json.loads(Path("hanoi-game.json").read_text())["moves"]
    assert [(move["disk"], move["from"], move["to"]) for move in saved] == oracle.textbook(2)
    with Image.open("game.gif") as gif:
        assert gif.n_frames == 4


@pytest.mark.slow
def test_a_resized_window_plays_on_and_ctrl_c_records_it(display, launch):
    game = launch("--window", "-o", "game.json", env={"DISPLAY": display}, stderr=subprocess.PIPE, text=True)
    desk = Desk(display, "light")
    desk.wait_for(((3, 2, 1), (), ()))
    desk.xdotool("windowsize", desk.window, 501, 333)
    eventually(lambda: desk.area()[2] == 501)
    desk.wait_for(((3, 2, 1), (), ()))
    desk.click(0, 2)
    desk.wait_for(((3, 2), (), (1,)))
    game.send_signal(signal.SIGINT)
    assert (game.wait(120), game.stderr.read()) == (130, "Recorded in game.json.\n")
    assert json.loads(Path("game.json").read_text())["moves"] == [{"disk": 1, "from": 0, "to": 2}]


@pytest.mark.slow
def test_without_a_display_it_says_so_and_records_nothing(hanoi):
    done = hanoi("play", "--window", "-o", "game.gif")
    assert done.returncode == 2
    assert done.stderr.startswith("Error: No window can be opened")
    assert done.stderr.endswith("leave out --window.\n")
    assert not list(Path().iterdir())


def test_without_tk_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    monkeypatch.delitem(sys.modules, "hanoi_render.play.window", raising=False)
    with pytest.raises(HanoiError, match="python3-tk"):
        play({}, Look(), window=True)
