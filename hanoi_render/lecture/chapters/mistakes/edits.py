"""A listing with a mistake put into it, and the calls that it would then make."""

import re

from hanoi_render.puzzle import Puzzle
from hanoi_render.puzzle.trace import Invocation, Listing, Trace
from hanoi_render.solvers.call import Call


def with_arguments_swapped(trace: Trace, puzzle: Puzzle) -> Listing | None:
    """The first call's spare and target change places. None unless it names each of them just once."""
    assert trace.recursion
    (root,), call, listing = trace.calls_of(None), Call.of(puzzle), trace.listing
    names = [each.name for each in root.arguments if each.peg in (call.spare, call.target)]
    first = last = trace.recursion.step_lines[0]
    while last + 1 in listing.continued:
        last += 1
    lines = listing.text.split("\n")
    statement, either = (
        "\n".join(lines[first - 1 : last]),
        re.compile(rf"\b({'|'.join(map(re.escape, names))})\b"),
    )
    if len(names) != 2 or sorted(either.findall(statement)) != sorted(names):
        return None
    lines[first - 1 : last] = [either.sub(lambda name: names[name[0] == names[0]], statement)]
    return listing._replace(text="\n".join(lines))


def with_disks(call: Invocation, count_name: str, disks: int) -> Invocation:
    """The same call for another number of disks, which may be below zero."""
    arguments = (
        each._replace(text=str(disks)) if each.name == count_name else each for each in call.arguments
    )
    return call._replace(arguments=tuple(arguments), disks=disks)
