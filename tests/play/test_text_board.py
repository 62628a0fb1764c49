import re
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.drawing.theme import THEMES
from hanoi_render.play.cells import wrapped
from hanoi_render.play.text_board import BoardColours, TextBoard
from hanoi_render.puzzle import Puzzle, State
from tests import oracle


def cells(text):
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def drawn(puzzle, state=None, size=(80, 24), colours=None):
    lines = TextBoard(puzzle, "goal", colours).lines(state or puzzle.start, *size)
    return ["".join(segment.text for segment in line) for line in lines]


def test_without_colour_the_board_is_ascii():
    assert drawn(Puzzle(start="[[2],[1],[]]")) == [
        "     |          |          |",
        "     |          |          |",
        " [===2===]    [=1=]        |",
        "---------------------------------",
        "     A          B          C",
        "                          goal",
    ]


def test_wide_labels_stand_under_their_pegs():
    tops, *_, labels, _ = drawn(Puzzle(labels="起始柱,辅助柱,很长很长很长很长很长的目标柱"))
    for pole, label in zip(re.finditer(r"\|", tops), re.finditer(r"\S+", labels), strict=True):
        assert abs(cells(labels[: label.start()]) + cells(label[0]) / 2 - (pole.start() + 0.5)) <= 0.5


def test_a_narrow_terminal_gets_a_line_for_each_peg():
    assert drawn(Puzzle(start="[[4,1],[],[3,2]]"), size=(20, 24)) == ["A | 4 1", "B |", "C | 3 2 (goal)"]


@given(st.integers(3, 10), st.integers(1, 64), st.integers(16, 200), st.sampled_from([10, 24, 80]), st.data())
def test_any_board_fits_its_terminal_and_shows_each_disk_once(pegs, n, columns, rows, data):
    places = data.draw(st.lists(st.integers(0, pegs - 1), min_size=n, max_size=n))
    stem = data.draw(st.sampled_from(["", "很长的柱子名字很长的柱子名字"]))
    colours = data.draw(st.sampled_from([None, BoardColours(THEMES["dark"], own_background=True)]))
    puzzle = Puzzle(n, labels=[letter + stem for letter in "ABCDEFGHIJ"[:pegs]])
    lines = drawn(puzzle, State(oracle.placed(places, pegs)), (columns, rows), colours)
    assert max(map(cells, lines)) <= columns
    assert sorted(map(int, re.findall(r"\d+", "\n".join(lines)))) == list(range(1, n + 1))


@given(st.text("ab ，。汉字\u00a0"), st.integers(2, 20))
def test_wrapping_loses_nothing_but_spaces(text, room):
    lines = wrapped(text, room)
    assert max(map(cells, lines)) <= room
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
