import pytest

from hanoi_render.drawing.shapes import Text
from tests.lecture.checks import words_in
from tests.lecture.reading import JAVA, board_in, keyed, line_at, stops_of


def pile(drawing):
    return [card.form.text for card in sorted(keyed(drawing, "call", Text), key=lambda card: -card.y)]


def code_line(drawing, number):
    (shown,) = (shape for shape in drawing if shape.key == f"line number {number}")
    return line_at([shape for shape in drawing if "#" in shape.key], shown.bounds.y)


def test_stopping_at_the_base_case_strands_the_tower_and_going_on_solves_it():
    stops = stops_of("mistakes")
    assert pile(stops["mistakes.deep"][-1]) == ["hanoi(3, A, B, C)", "hanoi(2, A, C, B)", "hanoi(1, A, B, C)"]
    assert board_in(stops["mistakes.stranded"][-1]) == ((3, 2), (), (1,))
    assert board_in(stops["mistakes.resume"][-1]) == ((), (), (3, 2, 1))


def test_without_a_base_case_the_calls_pass_zero_and_nothing_moves():
    def calls(n, a, b, c, most):
        return [f"hanoi({n}, {a}, {b}, {c})", *calls(n - 1, a, c, b, most - 1)] if most else []

    drawing = stops_of("mistakes")["mistakes.endless"][0]
    assert pile(drawing) == calls(3, *"ABC", max(6, len(pile(drawing))))
    assert board_in(drawing) == ((3, 2, 1), (), ())
    assert [code_line(drawing, number) for number in (2, 3, 4)] == ["", "", ""]


@pytest.mark.parametrize(
    ("code", "number", "line"),
    [(None, 5, "hanoi(n-1,source,spare,target)"), (JAVA, 9, "moveDisks(n-1,fromTower,toTower,auxTower);")],
)
def test_the_swapped_line_is_shown_and_leads_to_disk_2_on_disk_1(code, number, line):
    drawing = stops_of("mistakes", code=code)["mistakes.illegal"][-1]
    assert code_line(drawing, number) == line
    assert board_in(drawing) == ((3,), (), (1, 2))
    assert "Move 2 is not allowed" in words_in(drawing)


def test_a_listing_with_no_name_for_the_spare_peg_lends_the_last_mistake_ours(tmp_path):
    lines = (
        "def go(n, a, b):",
        " if n:",
        "  go(n - 1, a, 6 - a - b)",
        "  print(a, b)",
        "  go(n - 1, 6 - a - b, b)",
    )
    (tmp_path / "go.py").write_text("\n".join(lines))
    stops = stops_of("mistakes", code=tmp_path / "go.py")
    assert pile(stops["mistakes.deep"][-1])[-1] == "go(0, A, B)"
    assert "Stuck after move 0 of 7" in words_in(stops["mistakes.stranded"][-1])
    assert code_line(stops["mistakes.swap"][-1], 5) == "hanoi(n-1,source,spare,target)"
