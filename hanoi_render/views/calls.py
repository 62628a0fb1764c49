"""A run's trace, and how its calls are written."""

from collections.abc import Sequence

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Invocation, Trace
from hanoi_render.views.timing import Moment

CLASSIC_SOLVERS = ("recursive", "iterative", "binary")
_ROLES = ("source", "spare", "target")


def trace_of(run: Run, words: Words) -> Trace | None:
    """That of the program that made the moves, or of a classic solver's listing in this language."""
    if run.trace or run.solver not in CLASSIC_SOLVERS:
        return run.trace
    from hanoi_render.solvers.traces import solver_trace

    return solver_trace(run, words(f"board.code.{run.solver}").replace("\u00a0", " "))


def step_index(trace: Trace, run: Run, moment: Moment) -> int:
    """Going move by move, a run opens on its first step and closes on its last."""
    if moment.step is not None:
        return moment.step
    if moment.refused or (moment.number == run.count and moment.flight is None and not run.fault):
        return trace.last
    return trace.index_of_move(moment.number) or min(1, trace.last)


def written(call: Invocation, peg_names: Sequence[str]) -> str:
    values = (each.text if each.peg is None else peg_names[each.peg] for each in call.arguments)
    return f"{call.function}({', '.join(values)})"


def roles(call: Invocation, words: Words) -> dict[int, str]:
    """What each peg is to a call: the parameter's name, after its meaning if the code is in English."""
    meanings = {words(f"board.code.{role}"): words(f"board.panel.{role}") for role in _ROLES}
    return {
        peg: " ".join(dict.fromkeys((meanings.get(name, name), name)))
        for name, _, peg in call.arguments
        if peg is not None
    }
