"""A run's trace, and how its calls are written."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Invocation, Listing, Trace
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.timing import Moment

CLASSIC_SOLVERS = ("recursive", "iterative", "binary")
_ROLES = ("source", "spare", "target")


def trace_of(run: Run, words: Words) -> Trace | None:
    """That of the program that made the moves, or of a classic solver's listing in this language."""
    if run.trace or run.solver not in CLASSIC_SOLVERS:
        return run.trace
    code = words(f"board.code.{run.solver}").replace("\u00a0", " ")
    if run.solver != "recursive":
        from hanoi_render.solvers.traces import LoopTrace

        return LoopTrace(run, code)
    from hanoi_render.sources.listings import RecursiveTrace, understood

    return RecursiveTrace(understood(Listing(code), "board.code.recursive"), run.puzzle)


def with_code(run: Run, code: str | Path | None) -> Run:
    """The recursive solver's run, as made by the listing that --code names."""
    if code is None:
        return run
    if run.solver != "recursive":
        cure = "use --solver recursive or " if run.solver and run.puzzle.is_classic else ""
        maker = f"the {run.solver} solver" if run.solver else "a program" if run.trace else "a move list"
        raise HanoiError(
            "--code shows the recursive solution for a whole tower on three pegs, "
            f"and these moves come from {maker}: {cure}leave out --code."
        )
    from hanoi_render.sources.listings import RecursiveTrace, read_code  # Pygments is slow to load.

    return replace(run, trace=RecursiveTrace(read_code(code), run.puzzle))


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
