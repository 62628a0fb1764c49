import json
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.marking import check
from hanoi_render.puzzle import Puzzle, Reason
from hanoi_render.solvers.finish import finished
from hanoi_render.sources.movelists import read_moves
from hanoi_render.support.text import Unreadable
from tests.oracle import RULES, distances_from, placed, replay, successors, textbook
from tests.sources.movelists.styles import STATES, each

HERE = Path(__file__).parents[1] / "sources/movelists"
SAVED = HERE / "saved" / "version-1.json"
PLAN = (HERE / "samples" / "planner.plan").read_text()


@given(st.sampled_from(RULES), st.integers(3, 4), st.lists(st.integers(0, 99), min_size=1, max_size=12))
def test_the_distances_and_the_first_detour_agree_with_brute_force(rule, pegs, choices):
    states, moves, goal = [placed([0] * 3, pegs)], [], placed([pegs - 1] * 3, pegs)
    for choice in choices:
        options = sorted(successors(states[-1], rule).items())
        move, state = options[choice % len(options)]
        moves.append(move)
        states.append(state)
    left = [distances_from(state, rule)[goal] for state in states]
    detour = next((made for made, rest in enumerate(left) if made + rest > left[0]), None)
    verdict = check(each("{s} -> {t}", "ABCD", above="\n")(moves).encode(), n=3, pegs=pegs, rule=rule)
    assert (verdict.optimal, verdict.remaining) == (left[0], left[-1])
    assert (verdict.detour and verdict.detour[:2]) == (detour and (detour, detour + 1))


def test_a_tower_on_the_wrong_peg_gets_a_hint_that_works():
    text = each("{s} {t}", "012")(textbook(3, 0, 2, 1)).encode()
    assert "--to 1" in check(text).hint
    assert check(text, target="1").verdict == "optimal"


def test_a_peg_beyond_the_board_is_illegal_with_a_hint():
    verdict = check(b"A C\nA B\nC B\nA D\nB A\nB C\nA C")
    assert (verdict.fault[:3], "--pegs 4" in verdict.hint) == ((4, 4, "There is no peg D."), True)


def test_a_count_that_is_only_the_best_known_is_marked():
    moves = [*((disk, 0, disk) for disk in (1, 2, 3)), (1, 1, 2)]
    assert check(each("{s} {t}", "ABCDE")(moves).encode(), n=30, pegs=5).proven is False


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        ("[[3], [1, 2], []]", Reason.NOT_ONE_MOVE),
        ("[[3], [2], [1]]", Reason.NOT_ONE_MOVE),
        ("[[3], [2], []]", Reason.NOT_ONE_MOVE),
        ("[[], [2, 3], [1]]", Reason.LARGER_ON_SMALLER),
    ],
)
def test_a_state_that_does_not_follow_is_illegal_on_its_line(state, reason):
    text = STATES["plateaus"](textbook(3)).replace("[[3], [2, 1], []]", state)
    run = read_moves(text.encode()).run
    assert (run.count, run.fault.reason, run.fault.line) == (2, reason, 4)


def test_a_history_of_one_shared_list_is_no_solution():
    assert check(b"[[], [], [3, 2, 1]]\n" * 8).verdict == "illegal"


def test_a_plan_must_be_right_about_what_lies_on_what():
    verdict = check(PLAN.replace("(move d1 peg3 d2)", "(move d1 peg3 peg2)").encode())
    assert verdict.fault[:3] == (3, 3, "Disk 1 cannot go directly on peg2: disk 2 is in the way.")


def test_a_plan_may_number_its_disks_from_the_largest():
    text = PLAN.replace("d1", "x").replace("d3", "d1").replace("x", "d3").upper()
    assert list(read_moves(text.encode()).run.moves()) == textbook(3)


def test_a_saved_game_of_version_1_reads_back_whole():
    run = read_moves(SAVED).run
    labels = ["左", "to", "3"]
    assert run.puzzle == Puzzle(
        start=[[3], [2, 1], []], goal=[[2], [], [3, 1]], rule="adjacent", labels=labels
    )
    assert list(run.moves()) == [(1, 1, 2), (2, 1, 0)]


def test_a_saved_game_may_have_no_moves_and_its_keys_in_any_order():
    saved = json.loads(SAVED.read_text(encoding="utf-8")) | {"moves": []}
    run = read_moves(json.dumps(saved, sort_keys=True, indent=2).encode()).run
    assert (run.puzzle, run.count) == (read_moves(SAVED).run.puzzle, 0)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "version 2"),
        ('"to": 0', '"to": null', "Line 3"),
        ("\n]}", "", "Line 3"),
        ('"n": 3', '"n": "3"', '"n"'),
        ("[[3], [2, 1], []]", "[[3], [1, 2], []]", "smaller disk"),
    ],
)
def test_a_saved_game_that_is_newer_or_broken_is_refused(old, new, cause):
    with pytest.raises(Unreadable, match=cause):
        read_moves(SAVED.read_text(encoding="utf-8").replace(old, new).encode())


def test_finishing_keeps_the_fault_and_takes_the_shortest_way():
    run = finished(read_moves(HERE / "samples" / "larger-on-smaller.txt", n=4).run)
    states = replay(placed([0] * 4), run.moves())
    assert (run.taken_over, run.fault.line, states[-1]) == (2, 4, placed([2] * 4))
    assert run.count == 2 + distances_from(states[2])[states[-1]]
    for after in range(run.count + 1):
        assert (run.state(after).pegs, list(run.moves(after))) == (states[after], list(run.moves())[after:])


def test_finishing_64_disks_needs_no_list():
    run = finished(read_moves(b"A B\nA C", n=64).run)
    assert (run.count, run.solved) == (2**64 - 1, True)
    assert list(islice(run.moves(), 15)) == textbook(4)
