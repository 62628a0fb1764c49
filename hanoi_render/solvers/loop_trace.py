"""What the listings of the iterative and binary solvers do, worked out for any step at once.

Which line does what is read from the listing itself. A test runs each listing and compares.
"""

import ast
from collections.abc import Callable, Sequence

from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Invocation, Listing, Step


class LoopTrace:
    """A `for` over the moves, whose body ends in an `if` with a move in each branch."""

    failure = recursion = None

    def __init__(self, run: Run, code: str, holds: Callable[[int], bool]) -> None:
        """`holds` gives the answer of the `if` for the disk that is to move."""
        self.listing, self._run, self._holds = Listing(code), run, holds
        (loop,) = ast.parse(code).body
        assert isinstance(loop, ast.For)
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
        holds = self._holds(self._run.move(made + 1).disk)
        if place == len(self._lines):
            return Step("test", self._choice.lineno, (), made, holds)
        return Step("move", (self._choice.body if holds else self._choice.orelse)[0].lineno, (), made + 1)
