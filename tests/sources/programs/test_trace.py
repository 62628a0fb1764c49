"""A program's trace tells what its own code did."""

import pytest

from hanoi_render.sources.programs import run_program
from tests.oracle import textbook
from tests.sources.programs.corpus import SAMPLES


def steps_of(name, folder, n=3):
    run = run_program(SAMPLES[name].save(folder), n=n).run
    return run, [run.trace.step(index) for index in range(run.trace.last + 1)]


@pytest.mark.parametrize(
    ("name", "move_lines"),
    [
        ("prints.py", {3, 6}),
        ("lists-only.py", {6}),
        ("function-only.py", {5}),
        ("generator.py", {11}),
        ("global-log.py", {4, 7}),
        ("same-line.py", {4}),
        ("stack-class.py", {17}),
        ("nested-function.py", {8}),
    ],
)
def test_each_move_is_made_by_the_call_for_its_disk(name, move_lines, tmp_path):
    run, steps = steps_of(name, tmp_path)
    trace, made = run.trace, [step for step in steps if step.kind == "move"]
    assert trace.listing.text == SAMPLES[name].text.rstrip()
    assert steps[0][:4] == ("start", None, (), 0) and steps[-1][:4] == ("end", None, (), 7)
    assert {step.line for step in made} == move_lines
    for number, (step, move) in enumerate(zip(made, textbook(3), strict=True), 1):
        call = step.stack[-1]
        assert (call.disks, call.move, call.move_number) == (move[0], move, number)
        assert {move[1], move[2]} <= {argument.peg for argument in call.arguments}
        assert steps[trace.index_of_move(number)] == step
    for index, step in enumerate(steps):
        assert all(index in call.steps for call in step.stack)
        if step.kind == "call":
            assert step.stack[:-1] == steps[index - 1].stack
            assert step.stack[-1] in trace.calls_of(step.stack[-2] if len(step.stack) > 1 else None)
            assert "def " in trace.listing.text.split("\n")[step.line - 1]
        if step.kind == "return":
            assert (*step.stack, steps[index - 1].stack[-1]) == steps[index - 1].stack
            assert step.line == steps[index - 1].stack[-1].line


def test_pegs_are_known_though_they_are_printed_under_other_names(tmp_path):
    path = tmp_path / "shifted.py"
    path.write_text(
        "def f(k, x, y, z):\n"
        "    if k: f(k - 1, x, z, y); print(x + 1, '->', z + 1); f(k - 1, y, x, z)\n"
        "f(3, 0, 1, 2)\n"
    )
    (call,) = run_program(path).run.trace.calls_of(None)
    assert call.arguments == (("k", "3", None), ("x", "0", 0), ("y", "1", 1), ("z", "2", 2))


@pytest.mark.parametrize(
    ("name", "line", "moves", "depth"),
    [("second-call-swapped.py", 5, 3, 1), ("misspelt-name.py", 5, 1, 3), ("no-base-case.py", 2, 0, 7)],
)
def test_a_trace_stops_on_the_line_of_the_first_fault(name, line, moves, depth, tmp_path):
    run, steps = steps_of(name, tmp_path)
    assert (steps[-1].kind, steps[-1].line, len(steps[-1].stack)) == ("line", line, depth)
    assert run.count == steps[-1].moves == moves == sum(step.kind == "move" for step in steps)
