import pytest

from hanoi_render import Puzzle
from hanoi_render.drawing.shapes import Text
from tests.lecture.reading import JAVA, board_in, keyed, line_at, stops_of


def lists_in(drawing):
    return [
        line_at(drawing, start.bounds.y, start.x)
        for start in sorted(keyed(drawing, "open", Text), key=lambda shape: shape.y)
    ]


@pytest.mark.parametrize("puzzle", [Puzzle(3), Puzzle(4, source=1, target=0)])
def test_the_lists_say_what_the_board_shows(puzzle):
    stops = stops_of("plateau", puzzle)
    for cue in ("question", "append", "wrong", "move"):
        drawing = [each for each in stops[f"plateau.{cue}"][-1] if each.key != "still held"]
        assert lists_in(drawing) == [str(list(pile)).replace(" ", "") for pile in board_in(drawing)]


def test_the_popped_number_waits_in_the_variable_and_a_rising_list_is_rejected():
    stops = stops_of("plateau")
    assert lists_in(stops["plateau.pop"][-1]) == ["[3,2]", "[]1", "[]"]
    assert lists_in(stops["plateau.legal"][-1]) == ["[3]", "[]2", "[1>2]"]


@pytest.mark.parametrize(
    ("code", "head", "last"),
    [
        (None, "defmove(n,source,target):", "plateau[target].append(disk)"),
        (JAVA, "voidmove(intn,intsource,inttarget){", "plateau[target].push(disk);"),
        ("pseudocode", "proceduremove(n,source,target)", "append(plateau[target],disk)"),
    ],
)
def test_it_ends_with_the_function_move_in_the_listings_language(code, head, last):
    drawing = stops_of("plateau", code=code)["plateau.move"][-1]
    rows = [
        line_at(drawing, each.bounds.y, each.bounds.right) for each in keyed(drawing, "line number", Text)
    ]
    assert (rows[0], rows[2]) == (head, last)
