"""The recursive listing, and the run that it makes."""

from dataclasses import replace

from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.puzzle.trace import Recursion, Trace
from hanoi_render.solvers import solve
from hanoi_render.solvers.registry import trace_of
from hanoi_render.views.calls import with_code
from hanoi_render.views.panels import CodePanel


def recursive_run(stage: Stage, puzzle: Puzzle | None = None) -> tuple[Run, Trace, Recursion]:
    """By the course's own listing, if there is one. By default, of the stage's puzzle."""
    run = with_code(solve(puzzle or stage.puzzle, "recursive"), stage.production.code)
    trace = trace_of(run, stage.pen.words)
    assert trace and trace.recursion
    return replace(run, trace=trace), trace, trace.recursion


def recursion_of(stage: Stage) -> Recursion:
    return recursive_run(stage)[2]


def centred_code(stage: Stage, room: Rect, puzzle: Puzzle | None = None) -> CodePanel:
    """The recursive listing, in the middle of a room."""
    return CodePanel.centred(stage.pen, room, recursive_run(stage, puzzle)[0], LARGE + 6)
