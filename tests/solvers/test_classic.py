from itertools import islice, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.errors import HanoiError
from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import recursive, solve
from hanoi_render.solvers.iterative import clockwise
from hanoi_render.solvers.recursive import Call, stack_at, trace
from tests import oracle

CLASSIC = ["recursive", "iterative", "binary", "shortest"]


@pytest.mark.parametrize("solver", CLASSIC)
def test_each_method_makes_the_textbook_moves_between_any_two_pegs(solver):
    for source, spare, target in permutations(range(3)):
        for n in (1, 2, 3, 4, 9, 10, 14):
            run = solve(Puzzle(n, source=source, target=target), solver)
            assert (run.solver, run.count) == (solver, 2**n - 1)
            assert list(run.moves()) == oracle.textbook(n, source, spare, target)


def test_the_plain_procedure_makes_the_textbook_moves():
    made = []
    recursive.hanoi(7, 1, 2, 0, lambda *move: made.append(move))
    assert made == oracle.textbook(7, 1, 2, 0)


@given(st.integers(0, 2**64 - 1))
def test_the_methods_agree_anywhere_among_64_disks(k):
    runs = [solve(Puzzle(64), solver) for solver in CLASSIC]
    assert len({run.state(k) for run in runs}) == 1
    assert len({tuple(islice(run.moves(k), 20)) for run in runs}) == 1


@pytest.mark.parametrize("solver", CLASSIC)
def test_the_largest_of_64_disks_moves_at_half_time(solver):
    run = solve(Puzzle(64), solver)
    assert run.count == 18_446_744_073_709_551_615
    assert run.move(2**63) == (64, 0, 2)
    assert run.state(2**63).plateau == [[], list(range(63, 0, -1)), [64]]
    assert run.move(run.count) == (1, 1, 2)


def test_clockwise_is_a_b_c_for_even_n_and_a_c_b_for_odd():
    assert clockwise(4, 0, 1, 2) == (0, 1, 2)
    assert clockwise(3, 0, 1, 2) == (0, 2, 1)


def test_a_trace_of_two_disks_has_three_calls_and_none_for_no_disks():
    root, left, right = Call(2, 0, 1, 2), Call(1, 0, 2, 1), Call(1, 1, 0, 2)
    assert list(trace(root)) == [
        ("enter", root),
        *[(kind, left) for kind in ("enter", "move", "return")],
        ("move", root),
        *[(kind, right) for kind in ("enter", "move", "return")],
        ("return", root),
    ]


def test_stack_at_gives_the_calls_that_the_trace_has_open():
    root, stack, made = Call(6, 2, 0, 1), [], []
    for kind, call in trace(root):
        if kind == "enter":
            stack.append(call)
        elif kind == "return":
            assert stack.pop() == call
        else:
            made.append(call.move)
            assert stack_at(root, len(made)) == tuple(stack)
    assert made == oracle.textbook(6, 2, 0, 1)


def test_trace_and_stack_reach_into_64_disks():
    root = Call(64, 0, 1, 2)
    assert [event.call.n for event in islice(trace(root), 64)] == list(range(64, 0, -1))
    assert stack_at(root, 2**63) == (root,)
    assert len(stack_at(root, 2**64 - 1)) == 64


@pytest.mark.parametrize("number", [0, 8])
def test_there_is_no_stack_outside_the_run(number):
    with pytest.raises(HanoiError, match="from 1 to 7"):
        stack_at(Call(3, 0, 1, 2), number)
