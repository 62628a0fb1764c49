"""Damage, ambiguity and files that are no move lists: never a silent misreading."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render.errors import HanoiError
from hanoi_render.notation import Unreadable, check, read_moves
from hanoi_render.notation.source import MAX_BYTES
from tests.notation.styles import MOVES, STATES, each
from tests.oracle import textbook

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
        ("states", 4, "[[3], [2, , 1], []]", 1),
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
        (MOVES["plain"]([(4 - disk, source, target) for disk, source, target in THREE]), {}),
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
    assert place(f"n = 3\n{LISTS['arrows']}n = 3\n{LISTS['arrows']}") == ("unreadable", 9)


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
        (Path(__file__).parents[1] / "oracle.py").read_text(),
        (Path(__file__).parents[2] / "LICENSE").read_text(),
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
        (lambda: b" " * (MAX_BYTES + 1), "64 MiB"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_the_cause(make, cause):
    assert cause in check(make()).fault.reason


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
