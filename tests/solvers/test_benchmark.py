import pytest

from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import benchmark
from hanoi_render.solvers.benchmark import report, time_solvers


def test_a_solver_that_strays_is_caught(monkeypatch):
    def strays(circle, numbers, move):
        for _ in numbers:
            move(1, 0, 1)

    monkeypatch.setitem(benchmark._LOOPS, "binary", strays)
    digests = {result.solver: result.digest for result in time_solvers(Puzzle(3))}
    assert digests["recursive"] == digests["iterative"] == digests["shortest"] != digests["binary"]


def test_a_search_pays_for_its_table_although_one_was_remembered():
    stewart, search = time_solvers(Puzzle(8, pegs=4))
    assert stewart.moves == search.moves == 33
    assert search.peak > 10 * 4**8 / 8  # It holds more than ten sets, of one bit for each state.


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ([("a", 7, b"x")], "Only a can do"),
        ([("a", 7, b"x"), ("b", 7, b"x")], "The moves agree"),
        ([("a", 7, b"x"), ("b", 7, b"y")], "The counts agree but the moves differ"),
        ([("a", 9, b"x"), ("b", 7, b"y")], "The counts differ: b is shortest"),
    ],
)
def test_the_verdict_follows_the_moves(rows, verdict):
    *_, last = report([benchmark.Result(name, moves, 0.1, 100, digest) for name, moves, digest in rows])
    assert last.startswith(verdict)
