"""A run's moves, up to its illegal one if it has one, and on to the goal."""

from hanoi_render.lecture.chapters.solution.shots import SolutionShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.refusal import why_refused


def solution(run: Run, stage: Stage) -> None:
    show = SolutionShots(stage, run)
    stage.say("solution.watch" if run.solver else "solution.own", show.own_moves())
    if show.reaches_own_end:
        if run.fault:
            reason = why_refused(run.fault, run.puzzle, stage.pen.words)
            stage.say("solution.refused", show.refusal(run.fault), number=show.own + 1, reason=reason)
        elif run.state(show.own) != run.puzzle.goal:
            stage.say("solution.unfinished", show.missing_disks())
        if show.own < show.last:
            stage.say("solution.finish", show.clear_marks())
    stage.play(show.other_moves())
