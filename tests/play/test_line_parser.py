import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.locales.language import LANGUAGES
from hanoi_render.play.line_parser import COMMANDS, Command, LineParser, Unclear, spellings
from hanoi_render.puzzle import Puzzle


def heard(line, **puzzle):
    return LineParser(Puzzle(**puzzle)).parse(line)


@pytest.mark.parametrize(
    "line",
    [
        *("a c", "AC", "1 3", "13", "  a\tC ", "a,c", "a, c", "a-c", "A->C", "a --> c", "A→C", "a>c", "a 3"),
        *("a to c", "from A to C.", "move a to c", "de a vers c", "a à c", "A到C", "从A移到C", "ａ　ｃ"),
    ],
)
def test_a_move_is_understood_as_people_type_it(line):
    assert heard(line) == [(0, 2, None)]


@pytest.mark.parametrize(
    "line",
    [
        "Move disk 2 from A to C",
        "Déplacer le disque 2 de A vers C",
        "将2号盘从 A 移动到 C",
        "2 a c",
        "disk 2: ac",
    ],
)
def test_a_move_may_name_its_disk(line):
    assert heard(line) == [(0, 2, 2)]


@pytest.mark.parametrize("line", ["2 c", "2c", "2 to c", "disk 2 to c", "disk 2 3", "把2号盘移到C"])
def test_a_number_before_a_named_peg_is_a_disk(line):
    assert heard(line) == [(None, 2, 2)]


@pytest.mark.parametrize("line", ["ac ab", "a c, a b", "a c a b", "A->C  A->B", "13;12", "1 3 1 2"])
def test_several_moves_may_share_a_line(line):
    assert heard(line) == [(0, 2, None), (0, 1, None)]


@pytest.mark.parametrize("line", ["a", "abc", "a b c", "ac nonsense", "cab", "0 2", "to c", "[0, 2]"])
def test_nothing_is_taken_from_a_line_that_is_unclear_in_part(line):
    assert isinstance(heard(line), Unclear)


@pytest.mark.parametrize(("line", "stray"), [("a d", "D"), ("ad", "D"), ("1 4", "4"), ("top a", "top")])
def test_a_peg_that_does_not_exist_is_named(line, stray):
    assert heard(line) == Unclear(stray)


@pytest.mark.parametrize(
    ("labels", "line", "move"),
    [
        ("left,middle,right", "Left to RIGHT", (0, 2)),
        ("left,middle,right", "rm", (2, 1)),
        ("left,middle,right", "a c", (0, 2)),
        ("peg one,peg two,peg three", "peg one peg three", (0, 2)),
        ("起始柱,辅助柱,目标柱", "起始柱目标柱", (0, 2)),
        ("起始柱,辅助柱,目标柱", "1 2", (0, 1)),
        ("0,1,2", "1 2", (1, 2)),
        ("C,B,A", "a c", (2, 0)),
        ("a,A,b", "A a", (1, 0)),
        ("(,*,.+", "( .+", (0, 2)),
        ("save,undo,quit", "save quit", (0, 2)),
    ],
)
def test_pegs_answer_to_their_labels_first(labels, line, move):
    assert heard(line, labels=labels) == [(*move, None)]


def test_a_way_of_naming_pegs_that_clashes_with_the_labels_is_dropped_whole():
    assert heard("1 3", labels="0,1,2") == Unclear("3")


@pytest.mark.parametrize(
    ("line", "move"),
    [("1 10", (0, 9)), ("101", (9, 0)), ("de", (3, 4)), ("de a vers c", (0, 2)), ("h a", (7, 0))],
)
def test_ten_pegs_are_told_apart(line, move):
    assert heard(line, pegs=10) == [(*move, None)]


def test_a_letter_is_a_command_only_where_no_peg_has_it():
    assert heard("h", pegs=7) == Command("hint")
    assert heard("h", pegs=8) == Unclear()
    assert heard("q", labels="P,Q,R") == heard("u", labels="up,mid,down") == Unclear()
    assert heard("quit", labels="P,Q,R") == Command("quit")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_command_is_known_in_every_language_even_on_ten_pegs(lang):
    for name in COMMANDS:
        for word in spellings(name, [lang]):
            assert heard(word.upper(), pegs=10) == Command(name)


def test_a_file_name_is_kept_as_typed():
    assert heard("SAVE My  Game.json ") == Command("save", "My  Game.json")


@given(
    st.text() | st.text("abcd 0123,->号盘到uh"), st.sampled_from(["A,B,C", "1,2,10", "undo,a,A", "甲,乙,丙"])
)
def test_any_line_gives_an_answer_and_only_pegs_that_exist(line, labels):
    answer = heard(line, labels=labels)
    for source, target, disk in answer if isinstance(answer, list) else ():
        assert target in range(3)
        assert source in range(3) or (source is None and disk is not None)
