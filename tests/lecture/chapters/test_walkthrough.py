import pytest

from hanoi_render import Puzzle
from hanoi_render.drawing.shapes import Text
from tests.lecture.reading import board_in, keyed, line_at, stops_of
from tests.oracle import textbook


@pytest.mark.parametrize("pegs", [(0, 1, 2), (2, 0, 1)])
def test_the_bars_and_letters_spell_the_solutions_for_two_and_three_disks(pegs):
    drawing = stops_of("walkthrough", Puzzle(3, source=pegs[0], target=pegs[2]))["walkthrough.back"][-1]
    bars, arrows = keyed(drawing, "bar"), keyed(drawing, "arrow", Text)
    floors, rows = sorted({bar.bounds.bottom for bar in bars}), sorted({arrow.bounds.y for arrow in arrows})
    for n, floor, y in zip((2, 3), floors, rows, strict=True):
        row, moves = sorted(bar.bounds for bar in bars if bar.bounds.bottom == floor), textbook(n, *pegs)
        assert [round(bar.height / row[0].height) for bar in row] == [disk for disk, _, _ in moves]
        assert line_at(drawing, y, row[0].left - 20) == "".join(f"{'ABC'[a]}→{'ABC'[b]}" for _, a, b in moves)
    assert board_in(drawing)[pegs[2]] == (3, 2, 1)
