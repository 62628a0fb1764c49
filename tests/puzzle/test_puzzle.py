import pytest

from hanoi_render.puzzle import Puzzle, State
from hanoi_render.support.errors import HanoiError


def test_the_default_is_three_disks_from_the_first_peg_to_the_last():
    puzzle = Puzzle()
    assert (puzzle.start.plateau, puzzle.goal.plateau) == ([[3, 2, 1], [], []], [[], [], [3, 2, 1]])
    assert (puzzle.labels, puzzle.ends, puzzle.is_classic) == (("A", "B", "C"), (0, 2), True)


def test_a_start_alone_gives_the_size_and_the_goal():
    puzzle = Puzzle(start="[[4,1],[3],[2],[]]")
    assert (puzzle.n, puzzle.pegs, puzzle.ends) == (4, 4, None)
    assert puzzle.goal.plateau == [[], [], [], [4, 3, 2, 1]]


def test_a_goal_alone_is_reached_from_the_first_peg():
    assert Puzzle(goal="[[],[2],[1]]").start.plateau == [[2, 1], [], []]


@pytest.mark.parametrize("options", [{"pegs": 4}, {"rule": "cyclic"}, {"start": "[[2],[1],[]]"}])
def test_a_variant_is_not_classic(options):
    assert not Puzzle(**options).is_classic


@pytest.mark.parametrize("name", [1, "Mid", "mid", "B", " b ", "2"])
def test_a_peg_is_named_by_index_label_letter_or_number(name):
    assert Puzzle(labels="Left, Mid, Right", target=name).ends == (0, 1)


def test_a_label_wins_over_a_letter():
    assert Puzzle(labels="C,B,A", source="A", target="C").ends == (2, 0)


def test_labels_give_the_number_of_pegs_and_may_use_chinese_commas():
    assert Puzzle(labels="甲，乙，丙，丁").labels == ("甲", "乙", "丙", "丁")


def test_starting_elsewhere_keeps_the_rest():
    options = {"rule": "cyclic", "labels": "x,y,z", "target": "y"}
    state = State.of("[[2],[1],[]]")
    assert Puzzle(2, **options).starting_from(state) == Puzzle(start=state, **options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 0}, "from 1 to 64"),
        ({"n": 65}, "from 1 to 64"),
        ({"pegs": 2}, "from 3 to 10"),
        ({"pegs": 11}, "from 3 to 10"),
        ({"rule": "cyclc"}, "did you mean 'cyclic'"),
        ({"source": "A", "target": "A"}, "start and end on peg A"),
        ({"source": "C"}, "start and end on peg C"),
        ({"target": "D"}, "no peg 'D'"),
        ({"target": 3}, "from 0 to 2"),
        ({"source": "A", "start": "[[1],[],[]]"}, "give only one"),
        ({"target": "A", "goal": "[[1],[],[]]"}, "give only one"),
        ({"labels": "A,B"}, "3 different labels"),
        ({"labels": "A,A,B"}, "3 different labels"),
        ({"labels": "A,,B"}, "3 different labels"),
        ({"start": "[[3,2,1],[],[]]", "goal": "[[],[],[2,1]]"}, "goal lacks disk 3"),
        ({"start": "[[2,1],[],[]]", "goal": "[[],[],[3,2,1]]"}, "goal has an extra disk 3"),
        ({"start": "[[2,1],[],[]]", "goal": "[[],[],[3,1]]"}, "Disk 2 is missing"),
        ({"start": "[[2,1],[],[]]", "n": 3}, "start lacks disk 3"),
        ({"start": "[[1],[],[]]", "goal": "[[],[],[],[1]]"}, "goal has 4 pegs"),
        ({"start": "[[1],[],[]]", "pegs": 4}, "start has 3 pegs"),
    ],
)
def test_a_puzzle_that_makes_no_sense_is_refused(options, message):
    with pytest.raises(HanoiError, match=message):
        Puzzle(**options)
