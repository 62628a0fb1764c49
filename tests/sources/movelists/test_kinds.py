"""Whole kinds of lists, right and wrong: the verdict is right or `unreadable`, and never wrong."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render.locales.words import Words
from hanoi_render.marking import check
from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import solve
from hanoi_render.sources.movelists import read_moves
from hanoi_render.sources.movelists.write import FORMATS, written
from tests.oracle import textbook
from tests.sources.movelists.answers import ANSWERS, final
from tests.sources.movelists.judge import PROGRAMS, judged
from tests.sources.movelists.programs import PRINTED, SHOWN
from tests.sources.movelists.styles import MOVES, ONE_A_LINE, each

THREE, WRONG = textbook(3), PROGRAMS["forgets to swap"]
ARROWS = each("{s} -> {t}")


def found(text, **options):
    verdict = check(text.encode(), **options)
    return verdict.verdict, verdict.moves


@pytest.mark.parametrize("name", PRINTED | ANSWERS)
def test_a_right_list_is_optimal_and_a_wrong_one_is_never_misjudged(name):
    style = (PRINTED | ANSWERS)[name]
    assert found(style(textbook(4))) == ("optimal", 15)
    for moves in (PROGRAMS["wrong peg"], WRONG):
        assert found(style(moves)) in (judged(moves), ("unreadable", None))


@pytest.mark.parametrize("name", SHOWN)
def test_boards_in_text_are_states(name):
    for moves in (THREE, PROGRAMS["stops early"]):
        assert list(read_moves(SHOWN[name](moves).encode()).run.moves()) == moves


ABOVE = [
    "",
    "Enter the number of disks: ",
    "Height? {n}\n",
    "Lab 2, group 3\n\n",
    "Solving for {n} disks...\n",
]
REMARKS = ["# halfway there", "", "That was the tricky part.", "--------", "Press Enter to go on:"]
BELOW = ["", "Done!", "Total moves: {all}", "Took 0.0012 s", "Goodbye, and thanks for playing."]
SLIPS = st.tuples(st.integers(1, 3), st.integers(0, 2), st.integers(0, 2))
ALONE = sorted(name for name, style in ONE_A_LINE.items() if style(THREE).count("\n") == len(THREE))


@settings(max_examples=250)
@given(st.data(), st.sampled_from(ALONE), st.integers(2, 4))
def test_any_run_among_prompts_and_remarks_gets_the_right_verdict_or_none(data, name, n):
    moves = textbook(n, 0, *data.draw(st.permutations([1, 2])))
    at = data.draw(st.integers(1, len(moves)))
    moves[at : at + data.draw(st.integers(0, 1))] = data.draw(st.lists(SLIPS, max_size=2))
    if max(moves)[0] != n or len(moves) < 3:
        return
    style = ONE_A_LINE[name]
    lines = style(moves).splitlines()
    for remark in data.draw(st.lists(st.sampled_from(REMARKS), max_size=2)):
        lines.insert(data.draw(st.integers(1, len(lines))), remark)
    above, below = (data.draw(st.sampled_from(each)).format(n=n, all=len(moves)) for each in (ABOVE, BELOW))
    text = above + "\n".join([*lines, below])
    assert found(text, n=n) in (judged(moves, style.names_disks), ("unreadable", None)), text


@pytest.mark.parametrize("name", ["plain", "long arrow", "real arrow", "move number", "disk last", "French"])
@pytest.mark.parametrize("moves", [THREE, WRONG, [(1, *move[1:]) for move in THREE[:-1]] + THREE[-1:]])
def test_losing_the_line_breaks_changes_no_verdict(name, moves):
    text = MOVES[name](moves)
    assert found(text.replace("\n", " "), n=3) == found(text, n=3)


@pytest.mark.parametrize("title", ["n = {n}\n", "Solution for {n} disks:\n", "\n", ""])
def test_several_runs_are_never_judged_as_one(title):
    text = "".join(title.format(n=n) + ARROWS(textbook(n)) for n in (2, 3, 4))
    assert "--n" in check(text.encode()).fault.reason
    assert [found(text, n=n) for n in (2, 3, 4, 5)] == [
        *(("optimal", 2**n - 1) for n in (2, 3, 4)),
        ("unreadable", None),
    ]


def test_the_final_list_is_the_answer_even_if_the_working_was_right():
    verdict = check(
        f"Let me work through it.\n{MOVES['plain'](THREE)}\nFinal answer:\n{final(WRONG)}".encode()
    )
    assert (verdict.verdict, "the final list" in verdict.read_as) == ("illegal", True)


@pytest.mark.parametrize(
    "text",
    [
        "1. Move 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move 2 disks from B to C\n",
        "moves = [[1, 0, 2], [2, 0, 1], [1, 2, 1], ...]",
        "Move disk %d from %c to %c\n" * 7,
        "A->C   B->A\nA->B   B->C\nC->B   A->C\nA->C\n",
        "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n\n[1] [] []\n[] [] [1]\n",
    ],
)
def test_a_plan_an_excerpt_or_an_unclear_order_gets_no_verdict(text):
    assert found(text) == ("unreadable", None)


def test_a_bad_first_move_is_not_lost_behind_a_remark():
    assert found(f"A -> B\nThat was the tricky part.\n{ARROWS(THREE)}")[0] in ("illegal", "unreadable")


def test_stated_facts_are_checked_against_the_moves():
    to_b = ARROWS(PROGRAMS["wrong peg"])
    assert found(f"Move 3 disks from A to B\n{to_b}") == ("optimal", 7)
    assert found(f"Move 3 disks from A to B\n{ARROWS(THREE)}") == ("unfinished", 7)
    assert found(f"Move 3 disks from A to B\n{to_b}", target="C") == ("unfinished", 7)
    assert check(f"{ARROWS(THREE)}Total moves: 8".encode()).doubt == "The file says 8 moves, but lists 7."


def test_any_target_is_any_peg_but_the_first():
    assert found(ARROWS(PROGRAMS["wrong peg"]), target="any") == ("optimal", 7)
    assert found("C -> B\n", source="C", target="any") == ("optimal", 1)
    assert found("A -> B\nB -> A\n", target="any") == ("unfinished", 2)
    assert check(ARROWS(PROGRAMS["wrong peg"][:2]).encode(), n=3, target="any").remaining == 5


def test_disks_that_go_left_and_right_go_round():
    assert found("1 left\n2 right\n1 left\n3 left\n1 left\n2 right\n1 left\n") == ("optimal", 7)


@pytest.mark.parametrize("labels", ["a,A,b", "to,from,disk", "3,1,2", "A B,A,B", "->,(,1.5"])
@pytest.mark.parametrize("format", FORMATS)
def test_what_solve_prints_reads_back_with_any_labels(labels, format):
    text = "".join(written(solve(Puzzle(3, labels=labels)), format, Words()))
    assert list(read_moves(text.encode(), labels=labels).run.moves()) == THREE


@pytest.mark.parametrize("version", [{"version": "1"}, {"version": 1.0}, {}])
def test_our_json_keeps_its_rule_and_goal_however_its_version_is_spelt(version):
    run = solve(Puzzle(2, rule="cyclic", target="B"))
    saved = json.loads("".join(written(run, "json", Words())))
    del saved["version"]
    assert read_moves(json.dumps(version | saved).encode()).run.puzzle == run.puzzle


@pytest.mark.parametrize(
    ("name", "encoding"), [("Russian", "cp1251"), ("Japanese", "cp932"), ("Korean", "cp949")]
)
def test_other_legacy_encodings_are_read(name, encoding):
    assert list(read_moves(MOVES[name](THREE).encode(encoding)).run.moves()) == THREE
