"""What a listing does, worked out for any step without going through the steps before it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi_render.puzzle import Puzzle
from hanoi_render.puzzle.trace import Argument, Invocation, Step
from hanoi_render.solvers.recursive import Call
from hanoi_render.sources.listings.procedure import Procedure
from hanoi_render.sources.listings.simulation import Action


class _Frame(NamedTuple):
    call: Call
    start: int
    """The index of its first step."""
    made: int
    """The moves before it."""
    line: int | None


class _Event(NamedTuple):
    action: Action
    step: int
    made: int
    """The moves so far, its own included."""
    inner: _Frame | None


class RecursiveTrace:
    """A call has a step to begin, one for each action, the steps of its own calls, and a step to return."""

    def __init__(self, procedure: Procedure, puzzle: Puzzle) -> None:
        root = Call.of(puzzle)
        procedure.check(root)
        self.procedure, self.listing, self._labels = procedure, procedure.listing, puzzle.labels
        self._sizes: dict[Call, tuple[int, int]] = {}
        self._opened = lru_cache(1024)(self._open)
        self._root = _Frame(root, 1, 0, None)
        self.last, self.call_count = self._size(root)

    def _size(self, call: Call) -> tuple[int, int]:
        """Its steps and its calls, counting itself."""
        if call not in self._sizes:
            actions = self.procedure.actions(call)
            inner = [self._size(action.call) for action in actions if action.call]
            steps, calls = sum(size[0] for size in inner), sum(size[1] for size in inner)
            self._sizes[call] = 2 + len(actions) + steps, 1 + calls
        return self._sizes[call]

    def _open(self, frame: _Frame) -> tuple[Invocation, list[_Event]]:
        call, index, made, events = frame.call, frame.start + 1, frame.made, []
        for action in self.procedure.actions(call):
            made += action.kind == "move"
            inner = _Frame(action.call, index + 1, made, action.line) if action.call else None
            events.append(_Event(action, index, made, inner))
            index += 1
            if action.call:
                index, made = index + self._size(action.call)[0], made + 2**action.call.n - 1
        number = next((event.made for event in events if event.action.kind == "move"), None)
        # hanoi(1, …) may stand in for the move of a larger disk, so the move's number tells the disk.
        move = call.move._replace(disk=(number & -number).bit_length()) if number else None
        name, steps = self.procedure.function.head[0].written, range(frame.start, index + 1)
        return Invocation(name, self._arguments(call), steps, frame.line, call.n, move, number), events

    def _arguments(self, call: Call) -> tuple[Argument, ...]:
        count, *pegs = self.procedure.roles[:4]
        values: dict[str | None, tuple[str, int | None]] = {count: (str(call.n), None)}
        values |= {name: (self._labels[peg], peg) for name, peg in zip(pegs, call[1:], strict=True)}
        parameters = self.procedure.function.head[1:]
        return tuple(Argument(each.written, *values.get(each.text, ("…", None))) for each in parameters)

    def _frames(self, index: int) -> Iterator[_Frame]:
        """Those that this step belongs to, outermost first."""
        inner = [self._root]
        while frame := next(
            (each for each in inner if 0 <= index - each.start < self._size(each.call)[0]), None
        ):
            yield frame
            inner = [event.inner for event in self._opened(frame)[1] if event.inner]

    def _event(self, frame: _Frame, index: int) -> _Event:
        return next(event for event in self._opened(frame)[1] if event.step == index)

    def calls_of(self, caller: Invocation | None) -> Sequence[Invocation]:
        if caller is None:
            return [self._opened(self._root)[0]]
        *_, frame = self._frames(caller.steps.start)
        return [self._opened(event.inner)[0] for event in self._opened(frame)[1] if event.inner]

    def index_of_move(self, number: int) -> int:
        frame = self._root
        while number:
            call, events = self._opened(frame)
            if call.move_number == number:
                return next(event.step for event in events if event.action.kind == "move")
            frame = [event.inner for event in events if event.inner and event.made < number][-1]
        return 0

    def step(self, index: int) -> Step:
        frames = list(self._frames(index))
        if not frames:
            return Step("start", None, (), 0)
        frame, stack = frames[-1], tuple(self._opened(each)[0] for each in frames)
        if index == frame.start:
            return Step("call", self.procedure.function.head[0].line, stack, frame.made)
        if index == stack[-1].steps[-1]:
            return Step("return", frame.line, stack[:-1], frame.made + 2**frame.call.n - 1)
        action, _, made, _ = self._event(frame, index)
        return Step("line" if action.kind == "call" else action.kind, action.line, stack, made)

    def holds(self, index: int) -> bool:
        """The answer of the test at this step."""
        *_, frame = self._frames(index)
        return self._event(frame, index).action.holds
