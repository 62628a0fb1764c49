"""What was understood of a listing: the function that solves the puzzle, and the role of each parameter."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import permutations

from hanoi_render.puzzle import Puzzle
from hanoi_render.puzzle.trace import Listing, Trace
from hanoi_render.solvers.call import Call
from hanoi_render.solvers.recursive import steps
from hanoi_render.solvers.recursive_trace import CallAction, Parameter, RecursiveCode, RecursiveTrace
from hanoi_render.sources.listings.direction import Helpers
from hanoi_render.sources.listings.functions import ListedFunction, functions
from hanoi_render.sources.listings.simulation import Action, Roles, Simulation
from hanoi_render.sources.listings.statements import every
from hanoi_render.support.errors import HanoiError

_TRIED = Call(3, 0, 1, 2)
_MOST_PEG_PARAMETERS = 5
_MARKING = re.compile(r"(/\*|\(\*) *@hanoi\b.*?\*[/)]|((//|#|--) *)?@hanoi\b.*?(?=\*[/)]|$)", re.MULTILINE)
_MARKS = "If the listing is right, mark the line with a comment"


class Procedure:
    def __init__(
        self, listing: Listing, function: ListedFunction, roles: Roles, name: str, helpers: Helpers
    ) -> None:
        """`name` is what errors call the listing."""
        self.function, self.roles, self._name = function, roles, name
        self._simulations: dict[Call, Simulation] = {}
        self._listing, self._helpers = listing, helpers

    @cached_property
    def listing(self) -> Listing:
        """As it is shown: without the marks."""
        function, text = self.function, _MARKING.sub("", self._listing.text)
        statements = [function.head, *(each.tokens for each in every(function.body))]
        continued = {
            line for each in statements if each for line in range(each[0].line + 1, each[-1].line + 1)
        }
        continued -= {each.line for each in self.actions(_TRIED) if each.kind in ("call", "move")}
        continued -= {each.line for each in every(function.body)}
        return Listing(text, self._listing.language, function.lines, frozenset(continued))

    def simulation(self, call: Call) -> Simulation:
        if call not in self._simulations:
            self._simulations[call] = Simulation(self.function, self.roles, call, self._helpers)
        return self._simulations[call]

    def actions(self, call: Call) -> Sequence[Action]:
        return self.simulation(call).actions

    def faults(self, root: Call) -> Iterator[str]:
        """Simulates each different call that this one leads to. That is at most six for each disk."""
        calls = [root]
        for call in calls:
            yield from self.simulation(call).faults()
            inner = [each.call for each in self.actions(call) if each.call and 0 <= each.call.n < call.n]
            calls += [each for each in dict.fromkeys(inner) if each not in calls and {*each[1:]} == {0, 1, 2}]

    def check(self, root: Call) -> None:
        if fault := next(self.faults(root), None):
            unread = self.simulation(root).unread
            cure = (
                f"The test in line {unread[0]} was not understood: say what it means in a comment, "
                f"such as `@hanoi if {self.roles.disks} == 0`."
                if unread and "move" not in fault
                else f"{_MARKS}: `@hanoi move`, `@hanoi skip`, or `@hanoi` and what the line means."
            )
            raise HanoiError(f"{self._name}: {self.function.head[0].written} was read, but {fault}. {cure}")

    def trace(self, puzzle: Puzzle) -> Trace:
        self.check(Call.of(puzzle))
        function, roles = self.function, self.roles[:4]
        name, *rest = function.head
        parameters = [
            Parameter(each.written, each.line, roles.index(each.text) if each.text in roles else None)
            for each in rest
        ]
        body = range(function.body[0].line, function.lines.stop)

        def actions(call: Call) -> list[CallAction]:
            return [CallAction(*action[:4]) for action in self.actions(call)]

        code = RecursiveCode(self.listing, name.written, name.line, parameters, body, actions)
        return RecursiveTrace(code, puzzle)


@lru_cache(maxsize=8)
def understood(listing: Listing, name: str) -> Procedure:
    """The first function that solves the puzzle. Failing that, the error is about the nearest miss."""
    try:
        defined = list(functions(listing))
        found = [function for function in defined if function.calls]
    except RecursionError:
        raise HanoiError(f"{name} is nested too deeply to read: give only the recursive function.") from None
    if not found:
        raise HanoiError(
            f"{name}: no function that calls itself was found. --code takes the recursive solution, whose "
            f"head is like hanoi(n, source, spare, target). {_MARKS}: `@hanoi` and what the line means."
        )
    helpers = {each.name: each for each in reversed(defined) if each.is_definition and each not in found}
    readings = [Procedure(listing, each, roles, name, helpers) for each in found for roles in _roles(each)]
    if not readings:
        function = max(found, key=lambda each: len(each.parameters))
        missing = (
            f"no pegs that change places in the calls of {function.head[0].written}"
            if function.size in function.lowered
            else f"no number of disks that the calls of {function.head[0].written} lower by one"
        )
        raise HanoiError(
            f"{name}: {missing} could be found among its parameters (line {function.head[0].line}). "
            f"{_MARKS}: `@hanoi` and what the line means."
        )
    best = min(readings, key=_distance)
    best.check(_TRIED)
    best.check(_TRIED._replace(n=1))
    return best


def _distance(reading: Procedure) -> tuple[bool, bool, int, int]:
    """From a right solution. Of two readings with as many wrong lines, the one with right calls is nearer."""
    function, calls = reading.function, (_TRIED, _TRIED._replace(n=1))
    faults = (fault for call in calls for fault in reading.simulation(call).faults())
    own = {(re.findall(r"line \d+", fault) or [fault])[0] for fault in faults}
    inner = {action.call for action in reading.actions(_TRIED)}
    return any(reading.faults(_TRIED)), len(function.calls) < 2, len(own), -len(inner & {*steps(_TRIED)})


def _roles(function: ListedFunction) -> Iterator[Roles]:
    """Every way to cast the parameters. The simulation tells which is right."""
    names, calls = function.parameters, function.calls

    def changes(name: str) -> bool:
        return any(name not in [token.text for token in call.arguments.get(name, ())][-1:] for call in calls)

    for count in function.sizes[:_MOST_PEG_PARAMETERS]:
        others = sorted((name for name in names if name != count), key=lambda name: not changes(name))
        for source, spare, target in permutations(others[:_MOST_PEG_PARAMETERS], 3):
            yield Roles(count, source, spare, target)
        for source, target in permutations(others[:2], 2):
            yield from (Roles(count, source, None, target, first) for first in (1, 0))
