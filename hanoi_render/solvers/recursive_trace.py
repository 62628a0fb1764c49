"""What a recursive listing does, worked out for any step without going through the steps before it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from hanoi_render.puzzle import Puzzle
from hanoi_render.puzzle.trace import Argument, Invocation, Listing, Recursion, Step
from hanoi_render.solvers.call import Call


class CallAction(NamedTuple):
    """One thing that a call does itself."""

    kind: Literal["test", "line", "call", "move"]
    line: int
    holds: bool = False
    """The answer of a test."""
    call: Call | None = None


class Parameter(NamedTuple):
    name: str
    line: int
    role: int | None
    """Which field of a `Call` it is, if any."""


class RecursiveCode(NamedTuple):
    """A function that is known to solve the puzzle: the recursive solver's own, or a course's."""

    listing: Listing
    name: str
    line: int
    parameters: Sequence[Parameter]
    body_lines: range
    actions: Callable[[Call], Iterable[CallAction]]


class _Frame(NamedTuple):
    call: Call
    start: int
    """The index of its first step."""
    made: int
    """The moves before it."""
    line: int | None


class _Event(NamedTuple):
    action: CallAction
    step: int
    made: int
    """The moves so far, its own included."""
    inner: _Frame | None


class RecursiveTrace:
    """A call has a step to begin, one for each action, the steps of its own calls, and a step to return."""

    failure = None

    def __init__(self, code: RecursiveCode, puzzle: Puzzle) -> None:
        self._code, self.listing, self._labels = code, code.listing, puzzle.labels
        self._sizes: dict[Call, tuple[int, int]] = {}
        self._opened = lru_cache(1024)(self._open)
        self._root = _Frame(Call.of(puzzle), 1, 0, None)
        self.last, self._call_count = self._size(self._root.call)

    @cached_property
    def recursion(self) -> Recursion:
        code = self._code
        base = 0 if any(action.call for action in code.actions(Call(1, 0, 1, 2))) else 1
        stopping, usual = (list(code.actions(Call(n, 0, 1, 2))) for n in (base, 3))
        start = next(index for index, action in enumerate(stopping) if action not in usual)
        return Recursion(
            count_name=next(each.name for each in code.parameters if each.role == 0),
            parameter_lines={each.name: each.line for each in code.parameters},
            body_lines=code.body_lines,
            step_lines=[action.line for action in usual if action.kind in ("call", "move")],
            base=base,
            base_lines=list(dict.fromkeys(action.line for action in stopping[start:])),
            call_count=self._call_count,
        )

    def _size(self, call: Call) -> tuple[int, int]:
        """Its steps and its calls, counting itself."""
        if call not in self._sizes:
            actions = list(self._code.actions(call))
            inner = [self._size(action.call) for action in actions if action.call]
            steps, calls = sum(size[0] for size in inner), sum(size[1] for size in inner)
            self._sizes[call] = 2 + len(actions) + steps, 1 + calls
        return self._sizes[call]

    def _open(self, frame: _Frame) -> tuple[Invocation, list[_Event]]:
        call, index, made, events = frame.call, frame.start + 1, frame.made, []
        for action in self._code.actions(call):
            made += action.kind == "move"
            inner = _Frame(action.call, index + 1, made, action.line) if action.call else None
            events.append(_Event(action, index, made, inner))
            index += 1
            if action.call:
                index, made = index + self._size(action.call)[0], made + 2**action.call.n - 1
        # A call that moves two disks by hand is known by its middle move, which is the larger disk's.
        numbers = [event.made for event in events if event.action.kind == "move"]
        number = numbers[len(numbers) // 2] if numbers else None
        # hanoi(1, …) may stand in for the move of a larger disk, so the move's number tells the disk.
        move = call.move._replace(disk=(number & -number).bit_length()) if number else None
        name, steps = self._code.name, range(frame.start, index + 1)
        return Invocation(name, self._arguments(call), steps, frame.line, call.n, move, number), events

    def _arguments(self, call: Call) -> tuple[Argument, ...]:
        values = [(str(call.n), None), *((self._labels[peg], peg) for peg in call[1:])]
        return tuple(
            Argument(name, "…") if role is None else Argument(name, *values[role])
            for name, _, role in self._code.parameters
        )

    def _frames(self, index: int) -> Iterator[_Frame]:
        """Those that this step belongs to, outermost first."""
        inner = [self._root]
        while frame := next(
            (each for each in inner if 0 <= index - each.start < self._size(each.call)[0]), None
        ):
            yield frame
            inner = [event.inner for event in self._opened(frame)[1] if event.inner]

    def calls_of(self, caller: Invocation | None) -> Sequence[Invocation]:
        if caller is None:
            return [self._opened(self._root)[0]]
        *_, frame = self._frames(caller.steps.start)
        return [self._opened(event.inner)[0] for event in self._opened(frame)[1] if event.inner]

    def index_of_move(self, number: int) -> int:
        frame = self._root
        while number:
            events = self._opened(frame)[1]
            if own := [each.step for each in events if each.action.kind == "move" and each.made == number]:
                return own[0]
            frame = [event.inner for event in events if event.inner and event.made < number][-1]
        return 0

    def step(self, index: int) -> Step:
        frames = list(self._frames(index))
        if not frames:
            return Step("start", None, (), 0)
        frame, stack = frames[-1], tuple(self._opened(each)[0] for each in frames)
        if index == frame.start:
            return Step("call", self._code.line, stack, frame.made)
        if index == stack[-1].steps[-1]:
            return Step("return", frame.line, stack[:-1], frame.made + 2**frame.call.n - 1)
        action, _, made, _ = next(event for event in self._opened(frame)[1] if event.step == index)
        holds = action.holds if action.kind == "test" else None
        return Step("line" if action.kind == "call" else action.kind, action.line, stack, made, holds)
