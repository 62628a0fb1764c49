"""A recording as a `Trace`: the program's own lines, calls and arguments, with its moves among them."""

import ast
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations
from typing import Any, NamedTuple

from hanoi_render.puzzle.trace import Argument, Invocation, Listing, Step
from hanoi_render.sources.programs.moves import Moves
from hanoi_render.sources.programs.outline import Outline, callee
from hanoi_render.sources.programs.recorder import Recording

_SHOWN_TOO_DEEP = 4
"""Of a recursion without end: how many calls to show beyond the deepest that a right program makes."""
_SHOWN_STEPS = 30
"""Of a loop without end: how many steps to show after its last move."""


@dataclass(eq=False)
class RecordedCall:
    function: str
    first_line: int
    waiting_line: int | None
    values: dict[str, tuple[str, str]]
    """Each argument's text and identity."""
    caller: "RecordedCall | None"
    start: int
    end: int
    """The indices of its events."""
    lines: list[tuple[int, int]] = field(default_factory=list)
    """Its own, each after its event's index."""
    calls: list["RecordedCall"] = field(default_factory=list)


class _Step(NamedTuple):
    kind: Any
    line: int | None
    call: RecordedCall | None
    moves: int


class RecordedTrace:
    """Built when it is first asked for: marking a right program needs none."""

    def __init__(self, outline: Outline, recording: Recording, moves: Moves) -> None:
        self._outline, self._recording, self._moves = outline, recording, moves
        self.listing = Listing(outline.text.rstrip("\n"))
        self.failure = recording.failure.reason if recording.failure and not moves.run.fault else None
        self.recursion = None

    @property
    def last(self) -> int:
        return len(self._steps) - 1

    def step(self, index: int, /) -> Step:
        kind, line, call, moves = self._steps[index]
        return Step(kind, line, tuple(self._invocations[each] for each in _stack(call)), moves)

    def index_of_move(self, number: int, /) -> int:
        return bisect_left(self._steps, number, key=lambda step: step.moves)

    def calls_of(self, caller: Invocation | None, /) -> Sequence[Invocation]:
        return self._callees.get(caller.steps.start if caller else None, [])

    @cached_property
    def _callees(self) -> dict[int | None, list[Invocation]]:
        callees: dict[int | None, list[Invocation]] = defaultdict(list)
        for call, invocation in self._invocations.items():
            callees[self._invocations[call.caller].steps.start if call.caller else None].append(invocation)
        return callees

    @cached_property
    def _calls(self) -> list[RecordedCall]:
        events = self._recording.events
        calls: list[RecordedCall] = []
        stack: list[RecordedCall] = []
        for index, event in enumerate(events):
            if isinstance(event, list):
                name, line, waiting, arguments = event
                values = {
                    name: (text, identity)
                    for name, text, identity in arguments
                    if name not in ("self", "cls")
                }
                calls.append(
                    RecordedCall(
                        name, line, waiting or None, values, stack[-1] if stack else None, index, len(events)
                    )
                )
                for caller in stack[-1:]:
                    caller.calls.append(calls[-1])
                stack.append(calls[-1])
            elif event >= 0:
                for call in stack[-1:]:
                    call.lines.append((index, event))
            else:  # A generator that was not run to its end is closed with its caller.
                while stack and stack[-1].start >= -1 - event:
                    stack.pop().end = index
        return calls

    @cached_property
    def _move_times(self) -> list[tuple[int, int | None]]:
        """For each move, the illegal one too: its time, and its line if the time does not tell that."""
        run, reading, end = self._moves.run, self._moves.reading, len(self._recording.events)
        count = run.count + bool(run.fault)
        times = list(self._moves.times[:count])
        if reading:
            ends = self._recording.line_times
            lines = (reading.quote(move).line for move in range(1, count + 1))
            times = [ends[line - 1] if line <= len(ends) else end for line in lines]
        solving = [call for call in self._calls if call.function in self._outline.sizes]
        if len(set(times)) < count or (times and solving and times[0] > solving[0].end):
            # The moves were gathered first and shown later.
            gathered = sorted(_gathering(self._outline, solving))
            if len(gathered) == count or (len(gathered) > count and run.fault):
                return [*gathered[:count]]
        return [(min(time, end), None) for time in times + [end] * (count - len(times))]

    @cached_property
    def _shown(self) -> set[RecordedCall]:
        """The recursion and the calls that lead to it; failing that, those that lead to moves. A debugger's
        "step over" hides the rest."""
        calls, times = self._calls, [time for time, _ in self._move_times]
        wanted = [call for call in calls if call.function in self._outline.sizes] or [
            call for call in calls if bisect_left(times, call.start + 1) < bisect_left(times, call.end + 1)
        ]
        shown: set[RecordedCall] = set()
        call: RecordedCall | None
        for call in wanted:
            while call and call not in shown:
                shown.add(call)
                call = call.caller
        return shown

    @cached_property
    def _steps(self) -> list[_Step]:
        run, failure = self._moves.run, self._recording.failure
        nodes = list(ast.walk(self._outline.tree))
        tests = {node.lineno for node in nodes if isinstance(node, ast.If | ast.While)}
        quiet = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
        skipped = {node.lineno for node in nodes if isinstance(node, quiet)}
        steps = [_Step("start", None, None, 0)]
        times = iter(self._move_times)
        due, moves, depth = next(times, None), 0, 0
        for time, kind, line, call in self._happenings():
            while due and due[0] <= time:
                at, making = steps[-1].call, due[1] or steps[-1].line
                if steps[-1].kind == "line" and steps[-1].line == making:
                    steps.pop()
                if moves == run.count:
                    return [*steps, _Step("line", making, at, moves)]
                due, moves = next(times, None), moves + 1
                steps.append(_Step("move", making, at, moves))
            depth += {"call": 1, "return": -1}.get(kind, 0)
            if failure and failure.kind == "recursion" and not due and depth > run.puzzle.n + _SHOWN_TOO_DEEP:
                return [*steps, _Step("line", call.waiting_line if call else None, steps[-1].call, moves)]
            if kind in ("call", "return") or (
                line not in skipped and kind == "line" and line != steps[-1].line
            ):
                steps.append(_Step("test" if kind == "line" and line in tests else kind, line, call, moves))
        if not failure:
            return [*steps, _Step("end", None, None, moves)]
        if failure.verdict == "endless":
            del steps[bisect_left(steps, moves, key=lambda step: step.moves) + _SHOWN_STEPS :]
        if steps[-1].kind in ("line", "test") and steps[-1].line == failure.line:
            return [*steps[:-1], steps[-1]._replace(kind="line")]
        return [*steps, _Step("line", failure.line or steps[-1].line, steps[-1].call, moves)]

    def _happenings(self) -> Iterator[tuple[int, str, int | None, RecordedCall | None]]:
        """The events of the shown calls, each with its time, its line and the call then at work."""
        starting = {call.start: call for call in self._calls}
        events = self._recording.events
        call = None
        for time, event in enumerate(events):
            if time in starting:
                call = starting[time]
                if call in self._shown:
                    yield time, "call", call.first_line, call
            elif event > 0 and (call is None or call in self._shown):
                yield time, "line", event, call
            while call and call.end == time:
                if call in self._shown:
                    yield time, "return", call.waiting_line, call.caller
                call = call.caller
        yield len(events), "end", None, None

    @cached_property
    def _invocations(self) -> dict[RecordedCall, Invocation]:
        steps, run = self._steps, self._moves.run
        starts, stops, numbers = {}, {}, dict[RecordedCall, int]()
        for index, step in enumerate(steps):
            if step.kind == "call" and step.call:
                starts[step.call] = index
            elif step.kind == "return":
                stops[steps[index - 1].call] = index + 1
            elif step.kind == "move" and step.call:
                numbers.setdefault(step.call, step.moves)
        pegs = self._pegs(numbers)
        invocations = {}
        for call, start in starts.items():
            size = self._outline.sizes.get(call.function)
            arguments = tuple(
                Argument(name, text, None if name == size else pegs.get(identity))
                for name, (text, identity) in call.values.items()
            )
            disks = call.values.get(size or "", ("",))[0]
            number = numbers.get(call)
            invocations[call] = Invocation(
                call.function,
                arguments,
                range(start, stops.get(call, len(steps))),
                call.waiting_line,
                int(disks) if disks.isdecimal() else None,
                run.move(number) if number else None,
                number,
            )
        return invocations

    def _pegs(self, numbers: dict[RecordedCall, int]) -> dict[str, int]:
        """The peg that each value stands for: by name, or by the two parameters that match the moves."""
        sizes, run = self._outline.sizes, self._moves.run
        values = {
            value
            for call in self._shown
            for name, value in call.values.items()
            if name != sizes.get(call.function)
        }
        named = {value[1]: peg for value in values if (peg := self._moves.peg(*value)) is not None}
        are_numbers = all(text.isdecimal() for text, _ in values)
        if len(named) < len(values) and are_numbers:  # It may print `peg + 1`.
            order = sorted(values) if len(values) == run.puzzle.pegs else []
            named = {identity: peg for peg, (_, identity) in enumerate(order)}
        moving = [(call, run.move(number)) for call, number in list(numbers.items())[:64]]
        moving = [(call, move) for call, move in moving if call.function == moving[0][0].function]
        if len(named) >= min(run.puzzle.pegs, len(values)) or not moving:
            return named
        names = [name for name in moving[0][0].values if name != sizes.get(moving[0][0].function)]
        for source, target in permutations(names, 2):
            pairs = {(call.values[source][1], move.source) for call, move in moving}
            pairs |= {(call.values[target][1], move.target) for call, move in moving}
            if len(pairs) == len(dict(pairs)) == len({peg for _, peg in pairs}) == run.puzzle.pegs:
                return dict(pairs)
        return named


def _stack(call: RecordedCall | None) -> list[RecordedCall]:
    return [*_stack(call.caller), call] if call else []


def _gathering(outline: Outline, calls: Sequence[RecordedCall]) -> Iterator[tuple[int, int]]:
    """The time and line of each run of an expression that pairs two pegs, as `(source, target)` does."""
    statements = {each.name: list(_pairings(each.node, each.parameters, outline)) for each in outline.solvers}
    for call in calls:
        for node, statement in statements[call.function]:
            lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
            reached = [time for time, line in call.lines if line in lines]
            if not reached:
                continue
            earlier = sum(
                callee(each) in outline.sizes and outline.span(each) < outline.span(node)
                for each in ast.walk(statement)
                if isinstance(each, ast.Call)
            )
            ends = [each.end for each in call.calls if each.start > reached[0]][:earlier]
            yield max([reached[0], *ends]) + 1, node.lineno


def _pairings(
    function: ast.AST, parameters: list[str], outline: Outline
) -> Iterator[tuple[ast.expr, ast.stmt]]:
    for statement in ast.walk(function):
        if not isinstance(statement, ast.Expr | ast.Return | ast.Assign | ast.AugAssign):
            continue
        nodes = list(ast.iter_child_nodes(statement))
        for node in nodes:
            inside = list(ast.walk(node))
            if callee(node) in outline.sizes or not isinstance(node, ast.expr):
                continue
            if any(callee(each) in outline.sizes for each in inside):
                nodes += ast.iter_child_nodes(node)
                continue
            used = {each.id for each in inside if isinstance(each, ast.Name)}.intersection(parameters)
            if len(used) > 1 and not any(isinstance(each, ast.Sub | ast.Compare) for each in inside):
                yield node, statement
                break
