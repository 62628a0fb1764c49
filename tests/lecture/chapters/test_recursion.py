import pytest

from hanoi_render.drawing.shapes import Text
from tests.lecture.checks import words_in
from tests.lecture.reading import JAVA, board_in, keyed, line_at, stops_of


def boards(drawing):
    """Of each stair, from the left."""
    frames = sorted(s.bounds for s in keyed(drawing, "puzzle") if s.form.fill is None)
    return [board_in([s for s in drawing if frame.left < s.bounds.x < frame.right]) for frame in frames]


def test_every_stair_stays_in_view_and_is_solved_from_the_smallest_up():
    stops = stops_of("recursion")
    assert boards(stops["recursion.deeper"][-1]) == [((3, 2, 1), (), ())] * 3
    assert boards(stops["recursion.climb"][-1]) == [
        ((3, 2, 1), (), ()),
        ((3,), (2, 1), ()),
        ((3, 2), (), (1,)),
    ]
    assert boards(stops["recursion.induction"][-1])[0] == ((), (), (3, 2, 1))
    assert {"3 disks: A → C", "2 disks: A → B", "1 disk: A → C"} <= {*words_in(stops["recursion.deeper"][-1])}


@pytest.mark.parametrize(
    ("code", "first", "second"),
    [
        (None, "source target spare", "spare source target"),
        (JAVA, "fromTower auxTower toTower", "auxTower toTower fromTower"),
    ],
)
def test_the_tags_fill_the_slots_in_the_order_of_the_listings_own_calls(code, first, second):
    stops = stops_of("recursion", code=code)
    for cue, names in (("first", first), ("second", second)):
        drawing = stops[f"recursion.{cue}"][-1]
        (count,) = keyed(drawing, "count", Text)
        assert line_at(drawing, count.bounds.y, count.x) == "n − 1" + names.replace(" ", "")


def test_a_counter_is_not_lit_as_the_base_case():
    drawing = stops_of("recursion", code=JAVA)["recursion.stops"][-1]
    (lit,) = (shape.bounds for shape in drawing if shape.key == "lit")
    assert "println" in [s.form.text for s in drawing if isinstance(s.form, Text) and s.bounds.meets(lit)]
