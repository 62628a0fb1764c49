"""Which solver can do which puzzle, and what is known about the result."""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Course, Puzzle, Rule, Run, State
from hanoi_render.puzzle.trace import Trace
from hanoi_render.solvers import (
    adjacent,
    binary,
    cyclic,
    frame_stewart,
    iterative,
    recursive,
    search,
    shortest,
)
from hanoi_render.solvers.transfer import Journey
from hanoi_render.support.errors import HanoiError, unknown


class Shows(Flag):
    """What a run can be shown with, besides its moves."""

    NOTHING = 0
    CODE = auto()
    CALLS = auto()
    COUNTER = auto()
    """The binary counter that names each move's disk."""
    COURSE_CODE = auto()
    """A course's listing, from --code, in place of the solver's own."""


class Solver(NamedTuple):
    course: Callable[[Puzzle], Course]
    fits: Callable[[Puzzle], bool]
    scope: str
    trace: Callable[[Run, str], Trace] | None = None
    """What its listing does. That is the line `board.code.<name>` of each language."""
    shows: Shows = Shows.NOTHING
    method_from: int | None = None
    """The fewest disks for which a worksheet tells its method, in the line `worksheet.method.<name>`."""
    proves: Callable[[Puzzle], bool] = lambda _: True
    """Whether its result is known to be a shortest one."""


def _three_pegs(rule: Rule) -> Callable[[Puzzle], bool]:
    return lambda puzzle: puzzle.pegs == 3 and puzzle.rule is rule


def _classic(puzzle: Puzzle) -> bool:
    return puzzle.is_classic


def _many_pegs(puzzle: Puzzle) -> bool:
    return puzzle.pegs > 3 and puzzle.rule is Rule.CLASSIC and puzzle.ends is not None


def _searchable(puzzle: Puzzle) -> bool:
    return puzzle.pegs > 3 and Journey.of(puzzle).disk <= search.most_disks(puzzle.pegs)


def _stewart_proved(puzzle: Puzzle) -> bool:
    # With a peg for each disk Frame–Stewart takes 2n − 1 moves, and all but the largest must move twice.
    return puzzle.pegs == 4 or puzzle.n < puzzle.pegs


_TOWER = "a whole tower on 3 pegs under the classic rule"
_WIDE_TOWER = "a whole tower on 4 to 10 pegs under the classic rule"
_CLASSIC = Shows.CODE | Shows.COUNTER
_RECURSIVE = _CLASSIC | Shows.CALLS | Shows.COURSE_CODE

SOLVERS = {
    "recursive": Solver(recursive.course, _classic, _TOWER, recursive.trace, _RECURSIVE, method_from=2),
    "iterative": Solver(iterative.course, _classic, _TOWER, iterative.trace, _CLASSIC, method_from=1),
    "binary": Solver(binary.course, _classic, _TOWER, binary.trace, _CLASSIC, method_from=1),
    "shortest": Solver(shortest.course, _three_pegs(Rule.CLASSIC), "what it can prove shortest"),
    "frame-stewart": Solver(
        frame_stewart.course, _many_pegs, _WIDE_TOWER, method_from=2, proves=_stewart_proved
    ),
    "adjacent": Solver(adjacent.course, _three_pegs(Rule.ADJACENT), "3 pegs under --rule adjacent"),
    "cyclic": Solver(cyclic.course, _three_pegs(Rule.CYCLIC), "3 pegs under --rule cyclic"),
    "search": Solver(search.course, _searchable, f"4 to 10 pegs with up to {search.MAX_STATES:,} states"),
}
"""In the order that `auto` tries them."""


def solvers_for(puzzle: Puzzle) -> list[str]:
    """The solvers that can do this puzzle, best first. It is an error if none can."""
    if names := [name for name, solver in SOLVERS.items() if solver.fits(puzzle)]:
        return names
    pegs, disks = puzzle.pegs, Journey.of(puzzle).disk
    raise HanoiError(
        f"Only a search can solve this puzzle, and its {pegs}^{disks} states pass the limit of "
        f"{search.MAX_STATES:,}: use at most {search.most_disks(pegs)} disks on {pegs} pegs, "
        "or 3 pegs, or a whole tower under the classic rule."
    )


def solve(puzzle: Puzzle, solver: str = "auto") -> Run:
    """The puzzle's solution, lazy. `auto` picks a solver; `shortest` picks one whose result is proved."""
    if solver != "auto" and solver not in SOLVERS:
        raise unknown("solver", solver, ["auto", *SOLVERS])
    names = solvers_for(puzzle)
    if solver in names:
        name = solver
    elif solver == "auto" or puzzle.start == puzzle.goal:
        name = names[0]
    elif solver == "shortest" and (proved := [name for name in names if SOLVERS[name].proves(puzzle)]):
        name = proved[0]
    else:
        caveat = "" if SOLVERS[names[0]].proves(puzzle) or _searchable(puzzle) else " for the best known run"
        raise HanoiError(
            f"The {solver} solver does only {SOLVERS[solver].scope}: use --solver {names[0]}{caveat}."
        )
    return Run(puzzle, SOLVERS[name].course(puzzle), name)


def shows(run: Run) -> Shows:
    """What its solver offers, or else what the trace of somebody's program does."""
    if run.solver:
        return SOLVERS[run.solver].shows
    return Shows.CODE | Shows.CALLS if run.trace else Shows.NOTHING


def solvers_showing(wanted: Shows) -> str:
    """Their names, for an error's cure."""
    return " or ".join(name for name, solver in SOLVERS.items() if wanted in solver.shows)


def trace_of(run: Run, words: Words) -> Trace | None:
    """That of the code that made the moves, or else of the solver's listing in this language."""
    if run.trace or not run.solver or not (trace := SOLVERS[run.solver].trace):
        return run.trace
    return trace(run, words(f"board.code.{run.solver}").replace("\u00a0", " "))


def has_method(run: Run) -> bool:
    """Whether its solver has a method that a student could follow by hand on this puzzle."""
    least = SOLVERS[run.solver].method_from if run.solver else None
    return least is not None and run.puzzle.n >= least


def is_optimal(run: Run) -> bool:
    """Whether the run is proved to be a shortest solution, and is not merely the best known."""
    if run.solver and run.taken_over is None:
        # Within its limit the search finds nothing shorter than Frame–Stewart: a test runs every such tower.
        return SOLVERS[run.solver].proves(run.puzzle) or _searchable(run.puzzle)
    try:
        return run.fault is None and run.solved and run.count == solve(run.puzzle, "shortest").count
    except HanoiError:
        return False


def distance_to_goal(puzzle: Puzzle) -> Callable[[State], int] | None:
    """The exact fewest moves from any state to the goal, or None if there are too many states to know."""
    goal = puzzle.goal.places
    if puzzle.pegs > 3:
        if puzzle.n > search.most_disks(puzzle.pegs):
            return None
        return lambda state: search.distances(goal, puzzle.pegs, puzzle.rule)(state)
    if puzzle.rule is Rule.CLASSIC:
        return lambda state: shortest.distance(Journey(state.places, goal))
    return lambda state: solve(puzzle.starting_from(state)).count
