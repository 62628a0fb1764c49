import tracemalloc
from collections import deque
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import solve
from tests import oracle

SCATTERED = {"start": "[[9,4,1],[8,7,3],[6,5,2]]", "goal": "[[8,2],[6,5,4],[9,7,3,1]]"}


@pytest.mark.parametrize(
    ("puzzle", "solver"),
    [
        (Puzzle(10), "recursive"),
        (Puzzle(9, source=2, target=1), "iterative"),
        (Puzzle(8, source=1, target=0), "binary"),
        (Puzzle(**SCATTERED), "shortest"),
        (Puzzle(6, rule="adjacent"), "adjacent"),
        (Puzzle(7, rule="cyclic"), "cyclic"),
        (Puzzle(23, pegs=4), "frame-stewart"),
        (Puzzle(8, pegs=4, rule="cyclic"), "search"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_entering_a_run_anywhere_is_the_same_as_playing_up_to_there(puzzle, solver):
    run = solve(puzzle, solver)
    moves = list(run.moves())
    for k, state in enumerate(oracle.replay(puzzle.start.pegs, moves, puzzle.rule.value)):
        assert run.state(k).pegs == state
        assert list(islice(run.moves(k), 5)) == moves[k : k + 5]
    assert list(run.moves(77)) == moves[77:]


places = st.lists(st.integers(0, 2), min_size=64, max_size=64)


@given(places, places, st.sampled_from(oracle.RULES), st.data())
def test_any_stretch_of_a_64_disk_run_is_legal_and_ends_where_it_should(here, there, rule, data):
    run = solve(Puzzle(start=oracle.placed(here), goal=oracle.placed(there), rule=rule))
    first = data.draw(st.integers(0, run.count))
    last = min(first + 40, run.count)
    states = oracle.replay(run.state(first).pegs, islice(run.moves(first), 40), rule)
    assert states[-1] == run.state(last).pegs
    assert (run.state(0).pegs, run.state(run.count).pegs) == (oracle.placed(here), oracle.placed(there))


@pytest.mark.parametrize("solver", ["recursive", "iterative", "binary", "shortest"])
def test_streaming_keeps_no_moves(solver):
    moves = solve(Puzzle(40), solver).moves()
    tracemalloc.start()
    deque(islice(moves, 50_000), maxlen=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * 50_000 / 2  # A list of them would take 8 bytes each.
