"""A fourth peg changes everything, and leaves a question open. Then a last look back."""

from hanoi_render.lecture.chapters.frame_stewart.shots import SplitShots
from hanoi_render.lecture.chapters.pegs.recap import three_pictures
from hanoi_render.lecture.chapters.pegs.shots import PegShots
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers
from hanoi_render.solvers import solve


def pegs(stage: Stage) -> None:
    classic, show = solve(stage.tower(4)), PegShots(stage)
    stage.puzzle = show.small
    split, n = SplitShots(stage), show.small.n
    stage.say("pegs.fourth", show.add_a_peg())
    stage.say("idea.park", show.make_room(split.plan), split.park(), spare=stage.peg(split.spare))
    stage.say("idea.rest", split.one_peg_fewer(), target=stage.peg(split.target))
    stage.say("idea.unpark", split.unpark())
    stage.say("pegs.saved", show.saving(split.plan), count=solve(show.small).count, three=2**n - 1)

    hours, years, ages = (stage.label(f"pegs_{name}") for name in ("hours", "years", "ages"))
    stage.ask("pegs.ask", offers(right=hours, years=years, ages=ages), n=TEMPLE_DISKS)
    stage.say("pegs.layers", show.layers())
    stage.say("pegs.hours", show.whole_tower(), count=show.large.count)
    stage.say("pegs.proved", show.what_is_known())
    stage.say("legend.recall", three_pictures(stage, classic))
