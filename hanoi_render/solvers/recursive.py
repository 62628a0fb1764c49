"""Move n − 1 disks to the spare peg, the largest to the target, and the n − 1 on top of it."""

import ast
from collections.abc import Iterator

from hanoi_render.puzzle import Course, Move, Puzzle, Run
from hanoi_render.puzzle.trace import Listing, Trace
from hanoi_render.solvers.call import Call, Mover
from hanoi_render.solvers.plan import Plan
from hanoi_render.solvers.recursive_trace import CallAction, Parameter, RecursiveCode, RecursiveTrace


def hanoi(n: int, source: int, spare: int, target: int, move: Mover) -> None:
    """The procedure as the textbook has it. It cannot pause or skip ahead: `steps` is the form that can."""
    if n == 1:
        move(1, source, target)
    else:
        hanoi(n - 1, source, target, spare, move)
        move(n, source, target)
        hanoi(n - 1, spare, source, target, move)


def steps(call: Call) -> tuple[Call | Move, ...]:
    n, source, spare, target = call
    if n == 1:
        return (call.move,)
    return Call(n - 1, source, target, spare), call.move, Call(n - 1, spare, source, target)


def course(puzzle: Puzzle) -> Course:
    return Plan(puzzle.start, [Call.of(puzzle)], steps)


def trace(run: Run, code: str) -> Trace:
    """`code` is the textbook's listing under any names: a test for one disk, then the three steps."""
    (function,) = ast.parse(code).body
    assert isinstance(function, ast.FunctionDef)
    test, *three = function.body
    assert isinstance(test, ast.If)

    def actions(call: Call) -> Iterator[CallAction]:
        yield CallAction("test", test.lineno, holds=call.n == 1)
        for line, step in zip(test.body[:1] if call.n == 1 else three, steps(call), strict=True):
            inner = step if isinstance(step, Call) else None
            yield CallAction("call" if inner else "move", line.lineno, call=inner)
        if call.n == 1:
            yield from (CallAction("line", line.lineno) for line in test.body[1:])

    parameters = [Parameter(each.arg, each.lineno, role) for role, each in enumerate(function.args.args)]
    spans = [range(each.lineno, (each.end_lineno or 0) + 1) for each in (*test.body, *three)]
    lines, head = range(function.lineno, spans[-1].stop), range(function.lineno, parameters[-1].line + 1)
    listing = Listing(
        code, shown=lines, continued=frozenset(line for each in (head, *spans) for line in each[1:])
    )
    body = range(test.lineno, lines.stop)
    return RecursiveTrace(
        RecursiveCode(listing, function.name, lines[0], parameters, body, actions), run.puzzle
    )
