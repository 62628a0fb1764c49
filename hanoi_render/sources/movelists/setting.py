"""Works out the puzzle that a list of moves was meant for, as far as the user has not said."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter
from string import ascii_uppercase
from typing import NamedTuple

from hanoi_render.puzzle import MAX_DISKS, MAX_PEGS, Puzzle, Rule, Run, State
from hanoi_render.solvers import distance_to_goal
from hanoi_render.sources.movelists.given import Given
from hanoi_render.sources.movelists.lists import play

Step = tuple[int | None, int, int]
"""A move that may be illegal: the disk if it is named, the source and the target."""


class Hints(NamedTuple):
    """What a file says about its puzzle, besides the moves."""

    labels: Sequence[str] = ()
    n: int | None = None
    least: int | None = None
    """A number of disks that may be only part of the tower."""
    start: State | None = None
    goal: State | None = None
    source: int | None = None
    target: int | None = None


def puzzle_for(steps: Sequence[Step], given: Given, hints: Hints) -> Puzzle:
    fits = hints.start and given.source is None and given.n in (None, hints.start.n)
    start = given.start or (hints.start if fits else None)
    pegs = given.pegs or (len(start.pegs) if start else _pegs(steps, given, hints))
    labels = given.labels or labels_for(pegs, hints.labels)
    # A class is marked with --from A, whichever peg a student calls A: it may be the Auxiliary one.
    asked = 0 if given.source in ("A", "a") and not given.labels else given.source
    source = (hints.source or 0) if asked is None else Puzzle(labels=labels).peg(asked)
    n = given.n or (start and start.n) or hints.n or max(_disks(steps, source, pegs), hints.least or 0)
    free = given.goal is None and given.target is None
    fits = hints.goal and free and (hints.goal.n, len(hints.goal.pegs)) == (n, pegs)
    goal = given.goal or (hints.goal if fits else None)
    target = hints.target if free and hints.target != source else given.target
    if given.any_target and free:
        goal, target = None, 0 if (start.tower_peg if start else source) == pegs - 1 else pegs - 1
    return Puzzle(
        n,
        pegs=pegs,
        rule=given.rule or Rule.CLASSIC,
        source=None if start else source,
        target=None if goal else target,
        start=start,
        goal=goal,
        labels=labels,
    )


def to_nearest_tower(run: Run) -> Run:
    """For `--to any`: the run with the tower that it built as its goal, or the one that it came nearest."""
    puzzle, last = run.puzzle, run.state(run.count)
    pegs = [peg for peg in reversed(range(puzzle.pegs)) if peg != puzzle.start.tower_peg]
    goals = (State.tower(puzzle.n, peg, puzzle.pegs) for peg in pegs)
    puzzles = [Puzzle(start=puzzle.start, goal=to, rule=puzzle.rule, labels=puzzle.labels) for to in goals]

    def distance(each: Puzzle) -> int:
        if last.tower_peg in pegs or not (measure := distance_to_goal(each)):
            return each.goal.places[-1] != last.places[-1]
        return measure(last)

    return replace(run, puzzle=min(puzzles, key=distance))


def labels_for(pegs: int, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(names[:pegs] if len(names) >= pegs else ascii_uppercase[:pegs])


def _pegs(steps: Sequence[Step], given: Given, hints: Hints) -> int:
    uses = Counter(map(itemgetter(1), steps)) + Counter(map(itemgetter(2), steps))
    known = [label.lower() for label in hints.labels]
    asked = [known.index(name) for peg in (given.source, given.target) if (name := str(peg).lower()) in known]
    # A peg that is named once, after the others have all been used again and again, is a slip.
    real = [peg for peg, count in uses.items() if count > 1 or len(steps) <= peg]
    return 1 + max(peg for peg in (2, *real, *asked, hints.source or 0, hints.target or 0) if peg < MAX_PEGS)


def _disks(steps: Sequence[Step], source: int, pegs: int) -> int:
    named = [disk for disk, _, _ in set(steps) if disk is not None and disk <= MAX_DISKS]
    trial = play(((None, None, one, two, None) for _, one, two in steps), source)
    # A program that goes wrong mostly still prints about as many moves as a right one.
    usual = len(steps).bit_length()
    if named:
        return max(*named, min(trial.drawn, usual), 1)
    return min(max(trial.drawn, usual if pegs == 3 and len(steps) > trial.legal + 1 else 1), MAX_DISKS)
