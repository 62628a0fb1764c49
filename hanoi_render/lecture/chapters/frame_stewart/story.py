"""With more pegs, the top of the tower waits on one of them."""

from hanoi_render.lecture.chapters.frame_stewart.shots import SplitShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers


def frame_stewart(stage: Stage) -> None:
    show = SplitShots(stage)
    stage.say("idea.split", show.every_split(), pegs=stage.puzzle.pegs, count=show.best)
    stage.say("idea.park", show.park(), spare=stage.peg(show.spare))
    stage.ask("idea.ask_pegs", offers(right=stage.puzzle.pegs - 1, every=stage.puzzle.pegs))
    stage.say("idea.rest", show.one_peg_fewer(), target=stage.peg(show.target))
    stage.say("idea.unpark", show.unpark())
    stage.say("idea.replay", show.plan.rewind())
