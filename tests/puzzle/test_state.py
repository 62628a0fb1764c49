import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.puzzle import Move, State
from hanoi_render.support.errors import HanoiError
from tests import oracle


@given(st.lists(st.integers(0, 4), min_size=1, max_size=64))
def test_places_plateau_and_text_all_describe_one_state(places):
    state = State.from_places(places, 5)
    assert state.pegs == oracle.placed(places, 5)
    assert (state.n, state.places) == (len(places), tuple(places))
    assert State.of(state.plateau) == State.of(str(state)) == State.of(state) == state


def test_a_tower_is_listed_bottom_disk_first():
    assert State.tower(3).plateau == [[3, 2, 1], [], []]
    assert State.tower(2, 3, 4).tower_peg == 3
    assert State.of([[2], [1], []]).tower_peg is None


def test_a_state_cannot_be_changed_through_a_move_or_its_plateau():
    state = State.tower(2)
    state.plateau[0].pop()
    assert state.after(Move(1, 0, 2)).plateau == [[2], [], [1]]
    assert state.plateau == [[2, 1], [], []]


@pytest.mark.parametrize(
    ("plateau", "message"),
    [
        ("[[3,1,2],[],[]]", "Disk 2 lies on the smaller disk 1"),
        ("[[4,3],[1,2],[]]", "from its largest disk to its smallest"),
        ("[[1,2,3],[],[]]", "bottom disk first, as in [[3, 2, 1], [], []]"),
        ("[[1,4],[2,3],[5]]", "as in [[4, 1], [3, 2], [5]]"),
        ("[[3,2,1],[2],[]]", "Disk 2 appears more than once"),
        ("[[1,1],[],[]]", "Disk 1 appears more than once"),
        ("[[4,3,1],[],[]]", "Disk 2 is missing"),
        ("[[2,1,0],[],[]]", "no disk 0"),
        ("[[1,-1],[],[]]", "no disk -1"),
        ("[[],[],[]]", "cannot have 0 disks"),
        ("[[2,1],[]]", "cannot have 2 pegs"),
        ([[1]] + [[]] * 10, "cannot have 11 pegs"),
        ([range(65, 0, -1), [], []], "cannot have 65 disks"),
    ],
)
def test_a_wrong_plateau_is_refused_with_the_disk_named(plateau, message):
    with pytest.raises(HanoiError) as refusal:
        State.of(plateau)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    ["", "3", "[3,2,1]", "[[3,2,1],[],[]", "[[1.0],[],[]]", "[[true],[],[]]", '[["1"],[],[]]', "[" * 9999],
)
def test_text_that_is_no_plateau_is_answered_with_an_example(text):
    with pytest.raises(HanoiError, match=r"is not a plateau.*\[\[3,2,1\],\[\],\[\]\]"):
        State.of(text)


@given(st.lists(st.lists(st.integers(-1, 4), max_size=3), min_size=3, max_size=3))
def test_only_true_states_are_accepted(plateau):
    n = sum(map(len, plateau))
    if 1 <= n <= 4 and tuple(map(tuple, plateau)) in oracle.all_states(n):
        assert State.of(plateau).plateau == plateau
    else:
        with pytest.raises(HanoiError):
            State.of(plateau)


@pytest.mark.parametrize("move", [Move(3, 0, 2), Move(1, 1, 2), Move(1, 0, 5)])
def test_no_state_follows_an_illegal_move(move):
    with pytest.raises(HanoiError, match="illegal"):
        State.of([[3, 2, 1], [], []]).after(move)
