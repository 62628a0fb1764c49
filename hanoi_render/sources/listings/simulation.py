"""Follows one call through a function's body, and compares what it does with the recursive solver."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from hanoi_render.solvers.call import Call
from hanoi_render.sources.listings.direction import Direction, Helpers, direction_of
from hanoi_render.sources.listings.expressions import value_of
from hanoi_render.sources.listings.functions import ListedFunction, SelfCall
from hanoi_render.sources.listings.statements import Statement, every
from hanoi_render.sources.listings.tokens import CodeToken, split

_LEAVING = {"return", "raise", "throw"}
_UNKNOWN = -1


class Roles(NamedTuple):
    """The parameters, in the order of a `Call`. A function may do without `spare`, and work it out."""

    disks: str
    source: str
    spare: str | None
    target: str
    first_peg: int = 1
    """The number of the first peg, for `6 - source - target`."""


class Action(NamedTuple):
    kind: Literal["test", "line", "call", "move"]
    line: int
    holds: bool = False
    """The answer of a test."""
    call: Call | None = None
    pegs: Sequence[int] = ()
    """The pegs that the line names, in order."""
    direction: Direction = Direction()
    marked: bool = False


class Simulation:
    """`actions` is what one call does itself, in order."""

    def __init__(self, function: ListedFunction, roles: Roles, call: Call, helpers: Helpers) -> None:
        self._function, self._roles, self._call, self._helpers = function, roles, call, helpers
        self._pegs = {name: peg for name, peg in zip(roles[1:4], call[1:], strict=True) if name}
        self._numbers: dict[str, int | None] = {roles.disks: call.n}
        self.actions: list[Action] = []
        self.unread: list[int] = []
        """The lines of the tests whose answer could not be worked out."""
        self._run(function.body)
        self._find_moves()

    def _value(self, tokens: Sequence[CodeToken]) -> int | None:
        pegs = {name: peg + self._roles.first_peg for name, peg in self._pegs.items()}
        return value_of(tokens, self._numbers | pegs)

    def _named(self, tokens: Sequence[CodeToken]) -> list[int]:
        return [self._pegs[token.text] for token in tokens if token.text in self._pegs]

    def _peg(self, tokens: Sequence[CodeToken]) -> int:
        named, value = set(self._named(tokens)), self._value(tokens)
        if value is not None:
            peg = value - self._roles.first_peg
            return peg if named and 0 <= peg < 3 else _UNKNOWN
        if len(named) == 2 and self._roles.spare is None:  # A helper, such as other(source, target).
            return 3 - sum(named)
        return named.pop() if len(named) == 1 and len(tokens) == 2 else _UNKNOWN  # &peg or *peg

    def _run(self, statements: Sequence[Statement]) -> bool:
        """Follows the statements, and says whether they leave the function."""
        for statement in statements:
            if statement.is_test and (answer := self._value(statement.tokens)) is not None:
                self.actions.append(Action("test", statement.line, bool(answer)))
                if self._run(statement.body if answer else statement.otherwise):
                    return True
            elif statement.body or statement.is_test:
                if statement.is_test:
                    self.unread.append(statement.line)
                    self.actions.append(Action("line", statement.line))
                else:
                    self._perform(statement)
                    if self._finds_spare(statement):
                        continue
                if self._run(statement.body if self._matters(statement.body) else statement.otherwise):
                    return True
            else:
                self._perform(statement)
                if statement.tokens[0].text in _LEAVING:
                    return True
        return False

    def _finds_spare(self, loop: Statement) -> bool:
        """A loop that compares with both pegs, and moves nothing, sets its variables to the third."""
        inner = list(every([loop]))
        tests = [token for each in inner if each.is_test or each is loop for token in each.tokens]
        others = [each.tokens for each in inner[1:] if not each.is_test]
        if self._roles.spare or len({*self._named(tests)}) != 2 or any(map(self._named, others)):
            return False
        pairs = (pair for tokens in (loop.tokens, *others) for pair in pairwise(tokens))
        changed = {name.text for name, sign in pairs if sign.text in ("=", "+=", "++", "in")}
        self._pegs |= dict.fromkeys(changed, self._call.spare)
        return True

    def _matters(self, body: Sequence[Statement]) -> bool:
        """Under a test that cannot be worked out, work on the pegs is done, and a way out is not taken."""
        tokens = [token for statement in every(body) for token in statement.tokens]
        if any(self._function.calls_in(tokens)):
            return True
        moves = len(set(self._named(tokens))) > 1 or any(token.is_move for token in tokens)
        return moves and not any(token.text in _LEAVING for token in tokens)

    def _perform(self, statement: Statement) -> None:
        tokens = statement.tokens
        calls = list(self._function.calls_in(tokens))
        if not calls:
            is_no_move = self._assigns(tokens) or tokens[0].text == "assert"
            self.actions.append(self._line(() if is_no_move else tokens, statement.line))
            return
        # A move may stand between two calls in one expression: hanoi(…) + [(source, target)] + hanoi(…).
        starts = [0, *(call.span.stop for call in calls)]
        for start, call in zip(starts, [*calls, None], strict=True):
            between = tokens[start : call.span.start if call else None]
            if named := [token for token in between if token.text in self._pegs]:
                self.actions.append(self._line(between, named[0].line))
            if call:
                self.actions.append(Action("call", call.line, call=self._called(call)))

    def _line(self, tokens: Sequence[CodeToken], line: int) -> Action:
        marked = any(token.is_move for token in tokens)
        direction = Direction() if marked else direction_of(tokens, self._pegs, self._helpers)
        return Action("line", line, pegs=self._named(tokens), direction=direction, marked=marked)

    def _assigns(self, tokens: Sequence[CodeToken]) -> bool:
        """Notes what a variable is given, and says whether that is a peg."""
        if len(tokens) > 1 and tokens[0].text in self._numbers and tokens[1].text in ("--", "-="):
            before, less = self._value(tokens[:1]), self._value(tokens[2:]) if tokens[2:] else 1
            self._numbers[tokens[0].text] = None if before is None or less is None else before - less
        sides = split(tokens, "=")
        left = split(sides[0], ":")[0] if len(sides) == 2 and sides[0] else ()
        if not left or left[-1].kind != "word":
            return False
        name = left[-1].text
        if (peg := self._peg(sides[1])) != _UNKNOWN and '"' not in (token.text for token in sides[1]):
            self._pegs[name] = peg
            return True
        self._numbers[name] = self._value(sides[1])
        return False

    def _called(self, call: SelfCall) -> Call:
        count, source, spare, target = (call.arguments.get(name or "", ()) for name in self._roles[:4])
        n, ends = self._value(count), (self._peg(source), self._peg(target))
        third = self._peg(spare) if self._roles.spare else 3 - sum(ends)
        return Call(_UNKNOWN if n is None else n, ends[0], third, ends[1])

    def _find_moves(self) -> None:
        """At most one before, between and after the calls: a listing may both make a move and print it."""
        calls = [index for index, action in enumerate(self.actions) if action.call]
        if not calls and self._call.n == 2:  # Two disks may be moved by hand.
            lines = [at for at, each in enumerate(self.actions) if each.direction.target is not None]
            for at in lines[:: max(1, len(lines) // 3)]:  # Each may be both made and printed.
                self.actions[at] = self.actions[at]._replace(kind="move")
            return
        bounds = [-1, *calls, len(self.actions)]
        for place in range(len(calls) + 1):
            is_due = self._call.n > 0 and (place, len(calls)) in ((0, 0), (1, 2))
            if (index := self._move_among(range(bounds[place] + 1, bounds[place + 1]), is_due)) is not None:
                self.actions[index] = self.actions[index]._replace(kind="move")

    def _move_among(self, indices: range, is_due: bool) -> int | None:
        named = {index: set(self.actions[index].pegs) for index in indices}
        ends = {self._call.source, self._call.target}
        found = [index for index in indices if self.actions[index].marked]
        found += [index for index in indices if named[index] == ends]
        found += [index for index in indices if len(named[index]) == 2]
        if is_due:
            # One line takes the disk and another puts it down; or a helper is given all the pegs.
            single = [index for index in indices if len(named[index]) == 1 and named[index] < ends]
            found += [index for index in single if named[index] != named[single[0]]]
            found += [index for index in indices if self.actions[index].direction.target is not None]
            found += [index for index in reversed(indices) if len(named[index]) == 3]
        return found[0] if found else None

    def faults(self) -> Iterator[str]:
        """Where this call differs from the solver's. If no call does, the listing solves the puzzle."""
        n, source, spare, target = call = self._call
        name, count = self._function.head[0].written, self._roles.disks
        calls = [action for action in self.actions if action.call]
        moves = [action for action in self.actions if action.kind == "move"]
        if n == 0:
            if calls:
                yield f"no base case was found: with {count} = 0, line {calls[0].line} still calls {name}"
            elif moves:
                yield f"line {moves[0].line} makes a move with {count} = 0, when there is no disk"
            return
        if n == 2 and not calls and len(moves) == 3:
            ends = (source, spare), (source, target), (spare, target)
            for end in (0, 1):
                part = [each for each in self.actions if each.direction[end] is not None]
                for at, action in enumerate(part):
                    yield from self._misdirected(action, *ends[3 * at // len(part)])
            return
        expected = [Call(n - 1, source, target, spare), Call(n - 1, spare, source, target)]
        if len(calls) == 3 and n > 1:
            expected.insert(1, call._replace(n=1))
        if len(calls) != len(expected) and (calls or n > 1):
            times = "once" if len(calls) == 1 else f"{len(calls)} times"
            yield f"with {count} = {n} it calls itself {times}, and not twice"
            return
        for action, wanted in zip(calls, expected, strict=False):
            assert action.call
            if action.call != wanted:
                yield (
                    f"in {self._written(call)}, line {action.line} calls {self._written(action.call)}, "
                    f"where the puzzle needs {self._written(wanted)}"
                )
        order = [action.kind for action in self.actions if action.kind in ("call", "move")]
        if order not in (["move"], ["call", "move", "call"], ["call"] * 3):
            if moves:
                stray = moves[0] if order[0] == "move" else moves[-1]
                yield f"with {count} = {n}, the move in line {stray.line} is not between the two calls"
            elif calls:
                yield f"no move was found between the calls in lines {calls[0].line} and {calls[1].line}"
            else:
                yield f"no move was found for {count} = 1"
        for action in self.actions:  # A listing may both make a move and print it, and each must be right.
            yield from self._misdirected(action, source, target)

    def _misdirected(self, action: Action, source: int, target: int) -> Iterator[str]:
        start, end = action.direction
        if start is end is None and action.kind == "move" and not action.marked and len({*action.pegs}) == 2:
            start, end = sorted({*action.pegs}, key=lambda peg: (peg != source, peg == target))
        if start not in (source, None) or end not in (target, None):
            way = [f"{word} {'ABC'[peg]}" for word, peg in (("from", start), ("to", end)) if peg is not None]
            yield (
                f"in {self._written(self._call)}, line {action.line} moves {' '.join(way)}, "
                f"where the puzzle needs {'ABC'[source]} to {'ABC'[target]}"
            )

    def _written(self, call: Call) -> str:
        pegs = ("ABC"[peg] if 0 <= peg < 3 else "?" for peg in call[1:])
        values = [str(call.n) if call.n >= 0 else "?", *pegs]
        given = dict(zip(self._roles, values, strict=False))
        arguments = ", ".join(given.get(each, "…") for each in self._function.parameters)
        return f"{self._function.head[0].written}({arguments})"
