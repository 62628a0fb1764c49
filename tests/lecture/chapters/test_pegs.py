import re
from collections import Counter
from functools import cache

from hanoi_render import Puzzle, solve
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


def test_the_parts_of_the_monks_tower_add_up_to_its_disks_and_to_its_moves():
    drawing = stops_of("pegs")["pegs.layers"][-1]
    rows = [words_in([s for s in drawing if s.key == f"part {part}"]) for part in range(10)]
    sizes, trips, costs = ([int(re.sub(r"\D", "", row[at])) for row in rows] for at in (0, 1, 3))
    assert (sum(sizes), sum(costs)) == (64, fewest(64, 4))
    assert costs == [often * (2**size - 1) for size, often in zip(sizes, trips, strict=True)]
    assert "18,433 moves" in words_in(drawing)

    # The solver itself moves each part's largest disk once a trip.
    moved = Counter(move.disk for move in solve(Puzzle(64, pegs=4)).moves())
    assert [moved[64 - sum(sizes[:part])] for part in range(10)] == trips
