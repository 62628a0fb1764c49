from functools import cache

from hanoi_render import Puzzle
from tests.lecture.checks import words_in
from tests.lecture.reading import board_in, stops_of


@cache
def fewest(n, pegs):
    if n == 1 or pegs == 3:
        return 2**n - 1
    return min(2 * fewest(top, pegs) + fewest(n - top, pegs - 1) for top in range(1, n))


def test_the_counts_are_frame_and_stewarts_and_the_fourth_peg_gets_a_free_name():
    stops = stops_of("pegs", Puzzle(3, labels="D,E,X"))
    assert "F" in words_in(stops["pegs.fourth"][-1])
    assert board_in(stops["idea.unpark"][-1]) == ((), (), (6, 5, 4, 3, 2, 1), ())
    assert f"4 pegs: {fewest(6, 4)} moves, not 63" in words_in(stops["pegs.saved"][-1])
    shown = [each.replace(",", "") for each in words_in(stops["pegs.proved"][-1])]
    assert {f"{fewest(64, pegs)} moves" for pegs in (3, 4, 5)} <= {*shown}
    assert f"about {round(fewest(64, 4) / 3600)} hours" in shown
