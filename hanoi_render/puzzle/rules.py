"""Which moves are legal: the one check that solvers' tests, move lists and the game all share."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Rule(StrEnum):
    """Between which pegs a disk may travel."""

    CLASSIC = "classic"
    ADJACENT = "adjacent"
    CYCLIC = "cyclic"

    def allows(self, source: int, target: int, pegs: int) -> bool:
        if self is Rule.CLASSIC:
            return source != target
        if self is Rule.ADJACENT:
            return abs(source - target) == 1
        return target == (source + 1) % pegs


class Reason(StrEnum):
    """Why a move is refused. Each value is also the key of its sentence in the `fault` texts."""

    NO_SUCH_PEG = "no_such_peg"
    SAME_PEG = "same_peg"
    EMPTY_PEG = "empty_peg"
    WRONG_DISK = "wrong_disk"
    AGAINST_RULE = "against_rule"
    LARGER_ON_SMALLER = "larger_on_smaller"
    NOT_ONE_MOVE = "not_one_move"
    """In a list of states, one state does not follow from the last by any single move."""


class Fault(NamedTuple):
    """An illegal move. What does not apply, or is not known, is None."""

    reason: Reason
    source: int | None = None
    target: int | None = None
    disk: int | None = None
    """The disk that was to move."""
    other: int | None = None
    """The disk in its way: on top of the source if the wrong disk was named, else on top of the target."""
    line: int | None = None
    """Where the move stands in its file, from 1."""


def find_fault(
    pegs: Sequence[Sequence[int]], rule: Rule, source: int, target: int, disk: int | None = None
) -> Fault | None:
    """What is wrong with moving the top disk of `source` (said to be `disk`, if given) to `target`."""
    if not (0 <= source < len(pegs) and 0 <= target < len(pegs)):
        return Fault(Reason.NO_SUCH_PEG, source, target, disk)
    if source == target:
        return Fault(Reason.SAME_PEG, source, target, disk)
    if not pegs[source]:
        return Fault(Reason.EMPTY_PEG, source, target, disk)
    top = pegs[source][-1]
    if disk is not None and disk != top:
        return Fault(Reason.WRONG_DISK, source, target, disk, top)
    if not rule.allows(source, target, len(pegs)):
        return Fault(Reason.AGAINST_RULE, source, target, top)
    if pegs[target] and pegs[target][-1] < top:
        return Fault(Reason.LARGER_ON_SMALLER, source, target, top, pegs[target][-1])
    return None
