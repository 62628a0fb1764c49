import pytest

from tests.lecture.checks import words_in
from tests.lecture.reading import board_in, keyed, stops_of
from tests.oracle import placed

DAY = 86_400
YEAR = 365 * DAY + DAY // 4


@pytest.fixture(scope="module")
def stops():
    return stops_of("legend")


@pytest.mark.parametrize(
    ("cue", "moves"),
    [
        ("day", DAY),
        ("year", YEAR),
        ("life", 80 * YEAR),
        ("cosmos", 13_800_000_000 * YEAR),
        ("last", 2**64 - 1),
    ],
)
def test_the_board_is_the_true_one_and_the_bar_doubles_with_each_disk(stops, cue, moves):
    drawing = stops[f"legend.{cue}"][-1]
    # Disk d moves at the odd multiples of 2^(d-1), always the same way round.
    places = [(moves + 2 ** (d - 1)) // 2**d * (1 if d % 2 else 2) % 3 for d in range(1, 65)]
    assert board_in(drawing) == tuple(map(tuple, placed(places)))
    *_, shorter, longer, _ = sorted(piece.bounds for piece in keyed(drawing, "piece"))
    assert longer.width == pytest.approx(2 * shorter.width, abs=2)


def test_the_bar_is_far_from_full_until_the_work_is_done_and_the_question_is_answered(stops):
    def share(drawing):
        pieces = [piece.bounds for piece in keyed(drawing, "piece")]
        axis = max(shape.bounds.width for shape in drawing if shape.key == "scale")
        return (max(piece.right for piece in pieces) - min(piece.left for piece in pieces)) / axis

    assert share(stops["legend.life"][-1]) < 0.4
    assert share(stops["legend.last"][-1]) == pytest.approx(1, abs=0.01)
    answer = f"{round(2**64 / YEAR / 1e9)} billion years"
    assert next(cue for cue, each in stops.items() if answer in words_in(each[-1])) == "legend.last"
    assert {answer, "✗ a lifetime", "✓ longer"} <= {*words_in(stops["legend.answer"][-1])}


def test_the_blocks_add_up_to_the_whole_time(stops):
    assert "2⁶⁴ − 1 = 18,446,744,073,709,551,615" in " ".join(words_in(stops["legend.digits"][-1]))
    widths = [block.form.width for block in keyed(stops["legend.universe"][-1], "age")]
    assert sum(widths) / max(widths) == pytest.approx(2**64 / YEAR / 13.8e9, abs=0.05)
