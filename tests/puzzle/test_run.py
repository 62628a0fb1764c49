from itertools import product

import pytest

from hanoi_render.puzzle import Fault, Puzzle, Reason, Rule, Run, find_fault
from hanoi_render.support.errors import HanoiError
from tests import oracle


@pytest.mark.parametrize("rule", oracle.RULES)
def test_exactly_the_legal_moves_have_no_fault(rule):
    for state in oracle.all_states(3, 4):
        tries = product(range(1, 4), range(-1, 5), range(-1, 5))
        passed = {(disk, a, b) for disk, a, b in tries if find_fault(state, Rule(rule), a, b, disk) is None}
        assert passed == set(oracle.successors(state, rule))


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ((0, 3), Fault(Reason.NO_SUCH_PEG, 0, 3)),
        ((0, 0), Fault(Reason.SAME_PEG, 0, 0)),
        ((2, 1), Fault(Reason.EMPTY_PEG, 2, 1)),
        ((3, 0, 1), Fault(Reason.WRONG_DISK, 0, 1, 3, 2)),
        ((0, 2), Fault(Reason.AGAINST_RULE, 0, 2, 2)),
        ((0, 1), Fault(Reason.LARGER_ON_SMALLER, 0, 1, 2, 1)),
    ],
)
def test_a_run_stops_at_the_first_illegal_move_and_keeps_the_reason(move, fault):
    run = Run.from_moves(Puzzle(3, rule="adjacent"), [(0, 1), move, (1, 2)])
    assert (run.count, run.fault, run.solved) == (1, fault, False)


def test_a_recorded_run_can_be_entered_anywhere():
    moves = oracle.textbook(10)
    run = Run.from_moves(Puzzle(10), [move[1:] for move in moves])
    states = oracle.replay(run.puzzle.start.pegs, moves)
    assert run.solved
    assert [run.state(k).pegs for k in range(1024)] == states
    assert [state.pegs for state in run.states(500)] == states[500:]
    assert [run.move(k) for k in range(1, 1024)] == moves


def test_plateaus_begin_with_the_start():
    assert list(Run.from_moves(Puzzle(1), [(0, 2)]).plateaus()) == [[[1], [], []], [[], [], [1]]]


@pytest.mark.parametrize(("method", "number"), [("state", -1), ("state", 4), ("moves", 4), ("move", 0)])
def test_a_move_outside_the_run_is_refused(method, number):
    with pytest.raises(HanoiError, match=f"no move {number}: choose from . to 3"):
        getattr(Run.from_moves(Puzzle(2), oracle.textbook(2)), method)(number)


@pytest.mark.parametrize("move", [(0,), (1, 0, 2, 2), (0, None), ("A", "C"), "AC"])
def test_something_that_is_not_a_move_is_refused(move):
    with pytest.raises(HanoiError, match="is not a move"):
        Run.from_moves(Puzzle(2), [move])
