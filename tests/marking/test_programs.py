"""Verdicts and causes for programs."""

import json
import shlex
import sys
import time
from itertools import count, permutations
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render import check_program
from hanoi_render.marking import causes
from hanoi_render.sources.programs import runner
from tests import oracle
from tests.sources.programs.corpus import SAMPLES

QUICK = "prints asks-and-waits lists-only function-only generator second-call-swapped misspelt-name notebook"
PYTHON = f"{shlex.quote(sys.executable)} {{file}}"


@pytest.mark.parametrize(
    "name",
    [
        name if name.split(".")[0] in QUICK.split() else pytest.param(name, marks=pytest.mark.slow)
        for name in SAMPLES
    ],
)
def test_a_sample_gets_its_verdict_and_its_line(name, tmp_path):
    sample = SAMPLES[name]
    verdict = check_program(sample.save(tmp_path), n=sample.n, **sample.options)
    assert verdict.verdict in sample.verdicts
    assert (verdict.cause and verdict.cause.line) in sample.lines
    assert not (verdict.cause and verdict.cause.fix) or sample.fix in verdict.cause.fix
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


def test_the_search_for_a_fix_is_limited_by_its_work_and_not_by_the_clock(tmp_path, monkeypatch):
    path, ticks = SAMPLES["second-call-swapped.py"].save(tmp_path), count()
    # On this busy machine, a second passes with each edit that is tried.
    monkeypatch.setattr(
        runner, "time", SimpleNamespace(monotonic=ticks.__next__, thread_time=time.thread_time)
    )
    monkeypatch.setattr(causes, "_SEARCH_SECONDS", 5)
    assert check_program(path).cause.fix and next(ticks) > 10
    monkeypatch.setattr(runner, "time", SimpleNamespace(monotonic=lambda: 0, thread_time=lambda: 0))
    monkeypatch.setattr(causes, "_SEARCH_SECONDS", 0)
    assert check_program(path).cause.kind == "departure"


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


def test_a_notebook_with_a_line_badly_indented_has_crashed_on_it(tmp_path):
    cell = {"cell_type": "code", "source": "if True:\n        x = 1\n    y = 2"}
    (tmp_path / "n.ipynb").write_text(json.dumps({"cells": [cell]}))
    verdict = check_program(tmp_path / "n.ipynb")
    assert verdict.verdict == "crashed" and "(cell 1, line 3): IndentationError" in verdict.cause.message


def test_a_call_settles_a_doubt_and_is_reported(tmp_path):
    path = SAMPLES["target-second.py"].save(tmp_path)
    verdict = check_program(path, n=2, call="h({n}, 'A', 'B', 'C')", fix=False)
    assert verdict.called == "h(2, 'A', 'B', 'C')" and "the goal B" in verdict.other_puzzle


def test_the_users_goal_overrules_the_programs(tmp_path):
    path = SAMPLES["ends-on-b.py"].save(tmp_path)
    assert "the goal B" in check_program(path).other_puzzle
    assert check_program(path, target="C").verdict == "unfinished"


def test_a_command_is_judged_by_what_it_prints(tmp_path):
    path = SAMPLES["second-call-swapped.py"].save(tmp_path)
    verdict = check_program(path, command=PYTHON)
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


SOLVER = "def f(n, a, b, c):\n if n:\n  f(n - 1, a, c, b)\n  print(a, '->', c)\n  f(n - 1, b, a, c)\n"
RUN = SOLVER + "f(3, 'A', 'B', 'C')\n"


@pytest.mark.parametrize("command", [None, PYTHON], ids=["traced", "by-command"])
@pytest.mark.parametrize(
    ("program", "verdict", "words"),
    [
        ("for m in 'AB AC BC'.split(): print(m[0], '->', m[1])", "unreadable", "ignores n"),
        (SOLVER + "n = int(input())\nf(3, 'A', 'B', 'C')", "unreadable", "ignores n"),
        ("import not_installed\n" + RUN, "unreadable", "not_installed"),
        (RUN.replace("print(a, '->', c)", "print a, c"), "unreadable", "Python 2"),
        (SOLVER + "f(int(input()), 'A', 'B', 'C')\nraise SystemExit(1)", "crashed", "exit code 1"),
        (
            LOOPING.replace(' if n % 2 else "ACB"', "").replace(" - 2 + 1", ""),
            "unfinished",
            "stands on B",
        ),
    ],
    ids=["ignores n", "asks and ignores", "package", "python 2", "error exit", "goal depends on n"],
)
def test_what_is_no_evidence_is_not_marked_and_says_why(tmp_path, command, program, verdict, words):
    (tmp_path / "p.py").write_text(program)
    found = check_program(tmp_path / "p.py", n=4, command=command)
    assert found.verdict == verdict and words in f"{found.fault} {found.hint}"


@pytest.mark.parametrize(
    "head",
    [
        b"# coding: latin-1\n# d\xe9but\n",
        b"import signal, sys\nsignal.signal(signal.SIGINT, signal.SIG_DFL)\nsys.stdout.fileno()\n",
        b"import os\ndef print(*words): os.write(1, ' '.join(words).encode() + b'\\n')\n",
        b"class Peg:\n    def copy(self) -> Peg: ...\n",
        b"import sys\nsys.stdout = open(sys.stdout.fileno(), 'w', closefd=False)\n",
    ],
    ids=["encoding", "main thread", "descriptor", "annotation", "buffered"],
)
def test_a_program_behaves_as_in_python(tmp_path, head):
    (tmp_path / "p.py").write_bytes(head + RUN.encode())
    verdict = check_program(tmp_path / "p.py", n=4)
    assert verdict.verdict == "optimal" and verdict.read_as.startswith("printed")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("aside", "verdict"), [("def oof(x):\n    oof(x)\noof(3)", "unreadable"), ("1 / 0", "optimal")]
)
def test_a_cell_that_fails_above_the_solver_fails_no_notebook_but_does_fail_a_script(
    tmp_path, aside, verdict
):
    cells = [aside, SOLVER, "f(3, 'A', 'B', 'C')"]
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    (tmp_path / "n.ipynb").write_text(json.dumps(notebook))
    (tmp_path / "n.py").write_text("\n".join(cells))
    assert check_program(tmp_path / "n.ipynb", fix=False).verdict == verdict
    assert check_program(tmp_path / "n.py", fix=False).verdict in ("endless", "crashed")


def test_a_notebook_behaves_as_in_ipython(tmp_path):
    cells = [
        "!pip install nothing\n%matplotlib inline\nfrom google.colab import drive\ndrive.mount('/content')",
        "from __future__ import annotations\nfrom IPython.display import clear_output\nx = !echo 7",
        "ls",
        "    t = %timeit -q -o 1 + 1\n    assert x == ['7'] and t.best >= 0",
        "k = (7\n% 4)\nimport asyncio\nawait asyncio.sleep(0)",
        SOLVER,
        "%%time\nf(k, 'A', 'B', 'C')",
    ]
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    (tmp_path / "n.ipynb").write_text(json.dumps(notebook))
    verdict = check_program(tmp_path / "n.ipynb")
    assert (verdict.verdict, verdict.called) == ("optimal", "the script")
