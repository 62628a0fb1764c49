from itertools import islice, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import recursive, solve
from hanoi_render.solvers.circle import clockwise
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
