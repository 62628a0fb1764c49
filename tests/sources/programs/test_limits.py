"""A program runs apart from us, and is stopped with all that it started."""

import shlex
import sys
import time
from functools import cache
from pathlib import Path

import psutil
import pytest

from hanoi_render import HanoiError
from hanoi_render.sources.programs import Limits, run_program

PYTHON = f"{shlex.quote(sys.executable)} {{file}}"
BOTH_WAYS = pytest.mark.parametrize("command", [None, PYTHON], ids=["traced", "by-command"])


def has_ended(pid):
    for _ in range(100):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


@pytest.fixture
def run(tmp_path):
    def run(text, name="program.py", **options):
        (tmp_path / name).write_text(text)
        return run_program(tmp_path / name, **{"n": 1} | options)

    return run


@BOTH_WAYS
@pytest.mark.parametrize(
    ("text", "limits", "kind"),
    [
        ("import threading\nthreading.Event().wait()", Limits(seconds=0.3), "time"),
        (
            "import threading\nx = b'x' * 150_000_000\nthreading.Event().wait()",
            Limits(memory_mb=80),
            "memory",
        ),
        ("while True: print('x' * 50_000)", Limits(output_mb=1), "output"),
        ("def f(n): f(n + 1)\nf(0)", Limits(), "recursion"),
    ],
)
def test_a_program_past_a_limit_is_endless(run, command, text, limits, kind):
    failure = run(text, command=command, limits=limits).failure
    assert (failure.verdict, failure.kind) == ("endless", kind)


def test_a_program_cannot_catch_being_stopped(run):
    failure = run("while True:\n try:\n  while True: print()\n except BaseException: pass").failure
    assert (failure.kind, failure.line) == ("loop", 3)


@BOTH_WAYS
def test_a_crash_has_its_exception_and_line(run, command):
    failure = run("x = 1\nx / 0", command=command).failure
    assert (failure.verdict, failure.line) == ("crashed", 2) and "ZeroDivisionError" in failure.reason


@BOTH_WAYS
def test_a_process_that_dies_has_crashed(run, command):
    assert run("import os\nos._exit(7)", command=command).failure.reason == "It ended with exit code 7."


@BOTH_WAYS
def test_children_folder_and_environment_do_not_outlast_the_run(run, command, monkeypatch, tmp_path):
    monkeypatch.setenv("MARKERS_SECRET", "1")
    text = (
        "import os, subprocess, sys\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(30)'])\n"
        "open('left.txt', 'w')\n"
        "raise ValueError(f\"{child.pid}|{'MARKERS_SECRET' in os.environ}|{os.getcwd()}\")"
    )
    child, inherited, folder = run(text, command=command).failure.reason.split(": ")[1].split("|")
    assert inherited == "False" and not Path(folder).exists()
    assert [each.name for each in tmp_path.iterdir()] == ["program.py"]
    assert has_ended(int(child))


def test_a_file_name_means_nothing_even_to_a_shell(run):
    command = f"sh -c {shlex.quote(PYTHON)}"
    assert run("print('A -> C')", name="-a b; exit 3 $(x) {n}.py", command=command).run.solved


def test_a_command_gets_n_as_input_and_argument_and_may_have_steps(run):
    text = "import sys\nif sys.argv[1:] == [input()] == ['2']: print(open('made').read())\n"
    text += "else: open('made', 'w').write('A->B\\nA->C\\nB->C')"
    assert run(text, n=2, command=f"{PYTHON} && {PYTHON} {{n}}").run.solved


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"n": 17}, "at most 16"),
        ({"call": "hanoi("}, "not a Python expression"),
        ({"command": "python"}, "needs {file}"),
        ({"command": "no-such-tool {file}"}, "not found"),
        ({"command": "python '{file}"}, "cannot be read"),
        ({"command": PYTHON, "call": "f()"}, "only one"),
    ],
)
def test_a_bad_request_is_refused(run, options, words):
    with pytest.raises(HanoiError, match=words):
        run("", **options)


NAMES = "ABC"


def show(source, target):
    print(NAMES[source], "->", NAMES[target])


@cache
def other(source, target):
    return 3 - source - target


def tower(n, source=0, target=2):
    if n:
        tower(n - 1, source, other(source, target))
        show(source, target)
        tower(n - 1, other(source, target), target)


def test_a_live_function_takes_along_what_it_uses(capsys):
    execution = run_program(tower, n=4)
    assert (execution.run.count, execution.run.solved, execution.called) == (15, True, "tower(4)")
    assert execution.run.trace.listing.text.startswith("def tower(")
    assert not capsys.readouterr().out


def test_a_function_without_source_is_refused():
    names = {}
    exec("def f(n): pass", names)
    with pytest.raises(HanoiError, match="give it as a file"):
        run_program(names["f"])


@pytest.mark.slow
def test_a_long_calculation_is_not_endless_even_if_it_must_wait_for_the_processor(run):
    wait = "import threading\nthreading.Event().wait(1.6)"
    execution = run(f"for _ in range(1_000_000):\n    pass\n{wait}\nprint('A -> C')")
    assert execution.run.solved and not execution.failure
    assert execution.run.trace.step(execution.run.trace.last)[:4] == ("end", None, (), 1)
