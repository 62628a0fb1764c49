from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.shapes import Artwork, Box, Text
from hanoi_render.drawing.theme import THEMES
from hanoi_render.lecture.films import lecture_film
from tests.lecture.reading import line_at, stops_of

COLOURS = THEMES["dark"].disks


def last_pictures(puzzle):
    (chapter,) = lecture_film(puzzle, "counting", Look(), Video()).chapters()
    return {beat.cue.name.removeprefix("counting."): beat.rest for beat in chapter.beats}


def in_a_row(drawing, form, prefix):
    shapes = [shape for shape in drawing if isinstance(shape.form, form) and shape.key.startswith(prefix)]
    return sorted(shapes, key=lambda shape: shape.x)


def bars(drawing):
    """The disk of each bar by its colour, and None for a box of unknown moves."""
    fills = (shape.form.fill for shape in in_a_row(drawing, Box, "bar "))
    return [COLOURS.index(fill) + 1 if fill in COLOURS else None for fill in fills]


def shortest(n):
    return [(number & -number).bit_length() for number in range(1, 2**n)]


def test_the_bars_and_the_table_count_the_shortest_solutions():
    pictures = last_pictures(Puzzle(3))
    assert bars(pictures["table"]) == shortest(4)
    assert bars(pictures["answer"]) == shortest(5)
    assert bars(pictures["colours"]) == sorted(shortest(5))
    for cue, cell in [("answer", "{}"), ("induction", "≥ {}")]:
        shown = [shape.form.text for shape in in_a_row(pictures[cue], Text, "count ")]
        assert shown == [cell.format(2**n - 1) for n in range(1, 6)]


def test_the_rows_name_says_what_its_numbers_are():
    pictures = last_pictures(Puzzle(3))
    for cue, name, added in [("answer", "moves", 0), ("powers", "moves + 1", 1), ("why", "moves + 1", 1)]:
        assert " ".join(shape.form.text for shape in pictures[cue] if shape.key == "row") == name
        shown = [int(shape.form.text) for shape in in_a_row(pictures[cue], Text, "count ")]
        assert shown == [len(shortest(n)) + added for n in range(1, 6)]


def test_the_lower_bound_assumes_nothing_of_the_method_and_ends_in_its_ruler():
    pictures = last_pictures(Puzzle(4, source=2, target=1))
    for cue in ("shorter", "must", "bound", "fewest", "induction"):
        assert bars(pictures[cue]) == [None, 5 if cue == "induction" else 4, None]
        assert not any("T(" in shape.form.text for shape in in_a_row(pictures[cue], Text, ""))
    assert bars(pictures["forced"]) == shortest(4)

    pegs = [peg.bounds.x for peg in in_a_row(pictures["must"], Artwork, "peg ")]
    places = {disk.key: pegs.index(disk.bounds.x) for disk in in_a_row(pictures["must"], Artwork, "disk ")}
    assert places == {"disk 1": 0, "disk 2": 0, "disk 3": 0, "disk 4": 1}


def test_the_bound_is_summed_in_numbers_and_our_method_meets_it():
    stops = stops_of("counting")
    for drawing, n in zip(stops["counting.induction"], (3, 5), strict=True):
        (sign,) = (shape for shape in drawing if shape.key == "≥")
        half = len(shortest(n - 1))
        assert line_at(drawing, sign.bounds.y) == f"M({n})≥{half}+1+{half}={len(shortest(n))}"
    cells = sorted(in_a_row(stops["counting.meet"][-1], Text, "count "), key=lambda shape: shape.y)
    counts = [len(shortest(n)) for n in range(1, 6)]
    assert [cell.form.text for cell in cells] == [*(f"≥ {each}" for each in counts), *map(str, counts)]


def test_a_second_move_of_the_largest_disk_makes_a_way_longer_than_ours():
    def ends(drawing):
        shapes = in_a_row(drawing, Box, "bar ")
        floors = sorted({shape.bounds.bottom // 10 for shape in shapes})
        return [max(s.bounds.right for s in shapes if s.bounds.bottom // 10 == floor) for floor in floors]

    (loose, ours), (tight, _) = map(ends, stops_of("counting")["counting.unique"])
    assert loose > ours + 100
    assert abs(tight - ours) <= 1
