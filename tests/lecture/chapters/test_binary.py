import pytest

from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.shapes import Box, Text
from hanoi_render.lecture.films import lecture_film
from tests.oracle import textbook


def beats():
    (chapter,) = lecture_film(Puzzle(4), "binary", Look(), Video()).chapters()
    return {beat.cue.name.removeprefix("binary."): beat for beat in chapter.beats}


def texts(drawing, key):
    """From left to right."""
    found = (shape for shape in drawing if isinstance(shape.form, Text) and key(shape.key))
    return sorted(found, key=lambda shape: shape.x)


def test_each_row_is_its_count_in_binary_with_the_bit_of_its_disk_lit():
    drawing = beats()["again"].rest
    assert [s.form.text for s in texts(drawing, lambda key: key.startswith("place"))] == ["8", "4", "2", "1"]
    shortest = min(s.bounds.width for s in drawing if s.key.startswith("bar ") and isinstance(s.form, Box))
    for number, (disk, _, _) in enumerate(textbook(4), start=1):
        digits = texts(drawing, f"count {number}".__eq__)
        (bar,) = (s.bounds for s in drawing if s.key == f"bar {number}" and isinstance(s.form, Box))
        (name,) = texts(drawing, f"moved {number}".__eq__)
        assert "".join(digit.form.text for digit in digits) == f"{number:04b}"
        assert bar.width == pytest.approx(disk * shortest, abs=disk)
        assert (name.form.text, name.bounds.meets(bar)) == (str(disk), True)
        colours = [digit.form.colour for digit in reversed(digits)]
        assert [bit for bit, colour in enumerate(colours, start=1) if colours.count(colour) == 1] == [disk]


def test_the_table_does_not_give_away_the_answer():
    bars = {shape.key for shape in beats()["ask"].rest if shape.key.startswith("bar ")}
    assert bars == {f"bar {number}" for number in range(1, 8)}


def test_the_carry_turns_the_bits_off_from_the_right_before_the_top_one_turns_on():
    readings = [
        "".join(s.form.text for s in texts(shot.draw(step / 20), lambda key: key.startswith("bit ")))
        for shot in beats()["middle"].shots
        for step in range(21)
    ]
    whole = [reading for reading in dict.fromkeys(readings) if len(reading) == 4]
    assert whole == ["0111", "0110", "0100", "0000", "1000"]
