import pytest

from hanoi_render import Puzzle
from hanoi_render.drawing.shapes import Box, Text
from tests.lecture.checks import words_in
from tests.lecture.reading import board_in, keyed, line_at, stops_of
from tests.oracle import textbook


def disks_of(bars):
    row = sorted(bar.bounds for bar in bars)
    return [round(bar.height / row[0].height) for bar in row]


@pytest.mark.parametrize(("n", "pegs"), [(3, (0, 1, 2)), (4, (2, 0, 1))])
def test_the_rival_solves_it_the_long_way_and_the_brackets_hold_whole_journeys(n, pegs):
    source, spare, target = pegs
    stops = stops_of("shortest", Puzzle(n, source=source, target=target))
    solved, drawing = stops["shortest.rival"][-1], stops["counting.bound"][-1]
    assert board_in(solved)[target] == tuple(range(n, 0, -1))
    disks = disks_of(keyed(solved, "bar", Box))
    assert len(disks) > 2**n - 1 and f"a rival: {len(disks)} moves" in words_in(solved)

    first, last = (
        sorted(bar.bounds for bar in keyed(drawing, "bar", Box))[at]
        for at, disk in enumerate(disks)
        if disk == n
    )
    before, after = sorted(shape.bounds for shape in drawing if shape.key.startswith("bracket"))
    assert before.right < first.left and last.right < after.left
    left, right = (board_in([s for s in drawing if (s.bounds.x < 960) == side]) for side in (True, False))
    others = tuple(range(n - 1, 0, -1))
    assert (left[source], left[spare], left[target]) == ((n,), (), others)
    assert (right[source], right[spare], right[target]) == (others, (n,), ())

    end = stops["counting.forced"][-1]
    assert disks_of(keyed(end, "bar", Box)) == [disk for disk, _, _ in textbook(n)]


def test_a_tie_has_its_moves_filled_in_from_the_largest_disk_down():
    stops = stops_of("shortest")
    known = [
        [each.form.text for each in sorted(keyed(drawing, "pegs", Text), key=lambda shape: shape.x)]
        for drawing in (*stops["counting.unique"], *stops["counting.forced"])
    ]
    moves = [(disk, f"{'ABC'[source]}→{'ABC'[target]}") for disk, source, target in textbook(3)]
    assert known == [[pegs for disk, pegs in moves if disk >= least] for least in (4, 3, 2, 1)]


def test_the_inequality_is_written_and_our_method_meets_it():
    stops = stops_of("shortest")
    drawing = stops["shortest.inequality"][-1]
    (sign,) = (shape for shape in drawing if shape.key == "≥")
    assert line_at(drawing, sign.bounds.y) == "M(n)≥2 ×M(n − 1)+1"
    cells = sorted(keyed(stops["counting.meet"][-1], "count", Text), key=lambda shape: (shape.y, shape.x))
    counts = [len([*textbook(n)]) for n in range(1, 6)]
    assert [cell.form.text for cell in cells] == [*(f"≥ {each}" for each in counts), *map(str, counts)]
