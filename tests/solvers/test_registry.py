import re
from dataclasses import replace

import pytest

from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.solvers import distance_to_goal, is_optimal, search, solve
from hanoi_render.solvers.registry import SOLVERS
from hanoi_render.support.errors import HanoiError
from tests import oracle

KINDS = [
    (Puzzle(4), "recursive", "shortest"),
    (Puzzle(start="[[3],[2,1],[]]"), "shortest", "shortest"),
    (Puzzle(30, pegs=4), "frame-stewart", "frame-stewart"),
    (Puzzle(6, pegs=5), "frame-stewart", "search"),
    (Puzzle(30, rule="adjacent"), "adjacent", "adjacent"),
    (Puzzle(start="[[3],[2,1],[]]", rule="cyclic"), "cyclic", "cyclic"),
    (Puzzle(start="[[3],[2],[1],[]]"), "search", "search"),
    (Puzzle(4, pegs=4, rule="adjacent"), "search", "search"),
]


@pytest.mark.parametrize(("puzzle", "auto", "proved"), KINDS)
def test_auto_picks_a_solver_and_shortest_picks_a_proved_one(puzzle, auto, proved):
    assert solve(puzzle).solver == auto
    run = solve(puzzle, "shortest")
    assert run.solver == proved
    assert is_optimal(run)


@pytest.mark.parametrize("puzzle", [kind[0] for kind in KINDS])
def test_a_solver_either_solves_or_names_one_that_does(puzzle):
    for name in SOLVERS:
        try:
            run = solve(puzzle, name)
        except HanoiError as error:
            run = solve(puzzle, re.search(r"use --solver ([\w-]+)", str(error))[1])
        assert run.solved


def test_shortest_will_not_pass_off_the_best_known_as_proved():
    with pytest.raises(HanoiError, match="use --solver frame-stewart for the best known"):
        solve(Puzzle(20, pegs=5), "shortest")


def test_a_misspelt_solver_is_corrected():
    with pytest.raises(HanoiError, match="did you mean 'frame-stewart'"):
        solve(Puzzle(), "frame_stewart")


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize("pegs", [3, 4, 10])
def test_a_start_that_is_the_goal_takes_no_moves_with_any_solver(pegs, rule):
    state = oracle.placed([disk % pegs for disk in range(64)], pegs)
    for name in ("auto", *SOLVERS):
        run = solve(Puzzle(start=state, goal=state, rule=rule), name)
        assert (run.count, list(run.moves()), run.solved, is_optimal(run)) == (0, [], True, True)


def test_a_search_past_the_limit_is_refused_before_it_starts(monkeypatch):
    monkeypatch.delattr(search, "distances")
    puzzle = Puzzle(11, pegs=4, rule="cyclic")
    with pytest.raises(HanoiError, match=r"4\^11 states .* 2,000,000: use at most 10 disks on 4 pegs"):
        solve(puzzle)
    assert distance_to_goal(puzzle) is None


def test_large_disks_that_are_in_place_do_not_count_against_the_limit():
    run = solve(Puzzle(start=[[2], [1], [], list(range(64, 2, -1))]))
    assert list(run.moves()) == [(2, 0, 3), (1, 1, 3)]


@pytest.mark.parametrize(
    ("n", "pegs", "proved"),
    [(64, 4, True), (5, 5, True), (9, 5, True), (10, 5, False), (9, 10, True), (64, 10, False)],
)
def test_frame_stewart_is_proved_on_four_pegs_with_a_peg_for_each_disk_or_by_the_search(n, pegs, proved):
    assert is_optimal(solve(Puzzle(n, pegs=pegs))) is proved


def test_somebodys_moves_are_optimal_only_if_they_finish_in_the_fewest():
    best, detour = oracle.textbook(2), [(0, 2), (2, 1), (0, 2), (1, 2)]
    assert is_optimal(Run.from_moves(Puzzle(2), best))
    for moves in (best[:-1], detour, [*best, (0, 1)], [(0, 1), (1, 0), (0, 1)]):
        assert not is_optimal(Run.from_moves(Puzzle(2), moves))
    assert not is_optimal(replace(Run.from_moves(Puzzle(2), detour), solver="shortest", taken_over=1))


def test_somebodys_moves_are_not_called_optimal_where_nobody_knows():
    puzzle = Puzzle(20, pegs=5)
    assert not is_optimal(Run.from_moves(puzzle, solve(puzzle).moves()))
