from hanoi_render import Puzzle
from hanoi_render.drawing.shapes import Box, Text
from hanoi_render.drawing.theme import THEMES
from tests.lecture.reading import keyed, line_at, stops_of

COLOURS = THEMES["dark"].disks


def bars(shapes):
    """The disk of each bar, by its colour."""
    return [COLOURS.index(shape.form.fill) + 1 for shape in sorted(shapes, key=lambda shape: shape.x)]


def shortest(n):
    return [(number & -number).bit_length() for number in range(1, 2**n)]


def test_the_bars_and_the_table_count_the_shortest_solutions():
    stops = stops_of("counting")
    assert bars(keyed(stops["counting.table"][-1], "bar", Box)) == shortest(4)
    drawing = stops["counting.answer"][-1]
    assert bars(keyed(drawing, "bar", Box)) == shortest(5)
    counts = sorted(keyed(drawing, "count", Text), key=lambda shape: shape.x)
    assert [int(shape.form.text) for shape in counts] == [len(shortest(n)) for n in range(1, 6)]


def test_with_its_ghost_each_row_is_half_the_one_above_and_its_digits_line_up():
    stops = stops_of("counting", Puzzle(4))
    drawing = stops["counting.fold"][-1]
    every, ghosts = (
        keyed(drawing, "bar", Box),
        sorted(
            (s.bounds for s in drawing if s.key == "ghost" and not isinstance(s.form, Text)),
            key=lambda r: r.y,
        ),
    )
    rows = [[bar for bar in every if abs(bar.bounds.bottom - ghost.bottom) < 8] for ghost in ghosts]
    assert [*map(bars, rows)] == [*map(shortest, (5, 4, 3, 2, 1))]
    lengths = [ghost.right - min(bar.x for bar in every) for ghost in ghosts]
    assert [round(32 * each / lengths[0]) for each in lengths] == [32, 16, 8, 4, 2]

    for cue, line in (("fold", "{0}+ 1 ={1}"), ("closed", "{0}=2{2} − 1")):
        drawing = stops[f"counting.{cue}"][-1]
        counts = sorted((shape.bounds for shape in drawing if shape.key == "count"), key=lambda rect: rect.y)
        assert len({round(count.right) for count in counts}) == 1
        expected = [line.format(2**n - 1, 2**n, "⁰¹²³⁴⁵"[n]) for n in (5, 4, 3, 2, 1)]
        assert [line_at(drawing, count.y, count.left) for count in counts] == expected
