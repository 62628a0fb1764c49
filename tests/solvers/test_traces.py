"""Runs each listing under Python's own tracer, and compares what it did with the solver and its trace."""

import ast
import sys
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render import Puzzle, solve
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.words import Words
from hanoi_render.puzzle.trace import Listing
from hanoi_render.solvers.registry import trace_of
from hanoi_render.sources.listings import understood
from tests import oracle


def really_run(listing, solver, n, source, target):
    """The moves, and (kind, line, open calls, moves so far) for each line, call and return."""
    pegs, moves, events, stack = [list(peg) for peg in oracle.placed([source] * n)], [], [], []
    spare = 3 - source - target
    ring = [source, target, spare] if n % 2 else [source, spare, target]

    def move(disk, start, end):
        assert pegs[start].pop() == disk and min(pegs[end], default=99) > disk
        pegs[end].append(disk)
        moves.append((disk, start, end))
        events[-1] = ("move", *events[-1][1:3], len(moves))

    def go_round(disk, way):
        start = next(peg for peg in range(3) if disk in pegs[peg])
        move(disk, start, ring[(ring.index(start) + way) % 3])

    def other_move():
        (top, start), (_, end) = sorted(
            (min(pegs[peg], default=99), peg) for peg in range(3) if 1 not in pegs[peg]
        )
        move(top, start, end)

    helpers = {
        "recursive": [move],
        "iterative": [lambda: go_round(1, 1), other_move],
        "binary": [
            lambda k: (k & -k).bit_length(),
            lambda disk: go_round(disk, 1),
            lambda disk: go_round(disk, -1),
        ],
    }[solver]
    tree = ast.parse(listing)
    called = sorted((each.lineno, each.func.id) for each in ast.walk(tree) if isinstance(each, ast.Call))
    names = dict(
        zip(
            dict.fromkeys(name for _, name in called if name not in ("hanoi", "range")), helpers, strict=True
        ),
        n=n,
    )

    def tracer(frame, event, _):
        if frame.f_code.co_filename != "listing":
            return None
        in_function = frame.f_code.co_name == "hanoi"
        if event == "call" and in_function:
            stack.append(tuple(frame.f_locals.items()))
            events.append(("call", frame.f_lineno, tuple(stack), len(moves)))
        elif event == "return" and in_function:
            stack.pop()
            events.append(("return", frame.f_back.f_lineno if stack else None, tuple(stack), len(moves)))
        elif event == "line" and (in_function or solver != "recursive"):
            kind = "test" if listing.splitlines()[frame.f_lineno - 1].split()[0] == "if" else "line"
            events.append((kind, frame.f_lineno, tuple(stack), len(moves)))
        return tracer

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        exec(compile(listing, "listing", "exec"), names)
        if solver == "recursive":
            names["hanoi"](n, source, spare, target)
    finally:
        sys.settrace(before)
    if solver != "recursive":
        events[-1] = ("end", None, (), len(moves))  # The `for` finds nothing more.
    return moves, events


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("solver", ["recursive", "iterative", "binary"])
@pytest.mark.parametrize(("n", "source", "target"), [(1, 0, 2), (2, 2, 1), (5, 1, 0)])
def test_a_listing_does_what_its_trace_says(lang, solver, n, source, target):
    run = solve(Puzzle(n, source=source, target=target), solver)
    trace = trace_of(run, Words(lang))
    moves, events = really_run(trace.listing.text, solver, n, source, target)
    assert moves == list(run.moves())

    def values(call):
        return tuple((name, int(text) if peg is None else peg) for name, text, peg in call.arguments)

    steps = [trace.step(index) for index in range(1, trace.last + 1)]
    assert [(kind, line, tuple(map(values, stack)), made) for kind, line, stack, made, _ in steps] == events
    for step, following in pairwise(steps):
        assert step.holds == (following.line == step.line + 1 if step.kind == "test" else None)
    moving = [index for index, event in enumerate(events, 1) if event[0] == "move"]
    assert [trace.index_of_move(number) for number in range(run.count + 1)] == [0, *moving]


@given(st.integers(1, 2**64 - 1))
def test_any_move_of_64_disks_is_found_with_its_open_calls(number):
    run = solve(Puzzle(64))
    trace = trace_of(run, Words())
    step = trace.step(trace.index_of_move(number))
    assert (step.kind, step.moves, step.stack[-1].move) == ("move", number, run.move(number))
    assert [call.disks for call in step.stack] == list(range(64, (number & -number).bit_length() - 1, -1))


def test_a_reworded_listing_is_traced_as_the_same_code_in_a_file_would_be():
    code = """# Towers
def tours(k, a,
          b, c):
  if k == 1:  # One disk.
    return go(1, a, c)

  tours(k-1, a,
        c, b)
  go(k, a, c)
  tours(k-1, b, a, c)"""
    run = solve(Puzzle(3))
    own = trace_of(run, Words(reworded={"board.code.recursive": code}))
    read = understood(Listing(code), "tours.py").trace(run.puzzle)
    assert (own.listing, own.recursion, own.last) == (read.listing, read.recursion, read.last)
    assert all(own.step(index) == read.step(index) for index in range(own.last + 1))
    assert (own.recursion.step_lines, own.recursion.base_lines, own.listing.continued) == (
        [7, 9, 10],
        [4, 5],
        {3, 8},
    )
