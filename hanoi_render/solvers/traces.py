"""What the classic solvers' listings do, worked out for any step without running the steps before it.

Which line does what is read from the listing itself. A test runs each listing and compares.
"""

import ast
from collections.abc import Sequence

from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Argument, Invocation, Listing, Step, Trace
from hanoi_render.solvers.recursive import Call, steps

_BASE_STEPS = 4
"""Call, test, move and return."""
_OWN_STEPS = 6
"""The same, and the two lines that make calls."""


def solver_trace(run: Run, code: str) -> Trace:
    (statement,) = ast.parse(code).body
    if isinstance(statement, ast.FunctionDef):
        return _RecursiveTrace(run, Listing(code), statement)
    assert isinstance(statement, ast.For)
    return _LoopTrace(run, Listing(code), statement)


def _step_count(n: int) -> int:
    leaves = 1 << (n - 1)
    return _BASE_STEPS * leaves + _OWN_STEPS * (leaves - 1)


class _RecursiveTrace:
    def __init__(self, run: Run, listing: Listing, function: ast.FunctionDef) -> None:
        self.listing, self._function, self._labels = listing, function, run.puzzle.labels
        test, first_call, move, second_call = function.body
        assert isinstance(test, ast.If)
        self._test, self._base_move, self._own_move = test.lineno, test.body[0].lineno, move.lineno
        self._calling = first_call.lineno, second_call.lineno
        self._root = self._invocation(Call.of(run.puzzle), 1, 0, None)
        self.last = self._root.steps[-1]

    def _invocation(self, call: Call, start: int, moves_before: int, line: int | None) -> Invocation:
        n, *pegs = (each.arg for each in self._function.args.args)
        arguments = (
            Argument(n, str(call.n)),
            *(Argument(name, self._labels[peg], peg) for name, peg in zip(pegs, call[1:], strict=True)),
        )
        indices, number = range(start, start + _step_count(call.n)), moves_before + (1 << (call.n - 1))
        return Invocation(self._function.name, arguments, indices, line, call.n, call.move, number)

    def calls_of(self, caller: Invocation | None) -> Sequence[Invocation]:
        if caller is None:
            return [self._root]
        assert caller.move and caller.move_number
        (n, source, target), number = caller.move, caller.move_number
        if n == 1:
            return []
        one, other = (
            each for each in steps(Call(n, source, 3 - source - target, target)) if isinstance(each, Call)
        )
        # Before the first come the caller's call, its test and a line; between the two, its move and a line.
        first = self._invocation(one, caller.steps.start + 3, number - (1 << (n - 1)), self._calling[0])
        return [first, self._invocation(other, first.steps.stop + 2, number, self._calling[1])]

    def index_of_move(self, number: int) -> int:
        call = self._root
        while number and number != call.move_number:
            assert call.move_number
            call = self.calls_of(call)[0 if number < call.move_number else 1]
        return self._move_index(call) if number else 0

    def _move_index(self, call: Invocation) -> int:
        inner = self.calls_of(call)
        return inner[0].steps.stop if inner else call.steps.start + 2

    def step(self, index: int) -> Step:
        stack: tuple[Invocation, ...] = ()
        inner = self.calls_of(None)
        while call := next((each for each in inner if index in each.steps), None):
            stack, inner = (*stack, call), self.calls_of(call)
        if not stack:
            return Step("start", None, (), 0)
        call = stack[-1]
        assert call.disks and call.move_number
        half, moving = 1 << (call.disks - 1), self._move_index(call)
        made = call.move_number - half
        if index == call.steps.start:
            return Step("call", self._function.lineno, stack, made)
        if index == call.steps.start + 1:
            return Step("test", self._test, stack, made)
        if index == moving:
            return Step("move", self._own_move if inner else self._base_move, stack, call.move_number)
        if index == call.steps[-1]:
            return Step("return", call.line, stack[:-1], call.move_number + half - 1)
        if index < moving:
            return Step("line", self._calling[0], stack, made)
        return Step("line", self._calling[1], stack, call.move_number)


class _LoopTrace:
    """A `for` over the moves, whose body ends in an `if` with a move in each branch."""

    def __init__(self, run: Run, listing: Listing, loop: ast.For) -> None:
        self.listing, self._run = listing, run
        *before, choice = loop.body
        assert isinstance(choice, ast.If)
        self._lines = [loop.lineno, *(statement.lineno for statement in before)]
        self._choice, self._each = choice, len(self._lines) + 2
        self.last = self._each * run.count + 1

    def calls_of(self, caller: Invocation | None) -> Sequence[Invocation]:
        return []

    def index_of_move(self, number: int) -> int:
        return self._each * number

    def step(self, index: int) -> Step:
        made, place = divmod(index - 1, self._each)
        if index == 0:
            return Step("start", None, (), 0)
        if index == self.last:
            return Step("end", None, (), made)
        if place < len(self._lines):
            return Step("line", self._lines[place], (), made)
        if place == len(self._lines):
            return Step("test", self._choice.lineno, (), made)
        disk = self._run.move(made + 1).disk
        holds = disk == 1 if self._run.solver == "iterative" else disk % 2 == 1
        return Step("move", (self._choice.body if holds else self._choice.orelse)[0].lineno, (), made + 1)
