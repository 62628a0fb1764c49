"""The opening of `render --video`: what is to be done, and the rules, tried out on the board."""

from hanoi_render.lecture.chapters.task.shots import TaskShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.puzzle import Rule


def task(stage: Stage) -> None:
    show, puzzle = TaskShots(stage), stage.puzzle
    if puzzle.ends:
        source, target = map(stage.peg, puzzle.ends)
        stage.say("task.tower", show.tower(), count=puzzle.n, source=source, target=target)
    else:
        stage.say("task.anywhere", show.start_and_goal())
    stage.say("task.rules", show.two_rules())
    if puzzle.rule is not Rule.CLASSIC:
        stage.say(f"task.{puzzle.rule}", show.third_rule())
