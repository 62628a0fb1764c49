"""A listing is dressed in ways that keep its moves. A right one is drawn, and a wrong one refused."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render import HanoiError, Puzzle
from hanoi_render.puzzle.trace import Listing
from hanoi_render.sources.listings import read_code, understood
from tests.oracle import textbook

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())

NAMES = [("source", "spare", "target"), ("a", "b", "c"), ("z", "x", "y"), ("start", "via", "end")]
HELPERS = """
def carry(onto, off):
    onto.append(off.pop())

def shift(one, two):
    carry(two, one)

def report(left, right):
    print("Move to", left, "from", right)
"""
MOVES = [
    "{t}.append({s}.pop())",
    "disk = {s}.pop(); {t}.append(disk)",
    "pegs[{t}].insert(0, pegs[{s}].pop(0))",
    "{t} += [{s}[-1]]",
    "move({s}, {t})",
    "move(target={t}, source={s})",
    "carry({t}, {s})",
    "shift({s}, {t})",
    "report({t}, {s})",
    "moves.append(({s}, {t}))",
    'moves.append({{"to": {t}, "from": {s}}})',
    'print(f"disk {{n}} from {{{s}}} to {{{t}}}")',
    'print("to %s from %s" % ({t}, {s}))',
    'print({t}, "<-", {s})',
    'say("${s} ---> ${t}")',
    'print("from", {s}, "to", {t}, "using", {o})',
]
BASES = [
    ["if n == 0:", "    return"],
    ["if n == 1:", "    {st}", "    return"],
    ["if n < 2:", "    {st}", "    return", "if n == 2:", "    {so}", "    {st}", "    {ot}", "    return"],
]


@st.composite
def listings(draw, wrong):
    """The text, and the line that has a mistake."""
    names, order = draw(st.sampled_from(NAMES)), draw(st.permutations(range(4)))
    move, helpers_first = draw(st.sampled_from(MOVES)), draw(st.booleans())
    lines = [*draw(st.sampled_from(BASES)), "{first}", "{st}", "{second}"]
    slip = draw(st.sampled_from([at for at, line in enumerate(lines) if "{" in line])) if wrong else None
    swap = draw(st.sampled_from([(0, 2, 1), (2, 1, 0), (1, 0, 2)]))

    def call(*arguments):
        return f"hanoi({', '.join(arguments[at] for at in order)})"

    def spelt(line, s, o, t):
        ways = {"st": (s, o, t), "so": (s, t, o), "ot": (o, s, t)}
        moves = {key: move.format(s=one, o=other, t=two) for key, (one, other, two) in ways.items()}
        return "    " + line.format(first=call("n - 1", s, t, o), second=call("n - 1", o, s, t), **moves)

    body = [
        spelt(line, *(names[peg] for peg in (swap if at == slip else range(3))))
        for at, line in enumerate(lines)
    ]
    above = HELPERS * helpers_first
    text = "\n".join([f"{above}def {call('n', *names)}:", *body, HELPERS * (not helpers_first)])
    return text, wrong and above.count("\n") + 2 + slip


def moves_of(procedure, n):
    trace = procedure.trace(Puzzle(n))
    return [trace.step(trace.index_of_move(number)) for number in range(1, 2**n)]


@settings(max_examples=60)
@given(listings(wrong=False))
def test_a_right_listing_is_drawn_with_each_move_on_a_step_of_its_own(listing):
    steps = moves_of(understood(Listing(listing[0]), "hanoi.py"), 4)
    assert [(step.kind, step.moves) for step in steps] == [("move", number) for number in range(1, 16)]
    own = [(step.stack[-1].move, step.moves) for step in steps if step.stack[-1].move_number == step.moves]
    assert own == [(textbook(4)[number - 1], number) for _, number in own]


@settings(max_examples=200)
@given(listings(wrong=True))
def test_a_listing_with_one_mistake_is_refused_with_its_line(listing):
    text, line = listing
    with pytest.raises(HanoiError, match=rf"line {line}\b"):
        understood(Listing(text), "hanoi.py")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_is_drawn_or_refused(name):
    if EXPECTED[name] == "drawn":
        assert len({step.moves for step in moves_of(read_code(SAMPLES / name), 3)}) == 7
    else:
        with pytest.raises(HanoiError, match="line 4 moves from C to A"):
            read_code(SAMPLES / name)


C = """void transfer(Stack *p, Stack *q) {{ push({0}, pop({1})); }}
void hanoi(int n, Stack *a, Stack *b, Stack *c) {{
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    transfer(a, c);
    printf("%c -> %c", a->name, c->name);
    hanoi(n - 1, b, a, c);
}}"""


def test_a_helper_that_moves_backwards_is_refused_though_the_printed_move_is_right():
    assert len(moves_of(understood(Listing(C.format("q", "p"), "c"), "hanoi.c"), 2)) == 3
    with pytest.raises(HanoiError, match="line 5 moves from C to A"):
        understood(Listing(C.format("p", "q"), "c"), "hanoi.c")


def test_a_loop_may_look_for_the_spare_peg():
    text = """def hanoi(n, a, b):
    if n > 0:
        for peg in range(3):
            if peg != a and peg != b:
                free = peg
        hanoi(n - 1, a, free)
        print(a, b)
        hanoi(n - 1, free, b)"""
    assert [step.line for step in moves_of(understood(Listing(text), "hanoi.py"), 2)] == [7, 7, 7]


def test_a_python_file_is_decoded_as_python_does(tmp_path):
    text = (SAMPLES / "two-disks-by-hand.py").read_text().replace("spare", "réserve")
    (tmp_path / "said.py").write_text(f"# coding: mac-roman\n{text}", "mac-roman")
    assert "réserve" in read_code(tmp_path / "said.py").listing.text
    (tmp_path / "unsaid.py").write_text(text, "mac-roman")
    with pytest.raises(HanoiError, match="UTF-8"):
        read_code(tmp_path / "unsaid.py")


def test_a_lecture_does_not_tell_of_calls_that_the_listing_never_makes(hanoi_in_process):
    result = hanoi_in_process(
        "lecture", "--n", "2", "--code", str(SAMPLES / "two-disks-by-hand.py"), "--list-cues"
    )
    assert (result.returncode, "two disks by hand" in result.stderr) == (2, True)
