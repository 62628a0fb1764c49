"""Which code a run is shown with, and how its calls are written."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Invocation, Trace
from hanoi_render.solvers.registry import Shows, shows, solvers_showing
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.timing import Moment

_ROLES = ("source", "spare", "target")


def with_code(run: Run, code: str | Path | None) -> Run:
    """The recursive solver's run, as made by the listing that --code names."""
    if code is None:
        return run
    if Shows.COURSE_CODE not in shows(run):
        other = f"use --solver {solvers_showing(Shows.COURSE_CODE)} or "
        cure = other if run.solver and run.puzzle.is_classic else ""
        maker = f"the {run.solver} solver" if run.solver else "a program" if run.trace else "a move list"
        raise HanoiError(
            "--code shows the recursive solution for a whole tower on three pegs, "
            f"and these moves come from {maker}: {cure}leave out --code."
        )
    from hanoi_render.sources.listings import read_code  # Pygments is slow to load.

    return replace(run, trace=read_code(code).trace(run.puzzle))


def with_code_if_it_fits(run: Run, code: str | Path | None) -> Run:
    """Where one --code serves many runs, the other solvers keep their own listings."""
    return with_code(run, code if Shows.COURSE_CODE in shows(run) else None)


def step_index(trace: Trace, run: Run, moment: Moment) -> int:
    """Going move by move, a run opens on its first step and closes on its last."""
    if moment.step is not None:
        return moment.step
    if moment.refused or (moment.number == run.count and moment.flight is None and not run.fault):
        return trace.last
    return trace.index_of_move(moment.number) or min(1, trace.last)


def call_key(call: Invocation) -> str:
    """The same on the stack and in the tree, so that a card can fly from one to the other."""
    return f"call {call.steps.start}"


def written(call: Invocation, peg_names: Sequence[str]) -> str:
    values = (each.text if each.peg is None else peg_names[each.peg] for each in call.arguments)
    return f"{call.function}({', '.join(values)})"


def roles(call: Invocation, words: Words) -> dict[int, str]:
    """What each peg is to a call: the parameter's name, after its meaning if the code is in English."""
    meanings = {words(f"board.code.{role}"): words(f"board.panel.{role}") for role in _ROLES}
    tags = {name: f"{word} {name}" for name, word in meanings.items() if word.casefold() != name.casefold()}
    return {peg: tags.get(name, name) for name, _, peg in call.arguments if peg is not None}
