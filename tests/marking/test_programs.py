"""Verdicts and causes for programs. `python benchmarks/marking.py --all` marks the samples left out here."""

import shlex
import sys
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render import check_program
from tests import oracle
from tests.sources.programs.corpus import SAMPLES

PLAIN = """prints asks-and-waits lists-only function-only generator second-call-swapped no-base-case
misspelt-name"""
FURTHER = """ends-on-b validated-input asks-peg-names argparse-option class-lists tower-objects rebinding
iterative-lists accumulator several-demos solution-class dataclass-moves turtle-drawing writes-file asserts
function-uses-global-pegs towers-parameter zero-filled step-or-quit keyword-call solves-in-init ascii-art
missing-return base-skips-move print-first missing-second-call input-not-int python2 no-yield-from
function-only-swapped lists-swapped class-raises loop-one-short two-mistakes swallows-error count-only
less-than-zero-fixed prints-wrong-moves-right crash-after"""


@pytest.mark.parametrize(
    "name",
    [
        *(f"{name}.py" for name in PLAIN.split()),
        "notebook.ipynb",
        *(pytest.param(f"{name}.py", marks=pytest.mark.slow) for name in FURTHER.split()),
    ],
)
def test_a_sample_gets_its_verdict_and_its_line(name, tmp_path):
    sample = SAMPLES[name]
    verdict = check_program(sample.save(tmp_path), n=sample.n)
    assert verdict.verdict in sample.verdicts
    assert (verdict.cause and verdict.cause.line) in (sample.lines or [None])
    if verdict.verdict == "optimal":
        assert verdict.moves == 2 ** (sample.n or 3) - 1


@settings(max_examples=8)
@given(order=st.sampled_from(list(permutations("abc"))), line=st.sampled_from([3, 5]))
def test_any_order_of_a_calls_pegs_is_judged_as_it_plays_and_the_fix_mends_it(tmp_path_factory, order, line):
    right = [
        "def f(n, a, b, c):",
        " if n:",
        "  f(n - 1, a, c, b)",
        "  print(a, '->', c)",
        "  f(n - 1, b, a, c)",
    ]
    lines = [*right, "f(3, 'A', 'B', 'C')"]
    lines[line - 1] = f"  f(n - 1, {', '.join(order)})"
    moves = []
    exec("\n".join(lines), {"print": lambda a, _, c: moves.append(("ABC".index(a), "ABC".index(c)))})
    state, legal = oracle.placed([0] * 3), 0
    for move in moves:
        if not (
            after := [after for (_, *way), after in oracle.successors(state).items() if tuple(way) == move]
        ):
            break
        state, legal = after[0], legal + 1
    path = tmp_path_factory.mktemp("orders") / "f.py"
    path.write_text("\n".join(lines))
    verdict = check_program(path)
    assert verdict.moves == legal and (verdict.verdict == "optimal") == (lines[:5] == right)
    if lines[:5] != right:
        assert verdict.cause.line == line and verdict.cause.fix.endswith(f"`{right[line - 1].strip()}`")


def test_without_the_fix_the_hint_stays(tmp_path):
    cause = check_program(SAMPLES["second-call-swapped.py"].save(tmp_path), fix=False).cause
    assert cause == (
        6,
        "arguments",
        "Line 6: the second call must move the disks from `spare` to `target`.",
        None,
    )


def test_an_edit_that_is_right_for_only_one_size_names_no_line(tmp_path):
    (tmp_path / "p.py").write_text("print('A -> B')\nprint('A -> C')\nprint('C', '->', 'B')")
    cause = check_program(tmp_path / "p.py", n=2).cause
    assert (cause.line, cause.kind, cause.fix) == (None, "departure", None)
    assert "at move 3: disk 1 should go from B to C" in cause.message


def test_a_notebooks_line_is_also_given_by_its_cell(tmp_path):
    cells = '{"cell_type": "code", "source": "%pip list"}, {"cell_type": "code", "source": ["x = 1\\n", "y"]}'
    (tmp_path / "n.ipynb").write_text(f'{{"cells": [{cells}]}}')
    assert "(cell 2, line 2)" in check_program(tmp_path / "n.ipynb").cause.message


def test_a_call_settles_a_doubt_and_is_reported(tmp_path):
    path = SAMPLES["target-second.py"].save(tmp_path)
    verdict = check_program(path, n=2, call="h({n}, 'A', 'B', 'C')", fix=False)
    assert (verdict.verdict, verdict.called) == ("unfinished", "h(2, 'A', 'B', 'C')")


def test_the_users_goal_overrules_the_programs(tmp_path):
    path = SAMPLES["ends-on-b.py"].save(tmp_path)
    assert "the goal B" in check_program(path).other_puzzle
    assert check_program(path, target="C").verdict == "unfinished"


def test_a_command_is_judged_by_what_it_prints(tmp_path):
    path = SAMPLES["second-call-swapped.py"].save(tmp_path)
    verdict = check_program(path, command=f"{shlex.quote(sys.executable)} {{file}}")
    assert (verdict.verdict, verdict.fault.line, verdict.cause.line) == ("illegal", 4, None)


def test_a_live_function_is_explained_by_its_own_lines():
    def hanoi(n, source, spare, target):
        if n:
            hanoi(n - 1, source, spare, target)
            print(source, "->", target)
            hanoi(n - 1, spare, source, target)

    verdict = check_program(hanoi, n=3)
    assert (verdict.file, verdict.verdict, verdict.cause.line) == ("hanoi", "illegal", 3)


COUNTING = """count = 0
def f(n, a, b, c):
    if n:
        f(n - 1, a, c, b)
        count += 1
        print(a, "->", c)
        f(n - 1, b, a, c)
f(3, "A", "B", "C")"""
LOOPING = """n = int(input())
pegs = "ABC" if n % 2 else "ACB"
for m in range(1, 2**n - 2 + 1):
    print(pegs[(m & m - 1) % 3], "->", pegs[((m | m - 1) + 1) % 3])"""


@pytest.mark.parametrize(
    ("program", "fix"),
    [(COUNTING, "Begin the function with `global count`."), (LOOPING, "Write `1` for `2`")],
    ids=["global", "number"],
)
def test_of_several_edits_that_work_the_natural_one_is_named(tmp_path, program, fix):
    (tmp_path / "f.py").write_text(program)
    assert check_program(tmp_path / "f.py").cause.fix.startswith(fix)
