"""The recursive listing, and the run that it makes."""

from dataclasses import replace

from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.solvers import solve
from hanoi_render.sources.listings import RecursiveTrace
from hanoi_render.views.calls import trace_of, with_code
from hanoi_render.views.panels import CodePanel


def recursive_run(stage: Stage, puzzle: Puzzle | None = None) -> tuple[Run, RecursiveTrace]:
    """By the course's own listing, if there is one. By default, of the stage's puzzle."""
    run = with_code(solve(puzzle or stage.puzzle, "recursive"), stage.production.code)
    trace = trace_of(run, stage.pen.words)
    assert isinstance(trace, RecursiveTrace)
    return replace(run, trace=trace), trace


def centred_code(stage: Stage, room: Rect, puzzle: Puzzle | None = None) -> CodePanel:
    """The recursive listing, in the middle of a room."""
    return CodePanel.centred(stage.pen, room, recursive_run(stage, puzzle)[0], LARGE + 6)
