"""The recursive listing, and the run that it makes."""

import re
from dataclasses import replace
from typing import NamedTuple, cast

from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.puzzle.trace import Listing, Recursion, Trace
from hanoi_render.solvers import recursive, solve
from hanoi_render.views.calls import with_code
from hanoi_render.views.panels import CodePanel

_RETURNED_MOVE = re.compile(r"^( +)return +(?=\w+\()(.*)$", re.MULTILINE)


class _NotRun(NamedTuple):
    """All that a panel needs of a trace to show its listing."""

    listing: Listing
    failure: None = None


def usual_trace(stage: Stage, run: Run) -> Trace:
    """By the built-in listing. Its `return` gets a line of its own, so that no value seems to be returned."""
    return recursive.trace(
        run, _RETURNED_MOVE.sub(r"\1\2\n\1return", stage.pen.words("board.code.recursive"))
    )


def recursive_run(stage: Stage, puzzle: Puzzle | None = None) -> tuple[Run, Trace, Recursion]:
    """By the course's own listing, if there is one. By default, of the stage's puzzle."""
    run = with_code(solve(puzzle or stage.puzzle, "recursive"), stage.production.code)
    trace = run.trace or usual_trace(stage, run)
    assert trace.recursion
    return replace(run, trace=trace), trace, trace.recursion


def centred_code(stage: Stage, room: Rect, puzzle: Puzzle | None = None) -> CodePanel:
    """The recursive listing, in the middle of a room."""
    return CodePanel.centred(stage.code_pen, room, recursive_run(stage, puzzle)[0], LARGE + 6)


def centred_listing(stage: Stage, room: Rect, listing: Listing, size: int = LARGE) -> CodePanel:
    """Any listing, whose lines can be lit."""
    run = replace(solve(stage.puzzle), trace=cast(Trace, _NotRun(listing)))
    return CodePanel.centred(stage.code_pen, room, run, size)


def base_line(trace: Trace) -> int | None:
    """Where the base case does its work: its move or, if it has none, its test."""
    assert trace.recursion
    return trace.step(trace.index_of_move(1)).line if trace.recursion.base else trace.recursion.base_lines[0]
