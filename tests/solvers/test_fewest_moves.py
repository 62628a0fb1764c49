import random
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.puzzle import Puzzle, State
from hanoi_render.solvers import distance_to_goal, is_optimal, solve
from hanoi_render.solvers.frame_stewart import best_split, fewest
from hanoi_render.solvers.search import most_disks
from hanoi_render.solvers.shortest import routes
from hanoi_render.solvers.transfer import Journey
from tests import oracle


def assert_shortest(start, goal, rule, least):
    puzzle = Puzzle(start=start, goal=goal, rule=rule)
    run = solve(puzzle)
    states = oracle.replay(start, run.moves(), rule)
    assert states[-1] == goal
    assert len(states) - 1 == run.count == least
    assert is_optimal(run)
    return puzzle


@pytest.mark.slow
@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize(("n", "pegs"), [(1, 3), (2, 3), (3, 3), (4, 3), (1, 4), (2, 4), (2, 5)])
def test_every_pair_of_states_is_solved_in_as_few_moves_as_a_search_needs(n, pegs, rule):
    for start in oracle.all_states(n, pegs):
        for goal, least in oracle.distances_from(start, rule).items():
            assert_shortest(start, goal, rule, least)


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize(("n", "pegs"), [(5, 3), (7, 3), (4, 4), (6, 4), (4, 5), (3, 7), (3, 10)])
def test_so_are_seeded_pairs_of_larger_states(n, pegs, rule):
    chance, states = random.Random(n * pegs), oracle.all_states(n, pegs)
    for start in chance.sample(states, 3):
        least = oracle.distances_from(start, rule)
        for goal in chance.sample(states, 8):
            puzzle = assert_shortest(start, goal, rule, least[goal])
            assert distance_to_goal(puzzle)(puzzle.start) == least[goal]


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize(("n", "pegs"), [(4, 3), (3, 4)])
def test_the_distance_to_the_goal_is_exact_from_every_state(n, pegs, rule):
    states = oracle.all_states(n, pegs)
    goals = [states[0], states[-1], states[len(states) // 3 + 5]]
    measures = {goal: distance_to_goal(Puzzle(goal=goal, rule=rule)) for goal in goals}
    for state in states:
        least = oracle.distances_from(state, rule)
        assert all(measure(State(state)) == least[goal] for goal, measure in measures.items())


@pytest.mark.parametrize("rule", ["adjacent", "cyclic"])
def test_restricted_towers_go_between_any_two_pegs_in_the_fewest_moves(rule):
    for n in range(1, 8):
        for source, target in permutations(range(3), 2):
            start, goal = oracle.placed([source] * n), oracle.placed([target] * n)
            assert_shortest(start, goal, rule, oracle.distances_from(start, rule)[goal])


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ({"pegs": 4}, [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]),  # OEIS A007664
        ({"pegs": 5}, [1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47]),  # OEIS A007665
        ({"rule": "adjacent"}, [2, 8, 26, 80, 242, 728]),  # OEIS A024023
        ({"rule": "cyclic", "target": "B"}, [1, 5, 15, 43, 119, 327, 895]),  # OEIS A005665
        ({"rule": "cyclic"}, [2, 7, 21, 59, 163, 447, 1223]),  # OEIS A005666
    ],
)
def test_the_counts_are_the_published_ones(options, counts):
    assert [solve(Puzzle(n, **options)).count for n in range(1, len(counts) + 1)] == counts


def test_restricted_counts_follow_their_formulas_up_to_64_disks():
    one_peg = two_pegs = 0
    for _ in range(64):
        one_peg, two_pegs = 2 * two_pegs + 1, 2 * two_pegs + one_peg + 2
    assert solve(Puzzle(64, rule="cyclic", target="B")).count == one_peg
    assert solve(Puzzle(64, rule="cyclic")).count == two_pegs
    assert solve(Puzzle(64, rule="adjacent")).count == 3**64 - 1


def test_the_largest_disk_moves_twice_where_that_is_shorter():
    puzzle = Puzzle(start="[[3],[],[2,1]]", goal="[[2,1],[],[3]]")
    assert routes(Journey.of(puzzle)) == (3, 7, 5)
    assert [move.disk for move in solve(puzzle).moves()] == [3, 1, 2, 1, 3]


def test_routes_skip_the_disks_that_are_in_place():
    assert routes(Journey.of(Puzzle(start="[[2,1],[],[4,3]]"))) == (2, 3, 4 + 1)
    assert routes(Journey.of(Puzzle(start="[[],[],[2,1]]"))) is None


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=1, max_size=64))
def test_the_formula_and_the_moves_agree_on_the_distance_both_ways(journeys):
    start, goal = (oracle.placed(places) for places in zip(*journeys, strict=True))
    there, back = Puzzle(start=start, goal=goal), Puzzle(start=goal, goal=start)
    assert solve(there).count == solve(back).count == distance_to_goal(there)(there.start)


@pytest.mark.parametrize("pegs", range(4, 11))
def test_frame_stewart_is_legal_and_as_long_as_it_says(pegs):
    for n, source, target in [(1, 0, 1), (2, 3, 0), (pegs, 1, 2), (17, 2, 0), (64 if pegs > 4 else 40, 0, 3)]:
        run = solve(Puzzle(n, pegs=pegs, source=source, target=target))
        states = oracle.replay(run.puzzle.start.pegs, run.moves())
        assert states[-1] == oracle.placed([target] * n, pegs)
        assert len(states) - 1 == run.count == fewest(n, pegs)


@pytest.mark.slow
@pytest.mark.parametrize("pegs", range(4, 11))
def test_the_search_finds_nothing_shorter_than_frame_stewart_for_any_tower_within_its_limit(pegs):
    """`is_optimal` rests on this."""
    for n in range(1, most_disks(pegs) + 1):
        run = solve(Puzzle(n, pegs=pegs), "search")
        assert run.solved
        assert run.count == fewest(n, pegs)


def test_the_best_split_is_the_number_of_disks_parked_first():
    assert (best_split(10, 4), best_split(5, 3), best_split(1, 4)) == (6, 4, 0)
    parked = solve(Puzzle(10, pegs=4)).state(fewest(6, 4))
    assert parked.plateau == [[10, 9, 8, 7], [6, 5, 4, 3, 2, 1], [], []]
