"""The end of `render --video`: how many moves it took, and whether fewer would do."""

from hanoi_render.lecture.chapters.total.shots import added_up
from hanoi_render.lecture.stage import Stage
from hanoi_render.puzzle import Run
from hanoi_render.solvers import is_optimal
from hanoi_render.views.timing import own_moves


def total(run: Run, stage: Stage) -> None:
    given = own_moves(run)
    if run.fault or given < run.count:
        stage.say("total.finished", added_up(stage, run, given), given=given, added=run.count - given)
    else:
        verdict = "shortest" if is_optimal(run) else "best_known" if run.solver else "solved"
        stage.say(f"total.{verdict}", added_up(stage, run), count=run.count)
