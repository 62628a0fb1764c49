"""Damage, ambiguity and files that are no move lists: never a silent misreading."""

import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render.marking import check
from hanoi_render.sources.movelists import read_moves
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import MAX_BYTES, Unreadable
from tests.oracle import textbook
from tests.sources.movelists.styles import MOVES, STATES, each

THREE = textbook(3)
LISTS = {
    "sentences": MOVES["plain"](THREE),
    "arrows": each("{s} -> {t}")(THREE),
    "pairs": each("{s} {t}", "123")(THREE),
    "states": STATES["plateaus"](THREE),
    "plan": (Path(__file__).with_name("samples") / "planner.plan").read_text(),
}


def changed(name, number, line):
    lines = LISTS[name].split("\n")
    lines[number - 1] = line
    return "\n".join(lines).encode()


def place(text, **options):
    verdict = check(text if isinstance(text, bytes) else text.encode(), **options)
    return verdict.verdict, verdict.fault and verdict.fault.line


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("number", [1, 4, 7])
def test_a_line_that_breaks_off_is_an_error_on_that_line(name, number):
    line = LISTS[name].split("\n")[number - 1]
    stop = len(line) - {"states": 1, "plan": 5}.get(name, 0)
    for end in range(1, stop):
        if line[:end].strip("[( "):
            assert (line[:end], *place(changed(name, number, line[:end]))) == (
                line[:end],
                "unreadable",
                number,
            )


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("junk", ["???", "garbage", "Segmentation fault"])
def test_junk_among_the_moves_is_an_error_even_if_none_is_missing(name, junk):
    assert place(changed(name, 4, junk)) == ("unreadable", 4)
    assert place(changed(name, 4, f"{junk}\n" + LISTS[name].split("\n")[3])) == ("unreadable", 4)


@pytest.mark.parametrize(
    ("name", "number", "line", "column"),
    [
        ("sentences", 4, "Move disk 3 from A to Q", 22),
        ("sentences", 4, "Move disk x from A to C", 10),
        ("sentences", 4, "Move disk 3 from A to C to B", 24),
        ("sentences", 7, "Move disk 1 from A to None", 22),
        ("sentences", 7, "Move disk 1 from A to", 21),
        ("sentences", 1, "Mve dsk 1 frm A t C", 0),
        ("pairs", 7, "1 3 2", 4),
        ("pairs", 1, "1 x", 2),
        ("states", 4, "[[3], [2, , 1], []]", 0),
    ],
)
def test_the_error_points_at_the_damage(name, number, line, column):
    with pytest.raises(Unreadable) as caught:
        read_moves(changed(name, number, line))
    assert caught.value.quote == (number, line, column)
    assert str(caught.value).startswith(f"Line {number}")


@pytest.mark.parametrize("name", ["sentences", "arrows", "pairs", "states"])
def test_titles_comments_and_other_letter_case_change_nothing(name):
    fourth = LISTS[name].split("\n")[3]
    for text in (
        changed(name, 4, f"\n# the big one\n{fourth}"),
        changed(name, 4, f"Now the largest disk can move.\n{fourth}"),
        f"Homework 2, group B\n2024-10-03\n======\n\n{LISTS[name]}\nDone!\n",
        LISTS[name].upper().replace("\n", "\r"),
        LISTS[name].lower().replace("\n", "\\n"),
    ):
        assert place(text) == ("optimal", None)


def test_a_sentence_where_a_move_is_missing_is_not_passed_over():
    assert place(changed("arrows", 4, "Then the big one goes over.")) == ("unreadable", 4)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (each("siirrä tankoon {t} tangosta {s}")(THREE), {}),
        (each("1 {s} {t}")(THREE), {}),
        ("1 2", {"start": "[[], [1], []]"}),
    ],
)
def test_two_readings_are_reported_with_options_that_settle_them(text, options):
    reason = check(text.encode(), **options).fault.reason
    offers = re.findall(r"--(columns|labels) (\S+) \((\w+)\)", reason)
    assert len(offers) == 2
    for option, value, promised in offers:
        verdict = check(text.encode(), **options, **{option: value}).verdict
        assert verdict.replace("optimal", "solved") == promised


@pytest.mark.parametrize(
    "template", ["{t} {s}", "{t} -> {s}", "Move disk {d} from {t} to {s}", "Move disk 1 from {s} to {t}"]
)
def test_a_reading_is_not_chosen_because_it_would_be_a_solution(template):
    assert check(each(template)(THREE).encode()).verdict == "illegal"


def test_the_number_of_disks_that_the_program_asked_for_counts():
    verdict = check(f"Enter the number of disks: 4\n{LISTS['arrows']}".encode())
    assert (verdict.verdict, verdict.n) == ("unfinished", 4)
    assert check(f"The legend has 64 disks.\n{LISTS['arrows']}".encode()).verdict == "optimal"


def test_two_lists_in_a_file_must_agree():
    other = textbook(3, 0, 2, 1)
    assert place(f"{LISTS['sentences']}In short:\n{LISTS['arrows']}") == ("optimal", None)
    assert place(f"{LISTS['sentences']}In short:\nmoves = {other}") == ("unreadable", 9)
    assert place(f"n = 3\n{LISTS['arrows']}n = 3\n{LISTS['arrows']}") == ("optimal", None)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "I could not finish the exercise.",
        "x,y\n1.5,2.25\n3.5,4.1\n7.2,9.9\n",
        "Disk;From\n1;A\n2;A\n1;C\n",
        "Disk;From;To\n1;A;C\n#DIV/0!;A;B\n1;C;B\n",
        'def h(n, source, target):\n    print(f"Move disk {n} from {source} to {target}")\n',
        (Path(__file__).parents[2] / "oracle.py").read_text(),
        (Path(__file__).parents[3] / "LICENSE").read_text(),
    ],
    ids=range(9),
)
def test_other_kinds_of_text_get_no_verdict(text):
    assert check(text.encode()).verdict == "unreadable"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"[" * 100_000, "nested"),
        (lambda: b'{"a":' * 100_000, "nested"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "binary"),
        (lambda: b"%PDF-1.4\n1 0 obj\n<< /F1 2 0 R >>\nendobj\n", "PDF"),
        (lambda: b" " * (MAX_BYTES + 1), "64 MiB"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_the_cause(make, cause):
    assert cause in check(make()).fault.reason


def test_a_program_handed_in_for_its_output_is_told_apart_from_a_list_in_its_language(tmp_path):
    path = tmp_path / "hanoi.py"
    path.write_text("def hanoi(n, a, b, c):\n  if n:\n    hanoi(n-1, a, c, b)\n    print(a, c)\n")
    assert "run it" in check(path).fault.reason
    path.write_text("moves = [(0, 1), (0, 2), (1, 2)]\n")
    assert check(path).verdict == "optimal"


def test_nothing_in_a_file_is_executed(tmp_path):
    mark = tmp_path / "ran"
    check(f"[(0, 2), open({str(mark)!r}, 'w')]".encode())
    assert not mark.exists()


@pytest.mark.parametrize("options", [{"n": 0}, {"rule": "clasic"}, {"columns": "from"}, {"disks": 3}])
def test_unsound_options_are_an_error_and_no_verdict(options):
    with pytest.raises(HanoiError):
        check(b"A C", **options)


PARTS = [
    *"ABCac0123[](){},:|\n ",
    "->",
    "<-",
    " to ",
    " from ",
    "disk ",
    "d1 ",
    "left",
    "999",
    "-1",
    '"',
    "盘",
]
OPTIONS = [
    {},
    {},
    {"n": 2},
    {"pegs": 4},
    {"columns": "disk,to"},
    {"columns": "skip,to,from"},
    {"source": "B"},
]


@settings(max_examples=300)
@given(
    st.binary(max_size=80)
    | st.lists(st.sampled_from(PARTS), max_size=40).map(lambda parts: "".join(parts).encode()),
    st.sampled_from(OPTIONS),
)
def test_no_bytes_give_a_traceback(data, options):
    verdict = check(data, **options)
    assert verdict.read_as or verdict.fault.reason


@settings(max_examples=300)
@given(
    st.sampled_from(sorted(MOVES | STATES)), st.integers(0, 999), st.integers(0, 9), st.sampled_from(PARTS)
)
def test_no_slip_in_a_list_gives_a_traceback(name, at, cut, part):
    text = (MOVES | STATES)[name](THREE)
    at %= len(text)
    verdict = check((text[:at] + part + text[at + cut :]).encode())
    assert verdict.read_as or verdict.fault.reason


@pytest.mark.parametrize(
    ("template", "pegs"),
    [
        ("Sposta il disco {d} da {s} a {t}", "ABC"),
        ("Sposta il disco {d} da {s} a {t}", "abc"),
        ("{s} a {t}", "ABC"),
        ("Move a disk from {s} to {t}", "ABC"),
        ("Move disk {d} from {s} to {t} using {o}", "ABC"),
        ("{i} {s} {t}", "123"),
        ("{d} {s} {t}", "ABC"),
    ],
)
def test_a_line_that_loses_a_word_or_two_is_refused_or_keeps_its_meaning(template, pegs):
    lines = each(template, pegs)(THREE).splitlines()
    for at, line in enumerate(lines):
        words = line.split()
        for start, size in product(range(len(words)), (1, 2)):
            left = " ".join(words[:start] + words[start + size :])
            found = place("\n".join([*lines[:at], left, *lines[at + 1 :]]))
            assert found[0] in ("unreadable", "optimal"), left


def test_a_word_that_slides_into_the_place_of_a_peg_is_an_error_on_its_line():
    text = each("Sposta il disco {d} da {s} a {t}")(THREE)
    assert place(text.replace("da C a B", "da a B")) == ("unreadable", 3)


def test_one_move_among_longer_lines_like_it_is_not_the_list():
    text = "Move from A to C\nMove from A to C using B\nMove from B to C using A\n"
    assert place(text) == ("unreadable", 1)


@pytest.mark.parametrize(("above", "template"), [("7 ", "{s} {t}"), ("3 ", "{s} {t}"), ("", "{d} {s} {t}")])
def test_a_value_lost_from_ungrouped_numbers_is_not_an_illegal_move(above, template):
    values = each(template, "123")(THREE).split()
    for at in range(len(values)):
        assert place(above + " ".join(values[:at] + values[at + 1 :]))[0] == "unreadable"


def test_columns_say_that_ungrouped_numbers_are_all_there():
    text = b"1 3 1 2 3 3 1 3 2 1 2 3 1 3"
    assert "--columns from,to" in check(text).fault.reason
    assert place(text, columns="from,to") == ("illegal", 1)


@pytest.mark.parametrize("name", ["sentences", "arrows", "pairs", "states"])
@pytest.mark.parametrize("dots", ["...", "…"])
def test_dots_in_the_place_of_moves_are_an_error(name, dots):
    assert place(changed(name, 4, dots)) == ("unreadable", 4)
    assert place(f"{LISTS[name]}\n{dots}\n") == ("optimal", None)


def test_a_heading_does_not_vouch_for_a_damaged_first_row():
    rows = each("{d};{s};{t}")(THREE)
    assert place(f"Disk;From;To\n#DIV/0!{rows[1:]}") == ("unreadable", 2)


@pytest.mark.parametrize(
    "text",
    [
        "The puzzle starts at [[3,2,1],[],[]] and we want to reach [[],[],[3,2,1]].",
        "We begin with [[3,2,1],[],[]].\nAfter one move we would have [[3,2],[],[1]], and so on.",
        "Initial state: [[3,2,1],[],[]]\nGoal state: [[],[],[3,2,1]]",
        "Before: [3, 2, 1] [] []\nAfter: [] [] [3, 2, 1]",
        "初始状态是 [[3,2,1],[],[]]，目标状态是 [[],[],[3,2,1]]。",
    ],
)
def test_states_that_prose_quotes_are_no_list(text):
    assert "only quoted" in check(text.encode()).fault.reason


def test_a_short_list_of_labelled_states_is_still_a_list():
    assert place("Before: [1] [] []\nAfter: [] [] [1]") == ("optimal", None)
    assert place("Start: [2, 1] [] []\nStep 1: [2] [1] []") == ("unfinished", None)


def test_a_quoted_start_and_goal_are_not_taken_for_moves_in_brackets():
    moves = [list(move) for move in THREE]
    text = f"The start is [[3,2,1],[],[]] and the goal is [[],[],[3,2,1]].\nmoves = {moves}"
    assert place(text) == ("optimal", None)


@pytest.mark.parametrize(
    "text",
    [
        "Homework 1, exercise 3",
        "Plan A or plan C",
        "Version 1.3",
        "main.c:1:3: error: expected ';'",
        "TypeError: run() takes from 1 to 3 positional arguments but 4 were given",
    ],
)
def test_a_title_or_an_error_message_is_no_solution_for_one_disk(text):
    assert check(text.encode()).verdict == "unreadable"
