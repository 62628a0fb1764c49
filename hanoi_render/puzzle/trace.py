"""A listing, and what it did: calls with named arguments, lines, moves and returns."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from hanoi_render.puzzle.state import Move


class Listing(NamedTuple):
    text: str
    language: str = "python"
    """As Pygments names it, or "pseudocode"."""
    shown: range | None = None
    """The lines of the function at work, if the rest of the text has no part in the trace."""
    continued: frozenset[int] = frozenset()
    """The lines that carry on the statement above them, and are lit with it."""


class Argument(NamedTuple):
    name: str
    text: str
    """Its value, as it is shown."""
    peg: int | None = None
    """The peg that the value stands for, if it stands for one."""


class Invocation(NamedTuple):
    """One call of a function, from its first step to its return."""

    function: str
    arguments: tuple[Argument, ...]
    steps: range
    """The indices of its steps, those of its own calls included."""
    line: int | None = None
    """The line of its caller that waits for it."""
    disks: int | None = None
    """How many it was asked to move, if that is known."""
    move: Move | None = None
    """The first move that it makes itself."""
    move_number: int | None = None
    """Of that move."""


class Step(NamedTuple):
    """One thing that a program does, and how things stand once it has."""

    kind: Literal["start", "call", "test", "line", "move", "return", "end"]
    line: int | None
    """The line at work, from 1. After a return, the line that it lands on."""
    stack: tuple[Invocation, ...]
    """The open calls, outermost first."""
    moves: int
    """How many are made so far."""
    holds: bool | None = None
    """The answer of a test, if it is known."""


class Recursion(NamedTuple):
    """How a listing sets out the recursive solution: what it takes to explain it line by line."""

    count_name: str
    """The parameter that is the number of disks."""
    parameter_lines: Mapping[str, int]
    body_lines: range
    step_lines: Sequence[int]
    """The three that move the smaller disks, the largest, and the smaller ones again."""
    base: int
    """The number of disks for which it makes no further call: 0 or 1."""
    base_lines: Sequence[int]
    """The test that tells the base case from the others, and what the base case does after it."""
    call_count: int
    """In the whole run."""


class Trace(Protocol):
    """Steps that can be counted and looked up without being listed. Step 0 is the start: nothing has run."""

    @property
    def listing(self) -> Listing: ...

    @property
    def last(self) -> int:
        """The index of the last step."""

    @property
    def failure(self) -> str | None:
        """Why the last step is the last, unless it is an illegal move or the program's end."""

    @property
    def recursion(self) -> Recursion | None:
        """None unless the listing is known to be the recursive solution."""

    def step(self, index: int, /) -> Step: ...

    def index_of_move(self, number: int, /) -> int:
        """The index of the step that makes this move; 0 for move 0."""

    def calls_of(self, caller: Invocation | None, /) -> Sequence[Invocation]:
        """The calls that one call makes, in order; for None, the outermost ones."""
