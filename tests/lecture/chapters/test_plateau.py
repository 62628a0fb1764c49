import pytest

from hanoi_render import Puzzle
from hanoi_render.drawing.shapes import Text
from tests.lecture.reading import board_in, keyed, line_at, stops_of


def lists_in(drawing):
    return [
        line_at(drawing, start.bounds.y, start.x)
        for start in sorted(keyed(drawing, "open", Text), key=lambda shape: shape.y)
    ]


@pytest.mark.parametrize("puzzle", [Puzzle(3), Puzzle(4, source=1, target=0)])
def test_the_lists_say_what_the_board_shows(puzzle):
    stops = stops_of("plateau", puzzle)
    for cue in ("question", "append", "every", "wrong", "legal", "right"):
        drawing = stops[f"plateau.{cue}"][-1]
        assert lists_in(drawing) == [str(list(pile)).replace(" ", "") for pile in board_in(drawing)]


def test_the_popped_number_waits_in_the_variable_and_a_rising_list_is_rejected():
    stops = stops_of("plateau")
    assert lists_in(stops["plateau.pop"][-1]) == ["[3,2]", "[]1", "[]"]
    assert lists_in(stops["plateau.legal"][0]) == ["[3]", "[]", "[1<2]"]
