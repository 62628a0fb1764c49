from itertools import combinations, product
from pathlib import Path

import pytest

from hanoi_render.drawing.shapes import Rect, Text
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.play.controller import Controller
from hanoi_render.play.game import Game
from hanoi_render.play.layout import SMALLEST, natural_size
from hanoi_render.play.mouse_game import MouseGame
from hanoi_render.puzzle import Puzzle
from hanoi_render.views.look import Look, pen_for
from tests import oracle


class Player:
    def __init__(self, lang="en", size=None, **puzzle):
        pen = pen_for(Look(lang=lang), "light")
        self.game = Game(Puzzle(**puzzle))
        self.controller = Controller(self.game, pen.words)
        self.mouse_game = MouseGame(self.controller, pen, size or natural_size(self.game.puzzle))

    def spot(self, what):
        layout = self.mouse_game.layout
        if isinstance(what, int):
            return layout.size[0] * (what + 0.5) / self.game.puzzle.pegs, layout.size[1] / 2
        return (layout.buttons[what].x, layout.buttons[what].y) if isinstance(what, str) else what

    def click(self, *spots):
        for spot in spots:
            self.drag(spot, spot)

    def drag(self, start, end):
        self.mouse_game.press(self.spot(start))
        self.mouse_game.point(self.spot(end))
        self.mouse_game.release(self.spot(end))

    def disks(self):
        return {int(s.key[5:]): s.bounds for s in self.mouse_game.shapes() if s.key.startswith("disk ")}

    def seen(self):
        """The state, judging only by where the disks are drawn."""
        pegs, width = self.game.puzzle.pegs, self.mouse_game.layout.size[0]
        return oracle.placed([int(rect.x * pegs / width) for _, rect in sorted(self.disks().items())], pegs)


@pytest.mark.parametrize("way", ["click", "drag"])
def test_the_puzzle_is_solved_by_mouse_without_waiting_for_disks_to_land(way):
    player = Player()
    for _, source, target in oracle.textbook(3):
        getattr(player, way)(source, target)
    player.mouse_game.wait(1)
    player.click(2, 0)
    assert player.game.moves == oracle.textbook(3)
    assert player.seen() == ((), (), (3, 2, 1))
    assert player.mouse_game.caption().headline == "Solved in 7 moves"


@pytest.mark.parametrize("second", [0, (5, 5)])
def test_a_lifted_disk_is_put_back_by_a_click_on_its_peg_or_off_the_board(second):
    player = Player()
    resting = player.disks()
    player.click(0)
    assert player.disks()[1].bottom < resting[1].top
    player.click(second)
    assert (player.disks(), player.game.moves) == (resting, [])


def test_a_click_with_a_shaky_hand_still_lifts():
    player = Player()
    x, y = player.spot(0)
    player.drag((x, y), (x + 20, y))
    player.click(1)
    assert player.game.moves == [(1, 0, 1)]


def test_refusals_are_explained():
    player = Player()
    player.click(1)
    assert player.mouse_game.caption().detail == "There is no disk on B."
    player.click(0, 2, 0, 2)
    assert player.mouse_game.caption()[2:4] == ("Disk 2 cannot go on disk 1: it is larger.", True)
    assert player.seen() == ((3, 2), (), (1,))


def test_the_solution_plays_from_the_present_state_and_gives_the_game_back():
    player = Player(n=2)
    player.click(0, 1, "solution")
    seen = []
    for _ in range(200):
        assert not any(a.meets(b) for a, b in combinations(player.disks().values(), 2))
        seen.append(player.seen())
        player.mouse_game.wait(0.02)
    assert ((), (), (2, 1)) in seen
    assert seen[0] == seen[-1] == ((2,), (1,), ())
    assert player.game.moves == [(1, 0, 1)]


@pytest.mark.parametrize("spot", ["solution", 0])
def test_a_click_stops_the_solution_and_does_nothing_else(spot):
    player = Player(n=64)
    resting = player.disks()
    player.click("solution")
    player.mouse_game.wait(1)
    player.click(spot)
    player.mouse_game.wait(0.3)
    assert player.disks() == resting


def test_a_disk_in_the_air_lands_on_its_peg_after_a_resize():
    player = Player(n=1)
    player.click("solution")
    player.mouse_game.resize((1800, 900))
    player.mouse_game.wait(0.6)
    assert player.seen() == ((), (), (1,))


def test_a_file_name_that_no_font_can_draw_does_not_stop_the_game():
    player = Player()
    player.mouse_game.reply = player.controller.save(Path("\U0001f5fc.json"))
    assert "Saved in ?.json." in [s.form.text for s in player.mouse_game.shapes() if isinstance(s.form, Text)]


@pytest.mark.parametrize(
    ("lang", "size"),
    [*product(LANGUAGES, [SMALLEST]), *product(["en", "fr", "zh"], [None, (500, 1200), (2000, 320)])],
)
@pytest.mark.parametrize("puzzle", [{"n": 1}, {"n": 12, "pegs": 5}, {"n": 64, "rule": "cyclic"}])
def test_no_text_is_cut_short_or_overlaps_or_leaves_the_window(lang, size, puzzle):
    player = Player(lang, size, **puzzle)
    window = Rect(0, 0, *player.mouse_game.layout.size)
    for clicks in [(), (0,), (1, "hint"), ("solution",), ("solution", 0, 1), ("save",)]:
        player.click(*clicks)
        shapes = player.mouse_game.shapes()
        assert Rect.holding([window, *(shape.bounds for shape in shapes)]) == window
        texts = [s for s in shapes if isinstance(s.form, Text) and not s.key.startswith("number")]
        assert not any(a.bounds.meets(b.bounds) for a, b in combinations(texts, 2))
        assert not any("…" in shape.form.text for shape in texts)
